internal import GTKSupport
import Tote
import ToteWire

/// One of our drags while the display server carries it. It turns that server's loose events into the engine's.
@MainActor final class SystemDrag {
    private enum Stage { case hovering, droppedOutside, over }

    private static var live: [SystemDrag] = []
    /// The server reports a leave just before it reports a drop or a cancel.
    private static let leaveDelay: TimeInterval = 0.04

    let drag: Drag
    let offer: OutgoingOffer
    /// A format by which our own windows recognise the drag.
    private let marker = "application/x-tote-session-\(UUID().uuidString)"
    var onLookChange: (() -> Void)?
    /// Called when the engine has ended the drag by itself.
    var onAbort: (() -> Void)?

    private var stage = Stage.hovering
    private var isInside: Bool
    private var isAccepted = false
    private var leaving: Alarm?
    private var writes = 0
    private var didServeContent = false
    private var afterWrites: [() -> Void] = []

    init(_ drag: Drag, isOutside: Bool) {
        (self.drag, isInside, offer) = (drag, !isOutside, OutgoingOffer(drag.items.map(\.sourceProvider)))
    }

    static func owner(of formats: [String]) -> SystemDrag? { live.first { formats.contains($0.marker) } }

    var formats: [String] { offer.formats + [marker] }

    var isHovering: Bool { stage == .hovering }

    var isWriting: Bool { writes > 0 }

    func start() {
        Self.live.append(self)
        drag.isSystemDrag = true
        drag.pile.onIconChange = { [weak self] in self?.onLookChange?() }
        drag.onEnd = { [weak self] in
            guard let self, stage == .hovering else { return }
            retire()
            onAbort?()
        }
        if !isInside { offer.prepareFiles() }
    }

    /// The server refused to carry the drag, which goes on in its window.
    func giveBack() {
        (drag.isSystemDrag, drag.onEnd) = (false, nil)
        retire()
    }

    func move(to point: CGPoint, in window: Window) {
        leaving.take()?.cancel()
        isInside = true
        drag.move(to: point, in: window)
    }

    func leaveWindow() {
        guard stage == .hovering, leaving == nil else { return }
        leaving = Desktop.engine.clock.after(Self.leaveDelay) { [self] in
            (leaving, isInside) = (nil, false)
            offer.prepareFiles()
            drag.moveOutside(operation: isAccepted ? .copy : .cancel)
        }
    }

    func acceptanceChanged(_ isAccepted: Bool) {
        self.isAccepted = isAccepted
        if stage == .hovering, !isInside { drag.moveOutside(operation: isAccepted ? .copy : .cancel) }
    }

    func dropInWindow() {
        guard stage == .hovering else { return }
        retire()
        drag.release()
    }

    /// The user has let go. If that was over one of our destinations, its window is about to say so.
    func dropPerformed() {
        guard stage == .hovering, !(isInside && drag.operation.isAccepted) else { return }
        guard isAccepted else { return cancelled() }
        (stage, didServeContent) = (.droppedOutside, false)
        leaving.take()?.cancel()
        drag.dropOutside()
    }

    func finished(isSuccess: Bool) {
        if stage == .hovering, !isInside { dropPerformed() }
        guard stage == .droppedOutside else { return cancelled() }
        stage = .over
        Self.live.removeAll { $0 === self }
        whenWritten { [self] in isSuccess || didServeContent ? drag.didTransfer() : offer.stopMakingFiles() }
    }

    /// Stops waiting for a receiver that has never said it finished.
    func giveUp() {
        if stage == .droppedOutside { finished(isSuccess: false) }
    }

    func cancelled() {
        // Some compositors end a good drop with a cancel.
        if stage == .droppedOutside { return finished(isSuccess: false) }
        guard stage == .hovering else { return }
        retire()
        if isInside, !drag.operation.isAccepted { drag.release() } else { drag.cancel() }
    }

    func serve(_ format: String, write: @escaping OutgoingOffer.Writer) async throws {
        try await serving(isContent: format != WireFormat.manifest) { try await offer.send(format, write: write) }
    }

    func serving(isContent: Bool, _ work: () async throws -> Void) async rethrows {
        writes += 1
        defer {
            writes -= 1
            if writes == 0 { for action in exchange(&afterWrites, with: []) { action() } }
        }
        try await work()
        didServeContent = didServeContent || isContent
    }

    func whenWritten(_ action: @escaping () -> Void) { if isWriting { afterWrites.append(action) } else { action() } }

    private func retire() {
        stage = .over
        leaving.take()?.cancel()
        offer.abandonFiles()
        Self.live.removeAll { $0 === self }
    }
}
