/// The rows of an outline that a drag has taken: its items, and those of their descendants that show.
package struct CarriedRows {
    /// Ascending, and none touches the next.
    private var runs: [Range<Int>] = []

    package init() {}

    package init(_ nodes: [OutlineTree.Node], in tree: OutlineTree) {
        for rows in tree.outermost(of: nodes).map(tree.rows) where !rows.isEmpty {
            if let last = runs.last, last.upperBound == rows.lowerBound {
                runs[runs.count - 1] = last.lowerBound..<rows.upperBound
            } else {
                runs.append(rows)
            }
        }
    }

    package func contains(_ row: Int) -> Bool { run(around: row) != nil }

    func run(around row: Int) -> Range<Int>? {
        let index = runs.partitionPoint { $0.upperBound > row }
        return index < runs.count && runs[index].contains(row) ? runs[index] : nil
    }
}

/// A boundary between an outline's rows, which stands for one place at each of several depths.
///
/// It looks past the carried rows, so none of its places is inside one of them.
package struct OutlineBoundary {
    /// The nearest rows that stay.
    package let above: OutlineTree.Node?
    private let below: OutlineTree.Node?
    private let tree: OutlineTree

    package init(beforeRow row: Int, in tree: OutlineTree, passingOver carried: CarriedRows) {
        self.tree = tree
        let start = carried.run(around: row - 1)?.lowerBound ?? row
        let end = carried.run(around: row)?.upperBound ?? row
        above = tree.node(atRow: start - 1)
        below = tree.node(atRow: end)
    }

    /// The valid depth that is nearest to the wanted one. Any shallower would take the row below from its parent.
    package func depth(nearest wanted: Int, mayGoUnderRowAbove: Bool) -> Int {
        guard let above else { return 0 }
        let deepest = tree.depth(of: above) + (mayGoUnderRowAbove ? 1 : 0)
        let shallowest = below.map(tree.depth) ?? 0
        return max(min(wanted, deepest), shallowest)
    }

    /// The depth must be a valid one.
    package func place(atDepth depth: Int) -> OutlineTree.Place {
        if let below, tree.depth(of: below) == depth { return tree.place(before: below) }
        return OutlineTree.Place(parent: above.flatMap { tree.ancestor(of: $0, atDepth: depth - 1) })
    }
}
