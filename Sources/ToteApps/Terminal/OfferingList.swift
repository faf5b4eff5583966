import ToteAppPlatform
import ToteGTK

/// Shows what `tote drag` offers, and drags it.
final class OfferingList: TableViewDataSource, DragInteractionDelegate {
    private enum Face {
        /// The table, with a row for each offering.
        case rows
        /// One count for them all, as `--all-compact` asks.
        case summary(Text)
    }

    private static let lowestRow = 40
    /// Unless a height is given, the window grows with its rows up to this.
    private static let tallestTable: CGFloat = 420
    /// Of the items that lift from the summary, only so many get a preview.
    private static let summaryPreviewCount = 3
    /// The window's width follows the labels of so many rows.
    private static let measuredRowCount = 40

    let widget: Widget
    var onDelivery: () -> Void = {}
    var onCancel: () -> Void = {}
    private let dialect: any Dialect
    private let table = TableView()
    private let face: Face
    private var offerings: [Offering] = []
    private var deliveredRows: Set<Int> = []

    init(dialect: any Dialect) {
        self.dialect = dialect
        let options = dialect.options
        if options.gathering == .byWholeWindow {
            let summary = Text().styled("title-3").shortened()
            let icon = Icon("edit-copy-symbolic", size: options.iconSize).styled("dim-label")
            let content = Box.column(spacing: 8, icon, summary).expanding().aligned(.center, .center).padded(12, 28)
            face = .summary(summary)
            widget = Box.column(content).expanding()
            widget.view.addInteraction(DragInteraction(delegate: self))
        } else {
            face = .rows
            let button = Box.column(Text(tr("Drag All Items")).styled("heading").padded(12, 12))
            button.isVisible = options.gathering == .byButton
            widget = Box.column(button, Widget(table).expanding())
            button.view.addInteraction(DragInteraction(delegate: self))
            table.register(OfferingCell.self, forCellReuseIdentifier: "row")
            table.rowHeight = CGFloat(max(options.iconSize + 16, Self.lowestRow))
            table.allowsMultipleSelection = true
            table.accessibilityLabel = tr("Items")
            table.dataSource = self
        }
    }

    private var options: TerminalOptions { dialect.options }

    var isEmpty: Bool { offerings.isEmpty }

    var isAllDelivered: Bool { !isEmpty && deliveredRows.count == offerings.count }

    func add(_ more: [Offering]) {
        let newRows = offerings.count..<offerings.count + more.count
        offerings += more
        switch face {
        case .summary(let summary):
            summary.text = dialect.summary(of: offerings)
        case .rows:
            table.insertRows(at: newRows.map(indexPath), with: .none)
            if options.height == nil { Widget(table).sized(height: fittingHeight) }
        }
    }

    // MARK: Rows

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { offerings.count }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath)
        guard let cell = cell as? OfferingCell else { return cell }
        if cell.interactions.isEmpty { cell.addInteraction(DragInteraction(delegate: self)) }
        let offering = offerings[indexPath.row]
        let isDelivered = deliveredRows.contains(indexPath.row)
        cell.show(offering, label: offering.label(in: dialect), options: options, isDelivered: isDelivered)
        return cell
    }

    // MARK: Dragging

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        rowsToDrag(from: interaction).map(dragItem)
    }

    func dragInteraction(
        _ interaction: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint
    ) -> [DragItem] {
        guard let row = row(of: interaction), !rows(in: session).contains(row) else { return [] }
        return [dragItem(for: row)]
    }

    func dragInteraction(
        _ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession
    ) -> TargetedDragPreview? {
        guard let row = item.localObject as? Int, let view = previewView(for: row) else { return nil }
        return TargetedDragPreview(view: view)
    }

    func dragInteraction(_ interaction: DragInteraction, sessionWillBegin session: any DragSession) {
        // Every interaction that adds an item hears of the end, but only this one is to report it.
        session.localContext = interaction
        dialect.report(.dragBegan(rows(in: session).map { offerings[$0] }))
    }

    func dragInteraction(
        _ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation
    ) {
        guard isReporter(interaction, of: session), operation != .copy else { return }
        dialect.report(.dragWasCancelled)
        onCancel()
    }

    func dragInteraction(_ interaction: DragInteraction, sessionDidTransferItems session: any DragSession) {
        guard isReporter(interaction, of: session) else { return }
        let rows = rows(in: session)
        deliveredRows.formUnion(rows)
        dialect.report(.delivered(rows.map { offerings[$0] }))
        if case .rows = face { table.reloadRows(at: rows.map(indexPath), with: .none) }
        onDelivery()
    }

    private func isReporter(_ interaction: DragInteraction, of session: any DragSession) -> Bool {
        session.localContext as? DragInteraction === interaction
    }

    private func rowsToDrag(from interaction: DragInteraction) -> [Int] {
        guard let row = row(of: interaction), options.gathering != .byAnyRow else { return Array(offerings.indices) }
        let selected = table.indexPathsForSelectedRows?.map(\.row) ?? []
        return selected.contains(row) ? selected : [row]
    }

    /// Nil for the summary, and for the button that drags all.
    private func row(of interaction: DragInteraction) -> Int? {
        guard let cell = interaction.view as? TableViewCell else { return nil }
        return table.indexPath(for: cell)?.row
    }

    private func rows(in session: any DragSession) -> [Int] { session.items.compactMap { $0.localObject as? Int } }

    private func indexPath(of row: Int) -> IndexPath { IndexPath(row: row, section: 0) }

    private func dragItem(for row: Int) -> DragItem {
        let item = DragItem(itemProvider: offerings[row].provider)
        item.localObject = row
        return item
    }

    private func previewView(for row: Int) -> View? {
        switch face {
        case .rows: table.cellForRow(at: indexPath(of: row))?.contentView
        case .summary: row < Self.summaryPreviewCount ? widget.view : nil
        }
    }

    // MARK: Sizes

    /// What it takes to show the first rows' labels whole. A text or a link may be cut short.
    var fittingWidth: Int {
        guard case .rows = face else { return 0 }
        let labels = offerings.prefix(Self.measuredRowCount).filter { $0.file != nil }.map { $0.label(in: dialect) }
        return labels.map { OfferingCell.width(fitting: $0, options: options) }.max() ?? 0
    }

    /// There is always room for one whole row.
    private var fittingHeight: Int {
        let heightOfAllRows = CGFloat(offerings.count) * table.rowHeight
        let limited = min(heightOfAllRows, Self.tallestTable)
        return Int(max(limited, table.rowHeight))
    }
}
