import Tote
internal import ToteGTKSupport

extension View {
    /// The view for a `GtkWidget` that already exists, in any window. It lives as long as the widget does.
    ///
    /// A window gives a `Window`, an entry a `TextField` and a text view a `TextView`. All the other entries and text
    /// views of the widget's window get Tote's drags too; see ``guest(of:)-(UnsafeMutableRawPointer)``.
    public static func of(_ widget: UnsafeMutableRawPointer) -> View {
        MainLoop.requireMainThread("View.of")
        precondition(isInstance(widget, of: gtk_widget_get_type()), "View.of needs a pointer to a GtkWidget")
        Desktop.attach()
        return adopting(cast(widget), hold: .mutual)
    }

    /// The view for a `GtkWidget` that already exists, given as an opaque pointer.
    public static func of(_ widget: OpaquePointer) -> View { of(UnsafeMutableRawPointer(widget)) }

    /// The view for a `GtkWidget` in a window that is otherwise none of Tote's business, as in another toolkit.
    ///
    /// Tote leaves the window's other widgets alone, and an entry gives a plain view. The view lives as long as the
    /// widget does, but does not keep that alive.
    public static func guest(of widget: UnsafeMutableRawPointer) -> View {
        MainLoop.requireMainThread("View.guest")
        precondition(isInstance(widget, of: gtk_widget_get_type()), "View.guest needs a pointer to a GtkWidget")
        Desktop.attach()
        return adoptingAsGuest(widget)
    }

    /// The guest view for a `GtkWidget` that is given as an opaque pointer.
    public static func guest(of widget: OpaquePointer) -> View { guest(of: UnsafeMutableRawPointer(widget)) }

    package static func adoptingAsGuest(_ widget: UnsafeMutableRawPointer) -> View {
        Desktop.attachAsGuest()
        return adopting(cast(widget), hold: .guest)
    }

    /// The view's `GtkWidget`, which is made on first use. Put it in any GTK container, which then keeps the view
    /// alive. The reference is not yours, and is not floating.
    public var widgetPointer: UnsafeMutableRawPointer {
        MainLoop.requireMainThread("A view")
        Desktop.attach()
        return raw(widget)
    }
}
