import Foundation

extension CollectionViewDiffableDataSource: SnapshotSource {
    /// Closures that let the user reorder a collection, with or without drag and drop delegates.
    ///
    /// The data source moves the items in its own snapshot. Use the closures to keep your model in step. Every closure
    /// is called on the main actor.
    public struct ReorderingHandlers {
        /// The description of a reorder that the closures receive.
        public typealias Transaction = DiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>

        /// A closure that returns whether the user may move an item. If it is nil, no item may be moved.
        ///
        /// It is called before and during a move, and to decide whether to show a reorder handle.
        public var canReorderItem: (@MainActor (ItemIdentifierType) -> Bool)?
        /// A closure that is called after the drop, before the data source changes its snapshot.
        ///
        /// If it applies a snapshot of its own, the data source keeps that one. It is not called if nothing has moved.
        public var willReorder: (@MainActor (Transaction) -> Void)?
        /// A closure that is called after the data source has changed its snapshot.
        ///
        /// To undo the move, apply the transaction's initial snapshot.
        public var didReorder: (@MainActor (Transaction) -> Void)?

        /// Creates a set of handlers that are all nil, which lets the user move nothing.
        public init() {}
    }

    func reorderOutline(for drop: ListDrop) -> Bool {
        guard drop.operation == .move, let destination = drop.outlineDestination,
            let collection = store.list as? CollectionView, let section = store.shown.section(at: destination.section)
        else { return false }
        let sources = drop.items.compactMap(\.sourceIndexPath)
        guard sources.count == drop.items.count, sources.allSatisfy({ canMove(at: $0, in: collection) }) else {
            return false
        }
        let items = Set(sources).sorted().compactMap(store.item)
        let parent = destination.parentIndexPath.flatMap(store.item)
        reorder(items) { $0.move(items, into: section, parent: parent, at: destination.childIndex) }
        return true
    }

    func reorder(
        _ items: [ItemIdentifierType],
        by move: (inout DiffableContents<SectionIdentifierType, ItemIdentifierType>) -> Void
    ) {
        var final = store.latest
        move(&final)
        guard let transaction = DiffableDataSourceTransaction(moving: items, from: store.latest, to: final) else {
            return
        }
        let version = store.version
        reorderingHandlers.willReorder?(transaction)
        // If the handler has applied a snapshot of its own, that is the newer one.
        if store.version == version { store.change(.animated) { $0 = final } }
        reorderingHandlers.didReorder?(transaction)
    }
}
