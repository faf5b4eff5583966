import Foundation

/// Turns contacts into drags. It knows no toolkit, and keeps no state outside itself.
@MainActor package final class Engine {
    package let clock: any HostClock
    package let keyboard = KeyboardDrag()
    package var thresholds = Thresholds()
    /// The drags that are lifting or moving.
    package internal(set) var drags: [Drag] = []
    /// The drops whose data is still on the way.
    package internal(set) var transfers: [DropTransfer] = []
    private var presses: [ContactID: Press] = [:]

    /// Whether Ctrl is held.
    package var forcesCopy = false {
        didSet {
            guard forcesCopy != oldValue else { return }
            for drag in drags { drag.refresh() }
        }
    }

    package init(clock: any HostClock) { self.clock = clock }

    /// The drag that a contact is moving.
    package func drag(for contact: ContactID) -> Drag? {
        guard let drag = presses[contact]?.phase.drag, drag.isMoving else { return nil }
        return drag
    }

    // MARK: Pointers and fingers

    package func press(_ contact: ContactID, at point: CGPoint, in window: Window) {
        cancel(contact)
        keyboard.cancel()
        let sources = window.sources(at: point)
        guard !sources.isEmpty else { return }
        for source in sources { source.rival?.pressWillReachWidget() }
        let hold = clock.after(thresholds.holdDelay) { [weak self] in self?.liftByHolding(contact) }
        presses[contact] = Press(window: window, point: point, phase: .waiting(hold: hold))
        let isOnHandle = drags.isEmpty && sources.contains { $0.hasHandle(atPointInWindow: point) }
        if isOnHandle { liftByHolding(contact) }
    }

    package func move(_ contact: ContactID, to point: CGPoint) {
        guard let press = presses[contact] else { return }
        if let drag = drag(for: contact) { return drag.move(to: point, in: press.window) }
        guard point.distance(to: press.point) >= thresholds.slop(for: contact) else { return }
        // A pointer need not be held first, but a finger that moves before the lift is scrolling.
        if contact == .pointer { lift(contact) }
        if let drag = presses[contact]?.phase.drag, drag.phase == .lifting {
            press.window.dragHost?.takeOver(contact)
            drag.begin(at: point)
        } else {
            if contact == .pointer, hasRival(at: press) { press.window.dragHost?.takeOver(contact) }
            cancel(contact)
        }
    }

    /// Returns whether the release belongs to a drag, and so is no click or tap.
    @discardableResult package func release(_ contact: ContactID) -> Bool {
        guard let press = removePress(of: contact) else { return false }
        switch press.phase {
        case .dragging(let drag):
            let wasMoving = drag.isMoving
            drag.release()
            return wasMoving
        case .waiting where contact != .pointer:
            return tap(press, by: contact)
        case .waiting, .asked:
            return false
        }
    }

    package func cancel(_ contact: ContactID) {
        let drag = forget(contact)
        drag?.cancel()
    }

    /// Stops following a contact, and leaves its drag to whoever drives it now.
    @discardableResult package func forget(_ contact: ContactID) -> Drag? {
        removePress(of: contact)?.phase.drag
    }

    /// Another gesture wants the contact. Returns whether it may have it.
    package func yield(_ contact: ContactID) -> Bool {
        if let drag = presses[contact]?.phase.drag {
            if drag.isMoving { return false }
            if drag.phase == .lifting, !drag.allowsOtherGestures { return false }
        }
        cancel(contact)
        return true
    }

    // MARK: Keys and windows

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

    // MARK: Gathering

    /// Adds the items of the source at a point to a drag. Returns whether there were any.
    package func addItems(at point: CGPoint, in window: Window) -> Bool {
        // A system drag's formats are frozen.
        let open = drags.filter { $0.isMoving && !$0.isSystemDrag && !$0.isConfined }
        guard !open.isEmpty else { return false }
        for source in window.sources(at: point) where source.isEnabled {
            let didAdd = addItems(from: source, at: point, toOneOf: open)
            if didAdd { return true }
        }
        return false
    }

    private func addItems(from source: DragInteraction, at point: CGPoint, toOneOf open: [Drag]) -> Bool {
        guard let delegate = source.delegate, let view = source.view else { return false }
        let pointInView = view.convert(point, from: nil)
        var chosen: (any DragSession)? = open.first
        if open.count > 1 {
            chosen = delegate.dragInteraction(source, sessionForAddingItems: open, withTouchAt: pointInView)
        }
        guard let drag = open.first(where: { $0 === chosen }) else { return false }
        let offered = delegate.dragInteraction(source, itemsForAddingTo: drag, withTouchAt: pointInView)
        return drag.add(offered, from: source)
    }

    /// Returns whether the tap belongs to a drag.
    private func tap(_ press: Press, by contact: ContactID) -> Bool {
        let didAdd = addItems(at: press.point, in: press.window)
        // A second tap on an item that has joined the drag must not open or select it.
        guard didAdd || isItemAway(at: press) else { return false }
        press.window.dragHost?.takeOver(contact)
        return true
    }

    private func isItemAway(at press: Press) -> Bool {
        press.sources.contains { source in
            guard let view = source.view else { return false }
            if let keeper = source.delegate as? any KnowsWhatIsAway {
                return keeper.isItemAway(at: view.convert(press.point, from: nil))
            }
            return drags.contains { $0.isMoving && $0.dimming.hasView(at: press.point, in: press.window) }
        }
    }

    // MARK: Lifting

    private func liftByHolding(_ contact: ContactID) {
        lift(contact)
        presses[contact]?.phase.drag?.wasHeld = true
    }

    private func lift(_ contact: ContactID) {
        guard let press = presses[contact], case .waiting(let hold) = press.phase else { return }
        hold.cancel()
        presses[contact]?.advance(.ask)
        guard let drag = liftFirstWillingSource(of: press, by: contact) else { return }
        // A delegate may have ended the press meanwhile.
        guard presses[contact] != nil else { return drag.cancel() }
        presses[contact]?.advance(.lift(drag))
        // A pointer that is merely held may still turn out to be a slow click.
        if contact != .pointer, !drag.allowsOtherGestures { press.window.dragHost?.takeOver(contact) }
    }

    private func liftFirstWillingSource(of press: Press, by contact: ContactID) -> Drag? {
        for source in press.sources where source.isEnabled {
            let drag = Drag(contact: contact, at: press.point, in: press.window)
            let didLift = drag.lift(from: source)
            if didLift { return drag }
        }
        return nil
    }

    /// Whether a widget would start its own drag, now that Tote has started none.
    private func hasRival(at press: Press) -> Bool {
        press.sources.contains { $0.rival?.widgetWouldDrag(from: press.point) == true }
    }

    private func removePress(of contact: ContactID) -> Press? {
        let press = presses.removeValue(forKey: contact)
        press?.phase.hold?.cancel()
        return press
    }
}
