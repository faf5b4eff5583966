import ToteAppPlatform
import ToteGTK

/// Shows what `tote drag` offers, and drags it.
final class OfferingList: TableViewDataSource, DragInteractionDelegate {
    private typealias Flag = TerminalOptions.Flag

    let widget: Widget
    private let options: TerminalOptions
    private let didDeliver: () -> Void
    private let table = TableView()
    private let summary: Text?
    private var offerings: [Offering] = []
    private var delivered: Set<Int> = []

    init(options: TerminalOptions, didDeliver: @escaping () -> Void) {
        (self.options, self.didDeliver) = (options, didDeliver)
        summary = options[Flag.compact] ? Text().styled("title-3").shortened() : nil
        if let summary {
            widget = Box.column(
                Box.column(spacing: 8, Icon("edit-copy-symbolic", size: options.iconSize).styled("dim-label"), summary)
                    .expanding().aligned(.center, .center).padded(12, 28)
            ).expanding()
            widget.view.addInteraction(DragInteraction(delegate: self))
        } else {
            widget = Widget(table)
            table.register(OfferingCell.self, forCellReuseIdentifier: "row")
            (table.rowHeight, table.allowsMultipleSelection, table.accessibilityLabel) = (
                CGFloat(max(options.iconSize + 16, 40)), true, "Items"
            )
            table.dataSource = self
        }
    }

    var isEmpty: Bool { offerings.isEmpty }

    var isAllDelivered: Bool { !isEmpty && delivered.count == offerings.count }

    func add(_ more: [Offering]) {
        offerings += more
        summary?.text =
            offerings.count == 1
            ? label(of: offerings[0])
            : counted(offerings.count, offerings.allSatisfy { $0.file != nil } ? "file" : "item")
        guard summary == nil else { return }
        table.insertRows(
            at: (offerings.count - more.count..<offerings.count).map { IndexPath(row: $0, section: 0) }, with: .none)
        if options.height == nil {
            widget.sized(-1, Int(min(CGFloat(max(offerings.count, 1)) * table.rowHeight, max(420, table.rowHeight))))
        }
    }

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { offerings.count }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath)
        guard let cell = cell as? OfferingCell else { return cell }
        if cell.interactions.isEmpty { cell.addInteraction(DragInteraction(delegate: self)) }
        let offering = offerings[indexPath.row]
        cell.show(
            offering, label: label(of: offering), options: options, isDelivered: delivered.contains(indexPath.row))
        return cell
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        guard let row = row(of: interaction), !options[Flag.all] else { return offerings.indices.map(item) }
        let selected = table.indexPathsForSelectedRows?.map(\.row) ?? []
        return (selected.contains(row) ? selected : [row]).map(item)
    }

    func dragInteraction(
        _ interaction: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint
    ) -> [DragItem] {
        guard let row = row(of: interaction), !session.items.contains(where: { $0.localObject as? Int == row }) else {
            return []
        }
        return [item(row)]
    }

    func dragInteraction(_ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession)
        -> TargetedDragPreview?
    {
        guard let row = item.localObject as? Int else { return nil }
        let view =
            summary == nil
            ? table.cellForRow(at: IndexPath(row: row, section: 0))?.contentView : row < 3 ? widget.view : nil
        return view.map { TargetedDragPreview(view: $0) }
    }

    func dragInteraction(_ interaction: DragInteraction, sessionWillBegin session: any DragSession) {
        session.localContext = interaction
        report("dragging \(counted(session.items.count, "item"))")
    }

    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation)
    {
        if session.localContext as? DragInteraction === interaction, operation != .copy { report("cancelled") }
    }

    func dragInteraction(_ interaction: DragInteraction, sessionDidTransferItems session: any DragSession) {
        guard session.localContext as? DragInteraction === interaction else { return }
        let rows = session.items.compactMap { $0.localObject as? Int }
        delivered.formUnion(rows)
        for row in rows { report("delivered \(offerings[row].label)") }
        if summary == nil { table.reloadRows(at: rows.map { IndexPath(row: $0, section: 0) }, with: .none) }
        didDeliver()
    }

    private func row(of interaction: DragInteraction) -> Int? {
        (interaction.view as? TableViewCell).flatMap(table.indexPath)?.row
    }

    private func item(_ row: Int) -> DragItem {
        let item = DragItem(itemProvider: offerings[row].provider)
        item.localObject = row
        return item
    }

    private func label(of offering: Offering) -> String {
        guard case .file(let file) = offering.content else { return String(offering.label.prefix(200)) }
        return options[Flag.fullPath]
            ? file.text : options[Flag.nameOnly] || options[Flag.basename] ? file.name : offering.label
    }

    private func report(_ message: String) { if options[Flag.verbose] { Command.warn(message) } }
}
