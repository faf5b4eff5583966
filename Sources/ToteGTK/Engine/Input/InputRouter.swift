import Tote
internal import ToteGTKSupport

/// Feeds a window's raw input to the engine, before any widget sees it.
@MainActor final class InputRouter: ContactKeeper {
    /// GDK's name for a finger, or nil for the pointer.
    private typealias EventSequence = OpaquePointer?

    private static let pointerSequence: EventSequence = nil
    private static var touchCount = 0
    private let native: NativeWindow
    private let server: (any DisplayServer)?
    private lazy var keys = KeyRouter(native: native)
    private lazy var handOver = HandOverWatch(native: native, server: server, keeper: self)
    private var contacts: [EventSequence: TrackedContact] = [:]
    private var pointer: TrackedContact? { contacts[Self.pointerSequence] }
    private var engine: Engine { Engine.shared }

    init(native: NativeWindow, server: (any DisplayServer)?) {
        self.native = native
        self.server = server
    }

    func install() {
        let controller = native.widget.handleEvents(in: GTK_PHASE_CAPTURE) { [weak self] event in
            guard let self else { return false }
            return handle(event)
        }
        EventLimit.lift(for: controller)
        keys.install()
        keys.onAlt = { [weak self] in self?.considerHandOver(of: Self.pointerSequence, on: .alt) }
        handOver.rest.onLongRest = { [weak self] in self?.considerHandOver(of: Self.pointerSequence, on: .rest) }
        guard isInstance(native.widget, of: gtk_window_get_type()) else { return }
        connect(native.widget, "notify::is-active") { [weak self] _ in self?.activityChanged() }
    }

    func reset() {
        for sequence in contacts.keys {
            guard let contact = contacts[sequence] else { continue }
            remove(sequence)
            engine.cancel(contact.id)
        }
    }

    func takeOver(_ id: ContactID) {
        guard let contact = contact(id), !contact.isTakenOver else { return }
        contacts[contact.sequence]?.isTakenOver = true
        contact.stopWatchingRivals()
        contact.resetWidgets()
    }

    func letGo(of id: ContactID) {
        engine.forget(id)
        if let contact = contact(id) { remove(contact.sequence) }
    }

    func keepInWindow(_ id: ContactID) {
        if let contact = contact(id) { contacts[contact.sequence]?.wasRefused = true }
    }

    private func contact(_ id: ContactID) -> TrackedContact? { contacts.values.first { $0.id == id } }

    private var isPointerDragging: Bool { pointer?.isTakenOver == true || SystemDrag.carrying(.pointer) != nil }

    /// Returns whether to keep the event from the widgets, as do the steps that it calls.
    private func handle(_ event: OpaquePointer) -> Bool {
        let type = gdk_event_get_event_type(event)
        if type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE { return keys.capture(event) }
        // A popover's events pass through its window too.
        guard gdk_event_get_surface(event) == native.surface else { return false }
        var x = 0.0
        var y = 0.0
        let hasPosition = gdk_event_get_position(event, &x, &y) != 0
        let point = native.windowPoint(x: x, y: y)
        let sequence = gdk_event_get_event_sequence(event)
        switch type {
        case GDK_BUTTON_PRESS, GDK_BUTTON_RELEASE:
            return handleButton(event, at: point)
        case GDK_MOTION_NOTIFY where hasPosition && pointer != nil:
            return movePointer(to: point, by: event)
        case GDK_SCROLL where isPointerDragging:
            scrollUnderDrag(by: event)
            return true
        case GDK_TOUCH_BEGIN:
            begin(event, at: point)
            // A finger on a reorder handle is taken as it lands, so that nothing scrolls under it.
            return contacts[sequence]?.isTakenOver == true
        case GDK_TOUCH_UPDATE:
            return move(sequence, to: point)
        case GDK_TOUCH_END:
            return end(sequence)
        case GDK_TOUCH_CANCEL:
            abandon(sequence)
            return false
        default:
            return false
        }
    }

    private func handleButton(_ event: OpaquePointer, at point: CGPoint) -> Bool {
        guard gdk_event_get_pointer_emulated(event) == 0 else { return false }
        let isPress = gdk_event_get_event_type(event) == GDK_BUTTON_PRESS
        let button = gdk_button_event_get_button(event)
        if button == GDK_BUTTON_PRIMARY {
            guard isPress else { return end(Self.pointerSequence) }
            begin(event, at: point)
            return false
        }
        guard isPointerDragging else { return false }
        if isPress, button == GDK_BUTTON_SECONDARY, let window = native.window {
            _ = engine.addItems(at: point, in: window)
        }
        return true
    }

