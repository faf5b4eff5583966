import ToteGTK
internal import ToteGTKSupport

/// One line of a menu.
public enum MenuEntry {
    /// Without an action it is dimmed.
    case command(String, (() -> Void)?)
    case submenu(String, [MenuEntry])
    /// Lines of which one is ticked.
    case choice(titles: [String], chosen: Int, (Int) -> Void)
    /// A line that is ticked or not. `change` gets the wanted state, and `isOn` is asked again after it.
    case toggle(String, isOn: () -> Bool, change: (Bool) -> Void)

    public static func command(_ title: String, if isPossible: Bool, action: @escaping () -> Void) -> MenuEntry {
        .command(title, isPossible ? action : nil)
    }
}

public final class MenuButton: Widget {
    /// `sections` is asked each time that the menu opens.
    public init(_ title: String, icon: String = "open-menu-symbolic", sections: @escaping () -> [[MenuEntry]]) {
        super.init(gtk_menu_button_new())
        let fill: GtkMenuButtonCreatePopupFunc = { button, data in
            guard let button, let data else { return }
            let sections = UserData<() -> [[MenuEntry]]>.peek(data)
            let address = UInt(bitPattern: button)
            MainActor.assumeIsolated {
                guard let button = WidgetPointer(bitPattern: address) else { return }
                let menu = Menu(sections(), for: button)
                gtk_menu_button_set_menu_model(cast(button), cast(menu.model.pointer))
            }
        }
        gtk_menu_button_set_create_popup_func(cast(pointer), fill, UserData.retain(sections), releaseUserData)
        set("icon-name", icon)
        // F10 opens it.
        set("primary", true)
        explained(title)
    }
}

extension Widget {
    /// Shows a menu on a secondary click, and on the Menu key or Shift+F10, for which the point is nil.
    /// `make` gives the menu and the point that it hangs from. The widget must be a container.
    public func onContextMenu(_ make: @escaping (CGPoint?) -> (sections: [[MenuEntry]], at: CGPoint)?) {
        let clicks: OpaquePointer = gtk_gesture_click_new()
        gtk_gesture_single_set_button(clicks, guint(GDK_BUTTON_SECONDARY))
        connect(clicks, "pressed") { [pointer] signal in
            let point = CGPoint(x: signal.double(2), y: signal.double(3))
            guard let (sections, anchor) = make(point) else { return }
            gtk_gesture_set_state(clicks, GTK_EVENT_SEQUENCE_CLAIMED)
            Self.popUp(sections, at: anchor, in: pointer)
        }
        gtk_widget_add_controller(pointer, clicks)
        shortcut("Menu|<Shift>F10") { [pointer] in
            if let (sections, anchor) = make(nil) { Self.popUp(sections, at: anchor, in: pointer) }
        }
    }

    private static func popUp(_ sections: [[MenuEntry]], at point: CGPoint, in parent: WidgetPointer) {
        let menu = Menu(sections, for: parent)
        let popover = Ref(gtk_popover_menu_new_from_model_full(cast(menu.model.pointer), GTK_POPOVER_MENU_NESTED))
        let focus = gtk_root_get_focus(gtk_widget_get_root(parent)).map { Ref($0) }
        gtk_widget_set_parent(cast(popover.pointer), parent)
        var anchor = GdkRectangle(x: Int32(point.x), y: Int32(point.y), width: 1, height: 1)
        gtk_popover_set_pointing_to(cast(popover.pointer), &anchor)
        gtk_popover_set_has_arrow(cast(popover.pointer), flag(false))
        gtk_widget_set_halign(cast(popover.pointer), GTK_ALIGN_START)
        connect(popover.pointer, "closed") { signal in
            // GTK would give the focus to the window's first widget.
            if let focus { gtk_widget_grab_focus(cast(focus.pointer)) }
            // The chosen action runs only after this, and is looked up through the parent.
            guard let closed = signal.pointer(0).map({ Ref($0) }) else { return }
            schedule { gtk_widget_unparent(cast(closed.pointer)) }
        }
        gtk_popover_popup(cast(popover.pointer))
    }
}

/// A `GMenu`, whose actions it gives to a widget.
@MainActor private struct Menu {
    let model = Ref(taking: g_menu_new())
    private let actions = Ref(taking: g_simple_action_group_new())
    private var actionCount = 0

    init(_ sections: [[MenuEntry]], for widget: WidgetPointer) {
        for entries in sections {
            let section = makeModel(of: entries)
            g_menu_append_section(cast(model.pointer), nil, cast(section.pointer))
        }
        gtk_widget_insert_action_group(widget, "menu", cast(actions.pointer))
    }

    private mutating func makeModel(of entries: [MenuEntry]) -> Ref {
        let model = Ref(taking: g_menu_new())
        for entry in entries {
            switch entry {
            case .command(let title, let action):
                g_menu_append(cast(model.pointer), Self.label(title), addCommand(action))
            case .toggle(let title, let isOn, let change):
                g_menu_append(cast(model.pointer), Self.label(title), addToggle(isOn: isOn, change))
            case .submenu(let title, let inner):
                let submenu = makeModel(of: inner)
                g_menu_append_submenu(cast(model.pointer), Self.label(title), cast(submenu.pointer))
            case .choice(let titles, let chosen, let choose):
                let name = addChoice(chosen: chosen, choose)
                for (index, title) in titles.enumerated() {
                    g_menu_append(cast(model.pointer), Self.label(title), "\(name)(\(index))")
                }
            }
        }
        return model
    }

    /// A single underscore would mark a key.
    private static func label(_ title: String) -> String { title.replacing("_", with: "__") }

    private mutating func addCommand(_ command: (() -> Void)?) -> String {
        let action = Ref(taking: g_simple_action_new(makeName(), nil))
        g_simple_action_set_enabled(cast(action.pointer), flag(command != nil))
        return add(action) { _ in command?() }
    }

    /// Space leaves the menu open, so the tick must follow.
    private mutating func addToggle(isOn: @escaping () -> Bool, _ change: @escaping (Bool) -> Void) -> String {
        let action = Ref(taking: g_simple_action_new_stateful(makeName(), nil, g_variant_new_boolean(flag(isOn()))))
        return add(action) { [pointer = action.pointer] _ in
            change(!isOn())
            g_simple_action_set_state(cast(pointer), g_variant_new_boolean(flag(isOn())))
        }
    }

    private mutating func addChoice(chosen: Int, _ choose: @escaping (Int) -> Void) -> String {
        let state = g_variant_new_int32(Int32(chosen))
        let action = Ref(taking: g_simple_action_new_stateful(makeName(), g_variant_get_type(state), state))
        return add(action) { [pointer = action.pointer] signal in
            guard let index = signal.pointer(1) else { return }
            g_simple_action_set_state(cast(pointer), cast(index))
            choose(Int(g_variant_get_int32(cast(index))))
        }
    }

    /// Returns the action's full name.
    private func add(_ action: Ref, onActivate: @escaping (Emission) -> Void) -> String {
        connect(action.pointer, "activate", onActivate)
        g_action_map_add_action(cast(actions.pointer), cast(action.pointer))
        return "menu." + String(cString: g_action_get_name(cast(action.pointer)))
    }

    private mutating func makeName() -> String {
        actionCount += 1
        return "entry-\(actionCount)"
    }
}
