import Foundation

/// A scrolling list of rows in sections, which the user can drag, drop on and reorder.
///
/// A data source supplies the rows. A drag delegate lets the user drag rows, and a drop delegate takes drops. To show
/// an array without writing any of these, use ``ReorderableList``. This class belongs to the main actor.
open class TableView: ListView {
    /// The style of a table. It exists so that code written for iOS compiles, and all styles look the same.
    ///
    /// Values of this type may be used from any thread.
    public enum Style: Sendable {
        /// The rows reach from edge to edge.
        case plain
        /// The table looks the same as with ``plain``.
        case grouped

        /// The table looks the same as with ``plain``.
        public static let insetGrouped = Style.grouped
    }

    /// The way in which a table shows a change to its rows. Every case but ``none`` has the same animation.
    ///
    /// Values of this type may be used from any thread.
    public enum RowAnimation: Sendable {
        /// The change is shown at once.
        case none
        /// The rows fade and slide to their places.
        case automatic, fade, left, right, top, bottom, middle
    }

    /// The place in the visible area to which scrolling brings a row.
    public typealias ScrollPosition = ListScrollPosition

    /// A height that leaves the choice to the table.
    ///
    /// As the ``rowHeight``, it makes the rows size themselves. As a height that the delegate returns for a row, it
    /// stands for the ``rowHeight``.
    public nonisolated static let automaticDimension: CGFloat = -1

    /// The object that supplies the rows and their cells. The table holds it weakly.
    public weak var dataSource: (any TableViewDataSource)? {
        didSet {
            IgnoredMethods.warn(of: dataSource, as: (any TableViewDataSource.Type).self)
            dataSourceDidChange()
        }
    }
    /// The object that supplies heights and is told about selections. The table holds it weakly.
    public weak var delegate: (any TableViewDelegate)? {
        didSet {
            IgnoredMethods.warn(of: delegate, as: (any TableViewDelegate.Type).self)
            delegateGivesEstimates = nil
            geometry.invalidate()
        }
    }
    /// The object that supplies the data when the user drags a row. The table holds it weakly.
    public weak var dragDelegate: (any TableViewDragDelegate)? {
        didSet { IgnoredMethods.warn(of: dragDelegate, as: (any TableViewDragDelegate.Type).self) }
    }
    /// The object that decides about drags over the table and takes their drops. The table holds it weakly.
    public weak var dropDelegate: (any TableViewDropDelegate)? {
        didSet { IgnoredMethods.warn(of: dropDelegate, as: (any TableViewDropDelegate.Type).self) }
    }
    /// The height of a row, in points, unless the delegate gives another. The default is 44.
    ///
    /// With ``automaticDimension``, each row is as tall as its cell's `sizeThatFits` says.
    public var rowHeight: CGFloat {
        get { chosenRowHeight ?? (measuresRows ? Self.automaticDimension : Self.standardRowHeight) }
        set { chosenRowHeight = newValue }
    }
    /// The height, in points, to assume for a self-sizing row until it becomes visible and is measured.
    ///
    /// Setting a positive value makes the rows size themselves, unless the table has been given a ``rowHeight``.
    public var estimatedRowHeight = TableView.automaticDimension { didSet { geometry.invalidate() } }
    /// The height of a section's header, in points, unless the delegate gives another. The default is 36.
    public var sectionHeaderHeight = TableView.standardTitleHeight { didSet { geometry.invalidate() } }
    /// The height of a section's footer, in points, unless the delegate gives another. The default is 36.
    public var sectionFooterHeight = TableView.standardTitleHeight { didSet { geometry.invalidate() } }
    package var hasSeparators = true { didSet { cells.followNewLayout() } }
    private(set) var chosenRowHeight: CGFloat? { didSet { geometry.invalidate() } }
    /// Nil until there has been a row to ask about.
    var delegateGivesEstimates: Bool?

    nonisolated static let standardRowHeight: CGFloat = 44
    nonisolated static let standardTitleHeight: CGFloat = 36

    var measuresRows: Bool {
        guard let chosenRowHeight else { return estimatedRowHeight > 0 }
        return chosenRowHeight < 0
    }

