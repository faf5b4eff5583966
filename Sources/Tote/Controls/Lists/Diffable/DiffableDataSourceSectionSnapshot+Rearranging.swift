import Foundation

extension DiffableDataSourceSectionSnapshot {
    func children(of parent: ItemIdentifierType?) -> [ItemIdentifierType] {
        outline.tree.children(of: parent.flatMap(outline.node)).map(outline.key)
    }

    /// Whether `item` is `top` or one of its descendants.
    func isItem(_ item: ItemIdentifierType?, within top: ItemIdentifierType) -> Bool {
        guard let node = item.flatMap(outline.node), let topNode = outline.node(for: top) else { return false }
        return outline.tree.isNode(node, within: topNode)
    }

    mutating func appendRoots(of other: Self) {
        outline.insert(other.outline.excerpt(), at: OutlineTree.Place(parent: nil))
    }

    /// An outline whose visible items are `rows`, for a flat snapshot that is applied over this one.
    ///
    /// A row keeps its nearest ancestor that it still follows, and a new row becomes a sibling of the next old one.
    /// Hidden items stay with their parents, unless they are `listed` in the flat snapshot themselves.
    func rearranged(toShow rows: [ItemIdentifierType], listed: (ItemIdentifierType) -> Bool) -> Self {
        var old = self
        old.delete(items.filter { listed($0) && !isVisible($0) })
        guard old.visibleItems != rows else { return old }
        var new = Self()
        var previous: ItemIdentifierType?
        for (row, model) in zip(rows, old.nextKnownItems(in: rows)) {
            let parent = model.flatMap { old.ancestors(of: $0).first { new.isItem(previous, within: $0) } }
            new.append([row], to: parent)
            if old.isExpanded(row) {
                new.expand([row])
            } else if old.contains(row) {
                new.replace(childrenOf: row, using: old.snapshot(of: row))
            }
            previous = row
        }
        return new
    }

    /// For each row, the first one from there on that is in this outline.
    private func nextKnownItems(in rows: [ItemIdentifierType]) -> [ItemIdentifierType?] {
        var next: ItemIdentifierType?
        let backward = rows.reversed().map { row in
            if contains(row) { next = row }
            return next
        }
        return backward.reversed()
    }

    /// The nearest comes first.
    private func ancestors(of item: ItemIdentifierType) -> some Sequence<ItemIdentifierType> {
        sequence(first: item, next: parent).dropFirst()
    }
}
