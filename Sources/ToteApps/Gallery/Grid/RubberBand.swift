import Tote

/// Selects the tiles that a rectangle touches, as it is drawn from a spot between them. Points are the grid's own.
@MainActor struct RubberBand {
    private let grid: TileGrid
    private let start: CGPoint
    /// What was selected before, and stays so.
    private let kept: Set<Int>
    private var touched: Set<Int> = []
    private(set) var frame: CGRect

    /// Nil on a tile, where a drag begins.
    init?(in grid: TileGrid, at start: CGPoint, keepsSelection: Bool) {
        guard grid.indexPathForItem(at: start) == nil else { return nil }
        self.grid = grid
        self.start = start
        frame = CGRect(origin: start, size: .zero)
        if !keepsSelection { grid.select([]) }
        kept = Set(grid.selectedIndices)
    }

    mutating func stretch(to point: CGPoint) {
        // A band with no breadth would touch nothing.
        let size = CGSize(width: max(abs(point.x - start.x), 1), height: max(abs(point.y - start.y), 1))
        frame = CGRect(origin: CGPoint(x: min(start.x, point.x), y: min(start.y, point.y)), size: size)
        let within = grid.collectionViewLayout.layoutAttributesForElements(in: frame) ?? []
        let now = Set(within.map(\.indexPath.item))
        for index in touched.subtracting(now).subtracting(kept) {
            grid.deselectItem(at: IndexPath(tile: index), animated: false)
        }
        grid.addToSelection(now.subtracting(touched).sorted())
        touched = now
    }
}
