import Tote
import ToteWire

/// A drag that comes from another app, over a ``TestDesktop``.
///
/// Its items have passed through the same formats as those of a real drag between apps.
@MainActor public final class ForeignDrag {
    package let session: Drop
    private let desktop: TestDesktop

    package init(_ providers: [ItemProvider], desktop: TestDesktop) {
        session = Drop(foreign: providers, in: desktop.window)
        self.desktop = desktop
    }

    /// The operation that would be performed if the user let go at this moment.
    public var operation: DropOperation { session.operation }

    /// Moves the drag over a view.
    ///
    /// - Parameters:
    ///   - view: A view in the desktop's window.
    ///   - point: A point in the view's own coordinates, or nil for its middle.
    /// - Returns: The drag itself, so that calls can be chained.
    @discardableResult public func move(to view: View, at point: CGPoint? = nil) -> Self {
        session.move(to: desktop.locate(point, in: view), in: desktop.window)
        return self
    }

    /// Lets go of the drag where it is.
    ///
    /// The drop's animations and loads have only begun when this returns. Call ``TestDesktop/settle()`` to wait for
    /// them.
    ///
    /// - Returns: `.copy` if a view accepted the drop, and otherwise `.cancel`.
    @discardableResult public func drop() -> DropOperation {
        let isAccepted = session.release()
        return isAccepted ? .copy : .cancel
    }

    /// Ends the drag without a drop, as if it had left the window or the user had cancelled it.
    public func cancel() {
        session.leave()
        session.end()
    }

    /// The items as they arrive in another Tote app.
    package static func cross(_ providers: [ItemProvider]) async throws -> [ItemProvider] {
        let offer = OutgoingOffer(providers)
        guard !offer.formats.isEmpty else { return [] }
        return try await IncomingOffer(formats: offer.formats, channel: LoopbackChannel(offer: offer)).items()
    }
}

extension TestDesktop {
    /// Starts a drag that comes from another Tote app.
    ///
    /// - Parameter items: The items as that app offers them. Types that are visible only to their own process don't
    ///   arrive.
    /// - Returns: The drag, which is over no view until you move it.
    /// - Throws: `ItemProviderError` if the description of the items can't be read.
    public func dragFromAnotherApp(_ items: [ItemProvider]) async throws -> ForeignDrag {
        ForeignDrag(try await ForeignDrag.cross(items), desktop: self)
    }

    /// Starts a drag that comes from an app that does not use Tote.
    ///
    /// - Parameter formats: The bytes that the app offers for each MIME type, in the order in which it lists them.
    /// - Returns: The drag, which is over no view until you move it.
    /// - Throws: `ItemProviderError` if a format that describes the items, such as a list of files, can't be read.
    public func dragFromAnotherApp(formats: KeyValuePairs<String, Data>) async throws -> ForeignDrag {
        let answers = Dictionary(formats.map { ($0.key, $0.value) }) { first, _ in first }
        let offer = IncomingOffer(formats: formats.map(\.key), channel: CannedChannel(answers))
        return ForeignDrag(try await offer.items(), desktop: self)
    }
}

/// Reads what one of our own drags offers.
package struct LoopbackChannel: DragChannel {
    let offer: OutgoingOffer

    package init(offer: OutgoingOffer) { self.offer = offer }

    package func read(_ format: String, chunk: @escaping @Sendable (Data) throws -> Void) async throws {
        var stream = try await offer.read(format)
        while true {
            let piece = try stream.next()
            if piece.isEmpty { return }
            try chunk(piece)
        }
    }
}

/// Answers each format with given bytes.
package struct CannedChannel: DragChannel {
    let answers: [String: Data]

    package init(_ answers: [String: Data]) { self.answers = answers }

    package func read(_ format: String, chunk: @escaping @Sendable (Data) throws -> Void) async throws {
        guard let answer = answers[format] else {
            throw ItemProviderError(.itemUnavailable, "The source refused \(format).")
        }
        try chunk(answer)
    }
}
