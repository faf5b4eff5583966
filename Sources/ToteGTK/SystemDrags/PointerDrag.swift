internal import GTKSupport
import Tote
import ToteWire

/// A `GdkDrag`, which is how both display servers carry a drag by pointer. It reports to the `SystemDrag`.
@MainActor final class PointerDrag {
    /// A receiver that never says it has finished is given this long.
    private static let patience: TimeInterval = 600

    /// The user has let go over a receiver.
    var onDrop: (() -> Void)?
    /// The drag is about to be cancelled, and not by us.
    var onServerCancel: (() -> Void)?
    var onEnd: (() -> Void)?
    var didReceiverFail = false

    private let system: SystemDrag
    private let gdkDrag: Ref
    private var connections: [Connection] = []
    private var deadline: Alarm?

    init?(_ system: SystemDrag, from controller: WindowController, device: Ref, extraFormats: [String] = []) {
        let content = ContentProvider.make(formats: system.formats + extraFormats, serve: system.serve)
        let started = gdk_drag_begin(
            controller.surface, cast(device.pointer), cast(content.pointer), GDK_ACTION_COPY, 0, 0)
        guard let started else { return nil }
        self.system = system
        gdkDrag = Ref(taking: started)
        connections = [
            connect(started, "notify::selected-action") { [unowned self] _ in system.acceptanceChanged(isAccepted) },
            connect(started, "drop-performed") { [unowned self] _ in dropPerformed() },
            connect(started, "dnd-finished") { [unowned self] _ in
                end { system.finished(isSuccess: !didReceiverFail) }
            },
            connect(started, "cancel") { [unowned self] _ in
                onServerCancel?()
                end(system.cancelled)
            },
        ]
    }

    var pointer: OpaquePointer { cast(gdkDrag.pointer) }

    var isAccepted: Bool { gdk_drag_get_selected_action(pointer).rawValue != 0 }

    /// Drops where the pointer was last.
    func drop() { tote_perform_drop(pointer) }

    func abort() {
        onServerCancel = nil
        system.giveUp()
        if !connections.isEmpty { tote_cancel_drag(pointer) }
    }

    private func dropPerformed() {
        onDrop?()
        system.dropPerformed()
        awaitReceiver()
    }

    private func awaitReceiver() {
        deadline = Desktop.engine.clock.after(Self.patience) { [weak self] in
            if self?.system.isWriting == true { self?.awaitReceiver() } else { self?.abort() }
        }
    }

    private func end(_ report: () -> Void) {
        for connection in exchange(&connections, with: []) { connection.disconnect() }
        deadline.take()?.cancel()
        onEnd?()
        // Success stops GDK's own flight home; Tote draws that.
        gdk_drag_drop_done(pointer, 1)
        report()
        // On X11 its window would go with it, which a receiver that still reads takes for our end.
        system.whenWritten { [gdkDrag] in withExtendedLifetime(gdkDrag) {} }
        Desktop.engine.forcesCopy = false
        system.carrierDidClose()
    }
}
