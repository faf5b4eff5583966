import Tote
internal import ToteGTKSupport

/// Shows a cell's state to the theme and to assistive tools.
final class CellBehavior: ContainerBehavior {
    private var name: String?

    override func setHidden(_ isHidden: Bool) {
        // Unlike `visible`, this asks for no layout.
        gtk_widget_set_child_visible(widget, flag(!isHidden))
        var key = GTK_ACCESSIBLE_STATE_HIDDEN
        withValue(isHidden) { gtk_accessible_update_state_value(cast(widget), 1, &key, $0) }
    }

    override func viewDidChange(_ change: ViewChange) {
        guard let cell = view as? ListCell else { return }
        switch change {
        case .state: showState(of: cell)
        case .accessibility: setName(cell.spokenName)
        default: super.viewDidChange(change)
        }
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
