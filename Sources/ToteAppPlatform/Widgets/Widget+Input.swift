import ToteGTK
internal import ToteGTKSupport

extension Widget {
    /// `keys` is in GTK's notation, with `|` between alternatives. An `early` shortcut comes before the focused widget.
    /// The action returns whether it used the key.
    public func onKey(_ keys: String, early: Bool = false, _ action: @escaping () -> Bool) {
        let shortcuts: OpaquePointer = gtk_shortcut_controller_new()
        if early { gtk_event_controller_set_propagation_phase(shortcuts, GTK_PHASE_CAPTURE) }
        let callback: GtkShortcutFunc = { _, _, data in
            guard let data else { return flag(false) }
            let action = UserData<() -> Bool>.peek(data)
            return flag(action())
        }
        let trigger = gtk_shortcut_trigger_parse_string(keys)
        let response = gtk_callback_action_new(callback, UserData.retain(action), releaseUserData)
        gtk_shortcut_controller_add_shortcut(shortcuts, gtk_shortcut_new(trigger, response))
        gtk_widget_add_controller(pointer, shortcuts)
    }

    /// Like ``onKey(_:early:_:)``, for an action that always uses the key.
    public func shortcut(_ keys: String, early: Bool = false, _ action: @escaping () -> Void) {
        onKey(keys, early: early) {
            action()
            return true
        }
    }

    /// A printable character that nothing inside has used. The action returns whether it did.
    public func onTyping(_ action: @escaping (String) -> Bool) {
        let keys: OpaquePointer = gtk_event_controller_key_new()
        connect(keys, "key-pressed") { signal in
            let isCommand = [GDK_CONTROL_MASK, GDK_ALT_MASK, GDK_SUPER_MASK].contains { isHeld($0, in: keys) }
            let keyval = gdk_key_event_get_keyval(gtk_event_controller_get_current_event(keys))
            let code = gdk_keyval_to_unicode(keyval)
            guard !isCommand, g_unichar_isprint(code) != 0, let character = Unicode.Scalar(code) else {
                return signal.reply(false)
            }
            signal.reply(action(String(character)))
        }
        gtk_widget_add_controller(pointer, keys)
    }

    /// The pointer has come in, and carries no drag.
    public func onPointerEnter(_ action: @escaping () -> Void) {
        let motion: OpaquePointer = gtk_event_controller_motion_new()
        connect(motion, "enter") { _ in action() }
        gtk_widget_add_controller(pointer, motion)
    }

    /// A drag that the display server carries moves over the widget, or has left it.
    public func onDragOver(_ action: @escaping (_ isOver: Bool) -> Void) {
        let motion: OpaquePointer = gtk_drop_controller_motion_new()
        gtk_event_controller_set_propagation_phase(motion, GTK_PHASE_CAPTURE)
        for name in ["enter", "motion"] {
            connect(motion, name) { _ in action(true) }
        }
        connect(motion, "leave") { _ in action(false) }
        gtk_widget_add_controller(pointer, motion)
    }

    /// A click with no modifier held.
    public func onClick(_ action: @escaping (_ count: Int, CGPoint) -> Void) {
        let clicks: OpaquePointer = gtk_gesture_click_new()
        connect(clicks, "released") { signal in
            if isHeld(GDK_CONTROL_MASK, in: clicks) || isHeld(GDK_SHIFT_MASK, in: clicks) { return }
            let count = signal.int(1)
            let point = CGPoint(x: signal.double(2), y: signal.double(3))
            action(count, point)
        }
        gtk_widget_add_controller(pointer, clicks)
    }

    /// A stroke of the mouse with its button down. `begin` says whether it wants one that has left `start`, and `move`
    /// then hears of each place, and of the end as nil.
    public func onStroke(
        begin: @escaping (_ start: CGPoint, _ hasModifier: Bool) -> Bool, move: @escaping (CGPoint?) -> Void
    ) {
        enum Phase { case pressed, stroking, ignored }

        let threshold = 4.0
        let stroke: OpaquePointer = gtk_gesture_drag_new()
        var phase = Phase.ignored
        var start = CGPoint.zero
        connect(stroke, "drag-begin") { signal in
            // A finger scrolls.
            let isByFinger = gtk_gesture_single_get_current_sequence(stroke) != nil
            phase = isByFinger ? .ignored : .pressed
            start = CGPoint(x: signal.double(1), y: signal.double(2))
        }
        connect(stroke, "drag-update") { signal in
            let offset = CGPoint(x: signal.double(1), y: signal.double(2))
            if phase == .pressed, hypot(offset.x, offset.y) >= threshold {
                let hasModifier = isHeld(GDK_CONTROL_MASK, in: stroke) || isHeld(GDK_SHIFT_MASK, in: stroke)
                phase = begin(start, hasModifier) ? .stroking : .ignored
                // Otherwise the release would count as a click.
                if phase == .stroking { gtk_gesture_set_state(stroke, GTK_EVENT_SEQUENCE_CLAIMED) }
            }
            if phase == .stroking { move(CGPoint(x: start.x + offset.x, y: start.y + offset.y)) }
        }
        connect(stroke, "drag-end") { _ in
            if exchange(&phase, with: .ignored) == .stroking { move(nil) }
        }
        gtk_widget_add_controller(pointer, stroke)
    }

    /// A pinch, or the wheel with Ctrl held. The factor is relative to the last call.
    public func onZoom(_ action: @escaping (_ factor: CGFloat) -> Void) {
        for controller in [Self.makePinch(action), Self.makeZoomWheel(action)] {
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE)
            gtk_widget_add_controller(pointer, controller)
        }
    }

    private static func makePinch(_ zoom: @escaping (CGFloat) -> Void) -> OpaquePointer {
        let pinch: OpaquePointer = gtk_gesture_zoom_new()
        var lastScale = 1.0
        connect(pinch, "begin") { _ in
            lastScale = 1
            gtk_gesture_set_state(pinch, GTK_EVENT_SEQUENCE_CLAIMED)
        }
        connect(pinch, "scale-changed") { signal in
            let scale = signal.double(1)
            guard scale > 0 else { return }
            let factor = scale / lastScale
            lastScale = scale
            zoom(factor)
        }
        return pinch
    }

    private static func makeZoomWheel(_ zoom: @escaping (CGFloat) -> Void) -> OpaquePointer {
        let zoomPerNotch = 1.15
        let pixelsPerNotch = 20.0
        let wheel: OpaquePointer = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL)
        connect(wheel, "scroll") { signal in
            let isZooming = isHeld(GDK_CONTROL_MASK, in: wheel)
            if isZooming {
                // A touchpad counts in pixels.
                let countsNotches = gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL
                let distance = signal.double(2)
                let notches = countsNotches ? distance : distance / pixelsPerNotch
                zoom(pow(zoomPerNotch, -notches))
            }
            signal.reply(isZooming)
        }
        return wheel
    }
}

/// Whether the modifier is down in the event that the controller is handling.
private func isHeld(_ modifier: GdkModifierType, in controller: OpaquePointer) -> Bool {
    gtk_event_controller_get_current_event_state(controller).rawValue & modifier.rawValue != 0
}
