import Tote

/// A controller whose view is a table, and which is that table's data source and delegate.
///
/// Subclass it, and override the methods that you need. Those that you leave alone count as not implemented.
open class UITableViewController: ViewController, TableViewDataSource, TableViewDelegate {
    /// Whether the selection is cleared each time that the table is about to appear.
    public var clearsSelectionOnViewWillAppear = true

    private var style = TableView.Style.plain
    private let defaults = TableDefaults()

    /// Makes a controller whose table has a given style.
    ///
    /// - Parameter style: The style of the table, which is made when the view is first used.
    public init(style: TableView.Style) {
        self.style = style
        super.init(nibName: nil, bundle: nil)
    }

    /// Makes a controller with a plain table.
    ///
    /// - Parameters:
    ///   - nibName: Must be nil, or the program ends. On iOS it names an interface file, which Linux doesn't have.
    ///   - bundle: Ignored.
    public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }

    /// Always returns nil. It exists so that code written for the storyboards of iOS compiles.
    ///
    /// - Parameter coder: Ignored.
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    /// The table, which is the controller's view and is made on first use.
    ///
    /// A table that you set here gets the controller as its data source and as its delegate, where it has none.
    public var tableView: TableView! {
        get { view as? TableView }
        set {
            view = newValue
            if newValue?.dataSource == nil { newValue?.dataSource = self }
            if newValue?.delegate == nil { newValue?.delegate = self }
        }
    }

    open override func loadView() { tableView = TableView(style: style) }

    open override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        guard clearsSelectionOnViewWillAppear, tableView?.indexPathForSelectedRow != nil else { return }
        tableView.selectRow(at: nil, animated: false, scrollPosition: .none)
    }

    open override func setEditing(_ editing: Bool, animated: Bool) {
        super.setEditing(editing, animated: animated)
        tableView?.setEditing(editing, animated: animated)
    }

    // MARK: TableViewDataSource

    open func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int {
        0
    }

    open func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        preconditionFailure("\(Self.self) has rows, so it must override tableView(_:cellForRowAt:)")
    }

    open func numberOfSections(in tableView: TableView) -> Int {
        defaults.numberOfSections(in: tableView)
    }

    open func tableView(_ tableView: TableView, titleForHeaderInSection section: Int) -> String? {
        defaults.tableView(tableView, titleForHeaderInSection: section)
    }

    open func tableView(_ tableView: TableView, titleForFooterInSection section: Int) -> String? {
        defaults.tableView(tableView, titleForFooterInSection: section)
    }

    open func tableView(_ tableView: TableView, canEditRowAt indexPath: IndexPath) -> Bool {
        defaults.tableView(tableView, canEditRowAt: indexPath)
    }

    open func tableView(_ tableView: TableView, canMoveRowAt indexPath: IndexPath) -> Bool {
        defaults.tableView(tableView, canMoveRowAt: indexPath)
    }

    open func tableView(
        _ tableView: TableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {
        defaults.tableView(tableView, moveRowAt: sourceIndexPath, to: destinationIndexPath)
    }

    // MARK: TableViewDelegate

    open func tableView(_ tableView: TableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
        defaults.tableView(tableView, heightForRowAt: indexPath)
    }

    open func tableView(_ tableView: TableView, viewForHeaderInSection section: Int) -> View? {
        defaults.tableView(tableView, viewForHeaderInSection: section)
    }

    open func tableView(_ tableView: TableView, heightForHeaderInSection section: Int) -> CGFloat {
        defaults.tableView(tableView, heightForHeaderInSection: section)
    }

    open func tableView(_ tableView: TableView, viewForFooterInSection section: Int) -> View? {
        defaults.tableView(tableView, viewForFooterInSection: section)
    }

    open func tableView(_ tableView: TableView, heightForFooterInSection section: Int) -> CGFloat {
        defaults.tableView(tableView, heightForFooterInSection: section)
    }

    open func tableView(_ tableView: TableView, estimatedHeightForRowAt indexPath: IndexPath) -> CGFloat {
        defaults.tableView(tableView, estimatedHeightForRowAt: indexPath)
    }

    open func tableView(
        _ tableView: TableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
        toProposedIndexPath proposedDestinationIndexPath: IndexPath
    ) -> IndexPath {
        defaults.tableView(
            tableView, targetIndexPathForMoveFromRowAt: sourceIndexPath,
            toProposedIndexPath: proposedDestinationIndexPath)
    }

    /// Returns the control that a row shows while it is edited, which is always `.none`.
    ///
    /// Editing shows only reorder handles, so Tote never calls this method. It exists so that an override compiles.
    ///
    /// - Parameters:
    ///   - tableView: The table that holds the row.
    ///   - indexPath: The section of the row, and its index there.
    open func tableView(_ tableView: TableView, editingStyleForRowAt indexPath: IndexPath) -> TableViewCell.EditingStyle
    {
        .none
    }

    /// Returns whether a row is indented while it is edited, which it never is.
    ///
    /// There is no delete control to make room for, so Tote never calls this method. It exists so that an override
    /// compiles.
    ///
    /// - Parameters:
    ///   - tableView: The table that holds the row.
    ///   - indexPath: The section of the row, and its index there.
    open func tableView(_ tableView: TableView, shouldIndentWhileEditingRowAt indexPath: IndexPath) -> Bool { false }

    open func tableView(_ tableView: TableView, willDisplay cell: TableViewCell, forRowAt indexPath: IndexPath) {
        defaults.tableView(tableView, willDisplay: cell, forRowAt: indexPath)
    }

    open func tableView(_ tableView: TableView, willSelectRowAt indexPath: IndexPath) -> IndexPath? {
        defaults.tableView(tableView, willSelectRowAt: indexPath)
    }

    open func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) {
        defaults.tableView(tableView, didSelectRowAt: indexPath)
    }

    open func tableView(_ tableView: TableView, didDeselectRowAt indexPath: IndexPath) {
        defaults.tableView(tableView, didDeselectRowAt: indexPath)
    }

    open func tableView(_ tableView: TableView, performPrimaryActionForRowAt indexPath: IndexPath) {
        defaults.tableView(tableView, performPrimaryActionForRowAt: indexPath)
    }

    open func tableView(
        _ tableView: TableView, shouldSpringLoadRowAt indexPath: IndexPath, with context: SpringLoadedInteractionContext
    ) -> Bool {
        defaults.tableView(tableView, shouldSpringLoadRowAt: indexPath, with: context)
    }
}

/// It has the protocols' defaults, by which a table notices that a method is not implemented.
private final class TableDefaults: TableViewDataSource, TableViewDelegate {
    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { 0 }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        preconditionFailure("There are no rows")
    }
}
