import Tote
internal import ToteGTKSupport

extension View {
    /// The view for a `GtkWidget` that already exists, in any window. It lives as long as the widget does.
    ///
    /// A window gives a `Window`, an entry a `TextField` and a text view a `TextView`.
    public static func of(_ widget: UnsafeMutableRawPointer) -> View {
        MainLoop.requireMainThread("View.of")
        precondition(isInstance(widget, of: gtk_widget_get_type()), "View.of needs a pointer to a GtkWidget")
        let widget: WidgetPointer = cast(widget)
        if let known = WidgetBacking.view(of: widget) ?? TextWidgets.adoptIfText(widget) { return known }
        let view = isInstance(widget, of: gtk_native_get_type()) ? Window(engine: Desktop.engine) : View()
        WidgetBacking.bind(view, to: widget)
        return view
    }

    /// The view for a `GtkWidget` that already exists, given as an opaque pointer.
    public static func of(_ widget: OpaquePointer) -> View { of(UnsafeMutableRawPointer(widget)) }

    /// The view's `GtkWidget`, which is made on first use. Put it in any GTK container, which then keeps the view
    /// alive. The reference is not yours, and is not floating.
    public var widgetPointer: UnsafeMutableRawPointer { raw(widget) }

    var widget: WidgetPointer {
        MainLoop.requireMainThread("A view")
        if let backing = backing as? WidgetBacking { return backing.widget }
        let made: Ref
        switch self {
        case let control as TextControl: made = TextWidgets.make(for: control)
        case let list as ListView: made = ListBehavior.makeWidget(for: list)
        case is ActivityIndicatorView: made = Self.makeSpinner()
        default: made = ContainerBehavior.makeWidget(for: self)
        }
        let backing = WidgetBacking.bind(self, to: cast(made.pointer))
        for change: ViewChange in [
            .frame, .alpha, .appearance, .hidden, .interactivity, .focusability, .content, .state, .accessibility,
        ] + subviews.map(ViewChange.added) {
            backing.viewDidChange(change)
        }
        // The caller gets until the next turn of the loop to put the widget somewhere.
        schedule { withExtendedLifetime(made) {} }
        return backing.widget
    }

    private static func makeSpinner() -> Ref {
        let spinner: WidgetPointer = gtk_spinner_new()
        gtk_spinner_start(cast(spinner))
        gtk_widget_set_halign(spinner, GTK_ALIGN_CENTER)
        gtk_widget_set_valign(spinner, GTK_ALIGN_CENTER)
        return Ref(spinner)
    }
}
