import Tote
internal import ToteGTKSupport

/// Shows a navigation item as a window's header bar.
@MainActor final class HeaderBar {
    private let window: Ref
    private let bar = Ref(gtk_header_bar_new()!)
    private let navigationItem: NavigationItem
    private var buttons: [(item: BarButtonItem, widget: Ref)] = []

    init(of window: WidgetPointer, showing navigationItem: NavigationItem) {
        self.window = Ref(window)
        self.navigationItem = navigationItem
        gtk_window_set_titlebar(cast(window), cast(bar.pointer))
        navigationItem.onChange = { [weak self] in self?.update() }
        update()
    }

    private func update() {
        if let title = navigationItem.title { gtk_window_set_title(cast(window.pointer), title) }
        // The buttons are made anew, and an item that stays gets the focus back.
        let former = exchange(&buttons, with: [])
        let focused = former.first { gtk_widget_is_focus(cast($0.widget.pointer)) != 0 }
        for button in former { gtk_header_bar_remove(cast(bar.pointer), cast(button.widget.pointer)) }
        for item in navigationItem.leftBarButtonItems ?? [] {
            gtk_header_bar_pack_start(cast(bar.pointer), addButton(for: item))
        }
        for item in navigationItem.rightBarButtonItems ?? [] {
            gtk_header_bar_pack_end(cast(bar.pointer), addButton(for: item))
        }
        if let same = buttons.first(where: { $0.item === focused?.item }) {
            gtk_widget_grab_focus(cast(same.widget.pointer))
        }
    }

    private func addButton(for item: BarButtonItem) -> WidgetPointer {
        let widget: WidgetPointer = gtk_button_new()
        buttons.append((item, Ref(widget)))
        // Undo and paste should go on acting on what had the focus.
        gtk_widget_set_focus_on_click(widget, 0)
        connect(widget, "clicked") { [weak item] _ in item?.press() }
        item.onChange = { [weak self] in self?.updateButtons() }
        Self.show(item, on: widget)
        return widget
    }

    private func updateButtons() {
        for button in buttons { Self.show(button.item, on: cast(button.widget.pointer)) }
    }

    private static func show(_ item: BarButtonItem, on button: WidgetPointer) {
        gtk_button_set_label(cast(button), item.title ?? "")
        gtk_widget_set_sensitive(button, flag(item.isEnabled))
        switch item.style {
        case .plain: gtk_widget_remove_css_class(button, "suggested-action")
        case .done: gtk_widget_add_css_class(button, "suggested-action")
        }
    }
}
