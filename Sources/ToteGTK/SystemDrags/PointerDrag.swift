internal import GTKSupport
import Tote
import ToteWire

/// A system drag by pointer, through GDK.
@MainActor final class PointerDrag {
    private static var latest: PointerDrag?
    /// A receiver that never says it has finished is given this long.
    private static let patience: TimeInterval = 600

    private let system: SystemDrag
    private let gdkDrag: Ref
    private let icon: DragIcon
    private var x11: X11Outgoing?
    private var connections: [Connection] = []
    private var deadline: Alarm?

    static func begin(_ drag: Drag, from controller: WindowController, device: Ref, isOutside: Bool) -> Bool {
        // X11 has one selection for all drags.
        if X11Display.shared != nil { latest?.abort() }
        let system = SystemDrag(drag, isOutside: isOutside)
        let directSave = X11Display.shared != nil && system.offer.directSaveName != nil ? [WireFormat.directSave] : []
        let content = ContentProvider.make(formats: system.formats + directSave, serve: system.serve)
        guard
            let started = gdk_drag_begin(
                controller.surface, cast(device.pointer), cast(content.pointer), GDK_ACTION_COPY, 0, 0)
        else { return false }
        latest = PointerDrag(system, gdkDrag: Ref(taking: started), controller: controller)
        return true
    }

    private init(_ system: SystemDrag, gdkDrag: Ref, controller: WindowController) {
        (self.system, self.gdkDrag) = (system, gdkDrag)
        let drag: OpaquePointer = cast(gdkDrag.pointer)
        icon = DragIcon(pile: system.drag.pile, drag: drag, themedLike: controller.widget)
        x11 = X11Display.shared.map { X11Outgoing(system, display: $0) }
        system.onLookChange = { [weak icon] in icon?.update() }
        system.onAbort = { [weak self] in self?.abort() }
        system.start()
        // The handlers keep this alive until the drag is over.
        connections = [
            connect(drag, "notify::selected-action") { _ in
                system.acceptanceChanged(gdk_drag_get_selected_action(drag).rawValue != 0)
            },
            connect(drag, "drop-performed") { [self] _ in dropPerformed() },
            connect(drag, "dnd-finished") { [self] _ in end { system.finished(isSuccess: x11?.didReceiverFail != true) }
            },
            connect(drag, "cancel") { [self] _ in end(system.cancelled) },
        ]
    }

    private func dropPerformed() {
        icon.close()
        x11?.didDrop()
        system.dropPerformed()
        awaitReceiver()
    }

    private func awaitReceiver() {
        deadline = Desktop.engine.clock.after(Self.patience) { [weak self] in
            if self?.system.isWriting == true { self?.awaitReceiver() } else { self?.abort() }
        }
    }

    private func abort() {
        system.giveUp()
        if !connections.isEmpty { tote_cancel_drag(cast(gdkDrag.pointer)) }
    }

    private func end(_ report: () -> Void) {
        for connection in exchange(&connections, with: []) { connection.disconnect() }
        deadline.take()?.cancel()
        icon.close()
        // Success stops GDK's own flight home; Tote draws that.
        gdk_drag_drop_done(cast(gdkDrag.pointer), 1)
        report()
        x11.take()?.close()
        // On X11 its window would go with it, which a receiver that still reads takes for our end.
        system.whenWritten { [gdkDrag] in withExtendedLifetime(gdkDrag) {} }
        Desktop.engine.forcesCopy = false
        schedule { [self] in if Self.latest === self { Self.latest = nil } }
    }
}
