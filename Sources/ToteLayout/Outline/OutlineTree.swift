/// The shape of an outline: its nodes, their parents, and which of them show as rows.
///
/// Whatever the shape, a question about one node, a move, an expansion and a collapse each cost O(log n).
package struct OutlineTree: Sendable {
    /// Names a node while it stays in its tree. A later node may get the same name.
    package struct Node: Hashable, Sendable {
        let opening: BracketSequence.Bracket

        var closing: BracketSequence.Bracket { opening + 1 }

        /// Small and dense, for arrays that hold something for each node.
        package var number: Int { Int(opening / 2) - 1 }
    }

    /// A place among a parent's children.
    package struct Place: Equatable, Sendable {
        /// Nil among the roots.
        package var parent: Node?
        /// The child that comes after the place. Nil at the end.
        package var follower: Node?

        package init(parent: Node?, before follower: Node? = nil) {
            self.parent = parent
            self.follower = follower
        }
    }

    /// One node of a forest that is written from top to bottom, each parent ahead of its children.
    package struct Line: Sendable {
        package var depth: Int
        package var isExpanded: Bool

        package init(depth: Int = 0, isExpanded: Bool = false) {
            self.depth = depth
            self.isExpanded = isExpanded
        }
    }

    private var brackets = BracketSequence()
    /// By node number.
    private var parents: [Node?] = []
    private var freeNodes: [Node] = []

    package init() {}

    // MARK: Rows

    package var rowCount: Int { Int(brackets.total.rows) }

    package func node(atRow row: Int) -> Node? {
        guard row >= 0 else { return nil }
        return brackets.find { $0.rows > row }.map(Node.init)
    }

    /// Nil if an ancestor is collapsed.
    package func row(of node: Node) -> Int? {
        let ahead = brackets.sum(before: node.opening)
        return ahead.folds == 0 ? Int(ahead.rows) : nil
    }

    /// The rows of a node and its descendants. They are none if it is hidden.
    package func rows(of node: Node) -> Range<Int> {
        Int(brackets.sum(before: node.opening).rows)..<Int(brackets.sum(before: node.closing).rows)
    }

    /// The row that a node would have at a place. Nil if it would be hidden.
    package func row(at place: Place) -> Int? {
        guard let bracket = bracket(after: place) else { return rowCount }
        let ahead = brackets.sum(before: bracket)
        return ahead.folds == 0 ? Int(ahead.rows) : nil
    }

    package func isExpanded(_ node: Node) -> Bool { brackets.isExpanded(node.opening) }

    // MARK: Family

    /// Zero for a root.
    package func depth(of node: Node) -> Int { Int(brackets.sum(before: node.opening).depth) }

    package func parent(of node: Node) -> Node? { parents[node.number] }

    /// The node itself, if it has that depth. It costs O(log² n), however far up the ancestor is.
    package func ancestor(of node: Node, atDepth depth: Int) -> Node? {
        let ahead = brackets.sum(before: node.opening)
        guard depth >= 0, depth < ahead.depth else { return depth == ahead.depth ? node : nil }
        // The ancestor closes at the first bracket that comes down to its depth.
        let start = Int(ahead.count)
        let descent = depth - Int(ahead.depth)
        let end = (start..<Int(brackets.total.count)).partitionPoint { last in
            brackets.sum(ofRanks: start..<last + 1).lowestDepth <= descent
        }
        return self.node(atRank: end)
    }

    /// Whether `node` is `top` or one of its descendants.
    package func isNode(_ node: Node, within top: Node) -> Bool {
        ranks(of: top).contains(brackets.rank(of: node.opening))
    }

    package func firstChild(of parent: Node?) -> Node? {
        guard let parent else { return brackets.first.map(Node.init) }
        return node(openingAfter: parent.opening)
    }

    package func nextSibling(of node: Node) -> Node? { self.node(openingAfter: node.closing) }

    package func children(of parent: Node?) -> [Node] {
        guard let first = firstChild(of: parent) else { return [] }
        return Array(sequence(first: first, next: nextSibling))
    }

    package func childCount(of parent: Node?) -> Int { index(of: Place(parent: parent)) }

    /// Where a node stands, as the place before it.
    package func place(before node: Node) -> Place { Place(parent: parent(of: node), before: node) }

    package func place(after node: Node) -> Place { Place(parent: parent(of: node), before: nextSibling(of: node)) }

    /// How many children are ahead of a place.
    package func index(of place: Place) -> Int {
        brackets.sum(ofRanks: firstRank(inside: place.parent)..<rank(of: place)).closedSiblings
    }

    /// An index past the last child is the end. It costs O(log² n).
    package func place(at index: Int, in parent: Node?) -> Place {
        let start = firstRank(inside: parent)
        let end = rank(of: Place(parent: parent))
        let closing = (start..<end).partitionPoint { brackets.sum(ofRanks: start..<$0 + 1).closedSiblings > index }
        return Place(parent: parent, before: closing < end ? node(atRank: closing) : nil)
    }

    // MARK: All nodes, hidden or not

    package var count: Int { Int(brackets.total.count) / 2 }

    /// How many nodes are ahead of it from top to bottom.
    package func order(of node: Node) -> Int {
        let ahead = brackets.sum(before: node.opening)
        return Int(ahead.count + ahead.depth) / 2
    }

    /// From top to bottom, and without those that are inside another of them.
    package func outermost(of nodes: some Sequence<Node>) -> [Node] {
        let spans = nodes.map { (node: $0, ranks: ranks(of: $0)) }.sorted { $0.ranks.lowerBound < $1.ranks.lowerBound }
        var outermost: [Node] = []
        var covered = 0
        for span in spans where span.ranks.lowerBound >= covered {
            outermost.append(span.node)
            covered = span.ranks.upperBound
        }
        return outermost
    }

    /// Visits the descendants of `top`, or all nodes, from top to bottom. The depth is zero for the children of `top`.
    package func forEachNode(
        below top: Node? = nil, skippingHidden: Bool = false, _ visit: (Node, _ depth: Int) -> Void
    ) {
        var next = firstChild(of: top)?.opening
        var depth = 0
        while let bracket = next, bracket != top?.closing {
            guard BracketSequence.isOpening(bracket) else {
                depth -= 1
                next = brackets.bracket(after: bracket)
                continue
            }
            let node = Node(opening: bracket)
            visit(node, depth)
            depth += 1
            let skipsChildren = skippingHidden && !isExpanded(node)
            next = skipsChildren ? node.closing : brackets.bracket(after: bracket)
        }
    }

    // MARK: Changing

    package mutating func setExpanded(_ isExpanded: Bool, _ node: Node) {
        brackets.setExpanded(isExpanded, at: node.opening)
        brackets.setExpanded(isExpanded, at: node.closing)
    }

    /// Returns a node for each line. The first line's depth is zero, and no line is two deeper than the one before.
    package mutating func insert(_ lines: [Line], at place: Place) -> [Node] {
        var nodes: [Node] = []
        var written: [BracketSequence.Bracket] = []
        var open: [Node] = []
        for line in lines {
            while open.count > line.depth { written.append(open.removeLast().closing) }
            let node = makeNode(parent: open.last ?? place.parent, isExpanded: line.isExpanded)
            nodes.append(node)
            written.append(node.opening)
            open.append(node)
        }
        written += open.reversed().map(\.closing)
        brackets.insert(written, atRank: rank(of: place))
        return nodes
    }

    /// Returns the node and its descendants.
    package mutating func remove(_ node: Node) -> [Node] {
        var removed = [node]
        forEachNode(below: node) { descendant, _ in removed.append(descendant) }
        brackets.remove(ranks: ranks(of: node))
        freeNodes += removed
        return removed
    }

    /// The node takes its descendants along.
    package mutating func move(_ node: Node, to place: Place) {
        let goesIntoItself = place.parent.map { isNode($0, within: node) } == true
        precondition(!goesIntoItself, "An item of an outline can't be moved into itself or one of its descendants")
        brackets.move(ranks: ranks(of: node), toRank: rank(of: place))
        parents[node.number] = place.parent
    }

    // MARK: Brackets

    private mutating func makeNode(parent: Node?, isExpanded: Bool) -> Node {
        let node = freeNodes.popLast() ?? Node(opening: 2 * Int32(parents.count + 1))
        if node.number == parents.count { parents.append(parent) } else { parents[node.number] = parent }
        brackets.prepare(node.opening, isExpanded: isExpanded)
        brackets.prepare(node.closing, isExpanded: isExpanded)
        return node
    }

    private func node(openingAfter bracket: BracketSequence.Bracket) -> Node? {
        guard let next = brackets.bracket(after: bracket), BracketSequence.isOpening(next) else { return nil }
        return Node(opening: next)
    }

    /// The node that opens or closes there.
    private func node(atRank rank: Int) -> Node? {
        guard let bracket = brackets.find(where: { $0.count > rank }) else { return nil }
        return Node(opening: BracketSequence.isOpening(bracket) ? bracket : bracket - 1)
    }

    private func bracket(after place: Place) -> BracketSequence.Bracket? {
        place.follower?.opening ?? place.parent?.closing
    }

    private func rank(of place: Place) -> Int { bracket(after: place).map(brackets.rank) ?? Int(brackets.total.count) }

    private func ranks(of node: Node) -> Range<Int> {
        brackets.rank(of: node.opening)..<brackets.rank(of: node.closing) + 1
    }

    private func firstRank(inside parent: Node?) -> Int { parent.map { brackets.rank(of: $0.opening) + 1 } ?? 0 }
}
