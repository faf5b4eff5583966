import Foundation

/// A data source that fills a table from snapshots, and works out the changes between one snapshot and the next.
///
/// ```swift
/// let table = TableView()
/// table.register(TableViewCell.self, forCellReuseIdentifier: "row")
/// let dataSource = TableViewDiffableDataSource<Int, String>(tableView: table) { table, path, name in
///     let cell = table.dequeueReusableCell(withIdentifier: "row", for: path)
///     cell.textLabel?.text = name
///     return cell
/// }
/// var snapshot = dataSource.snapshot()
/// snapshot.appendSections([0])
/// snapshot.appendItems(["Prague", "Brno"])
/// dataSource.apply(snapshot)
/// ```
///
/// A snapshot lists the sections and the items by their identifiers. The table holds its data source weakly, so keep a
/// reference to it. To give sections titles or to let the user move rows, write a subclass. This class belongs to the
/// main actor.
@preconcurrency @MainActor
open class TableViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>: NSObject,
    TableViewDataSource
{
    /// A closure that returns the cell for an item, given the table, the item's index path and its identifier.
    ///
    /// It is called on the main actor whenever the table needs a cell. The program stops if it returns nil.
    public typealias CellProvider =
        @MainActor (_ tableView: TableView, _ indexPath: IndexPath, _ itemIdentifier: ItemIdentifierType) ->
        TableViewCell?

    /// The animation for applied changes. With `none` they are never animated, and all other values look alike.
    public var defaultRowAnimation = TableView.RowAnimation.automatic
    private let store: DiffableStore<SectionIdentifierType, ItemIdentifierType>
    private let cellProvider: CellProvider

    /// Creates an empty data source, and sets it as the table's `dataSource`.
    ///
    /// - Parameters:
    ///   - tableView: The table to fill. The data source holds it weakly.
    ///   - cellProvider: A closure that returns the cell for an item. It is called on the main actor whenever the table
    ///     needs a cell, and must not return nil.
    public init(tableView: TableView, cellProvider: @escaping CellProvider) {
        store = DiffableStore(list: tableView)
        self.cellProvider = cellProvider
        super.init()
        store.owner = self
        tableView.dataSource = self
    }

    // MARK: Snapshots

    /// Updates the table to show a snapshot.
    ///
    /// Items that were also in the previous snapshot keep their selection, the focus and their place in a drag.
    ///
    /// You may call this at any time. If you call it while the table is asking for a cell or a size, the table follows
    /// a moment later.
    ///
    /// - Parameters:
    ///   - snapshot: The sections and items to show.
    ///   - animatingDifferences: Whether to animate the changes.
    ///   - completion: A closure that is called on the main actor once the table shows the snapshot and any animation
    ///     is over. If nothing is animated, it may be called before this method returns.
    open func apply(
        _ snapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        let isAnimated = animatingDifferences && defaultRowAnimation != .none
        store.apply(snapshot, isAnimated ? .animated : .immediate, completion: completion)
    }

    /// Updates the table to show a snapshot, and returns when any animation is over.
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

    /// Shows a snapshot by reloading the table, without comparing it with the previous one.
    ///
    /// The selection is discarded, as by `reloadData()`. A drag under way still finds its items.
    ///
    /// - Parameters:
    ///   - snapshot: The sections and items to show.
    ///   - completion: A closure that is called on the main actor once the table has reloaded, which may be before this
    ///     method returns.
    open func applySnapshotUsingReloadData(
        _ snapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        completion: (() -> Void)? = nil
    ) { store.apply(snapshot, .reload, completion: completion) }

    /// Shows a snapshot by reloading the table, and returns once it has reloaded.
    ///
    /// - Parameter snapshot: The sections and items to show.
    open func applySnapshotUsingReloadData(
        _ snapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
    ) async { await untilCompletion { applySnapshotUsingReloadData(snapshot, completion: $0) } }

    /// Returns the snapshot that was applied last.
    open func snapshot() -> DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> {
        store.latest.snapshot
    }

    /// Returns the identifier of the item at an index path, or nil if there is no item there.
    ///
    /// - Parameter indexPath: A place in the table, not counting placeholders.
    open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? { store.item(at: indexPath) }

    /// Returns the index path of an item, or nil if the table does not have it.
    ///
    /// - Parameter itemIdentifier: The identifier that the item has in the snapshot.
    open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? {
        store.shown.position(of: itemIdentifier)?.path
    }

    /// Returns the identifier of the section at an index, or nil if there is no section there.
    ///
    /// - Parameter index: The position of the section in the table, counted from 0.
    open func sectionIdentifier(for index: Int) -> SectionIdentifierType? { store.shown.section(at: index) }

    /// Returns the index of a section, or nil if the table does not have it.
    ///
    /// - Parameter sectionIdentifier: The identifier that the section has in the snapshot.
    open func index(for sectionIdentifier: SectionIdentifierType) -> Int? { store.shown.index(of: sectionIdentifier) }

    // MARK: The table's questions

    /// Returns the number of sections in the snapshot.
    ///
    /// - Parameter tableView: The table that makes the call.
    open func numberOfSections(in tableView: TableView) -> Int { store.shown.sections.count }

    /// Returns the number of rows that the snapshot shows in a section.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - section: The index of the section.
    open func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int {
        store.shown.count(in: section)
    }

    /// Returns the cell that the cell provider gives for a row.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The place of the row. The program stops if the snapshot has no item there.
    open func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let item = store.requireItem(at: indexPath)
        guard let cell = cellProvider(tableView, indexPath, item) else {
            fatalError("The cell provider has returned no cell for the item \(item).")
        }
        return cell
    }

    /// Returns nil. Override it to show a title above a section.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - section: The index of the section.
    open func tableView(_ tableView: TableView, titleForHeaderInSection section: Int) -> String? { nil }

    /// Returns nil. Override it to show a title below a section.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - section: The index of the section.
    open func tableView(_ tableView: TableView, titleForFooterInSection section: Int) -> String? { nil }

    /// Returns true. Override it to keep some rows out of editing mode.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The place of the row.
    open func tableView(_ tableView: TableView, canEditRowAt indexPath: IndexPath) -> Bool { true }

    /// Returns true. To let the user reorder rows, override it together with `tableView(_:moveRowAt:to:)`.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The place of the row before the move.
    open func tableView(_ tableView: TableView, canMoveRowAt indexPath: IndexPath) -> Bool {
        tableView.didUseDefault = true
        return true
    }

    /// Does nothing, so that the drop delegate gets the move.
    ///
    /// Override it to apply a snapshot in which the row has moved.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - sourceIndexPath: The place of the row before the move.
    ///   - destinationIndexPath: The final place of the row. Remove the row first, and then insert it here without
    ///     adjusting the index.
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
