import Foundation

extension CollectionViewDiffableDataSource: OutlineSource {
    /// Closures that control and observe how the user expands and collapses the items of an outline.
    ///
    /// The user does so with a click, with a key, or by resting a drag on an item. Applying a snapshot does not count.
    /// Every closure is called on the main actor.
    public struct SectionSnapshotHandlers<Item: Hashable> {
        /// A closure that is called first when the user tries to expand an item, and returns whether to allow it.
        ///
        /// If it is nil, every item may be expanded.
        public var shouldExpandItem: (@MainActor (Item) -> Bool)?
        /// A closure that is called after `shouldExpandItem` has allowed an item to expand, and before it expands.
        public var willExpandItem: (@MainActor (Item) -> Void)?
        /// A closure that is called first when the user tries to collapse an item, and returns whether to allow it.
        ///
        /// If it is nil, every item may be collapsed.
        public var shouldCollapseItem: (@MainActor (Item) -> Bool)?
        /// A closure that is called after `shouldCollapseItem` has allowed an item to collapse, and before it
        /// collapses.
        public var willCollapseItem: (@MainActor (Item) -> Void)?
        /// A closure that supplies an item's descendants as it is expanded, so that you can load them lazily.
        ///
        /// It is called after `willExpandItem`, with the item and its current descendants. The snapshot that it returns
        /// replaces those descendants.
        public var snapshotForExpandingParent:
            (@MainActor (Item, DiffableDataSourceSectionSnapshot<Item>) -> DiffableDataSourceSectionSnapshot<Item>)?
        /// A closure that returns whether an item with no children can take some, as an empty folder can.
        ///
        /// It is called when the item's cell is laid out and when a drag is near it. If it is nil, an item can take
        /// children if it is expanded or if its cell has an outline disclosure accessory. UIKit has no such handler.
        public var canHaveChildren: (@MainActor (Item) -> Bool)?

        /// Creates a set of handlers that are all nil, which lets the user expand and collapse every item.
        public init() {}
    }

    func outlineTree(in section: Int) -> OutlineTree? {
        guard let collection = store.list as? CollectionView, let tree = store.shown.outline(at: section)?.tree else {
            return nil
        }
        // Section snapshots also fill plain grids, where a drop has no depth.
        let hasChildren = tree.childCount(of: nil) < tree.count
        return hasChildren || collection.collectionViewLayout.showsRows(in: section) ? tree : nil
    }

    func outlineKey(of item: OutlineItem) -> AnyHashable { identifier(of: item) }

    func outlineItem(for key: AnyHashable) -> OutlineItem? {
        (key as? ItemIdentifierType).flatMap(store.shown.outlineItem)
    }

    func canHaveChildren(_ item: OutlineItem) -> Bool {
        let identifier = identifier(of: item)
        if let handler = sectionSnapshotHandlers.canHaveChildren { return handler(identifier) }
        return store.latest.isExpanded(identifier) || hasDisclosure(item)
    }

    /// Only a cell that is alive can tell, but a drag or a key reaches no other.
    private func hasDisclosure(_ item: OutlineItem) -> Bool {
        guard let list = store.list, let id = list.outline.id(of: item), let cell = list.cells[.item(id)] as? ListCell
        else { return false }
        return cell.disclosureAccessory != nil
    }

    func setExpanded(_ isExpanded: Bool, _ item: OutlineItem, cause: ExpansionCause) {
        let identifier = identifier(of: item)
        switch cause {
        case .folding: store.setFolded(!isExpanded, identifier)
        case .user: if isExpanded { expand(identifier) } else { collapse(identifier) }
        }
    }

    private func expand(_ item: ItemIdentifierType) {
        guard sectionSnapshotHandlers.shouldExpandItem?(item) != false else { return }
        sectionSnapshotHandlers.willExpandItem?(item)
        loadChildren(of: item)
        store.setExpanded(true, item)
    }

    private func collapse(_ item: ItemIdentifierType) {
        guard sectionSnapshotHandlers.shouldCollapseItem?(item) != false else { return }
        sectionSnapshotHandlers.willCollapseItem?(item)
        store.setExpanded(false, item)
    }

    /// Any handler may apply a snapshot, so the item is looked up again after each.
    private func loadChildren(of item: ItemIdentifierType) {
        guard let load = sectionSnapshotHandlers.snapshotForExpandingParent,
            let oldSection = store.latest.section(containing: item)
        else { return }
        let children = load(item, snapshot(for: oldSection).snapshot(of: item))
        guard let section = store.latest.section(containing: item) else { return }
        var outline = snapshot(for: section)
        outline.replace(childrenOf: item, using: children)
        store.change(.animated) { $0.replace(section, with: outline) }
    }

    private func identifier(of item: OutlineItem) -> ItemIdentifierType {
        guard let outline = store.shown.outline(at: item.section) else {
            preconditionFailure("Section \(item.section) is no outline")
        }
        return outline.key(of: item.node)
    }
}
