import Tote
internal import ToteGTKSupport

/// Shows a cell's state to the theme and to assistive tools.
final class CellBehavior: ContainerBehavior {
    private var name: String?
    private var classNames: [String] = []
    private var level: Int?
    private var showsChildren: Bool?

    override func setHidden(_ isHidden: Bool) {
        // Unlike `visible`, this asks for no layout.
        gtk_widget_set_child_visible(widget, flag(!isHidden))
        var key = GTK_ACCESSIBLE_STATE_HIDDEN
        withValue(isHidden) { gtk_accessible_update_state_value(cast(widget), 1, &key, $0) }
    }

    override func viewDidChange(_ change: ViewChange) {
        guard let cell = view as? ListCell else { return }
        switch change {
        case .state:
            showState(of: cell)
            showLook(of: cell)
        case .accessibility:
            // The cell has been filled, perhaps with new labels or another kind of content.
            setName(cell.spokenName)
            showLook(of: cell)
        default:
            super.viewDidChange(change)
        }
    }

    func showLook(of cell: ListCell) {
        setClasses(Self.classNames(of: cell))
        setLevel(cell.outlineLevel)
        setShowsChildren(cell.showsChildren)
        let direction = cell.isMirrored ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR
        for label in cell.standardLabels where gtk_widget_get_direction(label.widget) != direction {
            for part in [label.widget] + label.widget.children { gtk_widget_set_direction(part, direction) }
        }
    }

    private static func classNames(of cell: ListCell) -> [String] {
        if cell.isCard { return ["tote-card-row"] }
        let isRow = cell is TableViewCell || cell is CollectionViewListCell || cell.rowLook != nil
        var names = [isRow ? "tote-row" : "tote-tile"]
        if !cell.hasSeparator { names.append("tote-bare") }
        if cell.isRounded { names.append("tote-rounded") }
        if cell.isHeld { names.append("tote-held") }
        return names
    }

    private func setClasses(_ new: [String]) {
        guard new != classNames else { return }
        for name in classNames { gtk_widget_remove_css_class(widget, name) }
        for name in new { gtk_widget_add_css_class(widget, name) }
        classNames = new
    }

    private func setLevel(_ new: Int?) {
        guard new != level else { return }
        level = new
        var key = GTK_ACCESSIBLE_PROPERTY_LEVEL
        guard let new else { return gtk_accessible_reset_property(cast(widget), key) }
        withValue(new) { gtk_accessible_update_property_value(cast(widget), 1, &key, $0) }
    }

    private func setShowsChildren(_ new: Bool?) {
        guard new != showsChildren else { return }
        showsChildren = new
        var key = GTK_ACCESSIBLE_STATE_EXPANDED
        guard let new else { return gtk_accessible_reset_state(cast(widget), key) }
        withValue(new ? 1 : 0) { gtk_accessible_update_state_value(cast(widget), 1, &key, $0) }
    }

    private func showState(of cell: ListCell) {
        set(GTK_STATE_FLAG_SELECTED, to: cell.isSelected)
        set(GTK_STATE_FLAG_CHECKED, to: cell.isHighlighted)
        // This state may be undefined too, so GTK takes it as a number.
        var key = GTK_ACCESSIBLE_STATE_SELECTED
        withValue(cell.isSelected ? 1 : 0) { gtk_accessible_update_state_value(cast(widget), 1, &key, $0) }
        gtk_widget_set_focusable(widget, flag(cell.isCurrent))
    }

    private func set(_ state: GtkStateFlags, to isOn: Bool) {
        if isOn {
            gtk_widget_set_state_flags(widget, state, 0)
        } else {
            gtk_widget_unset_state_flags(widget, state)
        }
    }

    private func setName(_ new: String?) {
        guard new != name else { return }
        name = new
        setAccessibleName(of: widget, to: new)
    }
}
