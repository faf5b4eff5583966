import Testing
import ToteLayout
import ToteTestSupport

/// An outline as a plain array, from top to bottom.
private struct PlainOutline {
    struct Line {
        let key: Int
        var depth: Int
        var isExpanded = false
    }

    var lines: [Line] = []

    func branch(at index: Int) -> Range<Int> {
        let end = lines[(index + 1)...].firstIndex { $0.depth <= lines[index].depth }
        return index..<(end ?? lines.count)
    }

    /// The nearest comes last.
    func ancestors(of index: Int) -> [Int] { (0..<index).filter { branch(at: $0).contains(index) } }

    func children(of parent: Int?) -> [Int] { lines.indices.filter { ancestors(of: $0).last == parent } }

    var visible: [Int] { lines.indices.filter { ancestors(of: $0).allSatisfy { lines[$0].isExpanded } } }

    /// `new` starts at depth zero.
    mutating func insert(_ new: [Line], in parent: Int?, at childIndex: Int) {
        let end = parent.map { branch(at: $0).upperBound } ?? lines.count
        let index = children(of: parent).dropFirst(childIndex).first ?? end
        let depth = parent.map { lines[$0].depth + 1 } ?? 0
        lines.insert(
            contentsOf: new.map { Line(key: $0.key, depth: $0.depth + depth, isExpanded: $0.isExpanded) }, at: index)
    }

    mutating func remove(at index: Int) -> [Line] {
        let range = branch(at: index)
        defer { lines.removeSubrange(range) }
        return lines[range].map { Line(key: $0.key, depth: $0.depth - lines[index].depth, isExpanded: $0.isExpanded) }
    }
}

@Suite struct OutlineTreeTests {
    @Test(arguments: 1...4) func randomChangesAgreeWithAPlainArray(seed: Int) throws {
        var random = SeededRandom(seed)
        var plain = PlainOutline()
        var outline = KeyedOutline<Int>()
        for key in 0..<70 {
            let index = random.below(plain.lines.count)
            let node = plain.lines.isEmpty ? nil : outline.node(for: plain.lines[index].key)
            var arriving: [PlainOutline.Line] = []
            var moved: OutlineTree.Node?
            switch (random.below(10), node) {
            case (0, let node?):
                _ = plain.remove(at: index)
                outline.remove(node)
            case (1...3, let node?):
                plain.lines[index].isExpanded.toggle()
                outline.setExpanded(plain.lines[index].isExpanded, node)
            case (4...6, let node?):
                arriving = plain.remove(at: index)
                moved = node
            default:
                arriving = [PlainOutline.Line(key: key, depth: 0)]
            }
            let parent = random.below(4) == 0 ? nil : plain.lines.indices.randomElement(using: &random)
            let parentNode = parent.flatMap { outline.node(for: plain.lines[$0].key) }
            let childIndex = random.below(4)
            plain.insert(arriving, in: parent, at: childIndex)
            if let moved {
                outline.move([moved], to: parentNode, at: childIndex)
            } else {
                outline.insert(.init(arriving.map(\.key)), at: outline.tree.place(at: childIndex, in: parentNode))
            }
            try compare(outline, with: plain)
        }
    }

    @Test func aChainOfFiftyThousandNodesNeedsNoDeepRecursion() throws {
        let count = 50_000
        var tree = OutlineTree()
        let nodes = tree.insert((0..<count).map { .init(depth: $0, isExpanded: true) }, at: .init(parent: nil))
        #expect(tree.depth(of: nodes[count - 1]) == count - 1)
        #expect(tree.ancestor(of: nodes[count - 1], atDepth: 7) == nodes[7])
        tree.setExpanded(false, nodes[9])
        #expect(tree.rowCount == 10)
        tree.move(nodes[1000], to: tree.place(before: nodes[0]))
        #expect(tree.row(of: nodes[0]) == count - 1000)
        #expect(tree.depth(of: nodes[count - 1]) == count - 1001)
        #expect(tree.remove(nodes[1000]).count == count - 1000)
    }

    @Test func aBoundaryOffersTheDepthsBetweenItsRowsAndLooksPastCarriedOnes() {
        var tree = OutlineTree()
        let nodes = tree.insert([0, 1, 2, 1, 0].map { .init(depth: $0, isExpanded: true) }, at: .init(parent: nil))
        let plain = OutlineBoundary(beforeRow: 3, in: tree, passingOver: CarriedRows())
        #expect([0, 2, 9].map { plain.depth(nearest: $0, mayGoUnderRowAbove: true) } == [1, 2, 3])
        #expect(plain.place(atDepth: 1) == tree.place(before: nodes[3]))
        #expect(plain.place(atDepth: 2) == tree.place(after: nodes[2]))
        let inside = OutlineBoundary(beforeRow: 2, in: tree, passingOver: CarriedRows([nodes[1], nodes[3]], in: tree))
        #expect([0, 9].map { inside.depth(nearest: $0, mayGoUnderRowAbove: true) } == [0, 1])
        #expect(inside.place(atDepth: 1) == .init(parent: nodes[0]))
    }

    private func compare(_ outline: KeyedOutline<Int>, with plain: PlainOutline) throws {
        let tree = outline.tree
        let visible = plain.visible
        try #require(outline.keys() == plain.lines.map(\.key))
        try #require(outline.keys(skippingHidden: true) == visible.map { plain.lines[$0].key })
        try #require(tree.rowCount == visible.count)
        let nodes = plain.lines.compactMap { outline.node(for: $0.key) }
        try #require(visible.indices.map(tree.node(atRow:)) == visible.map { nodes[$0] })
        for (index, node) in nodes.enumerated() {
            let ancestors = plain.ancestors(of: index)
            try #require(tree.row(of: node) == visible.firstIndex(of: index))
            try #require(tree.rows(of: node).count == visible.count(where: plain.branch(at: index).contains))
            try #require(tree.depth(of: node) == ancestors.count && tree.order(of: node) == index)
            try #require(tree.parent(of: node) == ancestors.last.map { nodes[$0] })
            try #require(ancestors.indices.map { tree.ancestor(of: node, atDepth: $0) } == ancestors.map { nodes[$0] })
            let siblingsAhead = plain.lines[((ancestors.last ?? -1) + 1)..<index].count { $0.depth == ancestors.count }
            try #require(tree.index(of: tree.place(before: node)) == siblingsAhead)
        }
    }
}
