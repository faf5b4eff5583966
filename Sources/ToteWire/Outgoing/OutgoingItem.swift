import Foundation
import Synchronization
internal import ToteBase
import ToteTransfer

/// One of our items, as apps that don't use Tote see it: perhaps a file, a link, text and HTML.
final class OutgoingItem: Sendable {
    let provider: ItemProvider
    /// What to make a file from, if receivers would expect a file and the item has none.
    private let promised: Representation?
    private let promise = Mutex<Task<LoadedFile, any Error>?>(nil)

    init(_ provider: ItemProvider) {
        self.provider = provider
        promised = provider.hasItem(conformingTo: .fileURL) ? nil : provider.fileRepresentation
    }

    var promisedType: ContentType? { promised?.type }

    var hasOwnFile: Bool { provider.hasItem(conformingTo: .fileURL) }

    /// The item's own file, if no handler has to be asked for it.
    var knownPath: FilePath? {
        let address = provider.representations.first { $0.type == .fileURL }
        guard case .data(let data) = address?.knownPayload else { return nil }
        return URIList.parse(data).first.flatMap(FilePath.init(uri:))
    }

    var isFile: Bool { hasOwnFile || promisedType != nil }
    var hasURL: Bool { provider.hasItem(conformingTo: .url) }
    var hasText: Bool { hasURL || provider.hasItem(conformingTo: .plainText) }
    var hasHTML: Bool { !hasOwnFile && provider.hasItem(conformingTo: .html) }

    /// Makes the promised file once, however many receivers ask.
    @discardableResult
    func beginFile() -> Task<LoadedFile, any Error>? {
        guard let promised else { return nil }
        // An earlier type may conform to the promised one, as a link does to plain data.
        let alone = ItemProvider(representations: [promised])
        alone.suggestedName = provider.suggestedName
        return promise.withLock { promise in
            let task = promise ?? Task { try await alone.loadInPlaceFileRepresentation(for: promised.type) }
            promise = task
            return task
        }
    }

    /// The same item, whose promised type is read from the file once that is being made. Chromium asks for every format.
    var sharingItsFile: ItemProvider {
        guard let own = promised, own.knownPayload == nil else { return provider }
        let shared = provider.visibleToOthers()
        shared.register(
            Representation(own.type, form: own.form) { [self] wanted, deliver in
                guard let file = promise.withLock({ $0 }) else { return own.produce(wanted, deliver) }
                Task {
                    deliver(
                        await file.result.flatMap { made in
                            Result { try ItemProvider.payload(made.url, inPlace: made.isInPlace) }
                        })
                }
                return nil
            })
        return shared
    }

    /// A file that is finished stays, since a receiver may have its address.
    func stopMakingFile() { promise.withLock { $0 }?.cancel() }

    func abandonFile() {
        guard let file = promise.withLock({ $0.take() }) else { return }
        file.cancel()
        Task { try? await file.value.discard() }
    }

    /// The item's line in the URI list. A file is complete before its URI is returned.
    func uri() async throws -> String? {
        if let file = beginFile() { return try await file.value.url.absoluteString }
        guard hasURL else { return nil }
        let data = try await provider.loadDataRepresentation(for: hasOwnFile ? .fileURL : .url)
        return URIList.parse(data).first
    }

    func link() async throws -> Link? {
        guard let uri = try await uri() else { return nil }
        let title = try? await provider.loadDataRepresentation(for: .urlName)
        return Link(url: uri, title: title.map { TextDecoding.decode($0) } ?? "")
    }

    func text() async throws -> String? {
        if hasOwnFile { return try await uri().map { FilePath(uri: $0)?.text ?? $0 } }
        if provider.hasItem(conformingTo: .plainText) { return try await provider.loadObject(ofClass: String.self) }
        return hasURL ? try await provider.loadObject(ofClass: URL.self).absoluteString : nil
    }

    func html() async throws -> String? {
        if hasHTML { return TextDecoding.decode(try await provider.loadDataRepresentation(for: .html)) }
        return try await text().map { StyledText($0).html }
    }
}
