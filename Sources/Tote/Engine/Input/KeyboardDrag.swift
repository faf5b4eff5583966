import Foundation

/// Makes drags with keys alone, through the same delegates, and speaks each step.
@MainActor package final class KeyboardDrag {
    package private(set) var drag: Drag?
    private weak var stop: View?
    /// The tab, row or button that the arrows have chosen in a spring-loaded container.
    private weak var spring: View?

    /// Takes a key while a drag is under way. Ctrl with Tab or an arrow moves the focus as usual.
    package func handle(_ key: Key, in window: Window) -> Bool {
        guard let drag, drag.phase == .moving else { return false }
        switch key.name {
        case .escape: cancel()
        case .enter: drop(drag)
        case .space: if !add(to: drag, in: window) { drop(drag) }
        case .letter("d") where key.control: _ = add(to: drag, in: window)
        case _ where key.control: return false
        case .letter: break
        case .tab: visitNextStop(drag, backward: key.shift)
        default:
            guard stop is any KeyboardPlaces || springs.count > 1 else {
                visitNextStop(drag, backward: key.name == .up || key.name == .left)
                break
            }
            aim(drag, key.name)
            announcePlace(of: drag)
        }
        return true
    }

    package func cancel() {
        guard let drag = finish() else { return }
        drag.window.host?.announce(Phrase.cancelled.text(name(of: drag.items)))
        drag.cancel()
    }

    func pickUp(from views: [View], in window: Window) -> Bool {
        for (source, point) in Self.sources(in: views) where drag == nil {
            let lifted = Drag(contact: .keyboard, at: point, in: window)
            guard lifted.lift(from: source) else { continue }
            drag = lifted
            lifted.onEnd = { [weak self] in _ = self?.finish() }
            // A list starts with its gap where the item was.
            stop = source.view is any KeyboardPlaces ? source.view : nil
            lifted.pinnedView = stop ?? source.view
            lifted.begin(at: point)
            if stop != nil { aim(lifted, nil) }
            if drag === lifted { window.host?.announce(Phrase.pickedUp.text(name(of: lifted.items))) }
            return true
        }
        return false
    }

    static func sources(in views: [View]) -> [(source: DragInteraction, point: CGPoint)] {
        views.flatMap { view in
            let point = view.convert((view as? any KeyboardPlaces)?.pickUpPoint ?? view.bounds.midpoint, to: nil)
            return view.interactions.compactMap { $0 as? DragInteraction }.filter(\.isEnabled).map { ($0, point) }
        }
    }

    private func add(to drag: Drag, in window: Window) -> Bool {
        let before = drag.items.count
        for (source, point) in Self.sources(
            in: window.host?.focus.map { Array(sequence(first: $0, next: \.superview)) } ?? [])
        {
            guard let view = source.view,
                let offered = source.delegate?.dragInteraction(
                    source, itemsForAddingTo: drag, withTouchAt: view.convert(point, from: nil)),
                drag.add(offered, from: source)
            else { continue }
            window.host?.announce(Phrase.added.text(name(of: Array(drag.items[before...])), name(of: drag.items)))
            return true
        }
        return false
    }

    private func drop(_ drag: Drag) {
        guard drag.operation.isAccepted else { return cancel() }
        let (items, place, target) = (name(of: drag.items), (stop as? any KeyboardPlaces)?.spokenPlace, targetName)
        let phrase = drag.operation == .move ? Phrase.movedTo : .copiedTo
        _ = finish()
        drag.release()
        drag.window.host?.announce(
            place.map { phrase.text(items, $0.position, $0.count) } ?? Phrase.dropped.text(items, target))
    }

    private func visitNextStop(_ drag: Drag, backward: Bool) {
        var views =
            drag.window.host?.visibleViews.filter { $0.isUserInteractionEnabled && !$0.interactions.isEmpty } ?? []
        if backward { views.reverse() }
        let start = views.firstIndex { $0 === drag.pinnedView }.map { $0 + 1 } ?? 0
        for view in views[start...] + views[..<start] where drag.phase == .moving {
            let springs = view.interactions.contains { $0 is SpringLoadedInteraction }
            guard
                springs
                    || view.interactions.contains(where: {
                        ($0 as? DropInteraction).flatMap { drag.drop?.canHandle($0) } ?? false
                    })
            else { continue }
            (stop, drag.pinnedView) = (view, view)
            aim(drag, nil)
            // A drag's own place refuses it, although those around may not.
            let isHome = (view as? any KeyboardPlaces)?.mayAcceptElsewhere(drag) == true
            if drag.operation.isAccepted || springs || isHome { return announcePlace(of: drag) }
        }
        drag.window.host?.announce(Phrase.noDestination.text(name(of: drag.items)))
    }

    private var springs: [(view: View, isOpen: Bool)] {
        guard let stop, stop.isSpringLoaded, !(stop is any KeyboardPlaces) else { return [] }
        return stop.backing?.activationTargets ?? []
    }

    private var targetName: String {
        ((stop as? any KeyboardPlaces)?.targetedPart ?? spring)?.spokenName ?? stop?.spokenName ?? Phrase.target.text()
    }

    /// Among several it starts on the one that is open, or on none, so that passing by opens nothing.
    private func chooseSpring(_ key: Key.Name?) -> View? {
        let springs = springs
        guard let key, let index = springs.firstIndex(where: { $0.view === spring }) else {
            return (springs.first(where: \.isOpen) ?? (key != nil || springs.count == 1 ? springs.first : nil))?.view
        }
        let steps: [Key.Name: Int] = [.up: -1, .left: -1, .home: -springs.count, .end: springs.count, .pageUp: -1]
        return springs[(index + steps[key, default: 1]).clamped(from: 0, to: springs.count - 1)].view
    }

    private func aim(_ drag: Drag, _ key: Key.Name?) {
        guard let stop else { return }
        spring = chooseSpring(key)
        drag.holdsSpringsBack = spring == nil && !springs.isEmpty
        let aimed = spring ?? stop
        let point = aimed.convert((stop as? any KeyboardPlaces)?.aim(key, for: drag) ?? aimed.bounds.midpoint, to: nil)
        // Any delegate that was called on the way here may have ended the drag.
        guard self.drag === drag else { return }
        drag.window.marks[ObjectIdentifier(self)] = Mark(view: aimed, style: .ring)
        drag.pile.glide(to: point)
        drag.move(to: point, in: drag.window)
    }

    private func announcePlace(of drag: Drag) {
        let (name, place) = (targetName, (stop as? any KeyboardPlaces)?.spokenPlace)
        drag.window.host?.announce(
            place.map { Phrase.overPosition.text(name, $0.position, $0.count) } ?? Phrase.over.text(name))
    }

    private func finish() -> Drag? {
        drag?.window.marks[ObjectIdentifier(self)] = nil
        return drag.take()
    }

    private func name(of items: [DragItem]) -> String {
        guard items.count == 1, let item = items.first else { return Phrase.items.text(items.count) }
        return item.spokenName ?? item.sourceProvider.suggestedName ?? item.drag?.sourceOfItem[item]?.view?.spokenName
            ?? Phrase.item.text()
    }
}
