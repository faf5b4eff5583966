import Foundation

/// The items of one section as an outline, in which an item's children are visible while it is expanded.
///
/// ```swift
/// var snapshot = DiffableDataSourceSectionSnapshot<String>()
/// snapshot.append(["Fruit"])
/// snapshot.append(["Apple", "Pear"], to: "Fruit")
/// snapshot.expand(["Fruit"])
/// ```
///
/// The items must all differ. The program stops, with a message that names the item, if you add an item twice or
/// describe a place by an item that is not in the snapshot. A change or a query takes O(log n) time for each item that
/// it names or returns.
///
/// A snapshot is a value that you can build on any thread. It is `Sendable` if its items are.
public struct DiffableDataSourceSectionSnapshot<ItemIdentifierType: Hashable> {
    private typealias Outline = KeyedOutline<ItemIdentifierType>

    var outline = KeyedOutline<ItemIdentifierType>()

    /// Creates an empty snapshot.
    public init() {}

    /// Creates a copy of a snapshot, as an assignment does.
    ///
    /// - Parameter snapshot: The snapshot to copy.
    public init(_ snapshot: Self) { self = snapshot }

    // MARK: Reading

    /// All the items from top to bottom, including those that are hidden under a collapsed parent.
    public var items: [ItemIdentifierType] { outline.keys() }
    /// The items that have no parent, in order.
    public var rootItems: [ItemIdentifierType] { outline.tree.children(of: nil).map(outline.key) }
    /// The items that no collapsed ancestor hides, from top to bottom.
    public var visibleItems: [ItemIdentifierType] { outline.keys(skippingHidden: true) }
    /// The items that are expanded, including those that are hidden under a collapsed parent.
    public var expandedItems: [ItemIdentifierType] { items.filter(isExpanded) }

    /// Returns whether an item is in the snapshot.
    ///
    /// - Parameter item: The item to look for, at any depth.
    public func contains(_ item: ItemIdentifierType) -> Bool { outline.node(for: item) != nil }

    /// Returns whether an item is expanded, even if a collapsed ancestor hides it.
    ///
    /// - Parameter item: The item to ask about. If it is not in the snapshot, the result is false.
    public func isExpanded(_ item: ItemIdentifierType) -> Bool {
        guard let node = outline.node(for: item) else { return false }
        return outline.tree.isExpanded(node)
    }

    /// Returns whether all of an item's ancestors are expanded.
    ///
    /// - Parameter item: The item to ask about. If it is not in the snapshot, the result is false.
    public func isVisible(_ item: ItemIdentifierType) -> Bool {
        outline.node(for: item).flatMap(outline.tree.row(of:)) != nil
    }

    /// Returns the number of ancestors that an item has, which is 0 for a root.
    ///
    /// - Parameter item: The item, which must be in the snapshot.
    public func level(of item: ItemIdentifierType) -> Int { outline.tree.depth(of: node(for: item)) }

    /// Returns an item's index in ``items``, or nil if the item is not in the snapshot.
    ///
    /// - Parameter item: The item to look for, which may be hidden.
    public func index(of item: ItemIdentifierType) -> Int? { outline.node(for: item).map(outline.tree.order) }

    /// Returns an item's parent, or nil if the item is a root or is not in the snapshot.
    ///
    /// - Parameter child: The item whose parent you want.
    public func parent(of child: ItemIdentifierType) -> ItemIdentifierType? {
        outline.node(for: child).flatMap(outline.tree.parent).map(outline.key)
    }

    /// Returns an item's descendants as a snapshot of their own.
    ///
    /// - Parameters:
    ///   - parent: The item, which must be in the snapshot.
    ///   - includingParent: Whether the item itself is the root of the result. Otherwise its children are the roots.
    public func snapshot(of parent: ItemIdentifierType, includingParent: Bool = false) -> Self {
        var part = Self()
        let excerpt = outline.excerpt(below: node(for: parent), includingTop: includingParent)
        part.outline.insert(excerpt, at: OutlineTree.Place(parent: nil))
        return part
    }

    /// Returns a description for debugging, with one indented line for each item.
    ///
    /// A `+` marks an expanded item, and a `*` marks a visible one.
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

    /// Adds collapsed items after a parent's last child.
    ///
    /// - Parameters:
    ///   - items: The items to add, in order. None of them may be in the snapshot already.
    ///   - parent: An item that is in the snapshot, or nil to add the items after the last root.
    public mutating func append(_ items: [ItemIdentifierType], to parent: ItemIdentifierType? = nil) {
        outline.insert(Outline.Excerpt(items), at: OutlineTree.Place(parent: parent.map(node)))
    }

