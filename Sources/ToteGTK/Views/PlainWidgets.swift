import Tote
internal import ToteGTKSupport

/// Makes the widgets of the views that are no controls.
@MainActor enum PlainWidgets {
    static func make(for view: View) -> Ref {
        if view is ActivityIndicatorView { return makeSpinner() }
        let role = view is ImageView ? GTK_ACCESSIBLE_ROLE_IMG : GTK_ACCESSIBLE_ROLE_GROUP
        let widget = makeWidget(CustomWidget.type, role: role)
        // The widget keeps its behaviour.
        switch view {
        case let label as Label: _ = LabelBehavior(label: label, widget: widget)
        case is ImageView: _ = ImageBehavior(view: view, widget: widget)
        default: _ = ContainerBehavior(view: view, widget: widget)
        }
        return Ref(widget)
    }

    private static func makeSpinner() -> Ref {
        let spinner: WidgetPointer = gtk_spinner_new()
        gtk_spinner_start(cast(spinner))
        gtk_widget_set_halign(spinner, GTK_ALIGN_CENTER)
        gtk_widget_set_valign(spinner, GTK_ALIGN_CENTER)
        return Ref(spinner)
    }
}
