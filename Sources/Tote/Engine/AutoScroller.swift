import Foundation

/// Scrolls what lies around one drag's destination, frame by frame, for as long as the drag is near its edge.
@MainActor final class AutoScroller {
    private struct Spell {
        let target: any AutoScrolling
        var motion: AutoScroll
    }

    private struct Visited {
        weak var scroller: (any AutoScrolling)?
    }

    /// Innermost first.
    private var spells: [Spell] = []
    /// Those around the latest destination. They go on scrolling between destinations, as between a board's columns.
    private var visited: [Visited] = []

    /// Whether cells that slide aside would lag behind the drag.
    var isFast: Bool { spells.contains(where: \.motion.isFast) }

    func stop() { spells = [] }

    /// `views` are those under the drag, deepest first.
    func update(_ drop: Drop, over views: [View]) {
        // The arrow keys scroll by themselves.
        guard drop.contact != .keyboard else { return stop() }
        spells = targets(of: drop, over: views).compactMap { spell(for: $0, of: drop) }
        guard !spells.isEmpty else { return }
        drop.window.eachFrame(for: ObjectIdentifier(self)) { [weak self, weak drop] in
            guard let self, let drop else { return false }
            return step(drop)
        }
    }

    private func targets(of drop: Drop, over views: [View]) -> [any AutoScrolling] {
        if let destination = drop.destination?.view {
            let around = destination.scrollers(around: drop.point)
            visited = around.map { Visited(scroller: $0) }
            return around
        }
        let underDrag = visited.isEmpty ? [] : views.first?.scrollers(around: drop.point) ?? []
        return visited.compactMap(\.scroller).filter { scroller in
            // Between two of the toolkit's lists there may be no view to lead to the container around them.
            let isToolkitsAndHere = scroller.isToolkits && scroller.viewportInWindow.contains(drop.point)
            return isToolkitsAndHere || underDrag.contains { $0 === scroller }
        }
    }

    /// Nil unless the drag is near one of the target's edges.
    private func spell(for target: any AutoScrolling, of drop: Drop) -> Spell? {
        let depth = AutoScroll.depth(of: drop.point, in: target.viewportInWindow, along: target.scrollAxis)
        guard depth != 0 else { return nil }
        let now = drop.window.clock.now
        let running = spells.first { $0.target === target }
        let motion = running?.motion.moved(toDepth: depth, now: now) ?? AutoScroll(depth: depth, now: now)
        return Spell(target: target, motion: motion)
    }

    /// Along each axis, the innermost target that is not at its end moves. Returns whether another frame is needed.
    private func step(_ drop: Drop) -> Bool {
        var waitingAxes: Set<Axis> = []
        var movedAxes: Set<Axis> = []
        var stepped = spells
        for index in stepped.indices {
            let target = stepped[index].target
            let axis = target.scrollAxis
            if waitingAxes.contains(axis) || movedAxes.contains(axis) {
                stepped[index].motion.wait(until: drop.window.clock.now)
            } else if let distance = stepped[index].motion.step(at: drop.window.clock.now) {
                if target.scroll(by: distance) { movedAxes.insert(axis) } else { stepped[index].motion.halt() }
            } else {
                waitingAxes.insert(axis)
            }
        }
        // Scrolling runs the app's code, which may have ended the drag.
        guard !spells.isEmpty else { return false }
        spells = stepped
        if !movedAxes.isEmpty { drop.refresh() }
        return !movedAxes.isEmpty || !waitingAxes.isEmpty
    }
}
