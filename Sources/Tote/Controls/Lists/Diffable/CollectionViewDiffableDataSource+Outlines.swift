import Foundation

extension CollectionViewDiffableDataSource: OutlineSource {
    /// Decides and hears of what the user expands and collapses: by a click, by a key, or by hovering with a drag.
    public struct SectionSnapshotHandlers<Item: Hashable> {
        /// Whether an item may be expanded. By default, true.
        public var shouldExpandItem: (@MainActor (Item) -> Bool)?
        /// Called before it is.
        public var willExpandItem: (@MainActor (Item) -> Void)?
        /// Whether an item may be collapsed. By default, true.
        public var shouldCollapseItem: (@MainActor (Item) -> Bool)?
        /// Called before it is.
        public var willCollapseItem: (@MainActor (Item) -> Void)?
        /// Gives the descendants of an item that is being expanded, in place of those that it has: for loading lazily.
        public var snapshotForExpandingParent:
            (@MainActor (Item, DiffableDataSourceSectionSnapshot<Item>) -> DiffableDataSourceSectionSnapshot<Item>)?
        /// Whether an item with no children takes some, as an empty folder does. UIKit has no such handler. By default it
        /// does if it is expanded, or if its cell has an outline disclosure.
        public var canHaveChildren: (@MainActor (Item) -> Bool)?

        /// Makes handlers that allow everything.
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
