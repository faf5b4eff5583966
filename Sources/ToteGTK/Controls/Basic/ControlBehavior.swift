import Tote
internal import ToteControls
internal import ToteGTKSupport

/// Drives one of GTK's own widgets, which measures and draws itself, for a `Control`.
class ControlBehavior: ContainerBehavior {
    override func viewDidChange(_ change: ViewChange) {
        guard let control = view as? Control else { return }
        switch change {
        case .content:
            showContent()
        case .state:
            gtk_widget_set_sensitive(widget, flag(control.isEnabled))
            showState()
        case .accessibility:
            // Without a title, only this says what the control does, also to those who can see it.
            gtk_widget_set_tooltip_text(widget, control.title == nil ? control.accessibilityLabel : nil)
        case .added:
            tote_warn("A button or a check box can't have subviews")
        default:
            break
        }
    }

    /// The theme's size, which a control can't go below.
    override func contentSize(within width: CGFloat) -> CGSize? {
        let naturalWidth = widget.measure(GTK_ORIENTATION_HORIZONTAL).natural
        let naturalHeight = widget.measure(GTK_ORIENTATION_VERTICAL, for: naturalWidth).natural
        return CGSize(width: Int(naturalWidth), height: Int(naturalHeight))
    }

    func showContent() {}

    func showState() {}
}

final class ButtonBehavior: ControlBehavior {
    private static let classNames: [Button.Style: String] = [
        .plain: "flat", .prominent: "suggested-action", .destructive: "destructive-action",
    ]
    private static let iconSpacing: Int32 = 6

    private let icon: WidgetPointer = gtk_image_new()
    private let title: WidgetPointer = gtk_label_new(nil)
    /// Only a button that has been selected is worth calling "not pressed".
    private var hasBeenSelected = false

    init(button: Button) {
        super.init(view: button, widget: gtk_button_new())
        let row: WidgetPointer = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, Self.iconSpacing)
        gtk_widget_set_halign(row, GTK_ALIGN_CENTER)
        gtk_box_append(cast(row), icon)
        gtk_box_append(cast(row), title)
        gtk_button_set_child(cast(widget), row)
        connect(widget, "clicked") { [weak button] _ in button?.performClick() }
    }

    override func showContent() {
        guard let button = view as? Button else { return }
        gtk_label_set_text(cast(title), button.title ?? "")
        gtk_widget_set_visible(title, flag(button.title != nil))
        gtk_image_set_from_icon_name(cast(icon), button.icon)
        gtk_widget_set_visible(icon, flag(button.icon != nil))
        setAccessibleName(of: widget, to: button.spokenName)
        widget.setStyleClass("text-button", to: button.title != nil)
        widget.setStyleClass("image-button", to: button.icon != nil)
        for (style, name) in Self.classNames { widget.setStyleClass(name, to: style == button.style) }
    }

    override func showState() {
        guard let button = view as? Button, button.isSelected || hasBeenSelected else { return }
        hasBeenSelected = true
        if button.isSelected {
            gtk_widget_set_state_flags(widget, GTK_STATE_FLAG_CHECKED, 0)
        } else {
            gtk_widget_unset_state_flags(widget, GTK_STATE_FLAG_CHECKED)
        }
        // This state may be mixed too, so GTK takes it as a number.
        var key = GTK_ACCESSIBLE_STATE_PRESSED
        withValue(button.isSelected ? 1 : 0) { gtk_accessible_update_state_value(cast(widget), 1, &key, $0) }
    }
}

final class CheckBoxBehavior: ControlBehavior {
    init(checkBox: CheckBox) {
        super.init(view: checkBox, widget: gtk_check_button_new())
        connect(widget, "toggled") { [weak checkBox, widget] _ in
            let isActive = gtk_check_button_get_active(cast(widget)) != 0
            // If they agree, the widget has only followed the view.
            if isActive != checkBox?.isOn { checkBox?.performClick() }
        }
    }

    override func showContent() { gtk_check_button_set_label(cast(widget), (view as? CheckBox)?.title) }

    override func showState() {
        gtk_check_button_set_active(cast(widget), flag((view as? CheckBox)?.isOn == true))
    }
}
