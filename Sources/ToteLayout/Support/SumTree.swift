/// Something that adds up along a sequence, such as a count or a length.
protocol TreeSum {
    static var zero: Self { get }
    static func + (left: Self, right: Self) -> Self
}

protocol Summable {
    associatedtype Sum: TreeSum
    var sum: Sum { get }
}

/// A sequence that knows the sum of everything before any of its elements. Each operation costs O(log n).
///
/// It is an AVL tree in an array. An element keeps its node for as long as it stays, so a node can be remembered.
struct SumTree<Element: Summable> {
    typealias Node = Int
    typealias Sum = Element.Sum

    private enum Side {
        case left, right

        var opposite: Side { self == .left ? .right : .left }
    }

    private struct Links {
        var parent: Node?
        var left: Node?
        var right: Node?
        var height = 1
        /// Of the node and all below it.
        var total = Sum.zero

        subscript(side: Side) -> Node? {
            get { side == .left ? left : right }
            set { if side == .left { left = newValue } else { right = newValue } }
        }
    }

    private var elements: [Element]
    private var links: [Links]
    private var freeNodes: [Node] = []
    private var root: Node?

    /// Each element's node is its index in `elements`.
    init(_ elements: [Element] = []) {
        self.elements = elements
        links = Array(repeating: Links(), count: elements.count)
        root = build(elements.indices)
    }

    // MARK: Reading

    var total: Sum { total(of: root) }

    var first: Node? { root.map { outermost(.left, below: $0) } }

    var last: Node? { root.map { outermost(.right, below: $0) } }

    /// In order.
    var nodes: some Sequence<Node> { first.map { Array(sequence(first: $0, next: node(after:))) } ?? [] }

    subscript(node: Node) -> Element { elements[node] }

    func node(after node: Node) -> Node? { neighbour(of: node, on: .right) }

    func node(before node: Node) -> Node? { neighbour(of: node, on: .left) }

    func sum(before node: Node) -> Sum {
        var sum = total(of: links[node].left)
        var child = node
        while let parent = links[child].parent {
            if links[parent].right == child { sum = sum + total(of: links[parent].left) + elements[parent].sum }
            child = parent
        }
        return sum
    }

    /// The first node at whose end the running sum is enough, and the sum before it.
    func find(where isEnough: (Sum) -> Bool) -> (node: Node, before: Sum)? {
        var passed = Sum.zero
        var next = root
        while let node = next {
            let before = passed + total(of: links[node].left)
            if let left = links[node].left, isEnough(before) {
                next = left
                continue
            }
            passed = before + elements[node].sum
            if isEnough(passed) { return (node, before) }
            next = links[node].right
        }
        return nil
    }

    // MARK: Changing

    mutating func update(_ node: Node, _ change: (inout Element) -> Void) {
        change(&elements[node])
        repair(from: node)
    }

    /// With no successor, the element goes last.
    @discardableResult mutating func insert(_ element: Element, before successor: Node?) -> Node {
        let node = makeNode(for: element)
        if let successor, links[successor].left == nil {
            attach(node, to: successor, on: .left)
        } else if let predecessor = successor == nil ? last : successor.flatMap(self.node(before:)) {
            attach(node, to: predecessor, on: .right)
        } else {
            root = node
        }
        repair(from: node)
        return node
    }

    mutating func remove(_ node: Node) {
        defer { freeNodes.append(node) }
        guard let left = links[node].left, let right = links[node].right else {
            replace(node, with: links[node].left ?? links[node].right)
            return repair(from: links[node].parent)
        }
        // The next node has no left child, so it can leave its own place and take this one's.
        let heir = outermost(.left, below: right)
        let lowestChange = heir == right ? heir : links[heir].parent
        if heir != right {
            replace(heir, with: links[heir].right)
            attach(right, to: heir, on: .right)
        }
        replace(node, with: heir)
        attach(left, to: heir, on: .left)
        repair(from: lowestChange)
    }

    // MARK: Shape

    private func total(of node: Node?) -> Sum { node.map { links[$0].total } ?? .zero }

    private func height(of node: Node?) -> Int { node.map { links[$0].height } ?? 0 }

    private func outermost(_ side: Side, below top: Node) -> Node {
        var node = top
        while let child = links[node][side] { node = child }
        return node
    }

    private func neighbour(of node: Node, on side: Side) -> Node? {
        if let child = links[node][side] { return outermost(side.opposite, below: child) }
        var child = node
        while let parent = links[child].parent, links[parent][side] == child { child = parent }
        return links[child].parent
    }

    private mutating func build(_ nodes: Range<Node>) -> Node? {
        guard !nodes.isEmpty else { return nil }
        let middle = (nodes.lowerBound + nodes.upperBound) / 2
        attach(build(nodes.lowerBound..<middle), to: middle, on: .left)
        attach(build(middle + 1..<nodes.upperBound), to: middle, on: .right)
        recount(middle)
        return middle
    }

    private mutating func makeNode(for element: Element) -> Node {
        guard let node = freeNodes.popLast() else {
            elements.append(element)
            links.append(Links())
            return links.count - 1
        }
        elements[node] = element
        links[node] = Links()
        return node
    }

    private mutating func attach(_ child: Node?, to parent: Node, on side: Side) {
        links[parent][side] = child
        if let child { links[child].parent = parent }
    }

    private mutating func replace(_ old: Node, with new: Node?) {
        guard let parent = links[old].parent else {
            root = new
            if let new { links[new].parent = nil }
            return
        }
        attach(new, to: parent, on: links[parent].left == old ? .left : .right)
    }

    private mutating func recount(_ node: Node) {
        let left = links[node].left
        let right = links[node].right
        links[node].height = 1 + max(height(of: left), height(of: right))
        links[node].total = total(of: left) + elements[node].sum + total(of: right)
    }

    /// Restores the sums and the balance on the way up to the root.
    private mutating func repair(from lowest: Node?) {
        var next = lowest
        while let node = next {
            next = links[node].parent
            recount(node)
            let tilt = height(of: links[node].left) - height(of: links[node].right)
            if abs(tilt) > 1 { lighten(tilt > 0 ? .left : .right, of: node) }
        }
    }

    private mutating func lighten(_ side: Side, of node: Node) {
        guard let child = links[node][side] else { return }
        let leansInward = height(of: links[child][side.opposite]) > height(of: links[child][side])
        if leansInward { raiseChild(of: child, on: side.opposite) }
        raiseChild(of: node, on: side)
    }

    private mutating func raiseChild(of node: Node, on side: Side) {
        guard let child = links[node][side] else { return }
        replace(node, with: child)
        attach(links[child][side.opposite], to: node, on: side)
        attach(node, to: child, on: side.opposite)
        recount(node)
        recount(child)
    }
}
