import Tote

/// A controller whose view is a table, and which is that table's data source and delegate. A subclass overrides their
/// methods, and those that it leaves count as not implemented.
open class UITableViewController: ViewController, TableViewDataSource, TableViewDelegate {
    /// Whether the selection is cleared when the table comes to show.
    public var clearsSelectionOnViewWillAppear = true

    private var style = TableView.Style.plain
    private let defaults = TableDefaults()

    /// Makes a controller.
    public init(style: TableView.Style) {
        self.style = style
        super.init(nibName: nil, bundle: nil)
    }

    /// Makes a controller. There are no nibs, so pass nil for both.
    public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }

    /// Always fails, since there are no storyboards.
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    /// The view. A table that is set here gets the controller as its data source and delegate, if it has none.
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

    /// Editing shows handles alone, so the only style is `.none`.
    open func tableView(_ tableView: TableView, editingStyleForRowAt indexPath: IndexPath) -> TableViewCell.EditingStyle
    {
        .none
    }

    /// With no delete control to make room for, a row is never indented.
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
