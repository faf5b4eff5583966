import Foundation

/// A scrolling list of rows in sections, which can be dragged, dropped on and reordered.
open class TableView: ListView {
    /// How the table looks. All look the same.
    public enum Style: Sendable {
        /// Rows from edge to edge.
        case plain
        /// The same.
        case grouped

        /// The same.
        public static let insetGrouped = Style.grouped
    }

    /// How a change of rows is shown. All but ``none`` fade and slide.
    public enum RowAnimation: Sendable {
        /// At once.
        case none
        /// Animated.
        case automatic, fade, left, right, top, bottom, middle
    }

    /// Where scrolling puts a row.
    public typealias ScrollPosition = ListScrollPosition

    /// As ``rowHeight``, it makes rows size themselves. As a delegate's height, it stands for ``rowHeight``.
    public nonisolated static let automaticDimension: CGFloat = -1

    /// Supplies the rows. Like the delegates, it is held weakly.
    public weak var dataSource: (any TableViewDataSource)? {
        didSet {
            IgnoredMethods.warn(of: dataSource, as: (any TableViewDataSource.Type).self)
            dataSourceDidChange()
        }
    }
    /// Gives heights, and hears of selections.
    public weak var delegate: (any TableViewDelegate)? {
        didSet {
            IgnoredMethods.warn(of: delegate, as: (any TableViewDelegate.Type).self)
            delegateGivesEstimates = nil
            geometry.invalidate()
        }
    }
    /// Supplies the items of drags.
    public weak var dragDelegate: (any TableViewDragDelegate)? {
        didSet { IgnoredMethods.warn(of: dragDelegate, as: (any TableViewDragDelegate.Type).self) }
    }
    /// Takes drops.
    public weak var dropDelegate: (any TableViewDropDelegate)? {
        didSet { IgnoredMethods.warn(of: dropDelegate, as: (any TableViewDropDelegate.Type).self) }
    }
    /// The height of rows for which the delegate gives none. With ``automaticDimension``, each is as tall as its cell's
    /// `sizeThatFits` says.
    public var rowHeight: CGFloat {
        get { chosenRowHeight ?? (measuresRows ? Self.automaticDimension : Self.standardRowHeight) }
        set { chosenRowHeight = newValue }
    }
    /// About how tall a self-sizing row is, until it shows. Setting it makes rows size themselves, unless they have been
    /// given a ``rowHeight``.
    public var estimatedRowHeight = TableView.automaticDimension { didSet { geometry.invalidate() } }
    /// The height of headers for which the delegate gives none.
    public var sectionHeaderHeight = TableView.standardTitleHeight { didSet { geometry.invalidate() } }
    /// The height of footers for which the delegate gives none.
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

    /// Makes an empty table.
    public init(frame: CGRect = .zero, style: Style = .plain) { super.init(frame: frame) }

    override var client: any ListClient { TableClient(table: self) }

    /// Says which class to make for an identifier.
    public func register(_ cellClass: TableViewCell.Type, forCellReuseIdentifier identifier: String) {
        cells.pool.register(identifier) { cellClass.init(style: .default, reuseIdentifier: identifier) }
    }

    /// A cell of the registered class, reused if possible.
    public func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> TableViewCell {
        unsafeDowncast(cells.pool.require(identifier), to: TableViewCell.self)
    }

    /// A cell to reuse or of the registered class, if there is either.
    public func dequeueReusableCell(withIdentifier identifier: String) -> TableViewCell? {
        cells.pool.dequeue(identifier) as? TableViewCell
    }

    /// How many rows a section has, without placeholders.
    public func numberOfRows(inSection section: Int) -> Int { itemCount(in: section) }

    /// A row's cell, if it shows.
    public func cellForRow(at indexPath: IndexPath) -> TableViewCell? {
        visibleCell(at: indexPath) as? TableViewCell
    }

    /// The row that a cell shows.
    public func indexPath(for cell: TableViewCell) -> IndexPath? { cells.item(shownBy: cell).flatMap(path) }

    /// The row at a point.
    public func indexPathForRow(at point: CGPoint) -> IndexPath? { cells.item(at: point).flatMap(path) }

    /// Where a row lies while no gap is open.
    public func rectForRow(at indexPath: IndexPath) -> CGRect { restingFrame(at: indexPath) ?? .zero }

    /// The cells that show, placeholders included.
    public var visibleCells: [TableViewCell] { shownCells.compactMap { $0 as? TableViewCell } }
    /// The rows that show.
    public var indexPathsForVisibleRows: [IndexPath]? { cells.visiblePositions.map(\.path) }
    /// The selected rows, in order.
    public var indexPathsForSelectedRows: [IndexPath]? { selection.isEmpty ? nil : selection.paths }
    /// The first selected row.
    public var indexPathForSelectedRow: IndexPath? { selection.paths.first }

    /// Selects a row, or none. The delegate is not told.
    public func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        select(at: indexPath, scrollPosition: scrollPosition == .none ? nil : scrollPosition)
    }

    /// Deselects a row. The delegate is not told.
    public func deselectRow(at indexPath: IndexPath, animated: Bool) { deselect(at: indexPath) }

    /// Scrolls to a row, at once.
    public func scrollToRow(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
        if let id = item(at: indexPath) { reveal(id, at: position) }
    }

    /// Starts a batch, as `performBatchUpdates` does.
    public func beginUpdates() { model.beginBatch() }

    /// Ends a batch.
    public func endUpdates() { model.endBatch() }

    /// Shows rows that the model has gained.
    public func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        model.change(animated: animation != .none) { $0.inserted += indexPaths.map(Position.init) }
    }

    /// Removes rows that the model has lost.
    public func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        model.change(animated: animation != .none) { $0.deleted += indexPaths.map(Position.init) }
    }

    /// Asks for rows' cells again.
    public func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        model.change(animated: animation != .none) { $0.reloaded += indexPaths.map(Position.init) }
    }

    /// Moves a row that has moved in the model.
    public func moveRow(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        model.change { $0.moved.append((Position(indexPath), Position(newIndexPath))) }
    }

    /// Shows sections that the model has gained.
    public func insertSections(_ sections: IndexSet, with animation: RowAnimation) {
        model.change(animated: animation != .none) { $0.insertedSections.formUnion(sections) }
    }

    /// Removes sections that the model has lost.
    public func deleteSections(_ sections: IndexSet, with animation: RowAnimation) {
        model.change(animated: animation != .none) { $0.deletedSections.formUnion(sections) }
    }

    /// Asks for whole sections again. Their placeholders are discarded.
    public func reloadSections(_ sections: IndexSet, with animation: RowAnimation) {
        model.change(animated: animation != .none) { $0.reloadedSections.formUnion(sections) }
    }
}
