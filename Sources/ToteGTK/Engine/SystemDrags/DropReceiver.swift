import Tote
internal import ToteGTKSupport

/// Brings system drags into a window. Where Tote has no destination, GTK's own drop targets work as usual.
@MainActor final class DropReceiver {
    let native: NativeWindow
    private let server: (any DisplayServer)?
    private var target: Ref?
    private var current: IncomingDrag?
    /// Whether the present target has taken a drop, which it may still be holding on to.
    private var hasHadDrop = false

    init(native: NativeWindow, server: (any DisplayServer)?) {
        self.native = native
        self.server = server
    }

    func install() {
        let target: OpaquePointer = gtk_drop_target_async_new(nil, GDK_ACTION_COPY)
        gtk_event_controller_set_propagation_phase(target, GTK_PHASE_CAPTURE)
        EventLimit.lift(for: target)
        connect(target, "accept") { [weak self] signal in
            let surface = signal.pointer(1).flatMap { gdk_drop_get_surface(cast($0)) }
            signal.reply(surface == self?.native.surface)
        }
        for name in ["drag-enter", "drag-motion"] {
            connect(target, name) { [weak self] signal in
                let accepts = self?.move(signal) == true
                let action = accepts ? self?.agree() : nil
                signal.reply(flags: (action ?? .nothing).rawValue)
            }
        }
        connect(target, "drag-leave") { [weak self] _ in self?.reset() }
        connect(target, "drop") { [weak self] signal in self?.drop(signal) }
        self.target = Ref(target)
        gtk_widget_add_controller(native.widget, target)
    }

    /// GTK tells the compositor all of a target's actions, so the target has only the one that is meant.
    private func agree() -> GdkDragAction? {
        guard let target, let action = current?.agreedAction else { return nil }
        gtk_drop_target_async_set_actions(cast(target.pointer), action)
        return action
    }

    private func reset() { current.take()?.leave() }

    /// The source must not go on thinking that this window would take its drag.
    func windowDidClose() {
        current?.refuse()
        reset()
    }

    func windowDidShow() {
        if hasHadDrop { StaleDropTargets.replace(around: self) }
    }

    func replaceTarget() {
        hasHadDrop = false
        if let target { gtk_widget_remove_controller(native.widget, cast(target.pointer)) }
        install()
    }

    /// Returns whether a drop would be accepted.
    private func move(_ signal: Emission) -> Bool {
        guard let gdkDrop = signal.pointer(1) else { return false }
        if current?.gdkDrop.pointer != gdkDrop {
            reset()
            current = IncomingDrag(gdkDrop: Ref(gdkDrop), native: native, server: server)
        }
        guard let current else { return false }
        return current.move(to: signal.point(2))
    }

    private func drop(_ signal: Emission) {
        hasHadDrop = true
        let dropped = current.take()
        let isTaken = dropped?.drop() == true
        signal.reply(isTaken)
        gtk_widget_unset_state_flags(native.widget, GTK_STATE_FLAG_DROP_ACTIVE)
        guard let gdkDrop = signal.pointer(1) else { return }
        server?.didReceive(gdkDrop, by: self, takenAt: isTaken ? signal.point(2) : nil)
    }
}