    private func movePointer(to point: CGPoint, by event: OpaquePointer) -> Bool {
        let modifiers = gdk_event_get_modifier_state(event)
        guard modifiers.has(GDK_BUTTON1_MASK) else {
            // After a layout, GDK makes up a motion with the buttons as they are now, though the release may still
            // wait to be read. That motion would cancel the click or the drop.
            let isMadeUp = gdk_event_get_time(event) == GDK_CURRENT_TIME
            if isMadeUp { return true }
            // The release went elsewhere, as when the window manager took the pointer.
            abandon(Self.pointerSequence)
            return false
        }
        engine.forcesCopy = modifiers.has(GDK_CONTROL_MASK)
        return move(Self.pointerSequence, to: point)
    }

    private func scrollUnderDrag(by event: OpaquePointer) {
        if let point = pointer?.point {
            WheelScrolling.scroll(by: event, among: native.widgets(at: point))
            handOver.rest.begin(at: point)
        }
        engine.drag(for: .pointer)?.refresh()
    }

    private func begin(_ event: OpaquePointer, at point: CGPoint) {
        guard let window = native.window else { return }
        let sequence = gdk_event_get_event_sequence(event)
        let isTouch = sequence != Self.pointerSequence
        abandon(sequence)
        Self.touchCount += 1
        let id = isTouch ? ContactID.touch(Self.touchCount) : .pointer
        contacts[sequence] = TrackedContact(id, beginningWith: event, at: point, on: native.widgets(at: point))
        engine.thresholds = Thresholds(of: native.widget)
        engine.press(id, at: point, in: window)
        // Gestures that claim a finger as it lands are no rivals yet: a text view does that with every touch.
        if isTouch { schedule { [weak self] in self?.watchRivals(of: id) } }
    }

    private func move(_ sequence: EventSequence, to point: CGPoint) -> Bool {
        guard let id = contacts[sequence]?.id else { return false }
        contacts[sequence]?.point = point
        engine.move(id, to: point)
        // A hand-over may remove the contact.
        let isTakenOver = contacts[sequence]?.isTakenOver == true
        considerHandOver(of: sequence, on: .motion)
        return isTakenOver
    }

    private func considerHandOver(of sequence: EventSequence, on occasion: HandOverWatch.Occasion) {
        guard let contact = contacts[sequence] else { return }
        handOver.consider(contact, isOnlyContact: contacts.count == 1, on: occasion)
    }

    private func end(_ sequence: EventSequence) -> Bool {
        guard let contact = contacts[sequence] else { return false }
        release(contact)
        // The release itself may have taken the contact over, as a tap that adds an item does.
        let isTakenOver = contacts[sequence]?.isTakenOver == true
        remove(sequence)
        return isTakenOver
    }

    private func release(_ contact: TrackedContact) {
        guard contact.id == .pointer, let drag = engine.drag(for: .pointer), !drag.isConfined, let server else {
            engine.release(contact.id)
            return
        }
        engine.forget(.pointer)
        server.confirmRelease(of: contact.device, at: contact.point, in: native) { isOverWindow in
            if isOverWindow { drag.release() } else { drag.cancel() }
        }
    }

    private func abandon(_ sequence: EventSequence) {
        guard let id = contacts[sequence]?.id, SystemDrag.carrying(id) == nil else { return }
        remove(sequence)
        engine.cancel(id)
    }

    private func remove(_ sequence: EventSequence) {
        guard let contact = contacts.removeValue(forKey: sequence) else { return }
        if contact.id == .pointer { handOver.rest.stop() }
        contact.stopWatchingRivals()
    }

    private func watchRivals(of id: ContactID) {
        guard let contact = contact(id), !contact.isTakenOver else { return }
        contacts[contact.sequence]?.watchRivals()
    }

    private func activityChanged() {
        guard gtk_window_is_active(cast(native.widget)) == 0 else { return }
        engine.forcesCopy = false
        if engine.keyboard.drag?.window === native.window { engine.keyboard.cancel() }
        considerHandOver(of: Self.pointerSequence, on: .lostFocus)
    }
}
