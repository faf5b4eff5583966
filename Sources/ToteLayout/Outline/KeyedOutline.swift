/// An outline whose nodes have keys, each a different one.
package struct KeyedOutline<Key: Hashable> {
    package typealias Node = OutlineTree.Node

    /// Part of an outline, written from top to bottom.
    package struct Excerpt {
        package private(set) var keys: [Key] = []
        package private(set) var lines: [OutlineTree.Line] = []

        /// Of nodes that have no children.
        package init(_ keys: [Key] = []) {
            self.keys = keys
            lines = Array(repeating: OutlineTree.Line(), count: keys.count)
        }

        package mutating func append(_ key: Key, depth: Int, isExpanded: Bool) {
            keys.append(key)
            lines.append(OutlineTree.Line(depth: depth, isExpanded: isExpanded))
        }
    }

    package private(set) var tree = OutlineTree()
    private var nodes: [Key: Node] = [:]
    /// By node number. A removed node's key stays until its number is used again.
    private var keys: [Key] = []

    package init() {}

    package func node(for key: Key) -> Node? { nodes[key] }

    package func key(of node: Node) -> Key { keys[node.number] }

    /// The keys of the descendants of `top`, or of all nodes, from top to bottom.
    package func keys(below top: Node? = nil, skippingHidden: Bool = false) -> [Key] {
        var found: [Key] = []
        tree.forEachNode(below: top, skippingHidden: skippingHidden) { node, _ in found.append(key(of: node)) }
        return found
    }

    /// The descendants of `top`, or all nodes.
    package func excerpt(below top: Node? = nil, includingTop: Bool = false) -> Excerpt {
        var excerpt = Excerpt()
        if let top, includingTop { excerpt.append(key(of: top), depth: 0, isExpanded: tree.isExpanded(top)) }
        let firstDepth = excerpt.keys.count
        tree.forEachNode(below: top) { node, depth in
            excerpt.append(key(of: node), depth: firstDepth + depth, isExpanded: tree.isExpanded(node))
        }
        return excerpt
    }

    /// Returns a node for each key. It stops the program if a key is here already.
    @discardableResult package mutating func insert(_ excerpt: Excerpt, at place: OutlineTree.Place) -> [Node] {
        let added = tree.insert(excerpt.lines, at: place)
        if nodes.isEmpty { nodes.reserveCapacity(added.count) }
        for (node, key) in zip(added, excerpt.keys) {
            guard nodes.updateValue(node, forKey: key) == nil else {
                fatalError("The identifiers in an outline must all differ, but \(key) occurs twice.")
            }
            if node.number == keys.count { keys.append(key) } else { keys[node.number] = key }
        }
        return added
    }

    /// Returns the node and its descendants.
    @discardableResult package mutating func remove(_ node: Node) -> [Node] {
        let removed = tree.remove(node)
        for node in removed { nodes[key(of: node)] = nil }
        return removed
    }

    package mutating func move(_ node: Node, to place: OutlineTree.Place) { tree.move(node, to: place) }

    /// Puts nodes side by side, from top to bottom as they stood, so that the first has `index` among the children.
    /// One that is inside another of them goes along with that.
    package mutating func move(_ moved: [Node], to parent: Node?, at index: Int) {
        let outermost = tree.outermost(of: moved)
        // At the end they are out of the way, and the index counts only the others.
        for node in outermost { tree.move(node, to: OutlineTree.Place(parent: parent)) }
        guard index < tree.childCount(of: parent) - outermost.count else { return }
        let place = tree.place(at: index, in: parent)
        for node in outermost { tree.move(node, to: place) }
    }

    package mutating func setExpanded(_ isExpanded: Bool, _ node: Node) { tree.setExpanded(isExpanded, node) }
}

extension KeyedOutline: Sendable where Key: Sendable {}
