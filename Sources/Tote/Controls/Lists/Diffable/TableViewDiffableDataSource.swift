import Foundation

/// Feeds a table from snapshots, and works out the changes between them.
///
/// ```swift
/// dataSource = TableViewDiffableDataSource(tableView: table) { table, path, name in
///     let cell = table.dequeueReusableCell(withIdentifier: "row", for: path)
///     cell.textLabel?.text = name
///     return cell
/// }
/// dataSource.apply(snapshot)
/// ```
///
/// The table holds it weakly. For titles and moves, subclass it.
@preconcurrency @MainActor
open class TableViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>: NSObject,
    TableViewDataSource
{
    /// Returns the cell for an item, which must not be nil.
    public typealias CellProvider =
        @MainActor (_ tableView: TableView, _ indexPath: IndexPath, _ itemIdentifier: ItemIdentifierType) ->
        TableViewCell?

    /// How animated changes are shown. With `none` they are not animated.
    public var defaultRowAnimation = TableView.RowAnimation.automatic
    private let store: DiffableStore<SectionIdentifierType, ItemIdentifierType>
    private let cellProvider: CellProvider

    /// Makes an empty data source, and makes it the table's.
    public init(tableView: TableView, cellProvider: @escaping CellProvider) {
        store = DiffableStore(list: tableView)
        self.cellProvider = cellProvider
        super.init()
        store.owner = self
        tableView.dataSource = self
    }

    // MARK: Snapshots

    /// Shows a snapshot. Items that were in the last one keep their selection, the focus and their place in a drag.
    ///
    /// It may be called at any time. From a cell provider or a question about a size, the table follows a moment later.
    open func apply(
        _ snapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        let isAnimated = animatingDifferences && defaultRowAnimation != .none
        store.apply(snapshot, isAnimated ? .animated : .immediate, completion: completion)
    }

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

    /// The snapshot that was applied last.
    open func snapshot() -> DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> {
        store.latest.snapshot
    }

    /// The item of a row, if there is such a row.
    open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? { store.item(at: indexPath) }

    /// The row of an item, if it has one.
    open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? {
        store.shown.position(of: itemIdentifier)?.path
    }

    /// The section at an index, if there is one.
    open func sectionIdentifier(for index: Int) -> SectionIdentifierType? { store.shown.section(at: index) }

    /// The index of a section, if it has one.
    open func index(for sectionIdentifier: SectionIdentifierType) -> Int? { store.shown.index(of: sectionIdentifier) }

    // MARK: The table's questions

    /// As many as the snapshot has.
    open func numberOfSections(in tableView: TableView) -> Int { store.shown.sections.count }

    /// As many as the snapshot has.
    open func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int {
        store.shown.count(in: section)
    }

    /// Asks the cell provider.
    open func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let item = store.requireItem(at: indexPath)
        guard let cell = cellProvider(tableView, indexPath, item) else {
            fatalError("The cell provider has returned no cell for the item \(item).")
        }
        return cell
    }

    /// None, unless it is overridden.
    open func tableView(_ tableView: TableView, titleForHeaderInSection section: Int) -> String? { nil }

    /// None, unless it is overridden.
    open func tableView(_ tableView: TableView, titleForFooterInSection section: Int) -> String? { nil }

    /// True, unless it is overridden.
    open func tableView(_ tableView: TableView, canEditRowAt indexPath: IndexPath) -> Bool { true }

    /// Override it together with the move method, for rows that can be reordered.
    open func tableView(_ tableView: TableView, canMoveRowAt indexPath: IndexPath) -> Bool {
        tableView.didUseDefault = true
        return true
    }

    /// Override it to apply a snapshot in which the row has moved. Otherwise the drop delegate gets the move.
    open func tableView(
        _ tableView: TableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {
        // An override may call this after it has made the move.
        if !tableView.model.isRearranging { tableView.didUseDefault = true }
    }
}

extension TableViewDiffableDataSource: SnapshotSource {
    func reorderOutline(for drop: ListDrop) -> Bool { false }
}

/// Waits until `start` has had its completion called.
@MainActor func untilCompletion(_ start: (@escaping () -> Void) -> Void) async {
    await withCheckedContinuation { continuation in start { continuation.resume() } }
}
