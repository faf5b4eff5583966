import Tote
internal import ToteGTKSupport

/// Brings system drags into a window. Where Tote has no destination, GTK's own drop targets work as usual.
@MainActor final class DropReceiver {
    let native: NativeWindow
    private let server: (any DisplayServer)?
    private var target: Ref?
    private var current: IncomingDrag?

    init(native: NativeWindow, server: (any DisplayServer)?) {
        self.native = native
        self.server = server
    }

    func install() {
        let target: OpaquePointer = gtk_drop_target_async_new(nil, GDK_ACTION_COPY)
        gtk_event_controller_set_propagation_phase(target, GTK_PHASE_CAPTURE)
        connect(target, "accept") { $0.reply(true) }
        for name in ["drag-enter", "drag-motion"] {
            connect(target, name) { [weak self] signal in
                let drag = self?.drag(of: signal)
                let accepts = drag?.move(to: CGPoint(x: signal.double(2), y: signal.double(3))) ?? false
                // Copy, whatever the compositor has preselected. Qt would take an agreed move as its cue to delete.
                signal.reply(flags: accepts ? GDK_ACTION_COPY.rawValue : 0)
            }
        }
        connect(target, "drag-leave") { [weak self] _ in self?.reset() }
        connect(target, "drop") { [weak self] signal in
            guard let self else { return }
            let isTaken = current.take()?.drop() ?? false
            signal.reply(isTaken)
            gtk_widget_unset_state_flags(native.widget, GTK_STATE_FLAG_DROP_ACTIVE)
            let point = CGPoint(x: signal.double(2), y: signal.double(3))
            server?.didReceiveDrop(by: self, takenAt: isTaken ? point : nil)
        }
        self.target = Ref(target)
        gtk_widget_add_controller(native.widget, target)
    }

    private func reset() { current.take()?.leave() }

    /// The source must not go on thinking that this window would take its drag.
    func windowDidClose() {
        current?.refuse()
        reset()
    }

    func replaceTarget() {
        if let target { gtk_widget_remove_controller(native.widget, cast(target.pointer)) }
        install()
    }

    private func drag(of signal: Emission) -> IncomingDrag? {
        guard let drop = signal.pointer(1) else { return nil }
        if current?.gdkDrop.pointer != drop {
            reset()
            current = IncomingDrag(gdkDrop: Ref(drop), native: native, server: server)
        }
        return current
    }
}
