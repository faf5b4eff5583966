import ToteGTK
import ToteGTKSupport

/// Tiles of mixed shapes. The model is only a count, so that the time is all the list's own.
private final class Tiles: CollectionView, CollectionViewDataSource, CollectionViewDelegate {
    var count: Int

    init(_ count: Int, layout: CollectionViewLayout) {
        self.count = count
        super.init(collectionViewLayout: layout)
        register(CollectionViewCell.self, forCellWithReuseIdentifier: "tile")
        dataSource = self
        delegate = self
    }

    func collectionView(_: CollectionView, numberOfItemsInSection section: Int) -> Int { count }

    func collectionView(_: CollectionView, cellForItemAt path: IndexPath) -> CollectionViewCell {
        dequeueReusableCell(withReuseIdentifier: "tile", for: path)
    }

    func collectionView(_: CollectionView, layout: CollectionViewLayout, sizeForItemAt path: IndexPath) -> CGSize {
        // Counted from the end, so that the tiles after an insertion keep their shapes as they move.
        let shape = (count - path.item) % 7
        return CGSize(width: 80 + shape * 20, height: 140 - shape * 10)
    }
}

/// Times one change and the layout that follows it, in a list that is scrolled to its middle.
@MainActor enum ChangeBench {
    private enum Change: String, CaseIterable {
        case commit = "commit in columns"
        case insertion = "insertion in flow"
        case farInsertion = "insertion at the start of columns"
        case editorInsertion = "insertion in a reorderable grid"
    }

    private static let changesPerRound = 41

    static func run() {
        var times: [String: [Double]] = [:]
        // A shared core's speed can halve for a second at a time, so the sizes take turns.
        for _ in 1...5 {
            for change in Change.allCases {
                for count in [1000, 1_000_000] {
                    times["\(change.rawValue) \(count)", default: []].append(time(change, among: count))
                }
            }
        }
        report(times)
    }

    private static func time(_ change: Change, among count: Int) -> Double {
        let middle = IndexPath(item: count / 2, section: 0)
        switch change {
        case .commit:
            let tiles = Tiles(count, layout: CollectionViewColumnLayout())
            let placeholder = CollectionViewDropPlaceholder(insertionIndexPath: middle, reuseIdentifier: "tile")
            return time(in: tiles, at: middle) {
                let context = tiles.insertPlaceholder(placeholder, for: ItemProvider())
                return { context.commitInsertion { _ in tiles.count += 1 } }
            }
        case .insertion, .farInsertion:
            let isFar = change == .farInsertion
            let tiles = Tiles(count, layout: isFar ? CollectionViewColumnLayout() : CollectionViewFlowLayout())
            let path = isFar ? IndexPath(item: 0, section: 0) : middle
            let insert = {
                tiles.count += 1
                tiles.insertItems(at: [path])
            }
            return time(in: tiles, at: middle) { insert }
        case .editorInsertion:
            let layout = CollectionViewFlowLayout()
            layout.itemSize = CGSize(width: 120, height: 120)
            let names = (0..<count).map(String.init)
            let grid = ReorderableGrid(names, layout: layout, cell: CollectionViewCell.self) { _, _ in }
            return time(in: grid, at: middle) { { grid.editor.insert(contentsOf: ["new"], at: middle.item) } }
        }
    }

    /// `prepare` does what is not timed, and returns the change.
    private static func time(in grid: CollectionView, at path: IndexPath, prepare: () -> () -> Void) -> Double {
        EngineBench.inWindow(grid) { _ in
            grid.scrollToItem(at: path, at: .centeredVertically, animated: false)
            let countBefore = grid.numberOfItems(inSection: 0)
            defer { precondition(grid.numberOfItems(inSection: 0) == countBefore + changesPerRound) }
            return median(runs: changesPerRound) {
                let change = prepare()
                grid.layoutIfNeeded()
                return seconds {
                    change()
                    grid.layoutIfNeeded()
                }
            }
        }
    }
}
