import Foundation

/// The way to an element's children. An element whose children are nil can't have any.
struct ChildrenPath<Element> {
    let read: (Element) -> [Element]?
    let write: (inout Element, [Element]) -> Void

    init(_ path: WritableKeyPath<Element, [Element]?>) {
        read = { $0[keyPath: path] }
        write = { $0[keyPath: path] = $1 }
    }

    init(_ path: WritableKeyPath<Element, [Element]>) {
        read = { $0[keyPath: path] }
        write = { $0[keyPath: path] = $1 }
    }
}

/// The elements of an outline, each under its node.
///
/// The tree says who is whose child. An element's own array of children is brought up to date only when the element is
/// read, so a move does not rebuild the nested values.
struct OutlineStore<Element: Identifiable> {
    typealias Node = OutlineTree.Node

    let children: ChildrenPath<Element>
    private(set) var outline = KeyedOutline<Element.ID>()
    /// By node number.
    private var values: [Element?] = []
    /// The nodes whose arrays of children are out of date. Their ancestors are all here too.
    private var outdated: Set<Node> = []
    private var newlyOutdated: [Node] = []
    /// Nil if they are out of date.
    private(set) var knownRoots: [Element]?

    init(_ roots: [Element], children: ChildrenPath<Element>, isExpanded: (Element.ID) -> Bool = { _ in false }) {
        self.children = children
        add(roots, at: OutlineTree.Place(parent: nil), isExpanded: isExpanded) { _ in false }
        knownRoots = roots
    }

    var tree: OutlineTree { outline.tree }

    func canHaveChildren(_ node: Node) -> Bool {
        tree.firstChild(of: node) != nil || children.read(value(of: node)) != nil
    }

    // MARK: Reading

    mutating func roots() -> [Element] {
        let roots = knownRoots ?? tree.children(of: nil).map { element(of: $0) }
        knownRoots = roots
        return roots
    }

    mutating func element(of top: Node) -> Element {
        var families: [(parent: Node, children: [Node])] = []
        var waiting = [top]
        while let node = waiting.popLast() {
            guard outdated.remove(node) != nil else { continue }
            let children = tree.children(of: node)
            families.append((node, children))
            waiting += children
        }
        // In reverse, each family comes after those of its children.
        for family in families.reversed() {
            var parent = value(of: family.parent)
            let staysLeaf = family.children.isEmpty && children.read(parent) == nil
            if !staysLeaf { children.write(&parent, family.children.map(value)) }
            values[family.parent.number] = parent
        }
        return value(of: top)
    }

    /// Visits elements and their descendants from top to bottom. It goes below an element only if `visit` says so.
    func walk(_ elements: [Element], _ visit: (Element, _ depth: Int) -> Bool) {
        var levels = [elements[...]]
        while let depth = levels.indices.last {
            guard let element = levels[depth].popFirst() else {
                levels.removeLast()
                continue
            }
            if visit(element, depth), let below = children.read(element), !below.isEmpty { levels.append(below[...]) }
        }
    }

    // MARK: Changing

    /// Descendants that are here already are left where they are. It stops the program if any other id occurs twice.
    mutating func insert(_ element: Element, at place: OutlineTree.Place, expanded: Set<Element.ID>) {
        var present: Set<Element.ID> = []
        walk([element]) { element, _ in
            if outline.node(for: element.id) != nil { present.insert(element.id) }
            return true
        }
        let added = add([element], at: place, isExpanded: expanded.contains, isLeftOut: present.contains)
        markOutdated(place.parent)
        if !present.isEmpty { outdated.formUnion(added) }
    }

    mutating func remove(_ node: Node) {
        markOutdated(tree.parent(of: node))
        for removed in outline.remove(node) {
            values[removed.number] = nil
            outdated.remove(removed)
        }
    }

    mutating func move(_ node: Node, to place: OutlineTree.Place) {
        markOutdated(tree.parent(of: node))
        outline.move(node, to: place)
        markOutdated(place.parent)
    }

    /// The node keeps its children, whichever the element has.
    mutating func replace(_ node: Node, with element: Element) {
        values[node.number] = element
        markOutdated(node)
    }

    mutating func setExpanded(_ isExpanded: Bool, _ node: Node) { outline.setExpanded(isExpanded, node) }

    /// The rows whose elements have changed since the last call.
    mutating func takeChangedRows() -> [Int] {
        Set(exchange(&newlyOutdated, with: [])).filter { values[$0.number] != nil }.compactMap(tree.row(of:))
    }

    private func value(of node: Node) -> Element {
        guard let value = values[node.number] else { preconditionFailure("The node has been removed") }
        return value
    }

    @discardableResult private mutating func add(
        _ elements: [Element], at place: OutlineTree.Place, isExpanded: (Element.ID) -> Bool,
        isLeftOut: (Element.ID) -> Bool
    ) -> [Node] {
        var excerpt = KeyedOutline<Element.ID>.Excerpt()
        var flattened: [Element] = []
        walk(elements) { element, depth in
            let id = element.id
            guard !isLeftOut(id) else { return false }
            excerpt.append(id, depth: depth, isExpanded: isExpanded(id))
            flattened.append(element)
            return true
        }
        let nodes = outline.insert(excerpt, at: place)
        for (node, element) in zip(nodes, flattened) {
            if node.number == values.count { values.append(element) } else { values[node.number] = element }
        }
        return nodes
    }

    private mutating func markOutdated(_ lowest: Node?) {
        knownRoots = nil
        var next = lowest
        while let node = next, outdated.insert(node).inserted {
            newlyOutdated.append(node)
            next = tree.parent(of: node)
        }
    }
}

extension Array {
    /// Whether the two are copies of one array, which neither has changed. All empty arrays count as that.
    func isUnchangedCopy(of other: [Element]) -> Bool {
        if isEmpty || other.isEmpty { return isEmpty && other.isEmpty }
        return withUnsafeBufferPointer { first in
            other.withUnsafeBufferPointer { second in first.baseAddress == second.baseAddress }
        }
    }
}
