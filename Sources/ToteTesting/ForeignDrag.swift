import Tote
import ToteWire

/// Another app's drag over a ``TestDesktop``. Its items have been through the formats that real drags use.
@MainActor public final class ForeignDrag {
    package let session: Drop
    private let desktop: TestDesktop

    package init(_ providers: [ItemProvider], desktop: TestDesktop) {
        session = Drop(foreign: providers, in: desktop.window)
        self.desktop = desktop
    }

    /// What would happen if the user let go now.
    public var operation: DropOperation { session.operation }

    /// Moves over a view: to its middle, unless a point of it is given.
    @discardableResult public func move(to view: View, at point: CGPoint? = nil) -> Self {
        session.move(to: desktop.locate(point, in: view), in: desktop.window)
        return self
    }

    /// Lets go, and returns what came of it. The animations and loads have only begun.
    @discardableResult public func drop() -> DropOperation {
        let isAccepted = session.release()
        return isAccepted ? .copy : .cancel
    }

    /// Leaves the window, or is cancelled.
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
    /// Starts a drag from another Tote app.
    public func dragFromAnotherApp(_ items: [ItemProvider]) async throws -> ForeignDrag {
        ForeignDrag(try await ForeignDrag.cross(items), desktop: self)
    }

    /// Starts a drag from any other app, given the bytes that it offers for each MIME type.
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
