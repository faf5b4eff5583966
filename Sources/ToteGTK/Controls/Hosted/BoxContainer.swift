import Tote
internal import ToteGTKSupport

/// A `GtkBox`, a `GtkListBox` or a `GtkFlowBox`. With a store, its rows stand for that model's items, in order.
final class BoxContainer: StockContainer {
    let store: ObjectList?
    private let children: ChildRows
    private let names = RowNames()
    private var storeChanges: Connection?
    private var changeCount = 0
    /// The shown rows at the latest look. No signal tells of a filter's work, or of a child that is hidden.
    private var knownSerials: [Int] = []
    /// The app's own size request, while the box is grown.
    private var ownRequest: (width: Int32, height: Int32)?

    init(_ children: ChildRows, store: ObjectList?) {
        self.children = children
        self.store = store
        guard let store else { return }
        storeChanges = connect(store.model.pointer, "items-changed") { [weak self] _ in self?.changeCount += 1 }
    }

    isolated deinit { storeChanges?.disconnect() }

    var holder: WidgetPointer { children.widget }
    var wraps: Bool { children.kind == .flowBox }
    var axis: Axis { children.axis }
    var canGrow: Bool { true }
    var isSorted: Bool { store?.isSorted == true }

    private var rowSerials: [Int] { children.rows.map(RowNames.serial) }

    private var shownRows: [WidgetPointer] { children.rows.filter(\.isShownByParent) }

    var shown: ItemSequence {
        let rows = children.rows
        let indices = rows.indices.filter { rows[$0].isShownByParent }
        let items = store?.items ?? names.items(of: rows)
        return ItemSequence(count: indices.count) { items.mark(at: indices[$0]).item }
    }

    var stored: ItemSequence { store?.base.items ?? names.items(of: children.rows) }

    func storedIndices(of indices: [Int]) -> [Int?] {
        let rows = children.rows
        let shownRows = rows.indices.filter { rows[$0].isShownByParent }
        let rowIndices = indices.map { shownRows[$0] }
        return store?.baseIndices(of: rowIndices) ?? rowIndices
    }

    func checkRevision() -> Int {
        let serials = shownRows.map(RowNames.serial)
        if serials != knownSerials { changeCount += 1 }
        knownSerials = serials
        return changeCount
    }

    var selection: [Int] { shownRows.enumerated().filter { children.isSelected($0.element) }.map(\.offset) }

    func setSelected(_ indices: [Int], to isSelected: Bool) {
        let rows = shownRows
        // The app hears of each, and may remove rows meanwhile.
        for row in indices.filter(rows.indices.contains).map({ Ref(rows[$0]) }) {
            let widget: WidgetPointer = cast(row.pointer)
            if widget.parent == holder { children.setSelected(widget, to: isSelected) }
        }
    }

    /// GTK places every row, but those far outside the window need not move.
    var placedRows: [(index: Int, widget: WidgetPointer)] {
        guard let window = holder.native?.bounds(in: holder) else { return [] }
        let near = axis.extend(window, by: axis.length(of: window.size) / 2)
        let rows = shownRows
        let first = rows.firstIndex { isReached(near, by: $0) }
        let last = rows.lastIndex { isReached(near, by: $0) }
        guard let first, let last else { return [] }
        return (first...last).map { ($0, rows[$0]) }
    }

    private func isReached(_ area: CGRect, by row: WidgetPointer) -> Bool {
        let frame = CGRect(row.allocation)
        return axis.end(of: frame) >= axis.start(of: area) && axis.start(of: frame) <= axis.end(of: area)
    }

    var otherChildren: [WidgetPointer] {
        let rows = Set(children.rows)
        let inLine = holder.shownChildren.filter { !isInstance($0, of: gtk_native_get_type()) }
        return inLine.filter { !rows.contains($0) }
    }

    func index(ofRow child: WidgetPointer) -> Int? { shownRows.firstIndex(of: child) }

