import Tote
internal import ToteGTKSupport

extension View {
    /// Returns the view for an existing `GtkWidget` in any window, so that it can take part in drags.
    ///
    /// A window gives a `Window`, an entry gives a `TextField`, and a text view gives a `TextView`. The view lives as
    /// long as the widget does, and it keeps the widget alive.
    ///
    /// All the other entries and text views in the widget's window get Tote's text drags too. To leave them alone, use
    /// ``guest(of:)-(UnsafeMutableRawPointer)``.
    ///
    /// - Parameter widget: A pointer to a `GtkWidget`. A pointer to any other object ends the program.
    public static func of(_ widget: UnsafeMutableRawPointer) -> View {
        MainLoop.requireMainThread("View.of")
        precondition(isInstance(widget, of: gtk_widget_get_type()), "View.of needs a pointer to a GtkWidget")
        Desktop.attach()
        return adopting(cast(widget), hold: .mutual)
    }

    /// Returns the view for an existing `GtkWidget` that you have as an opaque pointer.
    ///
    /// It acts like ``of(_:)-(UnsafeMutableRawPointer)``.
    ///
    /// - Parameter widget: A pointer to a `GtkWidget`. A pointer to any other object ends the program.
    public static func of(_ widget: OpaquePointer) -> View { of(UnsafeMutableRawPointer(widget)) }

    /// Returns the view for an existing `GtkWidget`, and leaves the rest of its window alone.
    ///
    /// Use it in a window that belongs to another toolkit. An entry gives a plain view, and not a `TextField`. The view
    /// lives as long as the widget does, but does not keep the widget alive.
    ///
    /// - Parameter widget: A pointer to a `GtkWidget`. A pointer to any other object ends the program.
    public static func guest(of widget: UnsafeMutableRawPointer) -> View {
        MainLoop.requireMainThread("View.guest")
        precondition(isInstance(widget, of: gtk_widget_get_type()), "View.guest needs a pointer to a GtkWidget")
        Desktop.attach()
        return adoptingAsGuest(widget)
    }

    /// Returns the view for a `GtkWidget` that you have as an opaque pointer, and leaves the rest of its window alone.
    ///
    /// It acts like ``guest(of:)-(UnsafeMutableRawPointer)``.
    ///
    /// - Parameter widget: A pointer to a `GtkWidget`. A pointer to any other object ends the program.
    public static func guest(of widget: OpaquePointer) -> View { guest(of: UnsafeMutableRawPointer(widget)) }

    package static func adoptingAsGuest(_ widget: UnsafeMutableRawPointer) -> View {
        Desktop.attachAsGuest()
        return adopting(cast(widget), hold: .guest)
    }

    /// A pointer to the view's `GtkWidget`, which is made on first use.
    ///
    /// You can put the widget in any GTK container, which then keeps the view alive. You don't own the reference, and
    /// it is not floating.
    public var widgetPointer: UnsafeMutableRawPointer {
        MainLoop.requireMainThread("A view")
        Desktop.attach()
        return raw(widget)
    }
}
