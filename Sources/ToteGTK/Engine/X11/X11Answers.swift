import Tote
internal import ToteBase
internal import ToteGTKSupport
import ToteWire

/// Answers the receivers' requests for one of our drags on X11.
@MainActor final class X11Answers {
    private static let slowAnswer: TimeInterval = 0.05

    /// The window that holds the drag's selection, and by which receivers know the drag.
    let owner: XWindow
    var onSlowAnswer: (() -> Void)?
    private let system: SystemDrag
    private let display: X11Display
    private let formats: [Atom: String]

    init(for system: SystemDrag, display: X11Display) {
        self.system = system
        self.display = display
        owner = display.dragOwner
        // GDK has interned them all by now.
        formats = Dictionary(system.offer.formats.map { (display.atom($0), $0) }) { first, _ in first }
        if let name = system.offer.directSaveName {
            display.writeProperty(
                display.atom(WireFormat.directSave), of: owner, type: display.atom("text/plain"), data: Data(name.utf8))
        }
    }

    /// Returns false for a request that is GDK's to answer.
    func answer(_ request: XSelectionRequestEvent) -> Bool {
        guard request.owner == owner else { return false }
        let reply = X11Reply(to: request, display: display)
        if request.target == display.atom(WireFormat.directSave) {
            Task { await answerDirectSave(with: reply) }
            return true
        }
        guard let format = formats[request.target] else { return false }
        let start = GLibClock.shared.now
        Task {
            try? await system.serve(format) { try await reply.write($0, isLast: $1) }
            reply.close()
            if GLibClock.shared.now - start > Self.slowAnswer { onSlowAnswer?() }
        }
        return true
    }

    private func answerDirectSave(with reply: X11Reply) async {
        await system.writes.run(isContent: false) {
            let isSaved = await saveDirectly()
            // The protocol's letters for success and error.
            let letter = isSaved ? "S" : "E"
            try? await reply.write(Data(letter.utf8), isLast: true)
        }
    }

    /// Saves the file where the receiver has asked for it, and returns whether that worked.
    private func saveDirectly() async -> Bool {
        let written = display.readProperty(display.atom(WireFormat.directSave), of: owner, deleting: false)
        guard let written, let uri = URIList.parse(written.data).first, let path = FilePath(uri: uri) else {
            return false
        }
        do {
            try await system.writes.run(isContent: true) { try await system.offer.saveDirectly(to: path) }
            return true
        } catch {
            return false
        }
    }
}
