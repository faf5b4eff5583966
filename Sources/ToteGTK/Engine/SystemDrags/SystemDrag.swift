import Tote
internal import ToteGTKSupport
import ToteWire

/// Follows the contacts in the window that a system drag has come from.
@MainActor protocol ContactKeeper: AnyObject {
    /// Forgets a contact that the display server has taken, and leaves its drag to that.
    func letGo(of id: ContactID)
    /// The display server has refused the contact's drag, and is not to be asked again.
    func keepInWindow(_ id: ContactID)
}

/// One of our drags while the display server carries it. It turns that server's loose events into the engine's.
@MainActor final class SystemDrag {
    /// Every drag that a carrier has, oldest first. One that was dropped stays until its receiver has finished.
    private(set) static var live: [SystemDrag] = []
    /// The server reports a leave just before it reports a drop or a cancel.
    private static let leaveDelay: TimeInterval = 0.04
    /// A drag that starts over its own window enters it within this time, unless another window lies on top.
    private static let enterDelay: TimeInterval = 0.3
    /// A receiver that never says it has finished is given this long.
    private static let patience: TimeInterval = 600

    let drag: Drag
    private(set) lazy var offer = OutgoingOffer(drag.items.map(\.sourceProvider))
    let writes = OutgoingWrites()
    private(set) var carrier: (any DragCarrier)?
    /// The window that handed it over.
    private(set) weak var home: NativeWindow?
    private weak var keeper: (any ContactKeeper)?
    /// A format by which our own windows recognise the drag.
    private let marker = "application/x-tote-session-\(UUID().uuidString.lowercased())"

    private var phase: SystemDragPhase
    /// What the server has last said of the receiver under the drag.
    private var isAccepted = false
    private var leaving: Alarm?
    private var deadline: Alarm?

    init(_ drag: Drag, home: NativeWindow, keeper: any ContactKeeper, isOutside: Bool) {
        self.drag = drag
        self.home = home
        self.keeper = keeper
        phase = isOutside ? .outside : .inside
    }

    /// If the server can't take the drag, it goes on in its window.
    func begin(on server: any DisplayServer, device: Ref) {
        guard let home, let carrier = server.carry(self, from: home, device: device) else { return }
        start(with: carrier)
    }

    static var isAnyHovering: Bool { live.contains(where: \.isHovering) }

    static func owner(of formats: [String]) -> SystemDrag? { live.first { formats.contains($0.marker) } }

    static func carrying(_ contact: ContactID) -> SystemDrag? {
        live.first { $0.isHovering && $0.drag.contact == contact }
    }

    var formats: [String] { offer.formats + [marker] }

    var isHovering: Bool { phase.isHovering }

    private func start(with carrier: any DragCarrier) {
        self.carrier = carrier
        Self.live.append(self)
        drag.isSystemDrag = true
        drag.pile.onIconChange = { [weak carrier] in carrier?.redraw() }
        drag.onEnd = { [weak self] in
            guard let self, isHovering else { return }
            retire()
            self.carrier?.abort()
        }
        if phase == .inside { leave(after: Self.enterDelay) } else { offer.prepareFiles() }
    }

    /// The window will hear no more of the contact, not even of its end.
    func serverDidTakeContact() { keeper?.letGo(of: drag.contact) }

    /// The server refused to carry the drag, which goes on in its window.
    func giveBack() {
        drag.isSystemDrag = false
        drag.onEnd = nil
        retire()
        keeper?.keepInWindow(drag.contact)
    }

    func carrierDidClose() {
        Self.live.removeAll { $0 === self }
        deadline.take()?.cancel()
        writes.whenIdle { [offer] in offer.stopSharingFiles() }
        // The carrier is still at work further up the stack.
        let closed = carrier.take()
        schedule { withExtendedLifetime(closed) {} }
    }

    func move(to point: CGPoint, in window: Window) {
        leaving.take()?.cancel()
        phase = phase.after(.enter)
        drag.move(to: point, in: window)
    }

    func leaveWindow() { leave(after: Self.leaveDelay) }

    private func leave(after delay: TimeInterval) {
        guard isHovering else { return }
        leaving.take()?.cancel()
        leaving = GLibClock.shared.after(delay) { [self] in
            leaving = nil
            phase = phase.after(.leave)
            offer.prepareFiles()
            showAcceptanceOutside()
        }
    }

    func acceptanceChanged(_ isAccepted: Bool) {
        self.isAccepted = isAccepted
        if phase == .outside { showAcceptanceOutside() }
    }

    private func showAcceptanceOutside() { drag.moveOutside(operation: isAccepted ? .copy : .cancel) }

    func dropInWindow() {
        guard isHovering else { return }
        retire()
        drag.release()
    }

    /// The user has let go. If that was over one of our destinations, its window is about to say so.
    func dropPerformed() {
        awaitReceiver()
        guard isHovering else { return }
        let isForOurWindow = phase == .inside && drag.operation.isAccepted
        guard !isForOurWindow else { return }
        guard isAccepted else { return cancelled() }
        phase = phase.after(.dropOutside)
        writes.forgetServedContent()
        leaving.take()?.cancel()
        // It counts as a write, so that a program that quits after a delivery leaves no link to its own files.
        Task.immediate { [writes, offer] in
            await writes.run(isContent: false) { await offer.handOverFiles() }
        }
        drag.dropOutside()
    }

    func finished(isSuccess: Bool) {
        // The drop itself may have gone unreported.
        if phase == .outside { dropPerformed() }
        guard phase == .droppedOutside else { return cancelled() }
        phase = phase.after(.end)
        let failuresBefore = writes.failures
        writes.whenIdle { [self] in
            // A receiver that has hung up on its data has not got it, whatever it said.
            let hasHungUp = writes.failures != failuresBefore
            let isDelivered = writes.didServeContent || (isSuccess && !hasHungUp)
            if isDelivered { drag.didTransfer() } else { offer.stopMakingFiles() }
            reportItemsLeftOut()
        }
    }

    /// A list of files or a text has no way to tell its receiver that a part is missing.
    private func reportItemsLeftOut() {
        for (name, error) in offer.failures { drag.reportFailure(error, of: name) }
    }

    /// Stops waiting for a receiver that has never said it finished.
    func giveUp() {
        if phase == .droppedOutside { finished(isSuccess: false) }
    }

    func cancelled() {
        switch phase {
        case .inside:
            retire()
            // To the server, a release over a destination that refuses is a cancel too.
            if drag.operation.isAccepted { drag.cancel() } else { drag.release() }
        case .outside:
            retire()
            drag.cancel()
        case .droppedOutside:
            // Some compositors end a good drop with a cancel.
            finished(isSuccess: false)
        case .over:
            break
        }
    }

    func serve(_ format: String, write: @escaping OutgoingOffer.Writer) async throws {
        try await writes.run(isContent: format != WireFormat.manifest) { try await offer.send(format, write: write) }
    }

    private func awaitReceiver() {
        deadline.take()?.cancel()
        deadline = GLibClock.shared.after(Self.patience) { [weak self] in
            guard let self else { return }
            if writes.isBusy { awaitReceiver() } else { carrier?.abort() }
        }
    }

    private func retire() {
        phase = phase.after(.end)
        leaving.take()?.cancel()
        offer.abandonFiles()
    }
}
