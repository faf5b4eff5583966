import Foundation

/// A data source that fills a collection from snapshots, and works out the changes between one snapshot and the next.
///
/// ```swift
/// let grid = CollectionView(frame: .zero, collectionViewLayout: CollectionViewFlowLayout())
/// let swatch = CollectionView.CellRegistration<CollectionViewCell, Color> { cell, _, color in
///     cell.backgroundColor = color
/// }
/// let dataSource = CollectionViewDiffableDataSource<Int, Color>(collectionView: grid) { grid, path, color in
///     grid.dequeueConfiguredReusableCell(using: swatch, for: path, item: color)
/// }
/// dataSource.reorderingHandlers.canReorderItem = { _ in true }
/// dataSource.reorderingHandlers.didReorder = { print($0.finalSnapshot.itemIdentifiers) }
/// var snapshot = dataSource.snapshot()
/// snapshot.appendSections([0])
/// snapshot.appendItems([.black, .white])
/// dataSource.apply(snapshot)
/// ```
///
/// A snapshot lists the sections and the items by their identifiers. The collection holds its data source weakly, so
/// keep a reference to it. This class belongs to the main actor.
@preconcurrency @MainActor
open class CollectionViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>: NSObject,
    CollectionViewDataSource
{
    /// A closure that returns the cell for an item, given the collection, the item's index path and its identifier.
    ///
    /// It is called on the main actor whenever the collection needs a cell. The program stops if it returns nil.
    public typealias CellProvider =
        @MainActor (_ collectionView: CollectionView, _ indexPath: IndexPath, _ itemIdentifier: ItemIdentifierType) ->
        CollectionViewCell?
    /// A closure that returns a header, a footer or another supplementary view, given its kind and its index path.
    ///
    /// It is called on the main actor when the view is about to become visible.
    public typealias SupplementaryViewProvider =
        @MainActor (_ collectionView: CollectionView, _ elementKind: String, _ indexPath: IndexPath) ->
        CollectionReusableView?

    /// The closure that supplies supplementary views, such as headers and footers.
    ///
    /// If it is nil or returns nil, a header shows its section's title.
    public var supplementaryViewProvider: SupplementaryViewProvider?
    /// The closures that let the user reorder items, and that tell you about each reorder.
    public var reorderingHandlers = ReorderingHandlers()
    /// The closures that control and observe how the user expands and collapses the items of an outline.
    public var sectionSnapshotHandlers = SectionSnapshotHandlers<ItemIdentifierType>()
    let store: DiffableStore<SectionIdentifierType, ItemIdentifierType>
    private let cellProvider: CellProvider

    /// Creates an empty data source, and sets it as the collection's `dataSource`.
    ///
    /// - Parameters:
    ///   - collectionView: The collection to fill. The data source holds it weakly.
    ///   - cellProvider: A closure that returns the cell for an item. It is called on the main actor whenever the
    ///     collection needs a cell, and must not return nil.
    public init(collectionView: CollectionView, cellProvider: @escaping CellProvider) {
        store = DiffableStore(list: collectionView)
        self.cellProvider = cellProvider
        super.init()
        store.owner = self
        collectionView.dataSource = self
    }

    // MARK: Snapshots

    /// Updates the collection to show a snapshot.
    ///
    /// Items that were also in the previous snapshot keep their selection, the focus and their place in a drag. In an
    /// outline, an item keeps its parent for as long as it still follows that parent.
    ///
    /// You may call this at any time. If you call it while the collection is asking for a cell or a size, the
    /// collection follows a moment later.
    ///
    /// - Parameters:
    ///   - snapshot: The sections and items to show.
    ///   - animatingDifferences: Whether to animate the changes.
    ///   - completion: A closure that is called on the main actor once the collection shows the snapshot and any
    ///     animation is over. If nothing is animated, it may be called before this method returns.
    open func apply(
        _ snapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) { store.apply(snapshot, animatingDifferences ? .animated : .immediate, completion: completion) }

    /// Updates the collection to show a snapshot, and returns when any animation is over.
    ///
    /// - Parameters:
    ///   - snapshot: The sections and items to show.
    ///   - animatingDifferences: Whether to animate the changes.
    open func apply(
        _ snapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true
    ) async {
        await untilCompletion { apply(snapshot, animatingDifferences: animatingDifferences, completion: $0) }
    }

    /// Shows a snapshot by reloading the collection, without comparing it with the previous one.
    ///
    /// The selection is discarded, as by `reloadData()`. A drag under way still finds its items.
    ///
    /// - Parameters:
    ///   - snapshot: The sections and items to show.
    ///   - completion: A closure that is called on the main actor once the collection has reloaded, which may be before
    ///     this method returns.
    open func applySnapshotUsingReloadData(
        _ snapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        completion: (() -> Void)? = nil
    ) { store.apply(snapshot, .reload, completion: completion) }

    /// Shows a snapshot by reloading the collection, and returns once it has reloaded.
    ///
    /// - Parameter snapshot: The sections and items to show.
    open func applySnapshotUsingReloadData(
        _ snapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
    ) async { await untilCompletion { applySnapshotUsingReloadData(snapshot, completion: $0) } }

    /// Updates one section to show an outline. Items of the outline that were in another section leave that section.
    ///
    /// - Parameters:
    ///   - snapshot: The section's items, with their parents and their expansion.
    ///   - section: The section to replace. If there is no such section, it is added at the end.
    ///   - animatingDifferences: Whether to animate the changes.
    ///   - completion: A closure that is called on the main actor once the collection shows the snapshot and any
    ///     animation is over. If nothing is animated, it may be called before this method returns.
    open func apply(
        _ snapshot: DiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        store.list?.outline.source = self
        store.change(animatingDifferences ? .animated : .immediate, completion: completion) { contents in
            contents.replace(section, with: snapshot)
        }
    }

    /// Updates one section to show an outline, and returns when any animation is over.
    ///
    /// - Parameters:
    ///   - snapshot: The section's items, with their parents and their expansion.
    ///   - section: The section to replace. If there is no such section, it is added at the end.
    ///   - animatingDifferences: Whether to animate the changes.
    open func apply(
        _ snapshot: DiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
        animatingDifferences: Bool = true
    ) async {
        await untilCompletion {
            apply(snapshot, to: section, animatingDifferences: animatingDifferences, completion: $0)
        }
    }

    /// Returns the sections and their items, as they were last applied or as the user has changed them since.
    ///
    /// Items that are hidden under a collapsed parent are left out.
    open func snapshot() -> DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> {
        store.latest.snapshot
    }

    /// Returns one section's items as an outline, including those that are hidden under a collapsed parent.
    ///
    /// - Parameter section: The identifier of the section. If there is no such section, the result is empty.
    open func snapshot(for section: SectionIdentifierType) -> DiffableDataSourceSectionSnapshot<ItemIdentifierType> {
        store.latest.snapshot(for: section)
    }

    /// Returns the identifier of the item at an index path, or nil if there is no item there.
    ///
    /// - Parameter indexPath: A place in the collection, not counting placeholders.
    open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? { store.item(at: indexPath) }

    /// Returns the index path of an item, or nil if the collection does not have it or a collapsed parent hides it.
    ///
    /// - Parameter itemIdentifier: The identifier that the item has in the snapshot.
    open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? {
        store.shown.position(of: itemIdentifier)?.path
    }

    /// Returns the identifier of the section at an index, or nil if there is no section there.
    ///
    /// - Parameter index: The position of the section in the collection, counted from 0.
    open func sectionIdentifier(for index: Int) -> SectionIdentifierType? { store.shown.section(at: index) }

    /// Returns the index of a section, or nil if the collection does not have it.
    ///
    /// - Parameter sectionIdentifier: The identifier that the section has in the snapshot.
    open func index(for sectionIdentifier: SectionIdentifierType) -> Int? { store.shown.index(of: sectionIdentifier) }

    // MARK: The collection's questions

    /// Returns the number of sections in the snapshot.
    ///
    /// - Parameter collectionView: The collection that makes the call.
    open func numberOfSections(in collectionView: CollectionView) -> Int { store.shown.sections.count }

    /// Returns the number of items that the snapshot shows in a section.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - section: The index of the section.
    open func collectionView(_ collectionView: CollectionView, numberOfItemsInSection section: Int) -> Int {
        store.shown.count(in: section)
    }

    /// Returns the cell that the cell provider gives for an item.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - indexPath: The place of the item. The program stops if the snapshot has no item there.
    open func collectionView(_ collectionView: CollectionView, cellForItemAt indexPath: IndexPath) -> CollectionViewCell
    {
        let item = store.requireItem(at: indexPath)
        guard let cell = cellProvider(collectionView, indexPath, item) else {
            fatalError("The cell provider has returned no cell for the item \(item).")
        }
        return cell
    }

    /// Returns nil. Override it to show a title above a section.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - section: The index of the section.
    open func collectionView(_ collectionView: CollectionView, titleForHeaderInSection section: Int) -> String? { nil }

    /// Returns the view that the ``supplementaryViewProvider`` gives.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - kind: The kind that the layout gave the view.
    ///   - indexPath: The view's section, with an item index of 0.
    open func collectionView(
        _ collectionView: CollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> CollectionReusableView {
        if let view = supplementaryViewProvider?(collectionView, kind, indexPath) { return view }
        collectionView.didUseDefault = true
        return CollectionReusableView(frame: .zero)
    }

    /// Returns what `canReorderItem` of the ``reorderingHandlers`` says about an item, or false if that is nil.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - indexPath: The place of the item before the move.
    open func collectionView(_ collectionView: CollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
        guard let canReorder = reorderingHandlers.canReorderItem else {
            collectionView.didUseDefault = true
            return false
        }
        guard let item = store.item(at: indexPath) else { return false }
        return canReorder(item)
    }

    /// Moves an item in the snapshot, and tells the ``reorderingHandlers`` about it.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - sourceIndexPath: The place of the item before the move.
    ///   - destinationIndexPath: The place of the item after the move.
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
