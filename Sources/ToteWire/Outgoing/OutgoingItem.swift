import Foundation
import Synchronization
internal import ToteBase
import ToteTransfer

/// One of our items, as apps that don't use Tote see it: perhaps a file, a link, text and HTML.
final class OutgoingItem: Sendable {
    enum Part { case address, text, html }

    /// What to make a file from, for an item that has none although receivers would expect one.
    private struct Promise {
        let representation: Representation
        let name: String?
        let isStandIn: Bool

        init?(of provider: ItemProvider) {
            guard !provider.hasItem(conformingTo: .fileURL) else { return nil }
            isStandIn = provider.fileRepresentation == nil
            let source = isStandIn ? provider.standInFile?.visibleToOthers() : provider
            guard let source, let representation = source.fileRepresentation else { return nil }
            self.representation = representation
            name = source.suggestedName
        }
    }

    private enum Stage {
        /// The user may yet go elsewhere, so the promised file is only linked to its original where that can be.
        case hovering(linked: LoadedFile?)
        /// The link is becoming a copy.
        case separating(Task<Void, any Error>)
        case handedOver
    }

    let provider: ItemProvider
    private let promise: Promise?
    private let promisedFile = SharedTask<LoadedFile>()
    private let stage: Mutex<Stage>
    private let failures = Mutex<[Part: any Error]>([:])

    init(_ provider: ItemProvider, isHovering: Bool) {
        self.provider = provider
        promise = Promise(of: provider)
        stage = Mutex(isHovering ? .hovering(linked: nil) : .handedOver)
    }

    /// Why a receiver of the common formats has gone without the item, which those formats can't tell it.
    var failure: (any Error)? { failures.withLock { $0.values.first } }

    /// Nil clears an earlier failure of that part.
    func note(_ failure: (any Error)?, of part: Part) { failures.withLock { $0[part] = failure } }

    var promisedType: ContentType? { promise?.representation.type }

    var promisedName: String? { promise.map { FileName.make(from: $0.name, type: $0.representation.type) } }

    var hasOwnFile: Bool { provider.hasItem(conformingTo: .fileURL) }

    /// The item's own file, if no handler has to be asked for it.
    var knownPath: FilePath? {
        let address = provider.representations.first { $0.type == .fileURL }
        guard case .data(let data) = address?.knownPayload else { return nil }
        return URIList.parse(data).first.flatMap(FilePath.init(uri:))
    }

    var isFile: Bool { hasOwnFile || promisedType != nil }
    /// Whether it is a text that has a file only for those who can take nothing else.
    var isTextWithStandIn: Bool {
        let isMoreThanText = hasURL || provider.hasItem(conformingTo: .color)
        return promise?.isStandIn == true && provider.hasItem(conformingTo: .plainText) && !isMoreThanText
    }
    var hasURL: Bool { provider.hasItem(conformingTo: .url) }
    var hasText: Bool { hasURL || provider.hasItem(conformingTo: .plainText) }
    var hasHTML: Bool { !hasOwnFile && provider.hasItem(conformingTo: .html) }

    /// Makes the promised file once, however many receivers ask.
    @discardableResult
    func beginFile() -> Task<LoadedFile, any Error>? {
        guard let promise else { return nil }
        return promisedFile.start { [self] in try await makeFile(for: promise) }
    }

    private func makeFile(for promise: Promise) async throws -> LoadedFile {
        // An earlier type may conform to the promised one, as a link does to plain data.
        let alone = ItemProvider(representations: [promise.representation])
        alone.suggestedName = promise.name
        let type = promise.representation.type
        guard isHovering else { return try await alone.loadOriginalOrCopy(of: type, by: .copying) }

        let file = try await alone.loadOriginalOrCopy(of: type, by: .linkingStandingFiles)
        let isStillHovering = stage.withLock { stage in
            guard case .hovering = stage else { return false }
            stage = .hovering(linked: file)
            return true
        }
        if !isStillHovering { try await FilePath.separate(file) }
        return file
    }

    private var isHovering: Bool {
        stage.withLock { stage in
            if case .hovering = stage { true } else { false }
        }
    }

    /// Starts to give a file that was made while the drag hovered bytes of its own.
    func handOver() {
        stage.withLock { stage in
            guard case .hovering(let linked) = stage else { return }
            if let linked {
                stage = .separating(Task { try await FilePath.separate(linked) })
            } else {
                stage = .handedOver
            }
        }
    }

    func waitForSeparation() async throws {
        let current = stage.withLock { $0 }
        if case .separating(let task) = current { try await task.value }
    }

    /// The same item, whose promised type is read from the file once that is being made. Chromium asks for every
    /// format, and the content would otherwise be produced for each.
    var sharingItsFile: ItemProvider {
        guard let promise, !promise.isStandIn else { return provider }
        let promised = promise.representation
        guard promised.knownPayload == nil else { return provider }
        let fromFile = Representation(promised.type, form: promised.form) { [promisedFile] wanted, deliver in
            guard let file = promisedFile.started else { return promised.produce(wanted, deliver) }
            Task {
                let made = await file.result
                deliver(Result { try Self.payload(of: made.get()) })
            }
            return nil
        }
        let copy = provider.visibleToOthers()
        copy.register(fromFile)
        return copy
    }

    private static func payload(of file: LoadedFile) throws -> Payload {
        try ItemProvider.payload(file.url, inPlace: file.isInPlace)
    }

    /// A file that is finished stays, since a receiver may have its address.
    func stopMakingFile() { promisedFile.started?.cancel() }

    func abandonFile() {
        let file = promisedFile.reset()
        guard let file else { return }
        file.cancel()
        Task { try? await file.value.discard() }
    }

    /// The item's line in the URI list. A file is complete before its URI is returned.
    func uri() async throws -> String? {
        if let making = beginFile() {
            let file = try await making.value
            try await waitForSeparation()
            return file.url.absoluteString
        }
        guard hasURL else { return nil }
        let data = try await provider.loadDataRepresentation(for: hasOwnFile ? .fileURL : .url)
        return URIList.parse(data).first
    }

    func link() async throws -> Link? {
        guard let uri = try await uri() else { return nil }
        let title = try? await provider.loadDataRepresentation(for: .urlName)
        return Link(url: uri, title: String(decoding: title ?? Data(), as: UTF8.self))
    }

    func text() async throws -> String? {
        if hasOwnFile {
            guard let uri = try await uri() else { return nil }
            return FilePath(uri: uri)?.text ?? uri
        }
        if provider.hasItem(conformingTo: .plainText) { return try await provider.loadObject(ofClass: String.self) }
        guard hasURL else { return nil }
        return URIList.parse(try await provider.loadDataRepresentation(for: .url)).first
    }

    func html() async throws -> String? {
        if hasHTML { return try HTMLDecoding.decode(await provider.loadDataRepresentation(for: .html)) }
        guard let text = try await text() else { return nil }
        return StyledText(text).html
    }
}
