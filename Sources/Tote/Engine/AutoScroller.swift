import Foundation

/// Scrolls the destination under one drag, frame by frame, for as long as the drag is near its edge.
@MainActor final class AutoScroller {
    private enum State {
        case idle
        case scrolling(any AutoScrolling, AutoScroll)
    }

    private var state = State.idle

    /// Whether cells that slide aside would lag behind the drag.
    var isFast: Bool {
        guard case .scrolling(_, let spell) = state else { return false }
        return spell.isFast
    }

    func stop() { state = .idle }

    func update(_ drop: Drop) {
        // The arrow keys scroll by themselves.
        guard drop.contact != .keyboard, let target = drop.destination?.view?.scroller else { return stop() }
        let depth = AutoScroll.depth(of: drop.point, in: target.viewportInWindow, along: target.scrollAxis)
        guard depth != 0 else { return stop() }
        let now = drop.window.clock.now
        if case .scrolling(let current, let spell) = state, current === target {
            state = .scrolling(target, spell.moved(toDepth: depth, now: now))
        } else {
            state = .scrolling(target, AutoScroll(depth: depth, now: now))
        }
        drop.window.eachFrame(for: ObjectIdentifier(self)) { [weak self, weak drop] in
            guard let self, let drop else { return false }
            return step(drop)
        }
    }

    /// Returns whether another frame is needed.
    private func step(_ drop: Drop) -> Bool {
        guard case .scrolling(let target, var spell) = state else { return false }
        guard let distance = spell.step(at: drop.window.clock.now) else { return true }
        state = .scrolling(target, spell)
        guard target.scroll(by: distance) else {
            spell.halt()
            state = .scrolling(target, spell)
            return false
        }
        drop.refresh()
        return true
    }
}

extension View {
    fileprivate var scroller: (any AutoScrolling)? { self as? any AutoScrolling ?? backing?.scroller }
}
