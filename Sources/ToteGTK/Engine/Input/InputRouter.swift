import Tote
internal import ToteGTKSupport

/// Feeds a window's raw input to the engine, before any widget sees it.
@MainActor final class InputRouter: ContactKeeper {
    struct Contact {
        let id: ContactID
        let device: Ref
        /// The widgets that were pressed, deepest first.
        let pressed: [Ref]
        var point: CGPoint
        var isTakenOver = false
        /// Whether the display server has refused to carry its drag.
        var wasRefused = false
        var rivals: [Connection] = []
    }

    private static var touchCount = 0
    private let native: NativeWindow
    private let server: (any DisplayServer)?
    private lazy var keys = KeyRouter(native: native)
    private lazy var handOver = HandOverWatch(native: native, server: server, keeper: self)
    /// By event sequence; the pointer has none.
    private var contacts: [OpaquePointer?: Contact] = [:]
    private var engine: Engine { Engine.shared }

    init(native: NativeWindow, server: (any DisplayServer)?) {
        self.native = native
        self.server = server
    }

    func install() {
        let events: OpaquePointer = gtk_event_controller_legacy_new()
        gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE)
        connect(events, "event") { [weak self] signal in
            signal.reply(signal.pointer(1).flatMap { self?.handle(cast($0)) } ?? false)
        }
        gtk_widget_add_controller(native.widget, events)
        keys.install()
        keys.onAlt = { [weak self] in self?.considerHandOver(of: nil, on: .alt) }
        handOver.rest.onLongRest = { [weak self] in self?.considerHandOver(of: nil, on: .rest) }
        guard isInstance(native.widget, of: gtk_window_get_type()) else { return }
        connect(native.widget, "notify::is-active") { [weak self] _ in self?.activityChanged() }
    }

    func reset() {
        for sequence in contacts.keys { remove(sequence).map { engine.cancel($0.id) } }
    }

    func takeOver(_ id: ContactID) {
        guard let (sequence, contact) = contacts.first(where: { $0.value.id == id }), !contact.isTakenOver else {
            return
        }
        contacts[sequence]?.isTakenOver = true
        for rival in contact.rivals { rival.disconnect() }
        for gesture in gestures(of: contact, following: sequence) { gtk_event_controller_reset(cast(gesture.pointer)) }
        for widget in contact.pressed { gtk_widget_unset_state_flags(cast(widget.pointer), GTK_STATE_FLAG_ACTIVE) }
    }

    func letGo(of id: ContactID) {
        engine.forget(id)
        for (sequence, contact) in contacts where contact.id == id { remove(sequence) }
    }

    func keepInWindow(_ id: ContactID) {
        for (sequence, contact) in contacts where contact.id == id { contacts[sequence]?.wasRefused = true }
    }

    /// Returns whether to keep the event from the widgets.
    private func handle(_ event: OpaquePointer) -> Bool {
        let type = gdk_event_get_event_type(event)
        if type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE {
            return keys.capture(event)
        }
        guard gdk_event_get_surface(event) == native.surface else { return false }
        var (x, y) = (0.0, 0.0)
        let hasPosition = gdk_event_get_position(event, &x, &y) != 0
        let (point, sequence) = (native.windowPoint(x: x, y: y), gdk_event_get_event_sequence(event))
        let state = gdk_event_get_modifier_state(event).rawValue
        let isDragging = contacts[nil]?.isTakenOver == true || SystemDrag.carrying(.pointer) != nil
        switch type {
        case GDK_BUTTON_PRESS, GDK_BUTTON_RELEASE:
            guard gdk_event_get_pointer_emulated(event) == 0 else { return false }
            let button = gdk_button_event_get_button(event)
            if button == GDK_BUTTON_PRIMARY {
                return type == GDK_BUTTON_PRESS ? begin(event, at: point) : end(sequence)
            }
            if isDragging, type == GDK_BUTTON_PRESS, button == GDK_BUTTON_SECONDARY, let window = native.window {
                _ = engine.addItems(at: point, in: window)
            }
            return isDragging
        case GDK_TOUCH_BEGIN:
            return begin(event, at: point)
        case GDK_MOTION_NOTIFY where hasPosition && contacts[nil] != nil:
            // The release went elsewhere, as when the window manager took the pointer.
            guard state & GDK_BUTTON1_MASK.rawValue != 0 else { return abandon(nil) }
            engine.forcesCopy = state & GDK_CONTROL_MASK.rawValue != 0
            return move(sequence, to: point)
        case GDK_TOUCH_UPDATE:
            return move(sequence, to: point)
        case GDK_TOUCH_END:
            return end(sequence)
        case GDK_TOUCH_CANCEL:
            return abandon(sequence)
        case GDK_SCROLL where isDragging:
            if let point = contacts[nil]?.point {
                WheelScrolling.scroll(by: event, among: native.widgets(at: point))
                handOver.rest.begin(at: point)
            }
            engine.drag(for: .pointer)?.refresh()
            return true
        default:
            return false
        }
    }

    private func begin(_ event: OpaquePointer, at point: CGPoint) -> Bool {
        guard let window = native.window else { return false }
        let sequence = gdk_event_get_event_sequence(event)
        _ = abandon(sequence)
        Self.touchCount += 1
        let id = sequence == nil ? ContactID.pointer : .touch(Self.touchCount)
        contacts[sequence] = Contact(
            id: id, device: Ref(gdk_event_get_device(event)), pressed: native.widgets(at: point).map { Ref($0) },
            point: point)
        engine.thresholds = Thresholds(of: native.widget)
        engine.press(id, at: point, in: window)
        // Gestures that claim a finger as it lands are no rivals yet: a text view does that with every touch.
        if sequence != nil { schedule { [weak self] in self?.watchRivals(of: id) } }
        return false
    }

    private func move(_ sequence: OpaquePointer?, to point: CGPoint) -> Bool {
        guard let id = contacts[sequence]?.id else { return false }
        contacts[sequence]?.point = point
        engine.move(id, to: point)
        let isTakenOver = contacts[sequence]?.isTakenOver ?? false
        considerHandOver(of: sequence, on: .motion)
        return isTakenOver
    }

    private func considerHandOver(of sequence: OpaquePointer?, on occasion: HandOverWatch.Occasion) {
        guard let contact = contacts[sequence] else { return }
        handOver.consider(contact, isOnlyContact: contacts.count == 1, on: occasion)
    }

    private func end(_ sequence: OpaquePointer?) -> Bool {
        guard let contact = contacts[sequence] else { return false }
        if contact.id == .pointer, let drag = engine.drag(for: .pointer), let server {
            engine.forget(.pointer)
            server.confirmRelease(of: contact.device, at: contact.point, in: native) { isOverWindow in
                if isOverWindow { drag.release() } else { drag.cancel() }
            }
        } else {
            engine.release(contact.id)
        }
        return remove(sequence)?.isTakenOver ?? false
    }

    private func abandon(_ sequence: OpaquePointer?) -> Bool {
        guard let id = contacts[sequence]?.id, SystemDrag.carrying(id) == nil else { return false }
        remove(sequence)
        engine.cancel(id)
        return false
    }

    @discardableResult private func remove(_ sequence: OpaquePointer?) -> Contact? {
        let contact = contacts.removeValue(forKey: sequence)
        if contact?.id == .pointer { handOver.rest.stop() }
        for rival in contact?.rivals ?? [] { rival.disconnect() }
        return contact
    }

    private func gestures(of contact: Contact, following sequence: OpaquePointer?) -> [Ref] {
        let all = contact.pressed.flatMap {
            (cast($0.pointer) as WidgetPointer).controllers(of: gtk_gesture_get_type())
        }
        // Also those that have turned the contact down: without its end, they would turn down the next one too.
        return all.filter { gtk_gesture_get_last_event(cast($0.pointer), sequence) != nil }
    }

    private func watchRivals(of id: ContactID) {
        guard let (sequence, contact) = contacts.first(where: { $0.value.id == id }), !contact.isTakenOver else {
            return
        }
        contacts[sequence]?.rivals = gestures(of: contact, following: sequence).map { gesture in
            connect(gesture.pointer, "sequence-state-changed") { signal in
                guard signal.pointer(1).map(OpaquePointer.init) == sequence,
                    signal.enumeration(2) == GTK_EVENT_SEQUENCE_CLAIMED.rawValue
                else { return }
                _ = Engine.shared.yield(id)
            }
        }
    }

    private func activityChanged() {
        guard gtk_window_is_active(cast(native.widget)) == 0 else { return }
        engine.forcesCopy = false
        if engine.keyboard.drag?.window === native.window { engine.keyboard.cancel() }
        considerHandOver(of: nil, on: .lostFocus)
    }
}
