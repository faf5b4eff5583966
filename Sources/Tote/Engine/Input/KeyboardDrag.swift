import Foundation
internal import ToteBase

/// Makes drags with keys alone, through the same delegates, and speaks each step.
@MainActor package final class KeyboardDrag {
    package private(set) var drag: Drag?
    private var stop = KeyboardStop(at: nil)

    /// The enabled sources of some views, each with the point of the window where it picks up.
    static func sources(in views: [View]) -> [(source: DragInteraction, point: CGPoint)] {
        views.flatMap { view in
            if let described = view.describedSources { return described }
            let pointInView = view.keyboardPlaces?.pickUpPoint ?? view.bounds.midpoint
            let point = view.convert(pointInView, to: nil)
            return view.interactions(of: DragInteraction.self).filter(\.isEnabled).map { ($0, point) }
        }
    }

    /// Takes a key while a drag is under way. Ctrl with Tab or an arrow moves the focus as usual.
    package func handle(_ key: Key, in window: Window) -> Bool {
        guard let drag, drag.isMoving else { return false }
        switch key.name {
        case .escape:
            cancel()
        case .enter:
            drop(drag)
        case .space:
            let didAdd = addFocusedItems(to: drag, in: window)
            if !didAdd { drop(drag) }
        case .letter("d") where key.control:
            _ = addFocusedItems(to: drag, in: window)
        case _ where key.control:
            return false
        case .letter:
            break
        case .tab:
            visitNextStop(drag, backward: key.shift)
        case _ where stop.takesArrows:
            aim(drag, by: key.name)
            announcePlace(of: drag)
        default:
            visitNextStop(drag, backward: key.name == .up || key.name == .left)
        }
        return true
    }

    package func cancel() {
        guard let drag else { return }
        letGo()
        drag.announce(tr("Cancelled dragging {1}", name(of: drag.items)))
        drag.cancel()
    }

    /// Starts a drag from the first view that has anything to drag. Returns whether one had.
    func pickUp(from views: [View], in window: Window) -> Bool {
        for (source, point) in Self.sources(in: views) where drag == nil {
            let lifted = Drag(contact: .keyboard, at: point, in: window)
            let didLift = lifted.lift(from: source)
            guard didLift else { continue }
            begin(lifted, from: source, at: point)
            return true
        }
        return false
    }

    private func begin(_ lifted: Drag, from source: DragInteraction, at point: CGPoint) {
        drag = lifted
        lifted.onEnd = { [weak self] in self?.letGo() }
        // A view with places of its own is the first stop, so that the drag starts where the item was.
        stop = KeyboardStop(at: source.view?.keyboardPlaces == nil ? nil : source.view)
        lifted.pinnedView = source.view
        lifted.begin(at: point)
        aim(lifted, by: nil)
        // Translators: A screen reader says this. {1} is the name of an item, or a count such as “3 items”.
        if drag === lifted {
            lifted.announce(
                tr(
                    "Picked up {1}. Tab chooses a destination, arrows a position, Enter drops, Escape cancels.",
                    name(of: lifted.items)))
        }
    }

    /// Returns whether the focus had anything to add.
    private func addFocusedItems(to drag: Drag, in window: Window) -> Bool {
        guard !drag.isConfined else { return false }
        let countBefore = drag.items.count
        let aroundFocus = window.host?.focus?.lineage ?? []
        for (source, point) in Self.sources(in: aroundFocus) {
            guard let view = source.view, let delegate = source.delegate else { continue }
            let pointInView = view.convert(point, from: nil)
            let offered = delegate.dragInteraction(source, itemsForAddingTo: drag, withTouchAt: pointInView)
            let didAdd = drag.add(offered, from: source)
            guard didAdd else { continue }
            let added = Array(drag.items[countBefore...])
            window.host?.announce(tr("Added {1}. Carrying {2}.", name(of: added), name(of: drag.items)))
            return true
        }
        return false
    }

    private func drop(_ drag: Drag) {
        guard drag.operation.isAccepted else { return cancel() }
        // The drop changes the views, so it is put in words first.
        let report = describeDrop(of: drag)
        letGo()
        drag.release()
        drag.announce(report)
    }

    private func letGo() {
        drag?.window.marks[ObjectIdentifier(self)] = nil
        drag = nil
    }

    // MARK: Aiming

    private func visitNextStop(_ drag: Drag, backward: Bool) {
        for view in viewsInTabOrder(for: drag, backward: backward) where drag.isMoving {
            let hasSpring = view.interactions.contains { $0 is SpringLoadedInteraction }
            guard hasSpring || canHandle(drag, in: view) else { continue }
            stop = KeyboardStop(at: view)
            drag.pinnedView = view
            aim(drag, by: nil)
            // A drag's own place refuses it, although those around may not.
            let mayAcceptElsewhere = stop.places?.mayAcceptElsewhere(drag) ?? stop.dropPoints.offersChoice
            if drag.operation.isAccepted || hasSpring || mayAcceptElsewhere { return announcePlace(of: drag) }
        }
        drag.announce(tr("No destination accepts {1}", name(of: drag.items)))
    }

    /// It starts after the view that the drag is over, and goes round to that.
    private func viewsInTabOrder(for drag: Drag, backward: Bool) -> [View] {
        if let home = drag.confiningView { return [home] }
        let visible = drag.window.host?.visibleViews ?? []
        var views = visible.filter { $0.isUserInteractionEnabled && !$0.interactions.isEmpty }
        if backward { views.reverse() }
        guard let current = views.firstIndex(where: { $0 === drag.pinnedView }) else { return views }
        return Array(views[(current + 1)...] + views[...current])
    }

    private func canHandle(_ drag: Drag, in view: View) -> Bool {
        view.interactions(of: DropInteraction.self).contains { drag.drop?.canHandle($0) == true }
    }

    /// Follows an arrow key inside the stop, or the arrival there if `key` is nil.
    private func aim(_ drag: Drag, by key: Key.Name?) {
        guard let view = stop.view else { return }
        stop.chooseSpring(by: key)
        stop.dropPoints.choose(by: key)
        drag.holdsSpringsBack = stop.hasUnchosenSprings
        let aimed = stop.spring ?? view
        let pointInView = stop.places?.aim(key, for: drag) ?? aimed.bounds.midpoint
        let point = stop.dropPoints.chosen?.pointInWindow ?? aimed.convert(pointInView, to: nil)
        // Any delegate that was called on the way here may have ended the drag.
        guard self.drag === drag else { return }
        drag.window.marks[ObjectIdentifier(self)] = Mark(view: aimed, style: .ring)
        drag.pile.glide(to: point)
        drag.move(to: point, in: drag.window)
    }

    // MARK: Speaking

    private func announcePlace(of drag: Drag) {
        let name = stop.spokenName
        // Translators: A screen reader says this when a drag reaches the destination called {1}.
        guard let place = stop.places?.spokenPlace else { return drag.announce(tr("Over {1}", name)) }
        if let parent = stop.spokenParent {
            // Translators: A screen reader says this of a drag. {1} is the row that it would go into.
            drag.announce(tr("In {1}, position {2} of {3}", parent, place.position, place.count))
        } else {
            // Translators: A screen reader says this of a drag. {1} is the name of a list.
            drag.announce(tr("{1}, position {2} of {3}", name, place.position, place.count))
        }
    }

    private func describeDrop(of drag: Drag) -> String {
        let items = name(of: drag.items)
        // Translators: A screen reader says this. {1} names the items, and {2} the destination.
        guard let place = stop.places?.spokenPlace else { return tr("Dropped {1} on {2}", items, stop.spokenName) }
        let isMove = drag.operation == .move
        if let parent = stop.spokenParent {
            if isMove {
                return tr("Moved {1} to position {2} of {3} in {4}", items, place.position, place.count, parent)
            }
            return tr("Copied {1} to position {2} of {3} in {4}", items, place.position, place.count, parent)
        }
        if isMove { return tr("Moved {1} to position {2} of {3}", items, place.position, place.count) }
        return tr("Copied {1} to position {2} of {3}", items, place.position, place.count)
    }

    private func name(of items: [DragItem]) -> String {
        guard items.count == 1, let item = items.first else {
            return tr("{1} item", plural: "{1} items", count: items.count)
        }
        let ownName = item.spokenName ?? item.sourceProvider.suggestedName
        return ownName ?? item.source?.view?.spokenName ?? tr("item")
    }
}

extension Drag {
    fileprivate func announce(_ text: String) { window.host?.announce(text) }
}
