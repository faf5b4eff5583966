import Foundation

extension CollectionViewDiffableDataSource: SnapshotSource {
    /// Lets the user reorder a collection, with or without drag and drop delegates. The data source moves the items
    /// itself; the handlers keep the app's model in step.
    public struct ReorderingHandlers {
        /// A reorder, as the handlers are told of it.
        public typealias Transaction = DiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>

        /// Whether an item may be moved. While it is nil, none may.
        public var canReorderItem: (@MainActor (ItemIdentifierType) -> Bool)?
        /// Called before the data source changes its snapshot.
        public var willReorder: (@MainActor (Transaction) -> Void)?
        /// Called after it has. Applying the transaction's initial snapshot takes the move back.
        public var didReorder: (@MainActor (Transaction) -> Void)?

        /// Makes handlers that allow nothing.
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
