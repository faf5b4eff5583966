import Foundation

/// A pointer, or one finger from the moment it lands until it lifts.
package enum ContactID: Hashable, Sendable {
    case pointer
    case keyboard
    case touch(Int)
}

/// Turns contacts into drags. It knows no toolkit, and keeps no state outside itself.
@MainActor package final class Engine {
    private struct Press {
        let window: Window
        let point: CGPoint
        var hold: Alarm?
        /// Set once the sources have been asked, whatever they answered.
        var hasTried = false
        var drag: Drag?
    }

    package let clock: any HostClock
    /// The drags that are lifting or moving.
    package internal(set) var drags: [Drag] = []
    /// The drops whose data is still on the way.
    package internal(set) var transfers: [LoadGate] = []
    private var presses: [ContactID: Press] = [:]

    package var thresholds = Thresholds()
    package let keyboard = KeyboardDrag()

    package init(clock: any HostClock) { self.clock = clock }

    /// Whether Ctrl is held.
    package var forcesCopy = false {
        didSet {
            guard forcesCopy != oldValue else { return }
            for drag in drags { drag.refresh() }
        }
    }

    /// The drag that a contact is moving.
    package func drag(for contact: ContactID) -> Drag? {
        presses[contact]?.drag.flatMap { $0.phase == .moving ? $0 : nil }
    }

    package func press(_ contact: ContactID, at point: CGPoint, in window: Window) {
        cancel(contact)
        keyboard.cancel()
        let sources = window.sources(at: point)
        guard !sources.isEmpty else { return }
        for source in sources { source.rival?.pressWillReachWidget() }
        let hold = clock.after(thresholds.holdDelay) { [weak self] in self?.liftByHolding(contact) }
        presses[contact] = Press(window: window, point: point, hold: hold)
    }

    package func move(_ contact: ContactID, to point: CGPoint) {
        guard let press = presses[contact] else { return }
        if let drag = drag(for: contact) { return drag.move(to: point, in: press.window) }
        guard point.distance(to: press.point) >= thresholds.slop(for: contact) else { return }
        // A finger that moves before the lift is scrolling.
        if contact == .pointer { lift(contact) }
        guard let drag = presses[contact]?.drag, drag.phase == .lifting else {
            let sources = press.window.sources(at: press.point)
            if contact == .pointer, sources.contains(where: { $0.rival?.widgetWouldDrag(from: press.point) == true }) {
                press.window.dragHost?.takeOver(contact)
            }
            return cancel(contact)
        }
        press.window.dragHost?.takeOver(contact)
        drag.begin(at: point)
    }

    /// Returns whether the release belongs to a drag, and so is no click or tap.
    @discardableResult package func release(_ contact: ContactID) -> Bool {
        guard let press = presses.removeValue(forKey: contact) else { return false }
        press.hold?.cancel()
        if let drag = press.drag {
            let wasMoving = drag.phase == .moving
            drag.release()
            return wasMoving
        }
        guard contact != .pointer, !press.hasTried else { return false }
        // A second tap on an item that has joined the drag must not open or select it.
        guard addItems(at: press.point, in: press.window) || isItemAway(at: press.point, in: press.window) else {
            return false
        }
        press.window.dragHost?.takeOver(contact)
        return true
    }

    package func cancel(_ contact: ContactID) {
        forget(contact)?.cancel()
    }

    /// Stops following a contact, and leaves its drag to whoever drives it now.
    @discardableResult package func forget(_ contact: ContactID) -> Drag? {
        let press = presses.removeValue(forKey: contact)
        press?.hold?.cancel()
        return press?.drag
    }

    /// Another gesture wants the contact. Returns whether it may have it.
    package func yield(_ contact: ContactID) -> Bool {
        if let drag = presses[contact]?.drag, drag.phase != .ended, !(drag.phase == .lifting && drag.allowsRivals) {
            return false
        }
        cancel(contact)
        return true
    }

    /// Takes a key that steers a drag, before any view sees it. Returns whether it was one.
    package func steer(by key: Key, in window: Window) -> Bool {
        if keyboard.handle(key, in: window) { return true }
        if key.name == .escape { return cancelAll() }
        guard key.name == .space, let drag = drag(for: .pointer) else { return false }
        _ = addItems(at: drag.pile.anchor, in: drag.window)
        return true
    }

    /// Escape. Returns whether there was anything to cancel.
    package func cancelAll() -> Bool {
        let live = drags
        for drag in live { drag.cancel() }
        return !live.isEmpty
    }

    package func windowDidClose(_ window: Window) {
        for (contact, press) in presses where press.window === window { cancel(contact) }
        if keyboard.drag?.window === window { keyboard.cancel() }
    }

    /// Adds the items of the source at a point to a drag. Returns whether there were any.
    package func addItems(at point: CGPoint, in window: Window) -> Bool {
        // A system drag's formats are frozen.
        let open = drags.filter { $0.phase == .moving && !$0.isSystemDrag }
        guard !open.isEmpty else { return false }
        for source in window.sources(at: point) where source.isEnabled {
            guard let delegate = source.delegate, let local = source.view?.convert(point, from: nil) else { continue }
            let chosen =
                open.count == 1
                ? open[0] : delegate.dragInteraction(source, sessionForAddingItems: open, withTouchAt: local)
            guard let drag = open.first(where: { $0 === chosen }) else { continue }
            if drag.add(delegate.dragInteraction(source, itemsForAddingTo: drag, withTouchAt: local), from: source) {
                return true
            }
        }
        return false
    }

    private func isItemAway(at point: CGPoint, in window: Window) -> Bool {
        window.sources(at: point).contains { source in
            guard let view = source.view else { return false }
            if let keeper = source.delegate as? any KnowsWhatIsAway {
                return keeper.isItemAway(at: view.convert(point, from: nil))
            }
            return drags.contains { $0.phase == .moving && $0.dimming.hasView(at: point, in: window) }
        }
    }

    private func liftByHolding(_ contact: ContactID) {
        lift(contact)
        presses[contact]?.drag?.wasHeld = true
    }

    private func lift(_ contact: ContactID) {
        guard let press = presses[contact], !press.hasTried else { return }
        press.hold?.cancel()
        presses[contact]?.hasTried = true
        for source in press.window.sources(at: press.point)
        where source.isEnabled {
            let drag = Drag(contact: contact, at: press.point, in: press.window)
            guard drag.lift(from: source) else { continue }
            // A delegate may have ended the press meanwhile.
            guard presses[contact] != nil else { return drag.cancel() }
            presses[contact]?.drag = drag
            // A pointer that is merely held may still turn out to be a slow click.
            if contact != .pointer, !drag.allowsRivals { press.window.dragHost?.takeOver(contact) }
            return
        }
    }
}
