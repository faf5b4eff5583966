import Tote
internal import ToteGTKSupport

/// Scrolls a list's sideways sections by wheel, touchpad and finger. They are no widgets, so GTK can't.
@MainActor enum SidewaysGestures {
    private static let wheelStep: CGFloat = 80
    /// What GTK's scrolled window moves for each point of a touchpad's motion.
    private static let touchpadFactor: CGFloat = 2.5

    static func add(to canvas: WidgetPointer, of list: ListView) {
        addWheel(to: canvas, of: list)
        addPanning(to: canvas, of: list)
    }

    private static func addWheel(to canvas: WidgetPointer, of list: ListView) {
        // A scroll event does not say where the pointer is.
        var pointer = CGPoint.zero
        let motion: OpaquePointer = gtk_event_controller_motion_new()
        for name in ["enter", "motion"] { connect(motion, name) { pointer = $0.point(1) } }
        gtk_widget_add_controller(canvas, motion)

        let wheel: OpaquePointer = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)
        connect(wheel, "scroll") { [weak list] signal in
            guard let list else { return signal.reply(false) }
            let distance = distance(of: signal, from: wheel, along: list.scrollAxis.crossing)
            let didScroll = distance != 0 && list.scrollSideways(at: pointer.adding(list.contentOffset), by: distance)
            signal.reply(didScroll)
        }
        gtk_widget_add_controller(canvas, wheel)
    }

    /// Zero for a scroll that goes mostly the other way.
    private static func distance(of signal: Emission, from wheel: OpaquePointer, along axis: Axis) -> CGFloat {
        let delta = signal.point(1)
        // As in GTK, Shift turns the wheel sideways.
        let isTurned = gtk_event_controller_get_current_event_state(wheel).has(GDK_SHIFT_MASK)
        let wanted = isTurned ? axis.crossing : axis
        let along = wanted.coordinate(of: delta)
        guard abs(along) > abs(wanted.crossing.coordinate(of: delta)) else { return 0 }
        let isWheel = gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL
        return along * (isWheel ? wheelStep : touchpadFactor)
    }

    private static func addPanning(to canvas: WidgetPointer, of list: ListView) {
        let drag: OpaquePointer = gtk_gesture_drag_new()
        gtk_gesture_single_set_touch_only(drag, 1)
        var pan: Pan?
        connect(drag, "drag-begin") { [weak list] signal in
            pan = list.flatMap { Pan(in: $0, at: signal.point(1).adding($0.contentOffset)) }
            if pan == nil { gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_DENIED) }
        }
        connect(drag, "drag-update") { [weak list] signal in
            guard let list, let state = pan?.follow(signal.point(1), in: list) else { return }
            gtk_gesture_set_state(drag, state)
        }
        connect(drag, "drag-end") { [weak list] _ in
            if let list { pan?.end(in: list) }
        }
        gtk_widget_add_controller(canvas, drag)
    }
}

/// A finger that came down on a sideways section.
@MainActor private struct Pan {
    /// How far it must go before its direction counts.
    private static let slop: CGFloat = 6

    private let start: CGPoint
    /// How far it has scrolled the section. Nil until it is known to go sideways.
    private var travelled: CGFloat?

    init?(in list: ListView, at start: CGPoint) {
        guard list.hasSidewaysSection(at: start) else { return nil }
        self.start = start
    }

    /// Returns what becomes of the gesture, once that can be told.
    mutating func follow(_ offset: CGPoint, in list: ListView) -> GtkEventSequenceState? {
        let sideways = list.scrollAxis.crossing.coordinate(of: offset).rounded()
        if travelled == nil {
            guard offset.distance(to: .zero) > Self.slop else { return nil }
            guard abs(sideways) > abs(list.scrollAxis.coordinate(of: offset)) else { return GTK_EVENT_SEQUENCE_DENIED }
        }
        _ = list.scrollSideways(at: start, by: (travelled ?? 0) - sideways, isHeld: true)
        travelled = sideways
        return GTK_EVENT_SEQUENCE_CLAIMED
    }

    func end(in list: ListView) {
        if travelled != nil { _ = list.scrollSideways(at: start, by: 0) }
    }
}
