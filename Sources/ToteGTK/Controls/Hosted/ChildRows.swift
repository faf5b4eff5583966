import Tote
internal import ToteGTKSupport

/// The calls in which a `GtkBox`, a `GtkListBox` and a `GtkFlowBox` differ.
@MainActor struct ChildRows {
    enum Kind { case box, listBox, flowBox }

    /// A child that has this style class stays where it is, and is not counted.
    private static let fixedClass = "tote-fixed"

    let widget: WidgetPointer
    let kind: Kind

    init?(_ widget: WidgetPointer) {
        let kinds: [(GType, Kind)] = [
            (gtk_box_get_type(), .box), (gtk_list_box_get_type(), .listBox), (gtk_flow_box_get_type(), .flowBox),
        ]
        guard let found = kinds.first(where: { isInstance(widget, of: $0.0) }) else { return nil }
        self.widget = widget
        kind = found.1
    }

    /// Those that can be moved, whether they show or not.
    var rows: [WidgetPointer] { members.filter { !isFixed($0) } }

    var axis: Axis {
        switch kind {
        case .box: widget.orientation
        case .listBox: .vertical
        case .flowBox: widget.orientation.crossing
        }
    }

    func isSelected(_ row: WidgetPointer) -> Bool {
        switch kind {
        case .box: false
        case .listBox: gtk_list_box_row_is_selected(cast(row)) != 0
        case .flowBox: gtk_flow_box_child_is_selected(cast(row)) != 0
        }
    }

    func setSelected(_ row: WidgetPointer, to isSelected: Bool) {
        switch (kind, isSelected) {
        case (.box, _): break
        case (.listBox, true): gtk_list_box_select_row(cast(widget), cast(row))
        case (.listBox, false): gtk_list_box_unselect_row(cast(widget), cast(row))
        case (.flowBox, true): gtk_flow_box_select_child(cast(widget), cast(row))
        case (.flowBox, false): gtk_flow_box_unselect_child(cast(widget), cast(row))
        }
    }

    /// Moves the widgets themselves. The source is of the same kind.
    func perform(_ relocation: Relocation, from source: ChildRows) {
        let moved = source.rows(at: relocation.from)
        // A row may hold a list of its own group, and can't be put inside itself.
        guard !moved.contains(where: { gtk_widget_is_ancestor(widget, cast($0.pointer)) != 0 }) else { return }
        let leaving = Set(moved.map(\.pointer))
        var order = rows.filter { !leaving.contains(raw($0)) }
        // A box can move a child without taking its focus and its surfaces away.
        let staysInBox = relocation.staysInList && kind == .box
        let firstPlace = members.firstIndex { !isFixed($0) } ?? 0
        if !staysInBox { for row in moved { source.remove(cast(row.pointer)) } }
        for (row, index) in zip(moved, relocation.to) {
            let place = min(index, order.count)
            let previous = place > 0 ? order[place - 1] : members.prefix(firstPlace).last
            insert(cast(row.pointer), after: previous)
            order.insert(cast(row.pointer), at: place)
        }
    }

    func removeRows(at indices: [Int]) {
        for row in rows(at: indices) { remove(cast(row.pointer)) }
    }

    /// The app's handlers may have removed rows since the indices were found.
    private func rows(at indices: [Int]) -> [Ref] {
        let all = rows
        return indices.filter(all.indices.contains).map { Ref(all[$0]) }
    }

    /// A list box has headers and a placeholder among its children too, and any widget may have a popover.
    private var members: [WidgetPointer] {
        switch kind {
        case .box: widget.children.filter { !isInstance($0, of: gtk_native_get_type()) }
        case .listBox: widget.children.filter { isInstance($0, of: gtk_list_box_row_get_type()) }
        case .flowBox: widget.children.filter { isInstance($0, of: gtk_flow_box_child_get_type()) }
        }
    }

    /// An app may never see the row that GTK wraps its widget in.
    private func isFixed(_ row: WidgetPointer) -> Bool {
        if gtk_widget_has_css_class(row, Self.fixedClass) != 0 { return true }
        guard kind != .box, let content = gtk_widget_get_first_child(row) else { return false }
        return gtk_widget_has_css_class(content, Self.fixedClass) != 0
    }

    private func remove(_ row: WidgetPointer) {
        switch kind {
        case .box: gtk_box_remove(cast(widget), row)
        case .listBox: gtk_list_box_remove(cast(widget), row)
        case .flowBox: gtk_flow_box_remove(cast(widget), row)
        }
    }

    private func insert(_ row: WidgetPointer, after previous: WidgetPointer?) {
        switch kind {
        case .box where row.parent == widget:
            gtk_box_reorder_child_after(cast(widget), row, previous)
        case .box:
            gtk_box_insert_child_after(cast(widget), row, previous)
        case .listBox:
            gtk_list_box_insert(cast(widget), row, previous.map { gtk_list_box_row_get_index(cast($0)) + 1 } ?? 0)
        case .flowBox:
            gtk_flow_box_insert(cast(widget), row, previous.map { gtk_flow_box_child_get_index(cast($0)) + 1 } ?? 0)
        }
    }
}
