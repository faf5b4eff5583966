import Tote
internal import ToteGTKSupport

/// What spring loading does to GTK's own widgets.
extension WidgetBacking {
    var isActivatable: Bool {
        // An object begins with a pointer to its class.
        let type: UnsafeMutablePointer<GtkWidgetClass> = cast(raw(widget).load(as: UnsafeMutableRawPointer.self))
        return gtk_widget_class_get_activate_signal(type) != 0
    }

    /// The button, row, tab or expander under a point of the window, if that is this widget or lies within it.
    func activationTarget(at point: CGPoint) -> View? {
        let under = widget.native?.pick(at: point)?.lineage ?? []
        guard let end = under.firstIndex(of: widget) else { return nil }
        if let found = under[...end].first(where: Self.springs) {
            return Self.isOpen(found) ? nil : View.adopting(found, hold: hold)
        }
        return isActivatable ? View.adopting(widget, hold: hold) : nil
    }

    var activationTargets: [(view: View, isOpen: Bool)] { activationTargets(in: widget) }

    func activate() {
        // Under a system drag, an expander has opened by itself meanwhile.
        guard !Self.isOpen(widget) else { return }
        if let (notebook, page) = Self.tab(widget) { return gtk_notebook_set_current_page(notebook, page) }
        if isInstance(widget, of: gtk_list_box_row_get_type()), let list = widget.parent {
            gtk_list_box_select_row(cast(list), cast(widget))
        }
        // Activating a button would show it pressed for a while first.
        if isInstance(widget, of: gtk_button_get_type()) { tote_click(widget) } else { gtk_widget_activate(widget) }
    }

    private func activationTargets(in widget: WidgetPointer) -> [(view: View, isOpen: Bool)] {
        guard gtk_widget_get_mapped(widget) != 0 else { return [] }
        guard Self.springs(widget) else { return widget.children.flatMap(activationTargets(in:)) }
        let target = Self.handle(of: widget)
        guard Self.isReachable(target) else { return [] }
        return [(View.adopting(target, hold: hold), Self.isOpen(widget))]
    }

    /// The part to aim at. The middle of an open expander is its content, so there it is the title.
    private static func handle(of widget: WidgetPointer) -> WidgetPointer {
        guard isInstance(widget, of: gtk_expander_get_type()) else { return widget }
        return gtk_expander_get_label_widget(cast(widget)) ?? widget
    }

    private static func springs(_ widget: WidgetPointer) -> Bool {
        let types = [
            gtk_button_get_type(), gtk_list_box_row_get_type(), gtk_expander_get_type(), gtk_menu_button_get_type(),
        ]
        return types.contains { isInstance(widget, of: $0) } || tab(widget) != nil || view(of: widget) is any Clickable
    }

    /// False where it is scrolled away, covered or insensitive.
    private static func isReachable(_ widget: WidgetPointer) -> Bool {
        guard let native = widget.native, let frame = widget.bounds(in: native) else { return false }
        guard let picked = native.pick(at: frame.midpoint) else { return false }
        return picked.lineage.contains(widget)
    }

    /// A second activation would close it again.
    private static func isOpen(_ widget: WidgetPointer) -> Bool {
        if isInstance(widget, of: gtk_toggle_button_get_type()) {
            return gtk_toggle_button_get_active(cast(widget)) != 0
        }
        if let control = view(of: widget) as? any Clickable { return control.isOpen }
        if isInstance(widget, of: gtk_expander_get_type()) { return gtk_expander_get_expanded(cast(widget)) != 0 }
        if isInstance(widget, of: gtk_list_box_row_get_type()) {
            return gtk_list_box_row_is_selected(cast(widget)) != 0
        }
        guard let (notebook, page) = tab(widget) else { return false }
        return gtk_notebook_get_current_page(notebook) == page
    }

    /// GTK gives a notebook's tabs no public class.
    private static func tab(_ widget: WidgetPointer) -> (notebook: OpaquePointer, page: Int32)? {
        guard String(cString: gtk_widget_get_css_name(widget)) == "tab",
            let owner = gtk_widget_get_ancestor(widget, gtk_notebook_get_type())
        else { return nil }
        let notebook: OpaquePointer = cast(owner)
        let page = (0..<gtk_notebook_get_n_pages(notebook)).first {
            gtk_notebook_get_tab_label(notebook, gtk_notebook_get_nth_page(notebook, $0))?.parent == widget
        }
        return page.map { (notebook, $0) }
    }
}
