import Tote
internal import ToteGTKSupport

extension View {
    /// What a new widget must hear, to look like its view.
    private static let initialChanges: [ViewChange] = [
        .frame, .alpha, .appearance, .hidden, .interactivity, .focusability, .content, .state, .accessibility,
    ]

    /// The view of a widget, which is made if there is none yet.
    static func adopting(_ widget: WidgetPointer, hold: WidgetBacking.Hold) -> View {
        MainLoop.requireMainThread("View.of")
        if let known = WidgetBacking.view(of: widget) {
            WidgetBacking.of(widget)?.strengthen(to: hold)
            return known
        }
        if hold == .mutual, let control = WidgetBacking.factory.adoptIfControl(widget) { return control }
        let view = isInstance(widget, of: gtk_native_get_type()) ? WidgetBacking.factory.makeWindow() : View()
        WidgetBacking.bind(view, to: widget, hold: hold)
        return view
    }

    /// It is made on first use.
    var widget: WidgetPointer {
        MainLoop.requireMainThread("A view")
        if let backing = backing as? WidgetBacking { return backing.widget }
        let made = WidgetBacking.factory.makeWidget(for: self)
        let backing = WidgetBacking.bind(self, to: cast(made.pointer))
        for change in Self.initialChanges + subviews.map(ViewChange.added) { backing.viewDidChange(change) }
        // The caller gets until the next turn of the loop to put the widget somewhere.
        schedule { withExtendedLifetime(made) {} }
        return backing.widget
    }
}