    var fault: String? {
        guard let store, store.count != children.rows.count else { return nil }
        return """
            it has \(children.rows.count) rows but its store has \(store.count) items. Name the very model that it is \
            bound to, and give any other child the style class “tote-fixed”
            """
    }

    // MARK: Moving

    func obstacle(toMovingFrom source: any StockContainer) -> String? {
        if store != nil || source.store != nil { return obstacle(toMovingBetweenStoresFrom: source) }
        let isAlike = (source as? BoxContainer)?.children.kind == children.kind
        return isAlike ? nil : "without stores, rows move only between two containers of one kind"
    }

    func perform(_ relocation: Relocation, from source: any StockContainer) throws(ReorderError) {
        let sourceBox = source as? BoxContainer
        guard let target = store?.base, let origin = source.store?.base else {
            if let sourceBox { try moveRows(relocation, from: sourceBox) }
            return
        }
        let sourceRows = sourceBox?.rowSerials
        let ownRows = rowSerials
        let objects = try sourceBox?.remove(from: origin, at: relocation.from) ?? origin.remove(at: relocation.from)
        target.insert(objects, at: relocation.to)

        // Rows that were made from a store, but are not bound to it, have yet to follow.
        guard let sourceBox, sourceBox.showsWholeStore, sourceBox.rowSerials == sourceRows else { return }
        let canTakeRows = showsWholeStore && rowSerials == ownRows && sourceBox.children.kind == children.kind
        if canTakeRows {
            children.perform(relocation, from: sourceBox.children)
        } else {
            sourceBox.children.removeRows(at: relocation.from)
        }
    }

    private var showsWholeStore: Bool { store?.model === store?.base.model }

    /// Nothing says which model a box is bound to. If other rows leave than those meant, a sorter lies between.
    private func remove(from origin: ObjectList, at indices: [Int]) throws(ReorderError) -> [Ref] {
        let before = rowSerials
        let meant = indices.filter(before.indices.contains).map { before[$0] }
        let objects = origin.remove(at: indices)
        let after = Set(rowSerials)
        let haveOthersLeft = after.count < before.count && meant.contains(where: after.contains)
        guard showsWholeStore, haveOthersLeft else { return objects }
        origin.insert(objects, at: indices)
        throw .sorted
    }

    /// Nothing says whether a box has a sort function either, but the rows then end up elsewhere.
    private func moveRows(_ relocation: Relocation, from source: BoxContainer) throws(ReorderError) {
        let before = children.rows
        children.perform(relocation, from: source.children)
        if relocation.staysInList, children.rows == before { throw .sorted }
    }

    // MARK: Room

    func grow(by length: CGFloat) {
        guard length > 0 || ownRequest != nil else { return }
        let own = ownRequest ?? holder.sizeRequest
        holder.sizeRequest = own
        ownRequest = length > 0 ? own : nil
        guard length > 0 else { return }
        let grown = lengthOfRows + Int32(length)
        switch axis {
        case .vertical: holder.sizeRequest = (own.width, max(grown, own.height))
        case .horizontal: holder.sizeRequest = (max(grown, own.width), own.height)
        }
    }

    /// An empty box measures its placeholder, which the first row replaces.
    private var lengthOfRows: Int32 {
        guard !shownRows.isEmpty else { return 0 }
        let margins = holder.margins
        let outer = holder.allocation
        if axis == .vertical {
            let width = max(outer.width + margins.across, holder.measure(GTK_ORIENTATION_HORIZONTAL).minimum)
            return holder.measure(GTK_ORIENTATION_VERTICAL, for: width).natural - margins.down
        }
        return holder.measure(GTK_ORIENTATION_HORIZONTAL).natural - margins.across
    }

    func reveal(rowAt index: Int) {
        let rows = shownRows
        guard rows.indices.contains(index), let view = WidgetBacking.view(of: holder) else { return }
        view.scrollEverythingToShow(CGRect(rows[index].allocation))
    }
}
