import Foundation

/// The items of one section as an outline: each may have children, which show while it is expanded.
///
/// ```swift
/// var snapshot = DiffableDataSourceSectionSnapshot<String>()
/// snapshot.append(["Fruit"])
/// snapshot.append(["Apple", "Pear"], to: "Fruit")
/// snapshot.expand(["Fruit"])
/// ```
///
/// The items must all differ. Adding one twice, or naming a place by one that is not here, stops the program with a
/// message that names it. A change or a question costs O(log n) for each item that it names or returns.
public struct DiffableDataSourceSectionSnapshot<ItemIdentifierType: Hashable> {
    private typealias Outline = KeyedOutline<ItemIdentifierType>

    var outline = KeyedOutline<ItemIdentifierType>()

    /// Makes an empty snapshot.
    public init() {}

    /// Makes a copy.
    public init(_ snapshot: Self) { self = snapshot }

    // MARK: Reading

    /// All items, hidden or not, from top to bottom.
    public var items: [ItemIdentifierType] { outline.keys() }
    /// The items that have no parent.
    public var rootItems: [ItemIdentifierType] { outline.tree.children(of: nil).map(outline.key) }
    /// The items whose ancestors are all expanded, from top to bottom.
    public var visibleItems: [ItemIdentifierType] { outline.keys(skippingHidden: true) }
    /// The items that are expanded, hidden or not.
    public var expandedItems: [ItemIdentifierType] { items.filter(isExpanded) }

    /// Whether the item is here.
    public func contains(_ item: ItemIdentifierType) -> Bool { outline.node(for: item) != nil }

    /// Whether the item is here and expanded.
    public func isExpanded(_ item: ItemIdentifierType) -> Bool {
        guard let node = outline.node(for: item) else { return false }
        return outline.tree.isExpanded(node)
    }

    /// Whether the item is here, and all its ancestors are expanded.
    public func isVisible(_ item: ItemIdentifierType) -> Bool {
        outline.node(for: item).flatMap(outline.tree.row(of:)) != nil
    }

    /// How many ancestors the item has.
    public func level(of item: ItemIdentifierType) -> Int { outline.tree.depth(of: node(for: item)) }

    /// The item's index in ``items``.
    public func index(of item: ItemIdentifierType) -> Int? { outline.node(for: item).map(outline.tree.order) }

    /// Nil for a root, and for an item that is not here.
    public func parent(of child: ItemIdentifierType) -> ItemIdentifierType? {
        outline.node(for: child).flatMap(outline.tree.parent).map(outline.key)
    }

    /// An item's descendants, as a snapshot of their own.
    public func snapshot(of parent: ItemIdentifierType, includingParent: Bool = false) -> Self {
        var part = Self()
        let excerpt = outline.excerpt(below: node(for: parent), includingTop: includingParent)
        part.outline.insert(excerpt, at: OutlineTree.Place(parent: nil))
        return part
    }

    /// One indented line for each item, for debugging. `+` marks an expanded item, and `*` a visible one.
    public func visualDescription() -> String {
        var lines: [String] = []
        outline.tree.forEachNode { node, depth in
            let visibility = outline.tree.row(of: node) == nil ? " " : "*"
            let expansion = outline.tree.isExpanded(node) ? "+" : "-"
            lines.append(visibility + String(repeating: "  ", count: depth) + "\(expansion) \(outline.key(of: node))")
        }
        return lines.joined(separator: "\n")
    }

    // MARK: Changing

    /// Adds items after a parent's last child, or after the last root. They are collapsed.
    public mutating func append(_ items: [ItemIdentifierType], to parent: ItemIdentifierType? = nil) {
        outline.insert(Outline.Excerpt(items), at: OutlineTree.Place(parent: parent.map(node)))
    }

    /// Adds items as the siblings before an item.
    public mutating func insert(_ items: [ItemIdentifierType], before item: ItemIdentifierType) {
        outline.insert(Outline.Excerpt(items), at: outline.tree.place(before: node(for: item)))
    }

    /// Adds items as the siblings after an item.
    public mutating func insert(_ items: [ItemIdentifierType], after item: ItemIdentifierType) {
        outline.insert(Outline.Excerpt(items), at: outline.tree.place(after: node(for: item)))
    }

    /// Adds a snapshot's roots, with their descendants, as the siblings before an item.
    public mutating func insert(_ snapshot: Self, before item: ItemIdentifierType) {
        outline.insert(snapshot.outline.excerpt(), at: outline.tree.place(before: node(for: item)))
    }

    /// Adds a snapshot's roots, with their descendants, as the siblings after an item.
    public mutating func insert(_ snapshot: Self, after item: ItemIdentifierType) {
        outline.insert(snapshot.outline.excerpt(), at: outline.tree.place(after: node(for: item)))
    }

    /// Gives a parent a snapshot's items in place of its descendants.
    public mutating func replace(childrenOf parent: ItemIdentifierType, using snapshot: Self) {
        let top = node(for: parent)
        for child in outline.tree.children(of: top) { outline.remove(child) }
        outline.insert(snapshot.outline.excerpt(), at: OutlineTree.Place(parent: top))
    }

    /// Moves items, with their descendants, so that the first has `index` among a parent's children, or among the
    /// roots. They keep their order from top to bottom. UIKit has no such method; it suits an ``OutlineDestination``.
    public mutating func move(_ items: [ItemIdentifierType], to parent: ItemIdentifierType?, at index: Int) {
        outline.move(items.map(node), to: parent.map(node), at: index)
    }

    /// Removes items and their descendants. Those that are not here are passed over.
    public mutating func delete(_ items: [ItemIdentifierType]) {
        for item in items {
            if let node = outline.node(for: item) { outline.remove(node) }
        }
    }

    /// Removes every item.
    public mutating func deleteAll() { outline = Outline() }

    /// Shows the children of items. Those that are not here are passed over.
    public mutating func expand(_ items: [ItemIdentifierType]) {
        for node in items.compactMap(outline.node) { outline.setExpanded(true, node) }
    }

    /// Hides the children of items. Those that are not here are passed over.
    public mutating func collapse(_ items: [ItemIdentifierType]) {
        for node in items.compactMap(outline.node) { outline.setExpanded(false, node) }
    }

    private func node(for item: ItemIdentifierType) -> OutlineTree.Node {
        guard let node = outline.node(for: item) else { fatalError("The section snapshot has no item \(item).") }
        return node
    }
}

extension DiffableDataSourceSectionSnapshot: Sendable where ItemIdentifierType: Sendable {}
