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
        case .state:
            for (state, isOn) in [
                (GTK_STATE_FLAG_SELECTED, cell.isSelected), (GTK_STATE_FLAG_CHECKED, cell.isHighlighted),
            ] {
                if isOn {
                    gtk_widget_set_state_flags(widget, state, 0)
                } else {
                    gtk_widget_unset_state_flags(widget, state)
                }
            }
            var key = GTK_ACCESSIBLE_STATE_SELECTED
            withValue(cell.isSelected ? 1 : 0) { gtk_accessible_update_state_value(cast(widget), 1, &key, $0) }
            gtk_widget_set_focusable(widget, flag(cell.isCurrent))
        case .accessibility:
            let spoken = cell.spokenName
            if exchange(&name, with: spoken) != spoken { setAccessibleName(of: widget, to: spoken) }
        default:
            super.viewDidChange(change)
        }
    }
}
