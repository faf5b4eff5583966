import Foundation

/// Scrolls the destination under one drag, faster toward the edge and the longer it stays there.
@MainActor final class AutoScroller {
    /// A drag that merely crosses the edge scrolls nothing.
    private static let delay: TimeInterval = 0.15
    private static let zone: CGFloat = 56
    private static let topSpeed: CGFloat = 1100

    private var run: (target: any AutoScrolling, depth: CGFloat, start: TimeInterval, last: TimeInterval)?

    /// Whether cells that slide aside would lag behind the drag.
    private(set) var isFast = false

    func stop() { (run, isFast) = (nil, false) }

    func update(_ drop: Drop) {
        guard drop.drag?.contact != .keyboard, let view = drop.destination?.view,
            let target = view as? any AutoScrolling ?? view.backing?.scroller
        else { return stop() }
        let (frame, y) = (target.viewportInWindow, drop.point.y)
        let zone = max(min(Self.zone, frame.height / 4), 1)
        let depth = (max(y - frame.maxY + zone, 0) - max(frame.minY + zone - y, 0)) / zone
        guard depth != 0 else { return stop() }
        let (now, isRunning) = (
            drop.window.clock.now, run.map { $0.target === target && $0.depth * depth > 0 } ?? false
        )
        if isRunning { run?.depth = depth } else { run = (target, depth, now + Self.delay, now + Self.delay) }
        drop.window.eachFrame(for: ObjectIdentifier(self)) { [weak self, weak drop] in
            drop.flatMap { self?.step($0) } ?? false
        }
    }

    private func step(_ drop: Drop) -> Bool {
        guard let (target, depth, start, last) = run else { return false }
        let now = drop.window.clock.now
        guard now > last else { return true }
        let haste = 1 + min(max(now - start - 1.5, 0), 6) * abs(depth)
        let speed = Self.topSpeed * max(min(depth * depth, 1), 0.06) * haste
        run?.last = now
        isFast = speed > 350
        guard target.scroll(by: max((speed * min(now - last, 0.1)).rounded(), 1) * (depth < 0 ? -1 : 1)) else {
            isFast = false
            return false
        }
        drop.refresh()
        return true
    }
}
