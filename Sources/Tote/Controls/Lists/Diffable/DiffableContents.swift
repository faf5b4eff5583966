import Foundation

/// All that a diffable data source holds. A section's items are either in the snapshot or in an outline, never in both,
/// so that expanding an item need not renumber the rest.
struct DiffableContents<Section: Hashable, Item: Hashable> {
    typealias Snapshot = DiffableDataSourceSnapshot<Section, Item>
    typealias Outline = DiffableDataSourceSectionSnapshot<Item>

    private var flat = Snapshot()
    /// For the sections that have been given a section snapshot.
    private(set) var outlines: [Section: Outline] = [:]

    // MARK: Reading

    var sections: [Section] { flat.sectionIdentifiers }

    /// With the items that show in the outlines.
    var snapshot: Snapshot {
        var whole = flat
        for (section, outline) in outlines { whole.insert(outline.visibleItems, at: 0, in: section) }
        return whole
    }

    var snapshotWithOutlines: Snapshot {
        var whole = snapshot
        whole.outlines = outlines
        return whole
    }

    func snapshot(for section: Section) -> Outline {
        if let outline = outlines[section] { return outline }
        var outline = Outline()
        if index(of: section) != nil { outline.append(flat.itemIdentifiers(inSection: section)) }
        return outline
    }

    func section(at index: Int) -> Section? { sections.indices.contains(index) ? sections[index] : nil }

    func index(of section: Section) -> Int? { flat.indexOfSection(section) }

    func outline(at index: Int) -> KeyedOutline<Item>? { section(at: index).flatMap { outlines[$0]?.outline } }

    func count(in index: Int) -> Int {
        if let outline = outline(at: index) { return outline.tree.rowCount }
        return section(at: index).map(flat.numberOfItems(inSection:)) ?? 0
    }

    func item(at position: Position) -> Item? {
        guard let section = section(at: position.section), (0..<count(in: position.section)).contains(position.item)
        else { return nil }
        if let outline = outlines[section]?.outline { return outline.tree.node(atRow: position.item).map(outline.key) }
        return flat.itemIdentifiers(inSection: section)[position.item]
    }

    /// Nil for an item that is hidden.
    func position(of item: Item) -> Position? {
        if let position = flat.position(of: item) { return position }
        guard let found = outlineItem(for: item), let row = outline(at: found.section)?.tree.row(of: found.node) else {
            return nil
        }
        return Position(found.section, row)
    }

    /// The item may be hidden.
    func section(containing item: Item) -> Section? {
        flat.sectionIdentifier(containingItem: item) ?? outlines.first { $0.value.contains(item) }?.key
    }

    func outlineItem(for item: Item) -> OutlineItem? {
        guard let section = section(containing: item), let node = outlines[section]?.outline.node(for: item),
            let index = index(of: section)
        else { return nil }
        return OutlineItem(section: index, node: node)
    }

    func isExpanded(_ item: Item) -> Bool { outlines.values.contains { $0.isExpanded(item) } }

    // MARK: Changing

    /// An outline keeps as much of its shape as the new order allows.
    mutating func replace(with snapshot: Snapshot) {
        flat = snapshot
        flat.marks = Snapshot.Marks()
        flat.outlines = [:]
        let shapes = exchange(&outlines, with: [:]).merging(snapshot.outlines) { _, carried in carried }
        for (section, outline) in shapes where index(of: section) != nil {
            let rows = snapshot.itemIdentifiers(inSection: section)
            outlines[section] = outline.rearranged(toShow: rows) { snapshot.position(of: $0) != nil }
            flat.deleteItems(rows)
        }
    }

    /// A new section goes at the end. Items that were in another section leave it.
    mutating func replace(_ section: Section, with outline: Outline) {
        if index(of: section) == nil { flat.appendSections([section]) }
        let items = outline.items
        flat.deleteItems(flat.itemIdentifiers(inSection: section) + items)
        for other in Array(outlines.keys) where other != section { outlines[other]?.delete(items) }
        outlines[section] = outline
    }

    mutating func setExpanded(_ isExpanded: Bool, _ item: Item) {
        guard let section = section(containing: item) else { return }
        if isExpanded { outlines[section]?.expand([item]) } else { outlines[section]?.collapse([item]) }
    }

    /// Moves an item so that it has a position. In an outline it becomes a sibling of the row that it goes before.
    mutating func move(_ item: Item, to target: Position, asShownIn shown: Self) {
        guard let source = shown.position(of: item), let section = shown.section(at: target.section) else { return }
        let passesItself = source.section == target.section && source.item <= target.item
        let follower = shown.item(at: target.advanced(by: passesItself ? 1 : 0))
        guard contains([item, follower], and: section) else { return }
        guard outlines[section] == nil, outlineItem(for: item) == nil else {
            return move([item], into: section, before: follower)
        }
        if let follower {
            flat.insertItems([item], beforeItem: follower)
        } else {
            flat.appendItems([item], toSection: section)
        }
    }

    /// Moves items, with their descendants, so that the first has `index` among a parent's children.
    mutating func move(_ items: [Item], into section: Section, parent: Item?, at index: Int) {
        guard contains(items + [parent], and: section) else { return }
        var outline = snapshot(for: section)
        for item in items where !outline.contains(item) { outline.appendRoots(of: subtree(of: item)) }
        guard !items.contains(where: { outline.isItem(parent, within: $0) }) else { return }
        outline.move(items, to: parent, at: index)
        replace(section, with: outline)
    }

    private mutating func move(_ items: [Item], into section: Section, before follower: Item?) {
        let outline = snapshot(for: section)
        let parent = follower.flatMap(outline.parent)
        let siblingsAhead = outline.children(of: parent).prefix { $0 != follower }
        move(items, into: section, parent: parent, at: siblingsAhead.count { !items.contains($0) })
    }

    /// A move names what the list shows, which an update that is still waiting may have deleted.
    private func contains(_ items: [Item?], and section: Section) -> Bool {
        index(of: section) != nil && items.compactMap(\.self).allSatisfy { self.section(containing: $0) != nil }
    }

    func subtree(of item: Item) -> Outline {
        if let section = section(containing: item), let outline = outlines[section] {
            return outline.snapshot(of: item, includingParent: true)
        }
        var leaf = Outline()
        leaf.append([item])
        return leaf
    }
}
