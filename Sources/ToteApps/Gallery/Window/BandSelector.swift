import ToteAppPlatform
import ToteGTK

/// Lets the mouse draw a rubber band over the grid that shows, and scrolls that when the band reaches its edge.
@MainActor final class BandSelector {
    private static let tick = Duration.milliseconds(16)
    /// Scrolling begins this far inside the edge, since a maximized window has no room beyond it.
    private static let edge: CGFloat = 24
    /// The share of the pointer's depth that is scrolled at each tick.
    private static let speed: CGFloat = 0.4

    /// Goes over the grid.
    let rectangle = Box.row().styled("band").passive()
    private let grid: () -> TileGrid
    private var band: RubberBand?
    /// Within the stage.
    private var pointer = CGPoint.zero
    private var scrolling: Task<Void, Never>?

    /// `stage` holds the grid, and is as large.
    init(on stage: Widget, grid: @escaping () -> TileGrid) {
        self.grid = grid
        rectangle.isVisible = false
        stage.onStroke { [unowned self] start, hasModifier in
            begin(at: start, keepsSelection: hasModifier)
        } move: { [unowned self] point in
            if let point { stretch(to: point) } else { end() }
        }
    }

    /// Also for when the tiles change under it.
    func end() {
        scrolling?.cancel()
        rectangle.isVisible = false
        band = nil
    }

    private func begin(at start: CGPoint, keepsSelection: Bool) -> Bool {
        let grid = grid()
        guard !grid.hasActiveDrag else { return false }
        band = RubberBand(in: grid, at: grid.contentPoint(at: start), keepsSelection: keepsSelection)
        guard band != nil else { return false }
        pointer = start
        Widget(grid).takeFocusInside()
        scrolling = Task {
            while !Task.isCancelled {
                scrollIfAtEdge()
                try? await Task.sleep(for: Self.tick)
            }
        }
        return true
    }

    private func stretch(to point: CGPoint) {
        let grid = grid()
        pointer = point
        band?.stretch(to: grid.contentPoint(at: point))
        guard let visible = band?.frame.intersection(grid.bounds) else { return }
        rectangle.isVisible = !visible.isNull
        if !visible.isNull { rectangle.place(at: visible.offsetBy(dx: 0, dy: -grid.contentOffset.y)) }
    }

    /// The wheel may have scrolled too, so the band is stretched in any case.
    private func scrollIfAtEdge() {
        let grid = grid()
        let depthAtTop = min(pointer.y - Self.edge, 0)
        let depthAtBottom = max(pointer.y - (grid.bounds.height - Self.edge), 0)
        grid.contentOffset.y += ((depthAtTop + depthAtBottom) * Self.speed).rounded()
        stretch(to: pointer)
    }
}