    /// Creates an empty table.
    ///
    /// - Parameters:
    ///   - frame: The table's frame, in its superview's coordinates.
    ///   - style: This value has no effect.
    public init(frame: CGRect = .zero, style: Style = .plain) { super.init(frame: frame) }

    override var client: any ListClient { TableClient(table: self) }

    /// Registers the class of cell that the table creates for a reuse identifier.
    ///
    /// - Parameters:
    ///   - cellClass: The class of the cells.
    ///   - identifier: A name of your choice, by which you later dequeue the cells.
    public func register(_ cellClass: TableViewCell.Type, forCellReuseIdentifier identifier: String) {
        cells.pool.register(identifier) { cellClass.init(style: .default, reuseIdentifier: identifier) }
    }

    /// Returns a cell of a registered class, reusing one that has left the screen if possible.
    ///
    /// A reused cell still has its old content. The program stops if there is no cell to reuse and no class is
    /// registered for the identifier.
    ///
    /// - Parameters:
    ///   - identifier: The name under which the class was registered.
    ///   - indexPath: The index path that the data source was asked about. It does not affect the result.
    public func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> TableViewCell {
        unsafeDowncast(cells.pool.require(identifier), to: TableViewCell.self)
    }

    /// Returns a cell that has left the screen, or else a new cell of the registered class.
    ///
    /// - Parameter identifier: The reuse identifier of the cell.
    /// - Returns: Nil if there is no cell to reuse and no class is registered for the identifier.
    public func dequeueReusableCell(withIdentifier identifier: String) -> TableViewCell? {
        cells.pool.dequeue(identifier) as? TableViewCell
    }

    /// Returns the number of rows in a section, not counting placeholders.
    ///
    /// - Parameter section: The index of the section. The program stops if there is no such section.
    public func numberOfRows(inSection section: Int) -> Int { itemCount(in: section) }

    /// Returns the cell that shows a row, or nil if the row is not visible.
    ///
    /// - Parameter indexPath: The index path of the row, as the data source counts it.
    public func cellForRow(at indexPath: IndexPath) -> TableViewCell? {
        visibleCell(at: indexPath) as? TableViewCell
    }

    /// Returns the index path of the row that a cell shows.
    ///
    /// - Parameter cell: One of the table's cells.
    /// - Returns: Nil if the cell shows no row, as is the case for a placeholder.
    public func indexPath(for cell: TableViewCell) -> IndexPath? { cells.item(shownBy: cell).flatMap(path) }

    /// Returns the index path of the row whose cell is at a point, or nil if there is none.
    ///
    /// - Parameter point: A point in the table's coordinates, which scroll with its content.
    public func indexPathForRow(at point: CGPoint) -> IndexPath? { cells.item(at: point).flatMap(path) }

    /// Returns the frame that a row has while no gap is open for a drag.
    ///
    /// - Parameter indexPath: The index path of the row, as the data source counts it.
    /// - Returns: The frame in the table's coordinates, which scroll with its content. It is zero if there is no such
    ///   row.
    public func rectForRow(at indexPath: IndexPath) -> CGRect { restingFrame(at: indexPath) ?? .zero }

    /// The cells that are visible, including those of placeholders.
    public var visibleCells: [TableViewCell] { shownCells.compactMap { $0 as? TableViewCell } }
    /// The index paths of the visible rows, in ascending order. The value is never nil.
    public var indexPathsForVisibleRows: [IndexPath]? { cells.visiblePositions.map(\.path) }
    /// The index paths of the selected rows, in ascending order, or nil if no row is selected.
    public var indexPathsForSelectedRows: [IndexPath]? { selection.isEmpty ? nil : selection.paths }
    /// The index path of the first selected row, or nil if no row is selected.
    public var indexPathForSelectedRow: IndexPath? { selection.paths.first }

