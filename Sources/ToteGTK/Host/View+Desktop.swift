import Tote
internal import ToteGTKSupport

extension View {
    /// The view for a `GtkWidget` that already exists, in any window. It lives as long as the widget does.
    ///
    /// A window gives a `Window`, an entry a `TextField` and a text view a `TextView`.
    public static func of(_ widget: UnsafeMutableRawPointer) -> View {
        MainLoop.requireMainThread("View.of")
        precondition(isInstance(widget, of: gtk_widget_get_type()), "View.of needs a pointer to a GtkWidget")
        Desktop.attach()
        return adopting(cast(widget))
    }

    /// The view for a `GtkWidget` that already exists, given as an opaque pointer.
    public static func of(_ widget: OpaquePointer) -> View { of(UnsafeMutableRawPointer(widget)) }

    /// The view's `GtkWidget`, which is made on first use. Put it in any GTK container, which then keeps the view
    /// alive. The reference is not yours, and is not floating.
    public var widgetPointer: UnsafeMutableRawPointer {
        MainLoop.requireMainThread("A view")
        Desktop.attach()
        return raw(widget)
    }
}