    /// Adds items just before another item, as its siblings.
    ///
    /// - Parameters:
    ///   - items: The items to add, in order. None of them may be in the snapshot already.
    ///   - item: The item that will follow them, which must be in the snapshot.
    public mutating func insert(_ items: [ItemIdentifierType], before item: ItemIdentifierType) {
        outline.insert(Outline.Excerpt(items), at: outline.tree.place(before: node(for: item)))
    }

    /// Adds items after another item and its descendants, as its siblings.
    ///
    /// - Parameters:
    ///   - items: The items to add, in order. None of them may be in the snapshot already.
    ///   - item: The sibling that they will follow, which must be in the snapshot.
    public mutating func insert(_ items: [ItemIdentifierType], after item: ItemIdentifierType) {
        outline.insert(Outline.Excerpt(items), at: outline.tree.place(after: node(for: item)))
    }

    /// Adds the roots of another snapshot just before an item, as its siblings.
    ///
    /// - Parameters:
    ///   - snapshot: The items to add, with their descendants. None of them may be in this snapshot already.
    ///   - item: The item that will follow them, which must be in this snapshot.
    public mutating func insert(_ snapshot: Self, before item: ItemIdentifierType) {
        outline.insert(snapshot.outline.excerpt(), at: outline.tree.place(before: node(for: item)))
    }

    /// Adds the roots of another snapshot after an item and its descendants, as its siblings.
    ///
    /// - Parameters:
    ///   - snapshot: The items to add, with their descendants. None of them may be in this snapshot already.
    ///   - item: The sibling that they will follow, which must be in this snapshot.
    public mutating func insert(_ snapshot: Self, after item: ItemIdentifierType) {
        outline.insert(snapshot.outline.excerpt(), at: outline.tree.place(after: node(for: item)))
    }

    /// Replaces all of an item's descendants with the items of another snapshot.
    ///
    /// - Parameters:
    ///   - parent: The item, which must be in this snapshot.
    ///   - snapshot: The descendants. Its roots become the item's children.
    public mutating func replace(childrenOf parent: ItemIdentifierType, using snapshot: Self) {
        let top = node(for: parent)
        for child in outline.tree.children(of: top) { outline.remove(child) }
        outline.insert(snapshot.outline.excerpt(), at: OutlineTree.Place(parent: top))
    }

    /// Moves items, together with their descendants, to a place among a parent's children.
    ///
    /// The arguments match the properties of an ``OutlineDestination``. UIKit has no such method.
    ///
    /// - Parameters:
    ///   - items: The items to move, which must be in the snapshot. They keep the order that they had from top to
    ///     bottom.
    ///   - parent: The item that becomes their parent, or nil to make them roots.
    ///   - index: The index that the first item has among the children after the move. An index past the last child
    ///     means the end.
    public mutating func move(_ items: [ItemIdentifierType], to parent: ItemIdentifierType?, at index: Int) {
        outline.move(items.map(node), to: parent.map(node), at: index)
    }

    /// Removes items, together with their descendants.
    ///
    /// - Parameter items: The items to remove. Any that are not in the snapshot are ignored.
    public mutating func delete(_ items: [ItemIdentifierType]) {
        for item in items {
            if let node = outline.node(for: item) { outline.remove(node) }
        }
    }

    /// Removes every item from the snapshot.
    public mutating func deleteAll() { outline = Outline() }

    /// Expands items, so that their children are visible whenever they are.
    ///
    /// - Parameter items: The items to expand. Any that are not in the snapshot are ignored.
    public mutating func expand(_ items: [ItemIdentifierType]) {
        for node in items.compactMap(outline.node) { outline.setExpanded(true, node) }
    }

    /// Collapses items, which hides their descendants.
    ///
    /// - Parameter items: The items to collapse. Any that are not in the snapshot are ignored.
    public mutating func collapse(_ items: [ItemIdentifierType]) {
        for node in items.compactMap(outline.node) { outline.setExpanded(false, node) }
    }

    private func node(for item: ItemIdentifierType) -> OutlineTree.Node {
        guard let node = outline.node(for: item) else { fatalError("The section snapshot has no item \(item).") }
        return node
    }
}

extension DiffableDataSourceSectionSnapshot: Sendable where ItemIdentifierType: Sendable {}
