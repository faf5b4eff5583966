import Tote
internal import ToteGTKSupport

/// A pointer or a finger that is down in a window.
@MainActor struct TrackedContact {
    let id: ContactID
    let device: Ref
    /// GDK's name for a finger. The pointer has none.
    let sequence: OpaquePointer?
    /// The widgets that were pressed, deepest first.
    let pressed: [Ref]
    var point: CGPoint
    /// Whether a drag has it, so that the widgets get no more of its events.
    var isTakenOver = false
    /// Whether the display server has refused to carry its drag.
    var wasRefused = false
    private var rivals: [Connection] = []

    init(_ id: ContactID, beginningWith event: OpaquePointer, at point: CGPoint, on widgets: [WidgetPointer]) {
        self.id = id
        self.point = point
        device = Ref(gdk_event_get_device(event))
        sequence = gdk_event_get_event_sequence(event)
        pressed = widgets.map { Ref($0) }
    }

    /// Has the engine told when one of GTK's gestures claims the contact.
    mutating func watchRivals() {
        rivals = gestures.map { [id, sequence] gesture in
            connect(gesture.pointer, "sequence-state-changed") { signal in
                let isThisContact = signal.pointer(1).map(OpaquePointer.init) == sequence
                let isClaimed = signal.enumeration(2) == GTK_EVENT_SEQUENCE_CLAIMED.rawValue
                if isThisContact, isClaimed { _ = Engine.shared.yield(id) }
            }
        }
    }

    func stopWatchingRivals() {
        for rival in rivals { rival.disconnect() }
    }

    /// Makes the widgets forget that they were pressed.
    func resetWidgets() {
        for gesture in gestures { gtk_event_controller_reset(cast(gesture.pointer)) }
        for widget in pressed { gtk_widget_unset_state_flags(cast(widget.pointer), GTK_STATE_FLAG_ACTIVE) }
    }

    /// Also those that have turned the contact down: without its end, they would turn down the next one too.
    private var gestures: [Ref] {
        let widgets: [WidgetPointer] = pressed.map { cast($0.pointer) }
        let all = widgets.flatMap { $0.controllers(of: gtk_gesture_get_type()) }
        return all.filter { gtk_gesture_get_last_event(cast($0.pointer), sequence) != nil }
    }
}
