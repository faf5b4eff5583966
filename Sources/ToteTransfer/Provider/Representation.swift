import Foundation

/// Who may see one of the types that an item is offered in.
///
/// It may be used from any thread.
public enum ItemProviderRepresentationVisibility: Int, Sendable {
    /// Every app may see the type.
    case all
    /// On iOS, apps of the same developer may see the type. Linux can't prove who made an app, so this acts as
    /// ``ownProcess``.
    case team
    /// On iOS, apps of the same group may see the type. Here this acts as ``ownProcess``.
    case group
    /// Only this process may see the type.
    case ownProcess
}

/// Options that say how receivers may use a registered file.
///
/// They may be used from any thread.
public struct ItemProviderFileOptions: OptionSet, Sendable {
    /// The options as a bit mask.
    public let rawValue: Int

    /// Makes options from a bit mask.
    ///
    /// - Parameter rawValue: The mask, in which 1 stands for ``openInPlace``.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Receivers get the file itself rather than a copy.
    public static let openInPlace = ItemProviderFileOptions(rawValue: 1)
}

/// One way to get an item's content.
package struct Representation: Sendable {
    package enum Form: String, Sendable, Codable {
        case data, file, inPlaceFile
    }

    package typealias Delivery = @Sendable (Result<Payload, any Error>) -> Void
    /// Starts producing the content. `wanted` is a hint: any payload will do.
    package typealias Producer = @Sendable (_ wanted: Form, _ deliver: @escaping Delivery) -> Progress?

    package let type: ContentType
    package let visibility: ItemProviderRepresentationVisibility
    package let form: Form
    package let produce: Producer
    /// Whether another app lists it beside its real content, as Qt offers every selection as an OpenDocument file too.
    package var isExport = false
    /// The content, where it takes no work to produce.
    package private(set) var knownPayload: Payload?

    package init(
        _ type: ContentType, visibility: ItemProviderRepresentationVisibility = .all, form: Form = .data,
        produce: @escaping Producer
    ) {
        self.type = type
        self.visibility = visibility
        self.form = form
        self.produce = produce
    }

    /// A representation whose producer is a task, which is cancelled with the load. One that may block, as an app's
    /// code may, gets a thread of its own; a transfer is faster on those that tasks share.
    package init(
        _ type: ContentType, visibility: ItemProviderRepresentationVisibility = .all, form: Form = .data,
        mayBlock: Bool = false,
        task: @escaping @Sendable (_ wanted: Form, _ progress: Progress) async throws -> Payload
    ) {
        self.init(type, visibility: visibility, form: form) { wanted, deliver in
            let progress = TaskProgress()
            let running = Task(executorPreference: mayBlock ? BlockingPool.handlers : nil) {
                do {
                    deliver(.success(try await task(wanted, progress)))
                } catch {
                    deliver(.failure(error))
                }
            }
            progress.cancelled.whenKept { running.cancel() }
            return progress
        }
    }

    package init(_ type: ContentType, visibility: ItemProviderRepresentationVisibility = .all, payload: Payload) {
        self.init(type, visibility: visibility, form: payload.form) { _, deliver in
            deliver(.success(payload))
            return nil
        }
        knownPayload = payload
    }

    /// Text that is at hand, in UTF-8.
    package init(_ type: ContentType, visibility: ItemProviderRepresentationVisibility = .all, text: String) {
        self.init(type, visibility: visibility, payload: .data(Data(text.utf8)))
    }
}

/// The progress of a task, which sets its size once it knows it. Foundation would call a cancellation handler on the
/// global queue, which an app's handlers may have filled.
private final class TaskProgress: Progress, @unchecked Sendable {
    let cancelled = Promise<Void>()

    /// Foundation traps if a size is later set to zero, as that of an empty item is, unless it was zero before.
    init() {
        super.init(parent: nil, userInfo: nil)
    }

    override func cancel() {
        cancelled.keep(with: ())
        super.cancel()
    }
}

/// Carries a value across threads where iOS's API does so without requiring `Sendable`.
package struct Unchecked<Value>: @unchecked Sendable {
    package let value: Value

    package init(_ value: Value) { self.value = value }
}