    /// Selects a row without telling the delegate.
    ///
    /// If the table allows multiple selection, the row is added to the selection. Otherwise it replaces the selection.
    ///
    /// - Parameters:
    ///   - indexPath: The row to select, or nil to clear the selection.
    ///   - animated: This value has no effect.
    ///   - scrollPosition: Where in the visible area to bring the row. With `none`, the table does not scroll.
    public func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        select(at: indexPath, scrollPosition: scrollPosition == .none ? nil : scrollPosition)
    }

    /// Deselects a row without telling the delegate.
    ///
    /// - Parameters:
    ///   - indexPath: The row to deselect. Nothing happens if there is no such row.
    ///   - animated: This value has no effect.
    public func deselectRow(at indexPath: IndexPath, animated: Bool) { deselect(at: indexPath) }

    /// Scrolls to a row at once.
    ///
    /// - Parameters:
    ///   - indexPath: The row to show. Nothing happens if there is no such row.
    ///   - position: Where in the visible area to bring the row. With `none`, the table scrolls as little as it can.
    ///   - animated: This value has no effect.
    public func scrollToRow(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
        if let id = item(at: indexPath) { reveal(id, at: position) }
    }

    /// Starts a batch of changes, which follows the rules of `performBatchUpdates`. End it with ``endUpdates()``.
    public func beginUpdates() { model.beginBatch() }

    /// Ends the batch that ``beginUpdates()`` started. The changes are shown when the outermost batch ends.
    ///
    /// The program stops if no batch is open.
    public func endUpdates() { model.endBatch() }

    /// Tells the table about rows that you have added to the data source.
    ///
    /// - Parameters:
    ///   - indexPaths: The places of the added rows, counted after the change or after the whole batch.
    ///   - animation: Pass `none` to show the change at once. Every other value animates it in the same way.
    public func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        model.change(animated: animation != .none) { $0.inserted += indexPaths.map(Position.init) }
    }

    /// Tells the table about rows that you have removed from the data source.
    ///
    /// - Parameters:
    ///   - indexPaths: The places that the rows had, counted before the change or before the whole batch.
    ///   - animation: Pass `none` to show the change at once. Every other value animates it in the same way.
    public func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        model.change(animated: animation != .none) { $0.deleted += indexPaths.map(Position.init) }
    }

    /// Asks again for the cells and the sizes of some rows.
    ///
    /// - Parameters:
    ///   - indexPaths: The rows to reload. In a batch, they are counted as they were before it.
    ///   - animation: Pass `none` to show the change at once. Every other value animates it in the same way.
    public func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        model.change(animated: animation != .none) { $0.reloaded += indexPaths.map(Position.init) }
    }

    /// Tells the table about a row that you have moved in the data source.
    ///
    /// - Parameters:
    ///   - indexPath: The place that the row had, counted before the change or before the whole batch.
    ///   - newIndexPath: The place that it has, counted after the change or after the whole batch.
    public func moveRow(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        model.change { $0.moved.append((Position(indexPath), Position(newIndexPath))) }
    }

    /// Tells the table about sections that you have added to the data source.
    ///
    /// - Parameters:
    ///   - sections: The indices of the added sections, counted after the change or after the whole batch.
    ///   - animation: Pass `none` to show the change at once. Every other value animates it in the same way.
    public func insertSections(_ sections: IndexSet, with animation: RowAnimation) {
        model.change(animated: animation != .none) { $0.insertedSections.formUnion(sections) }
    }

    /// Tells the table about sections that you have removed from the data source.
    ///
    /// - Parameters:
    ///   - sections: The indices that the sections had, counted before the change or before the whole batch.
    ///   - animation: Pass `none` to show the change at once. Every other value animates it in the same way.
    public func deleteSections(_ sections: IndexSet, with animation: RowAnimation) {
        model.change(animated: animation != .none) { $0.deletedSections.formUnion(sections) }
    }

    /// Asks the data source again for everything in some sections, and discards their placeholders.
    ///
    /// - Parameters:
    ///   - sections: The sections to reload. In a batch, they are counted as they were before it.
    ///   - animation: Pass `none` to show the change at once. Every other value animates it in the same way.
    public func reloadSections(_ sections: IndexSet, with animation: RowAnimation) {
        model.change(animated: animation != .none) { $0.reloadedSections.formUnion(sections) }
    }
}
