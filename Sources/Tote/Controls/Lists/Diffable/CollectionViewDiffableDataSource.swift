import Foundation

/// Feeds a collection from snapshots, and works out the changes between them.
///
/// ```swift
/// dataSource = CollectionViewDiffableDataSource(collectionView: collection) { collection, path, photo in
///     collection.dequeueConfiguredReusableCell(using: registration, for: path, item: photo)
/// }
/// dataSource.reorderingHandlers.canReorderItem = { _ in true }
/// dataSource.reorderingHandlers.didReorder = { save($0.finalSnapshot.itemIdentifiers) }
/// dataSource.apply(snapshot)
/// ```
///
/// The collection holds it weakly.
@preconcurrency @MainActor
open class CollectionViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>: NSObject,
    CollectionViewDataSource
{
    /// Returns the cell for an item, which must not be nil.
    public typealias CellProvider =
        @MainActor (_ collectionView: CollectionView, _ indexPath: IndexPath, _ itemIdentifier: ItemIdentifierType) ->
        CollectionViewCell?
    /// Returns a header, a footer or another supplementary view.
    public typealias SupplementaryViewProvider =
        @MainActor (_ collectionView: CollectionView, _ elementKind: String, _ indexPath: IndexPath) ->
        CollectionReusableView?

    /// Supplies the supplementary views. Where it gives none, a header shows its section's title.
    public var supplementaryViewProvider: SupplementaryViewProvider?
    /// Lets the user reorder items, and hears of it.
    public var reorderingHandlers = ReorderingHandlers()
    /// Decides and hears of what the user expands and collapses.
    public var sectionSnapshotHandlers = SectionSnapshotHandlers<ItemIdentifierType>()
    let store: DiffableStore<SectionIdentifierType, ItemIdentifierType>
    private let cellProvider: CellProvider

    /// Makes an empty data source, and makes it the collection's.
    public init(collectionView: CollectionView, cellProvider: @escaping CellProvider) {
        store = DiffableStore(list: collectionView)
        self.cellProvider = cellProvider
        super.init()
        store.owner = self
        collectionView.dataSource = self
    }

    // MARK: Snapshots

    /// Shows a snapshot. Items that were in the last one keep their selection, the focus and their place in a drag.
    ///
    /// It may be called at any time. From a cell provider or a question about a size, the collection follows a moment
    /// later. In an outline, an item keeps its parent for as long as it follows it.
    open func apply(
        _ snapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) { store.apply(snapshot, animatingDifferences ? .animated : .immediate, completion: completion) }

    /// Shows a snapshot, and returns when the animation is over.
    open func apply(
        _ snapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true
    ) async {
        await untilCompletion { apply(snapshot, animatingDifferences: animatingDifferences, completion: $0) }
    }

    /// Shows a snapshot by `reloadData()`, without comparing. A drag still finds its items.
    open func applySnapshotUsingReloadData(
        _ snapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        completion: (() -> Void)? = nil
    ) { store.apply(snapshot, .reload, completion: completion) }

    /// The same, returning when it shows.
    open func applySnapshotUsingReloadData(
        _ snapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
    ) async { await untilCompletion { applySnapshotUsingReloadData(snapshot, completion: $0) } }

    /// Shows an outline in a section. A new section goes at the end, and items that were in another section leave it.
    open func apply(
        _ snapshot: DiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        store.list?.outline.source = self
        store.change(animatingDifferences ? .animated : .immediate, completion: completion) { contents in
            contents.replace(section, with: snapshot)
        }
    }

    /// The same, returning when the animation is over.
    open func apply(
        _ snapshot: DiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
        animatingDifferences: Bool = true
    ) async {
        await untilCompletion {
            apply(snapshot, to: section, animatingDifferences: animatingDifferences, completion: $0)
        }
    }

    /// The sections and their visible items, as they were applied last or as the user has changed them.
    open func snapshot() -> DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> {
        store.latest.snapshot
    }

    /// One section's items, hidden or not. It is empty if there is no such section.
    open func snapshot(for section: SectionIdentifierType) -> DiffableDataSourceSectionSnapshot<ItemIdentifierType> {
        store.latest.snapshot(for: section)
    }

    /// The item at a place, if there is one.
    open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? { store.item(at: indexPath) }

    /// The place of an item, unless it is gone or hidden.
    open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? {
        store.shown.position(of: itemIdentifier)?.path
    }

    /// The section at an index, if there is one.
    open func sectionIdentifier(for index: Int) -> SectionIdentifierType? { store.shown.section(at: index) }

    /// The index of a section, if it has one.
    open func index(for sectionIdentifier: SectionIdentifierType) -> Int? { store.shown.index(of: sectionIdentifier) }

    // MARK: The collection's questions

    /// As many as the snapshot has.
    open func numberOfSections(in collectionView: CollectionView) -> Int { store.shown.sections.count }

    /// As many as the snapshot has.
    open func collectionView(_ collectionView: CollectionView, numberOfItemsInSection section: Int) -> Int {
        store.shown.count(in: section)
    }

    /// Asks the cell provider.
    open func collectionView(_ collectionView: CollectionView, cellForItemAt indexPath: IndexPath) -> CollectionViewCell
    {
        let item = store.requireItem(at: indexPath)
        guard let cell = cellProvider(collectionView, indexPath, item) else {
            fatalError("The cell provider has returned no cell for the item \(item).")
        }
        return cell
    }

    /// None, unless it is overridden.
    open func collectionView(_ collectionView: CollectionView, titleForHeaderInSection section: Int) -> String? { nil }

    /// Asks the ``supplementaryViewProvider``.
    open func collectionView(
        _ collectionView: CollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> CollectionReusableView {
        if let view = supplementaryViewProvider?(collectionView, kind, indexPath) { return view }
        collectionView.didUseDefault = true
        return CollectionReusableView(frame: .zero)
    }

    /// Asks the ``reorderingHandlers``.
    open func collectionView(_ collectionView: CollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
        guard let canReorder = reorderingHandlers.canReorderItem else {
            collectionView.didUseDefault = true
            return false
        }
        guard let item = store.item(at: indexPath) else { return false }
        return canReorder(item)
    }

    /// Moves the item in the snapshot, and tells the ``reorderingHandlers``.
    open func collectionView(
        _ collectionView: CollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {
        guard canMove(at: sourceIndexPath, in: collectionView), let item = store.item(at: sourceIndexPath) else {
            collectionView.didUseDefault = true
            return
        }
        guard sourceIndexPath != destinationIndexPath else { return }
        let shown = store.shown
        reorder([item]) { $0.move(item, to: Position(destinationIndexPath), asShownIn: shown) }
    }

    func canMove(at path: IndexPath, in collection: CollectionView) -> Bool {
        collectionView(collection, canMoveItemAt: path)
    }
}
