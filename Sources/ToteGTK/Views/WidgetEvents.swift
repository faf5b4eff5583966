import Tote
internal import ToteGTKSupport

extension UnsafeMutablePointer<GtkWidget> {
    /// `handler` is given each `GdkEvent`, and returns whether it has used it up. Returns the controller.
    @MainActor @discardableResult
    func handleEvents(in phase: GtkPropagationPhase, _ handler: @escaping (OpaquePointer) -> Bool) -> OpaquePointer {
        let controller: OpaquePointer = gtk_event_controller_legacy_new()
        gtk_event_controller_set_propagation_phase(controller, phase)
        connect(controller, "event") { signal in
            guard let event = signal.pointer(1) else { return signal.reply(false) }
            signal.reply(handler(cast(event)))
        }
        gtk_widget_add_controller(self, controller)
        return controller
    }
}

extension GdkModifierType {
    func has(_ mask: GdkModifierType) -> Bool { rawValue & mask.rawValue != 0 }
}

extension Emission {
    /// The point whose x is at `index`, and whose y follows.
    func point(_ index: Int) -> CGPoint { CGPoint(x: double(index), y: double(index + 1)) }
}
