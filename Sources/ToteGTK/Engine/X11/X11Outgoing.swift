import Tote
internal import ToteGTKSupport
import ToteWire

/// Carries a drag by pointer on X11. It gives the drag the keys and buttons that GDK mishandles, and draws its pile.
@MainActor final class X11Outgoing: DragCarrier {
    private enum Phase {
        /// The receiver's last answer is current if the pointer has not moved since.
        case following(isAnswerCurrent: Bool)
        /// The user has let go, and the receiver has yet to answer.
        case waiting(X11LateDrop)
        case dropped

        enum Event {
            case move, answer
            case releaseEarly(X11LateDrop)
            case end
        }

        func after(_ event: Event) -> Phase {
            switch (self, event) {
            case (_, .end): .dropped
            case (.following, .move): .following(isAnswerCurrent: false)
            case (.following, .answer): .following(isAnswerCurrent: true)
            case (.following, .releaseEarly(let lateDrop)): .waiting(lateDrop)
            case (.waiting, _), (.dropped, _): self
            }
        }
    }

    private static let inputEvents = [XI_KeyPress, XI_KeyRelease, XI_ButtonPress, XI_ButtonRelease, XI_Motion]

    private let system: SystemDrag
    private let display: X11Display
    private let gdkDrag: GDKDrag
    private let answers: X11Answers
    private let icon: X11DragIcon
    private var kwin: KWinBridge
    private let mutter: MutterBridge
    private var phase = Phase.following(isAnswerCurrent: false)
    /// Known from the release on.
    private var receiver: XDNDReceiver?

    init?(_ system: SystemDrag, from native: NativeWindow, device: Ref, display: X11Display) {
        let directSave = system.offer.directSaveName == nil ? [] : [WireFormat.directSave]
        let started = GDKDrag(system, from: native, device: device, on: display, extraFormats: directSave)
        guard let gdkDrag = started else { return nil }
        self.system = system
        self.display = display
        self.gdkDrag = gdkDrag
        answers = X11Answers(for: system, display: display)
        icon = X11DragIcon(of: system.drag.pile, from: native, display: display)
        kwin = KWinBridge(display: display)
        mutter = MutterBridge(display: display)
        answers.onSlowAnswer = { [weak self] in self?.askReceiverAgain() }
        gdkDrag.onDrop = { [weak self] in self?.stopFollowing() }
        gdkDrag.onEnd = { [weak self] in self?.stopFollowing() }
        system.serverDidTakeContact()
        // A drag that begins late needs one more motion to find its target.
        display.nudgePointer()
    }

    func redraw() { icon.update() }

    func abort() { gdkDrag.abort() }

    /// Returns whether to keep the event from GDK.
    func handle(_ event: UnsafeMutablePointer<XEvent>) -> Bool {
        switch event.pointee.type {
        case SelectionRequest:
            return answers.answer(event.pointee.xselectionrequest)
        case ClientMessage:
            hear(event.pointee.xclient)
            return false
        case GenericEvent where Self.inputEvents.contains(event.pointee.xcookie.evtype):
            return handleInput(event)
        default:
            return false
        }
    }

    private func hear(_ message: XClientMessageEvent) {
        let saysYes = message.data.l.1 & 1 != 0
        if message.message_type == display.atom("XdndFinished") {
            let canSayNo = receiver?.reportsFailure ?? true
            gdkDrag.didReceiverFail = canSayNo && !saysYes
        }
        if message.message_type == display.atom("XdndStatus") { hearStatus(isAccepted: saysYes) }
    }

    private func hearStatus(isAccepted: Bool) {
        phase = phase.after(.answer)
        guard case .waiting(let lateDrop) = phase else { return }
        lateDrop.hearStatus(isAccepted: isAccepted)
        // GDK takes the pointer again to change its shape.
        schedule { [display] in display.releaseDragGrabs() }
    }

    private func handleInput(_ event: UnsafeMutablePointer<XEvent>) -> Bool {
        guard let input = event.pointee.xcookie.data?.load(as: XIDeviceEvent.self) else { return false }
        let isKey = input.evtype == XI_KeyPress || input.evtype == XI_KeyRelease
        switch phase {
        case .dropped:
            return false
        case .following where isKey, .waiting where isKey:
            steer(by: input)
            return true
        case .following:
            return follow(input, in: event)
        case .waiting:
            // GDK would take any motion for the drag's. A press means that the user has gone on to other things.
            let isNewPress = input.evtype == XI_ButtonPress && input.detail == Button1
            if isNewPress { system.drag.cancel() }
            return !isNewPress
        }
    }

    private func steer(by key: XIDeviceEvent) {
        let code = KeyCode(truncatingIfNeeded: key.detail)
        let symbol = Int32(truncatingIfNeeded: XkbKeycodeToKeysym(display.connection, code, 0, 0))
        let isPress = key.evtype == XI_KeyPress
        if symbol == GDK_KEY_Control_L || symbol == GDK_KEY_Control_R { Engine.shared.forcesCopy = isPress }
        guard symbol == GDK_KEY_Escape else { return }
        SpentEscape.keyChanged(isDown: isPress)
        if isPress { system.drag.cancel() }
    }

    private func follow(_ input: XIDeviceEvent, in event: UnsafeMutablePointer<XEvent>) -> Bool {
        let point = CGPoint(x: input.root_x, y: input.root_y)
        if input.evtype == XI_Motion {
            phase = phase.after(.move)
            kwin.dragWillMove(to: point, from: answers.owner, time: input.time)
            let motion = event.pointee.xcookie.data.assumingMemoryBound(to: XIDeviceEvent.self)
            mutter.keepFromWindowsWithoutReceiver(motion, at: point)
            move(to: point)
            return false
        }
        guard input.detail == Button1 else { return true }
        if input.evtype == XI_ButtonRelease { release(at: point, event: event, time: input.time) }
        return false
    }

    private func move(to point: CGPoint) {
        icon.move(to: point)
        guard let home = system.home, let window = home.window else { return }
        guard let inHome = display.convert(point, to: home) else { return }
        system.drag.locate(at: inHome, from: window)
    }

    /// GDK would judge the drop by the receiver's last answer, however old, and cancel if there is none yet.
    private func release(at point: CGPoint, event: UnsafeMutablePointer<XEvent>, time: Time) {
        receiver = XDNDReceiver(at: point, display: display)
        if case .following(isAnswerCurrent: true) = phase, gdkDrag.isAccepted { return }
        guard let receiver, !receiver.isOurs else { return }
        // As a motion, it makes GDK ask the receiver, unless a question is open already.
        event.pointee.xcookie.evtype = XI_Motion
        event.pointee.xcookie.data.assumingMemoryBound(to: XIDeviceEvent.self).pointee.evtype = XI_Motion
        let lateDrop = X11LateDrop(of: system, through: gdkDrag) { [answers] in
            receiver.ask(about: point, from: answers.owner, time: time)
        }
        phase = phase.after(.releaseEarly(lateDrop))
        display.releaseDragGrabs()
    }

    /// Chromium and Thunar refuse the drop unless the pointer moves after a slow answer.
    private func askReceiverAgain() {
        if case .following = phase, system.isHovering { display.nudgePointer() }
    }

    private func stopFollowing() {
        if case .waiting(let lateDrop) = phase { lateDrop.stop() }
        phase = phase.after(.end)
        icon.close()
    }
}
