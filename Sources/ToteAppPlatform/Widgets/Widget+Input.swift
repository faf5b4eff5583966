import ToteGTK
internal import ToteGTKSupport

extension Widget {
    /// `keys` is in GTK's notation, with `|` between alternatives. An `early` shortcut comes before the focused widget.
    /// The action returns whether it used the key.
    public func onKey(_ keys: String, early: Bool = false, _ action: @escaping () -> Bool) {
        let shortcuts: OpaquePointer = gtk_shortcut_controller_new()
        if early { gtk_event_controller_set_propagation_phase(shortcuts, GTK_PHASE_CAPTURE) }
        let callback: GtkShortcutFunc = { _, _, data in flag(data.map(UserData<() -> Bool>.peek)?() ?? false) }
        gtk_shortcut_controller_add_shortcut(
            shortcuts,
            gtk_shortcut_new(
                gtk_shortcut_trigger_parse_string(keys),
                gtk_callback_action_new(callback, UserData.retain(action), releaseUserData)))
        gtk_widget_add_controller(pointer, shortcuts)
    }

    public func shortcut(_ keys: String, _ action: @escaping () -> Void) {
        onKey(keys) {
            action()
            return true
        }
    }

    /// A click with no modifier held.
    public func onClick(_ action: @escaping (_ count: Int, CGPoint) -> Void) {
        let clicks: OpaquePointer = gtk_gesture_click_new()
        connect(clicks, "released") { signal in
            guard
                gtk_event_controller_get_current_event_state(clicks).rawValue
                    & (GDK_CONTROL_MASK.rawValue | GDK_SHIFT_MASK.rawValue) == 0
            else { return }
            action(signal.int(1), CGPoint(x: signal.double(2), y: signal.double(3)))
        }
        gtk_widget_add_controller(pointer, clicks)
    }

    /// A pinch, or the wheel with Ctrl held. The factor is relative to the last call.
    public func onZoom(_ action: @escaping (_ factor: CGFloat) -> Void) {
        let (pinch, wheel): (OpaquePointer, OpaquePointer) = (
            gtk_gesture_zoom_new(), gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL)
        )
        var last = 1.0
        connect(pinch, "begin") { _ in
            last = 1
            gtk_gesture_set_state(pinch, GTK_EVENT_SEQUENCE_CLAIMED)
        }
        connect(pinch, "scale-changed") { signal in
            if signal.double(1) > 0 { action(signal.double(1) / exchange(&last, with: signal.double(1))) }
        }
        connect(wheel, "scroll") { signal in
            let zooms = gtk_event_controller_get_current_event_state(wheel).rawValue & GDK_CONTROL_MASK.rawValue != 0
            let steps =
                signal.double(2) / (gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL ? 1 : 20)
            if zooms { action(pow(1.15, -steps)) }
            signal.reply(zooms)
        }
        for controller in [pinch, wheel] {
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE)
            gtk_widget_add_controller(pointer, controller)
        }
    }
}
