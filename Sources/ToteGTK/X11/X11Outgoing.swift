internal import GTKSupport
import Tote
import ToteWire

/// Answers for one of our drags on X11, and gives it the keys and buttons that GDK mishandles.
@MainActor final class X11Outgoing {
    private(set) var didReceiverFail = false
    private let system: SystemDrag
    private let display: X11Display
    private let owner: XWindow
    private let formats: [Atom: String]
    private var isGrabbing = true

    init(_ system: SystemDrag, display: X11Display) {
        (self.system, self.display, owner) = (system, display, display.dragOwner)
        // GDK has interned them all by now.
        formats = Dictionary(system.offer.formats.map { (display.atom($0), $0) }) { first, _ in first }
        display.outgoing = self
        if let name = system.offer.directSaveName {
            display.writeProperty(
                display.atom(WireFormat.directSave), of: owner, type: display.atom("text/plain"), data: Data(name.utf8))
        }
        // A drag that begins late needs one more motion to find its target.
        display.nudgePointer()
    }

    func didDrop() { isGrabbing = false }

    func close() {
        if display.outgoing === self { display.outgoing = nil }
    }

    /// Returns whether to keep the event from GDK.
    func handle(_ event: XEvent) -> Bool {
        switch event.type {
        case SelectionRequest where event.xselectionrequest.owner == owner:
            return answer(event.xselectionrequest)
        case ClientMessage where event.xclient.message_type == display.atom("XdndFinished"):
            didReceiverFail = event.xclient.data.l.1 & 1 == 0
            return false
        case GenericEvent
        where isGrabbing
            && [XI_KeyPress, XI_KeyRelease, XI_ButtonPress, XI_ButtonRelease].contains(event.xcookie.evtype):
            return event.xcookie.data.map { steer(by: $0.load(as: XIDeviceEvent.self)) } ?? false
        default:
            return false
        }
    }

    private func steer(by event: XIDeviceEvent) -> Bool {
        if event.evtype == XI_ButtonPress || event.evtype == XI_ButtonRelease { return event.detail != 1 }
        let key = Int32(
            truncatingIfNeeded: XkbKeycodeToKeysym(display.connection, KeyCode(truncatingIfNeeded: event.detail), 0, 0))
        if key == GDK_KEY_Control_L || key == GDK_KEY_Control_R {
            Desktop.engine.forcesCopy = event.evtype == XI_KeyPress
        }
        if key == GDK_KEY_Escape, event.evtype == XI_KeyPress { system.drag.cancel() }
        return true
    }

    private func answer(_ request: XSelectionRequestEvent) -> Bool {
        let reply = X11Reply(to: request, display: display)
        if request.target == display.atom(WireFormat.directSave) {
            Task {
                await system.serving(isContent: false) {
                    try? await reply.write(Data(await saveDirectly().utf8), isLast: true)
                }
            }
            return true
        }
        guard let format = formats[request.target] else { return false }
        let start = Desktop.engine.clock.now
        Task {
            try? await system.serve(format) { try await reply.write($0, isLast: $1) }
            reply.close()
            // Chromium and Thunar refuse the drop unless the pointer moves after a slow answer.
            if isGrabbing, system.isHovering, Desktop.engine.clock.now - start > 0.05 { display.nudgePointer() }
        }
        return true
    }

    private func saveDirectly() async -> String {
        let written = display.readProperty(display.atom(WireFormat.directSave), of: owner, deleting: false)
        guard let path = written.flatMap({ URIList.parse($0.data).first }).flatMap(LocalPath.init(uri:)) else {
            return "E"
        }
        return (try? await system.serving(isContent: true) { try await system.offer.saveDirectly(to: path) }) == nil
            ? "E" : "S"
    }
}
