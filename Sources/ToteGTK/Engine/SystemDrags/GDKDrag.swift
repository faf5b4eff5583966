import Tote
internal import ToteGTKSupport
import ToteWire

/// A `GdkDrag`, which is how both display servers carry a drag by pointer. It reports to the `SystemDrag`.
@MainActor final class GDKDrag {
    /// The user has let go over a receiver.
    var onDrop: (() -> Void)?
    /// The drag is about to be cancelled, and not by us.
    var onServerCancel: (() -> Void)?
    var onEnd: (() -> Void)?
    /// GDK reports a failed drop as finished, so a carrier that knows better says so here.
    var didReceiverFail = false

    private let system: SystemDrag
    private let object: Ref
    private let content: Ref
    private var connections: [Connection] = []

    init?(
        _ system: SystemDrag, from native: NativeWindow, device: Ref, on server: any DisplayServer,
        extraFormats: [String] = []
    ) {
        let content = ContentProvider.make(formats: system.formats + extraFormats, on: server, serve: system.serve)
        let started = gdk_drag_begin(
            native.surface, cast(device.pointer), cast(content.pointer), GDK_ACTION_COPY, 0, 0)
        guard let started else { return nil }
        self.system = system
        self.content = content
        object = Ref(taking: started)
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

    var handle: OpaquePointer { cast(object.pointer) }

    var isAccepted: Bool { gdk_drag_get_selected_action(handle) != .nothing }

    /// Drops where the pointer was last.
    func drop() { tote_perform_drop(handle) }

    func abort() {
        onServerCancel = nil
        system.giveUp()
        if !hasEnded { tote_cancel_drag(handle) }
    }

    private var hasEnded: Bool { connections.isEmpty }

    private func dropPerformed() {
        onDrop?()
        system.dropPerformed()
    }

    private func end(_ report: () -> Void) {
        for connection in connections { connection.disconnect() }
        connections = []
        onEnd?()
        // Success stops GDK's own flight home; Tote draws that.
        gdk_drag_drop_done(handle, 1)
        report()
        // On X11 its window would go with it, which a receiver that still reads takes for our end.
        system.writes.whenIdle { [object, content] in
            // GTK may keep the drag for good, as it does on KWin, and must not keep the items with it.
            withExtendedLifetime(object) { ContentProvider.empty(content) }
        }
        Engine.shared.forcesCopy = false
        system.carrierDidClose()
    }
}
