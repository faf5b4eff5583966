import Tote
internal import ToteGTKSupport

/// Finds a row's position where its factory has no signals to watch.
///
/// A row answers its own actions by passing its position to those of its list. For a moment, these stand in for them.
@MainActor final class RowQuestion {
    private let actions = Ref(taking: g_simple_action_group_new())
    private var answer: Int?

    init() {
        listen(to: "scroll-to-item", withParameter: "u") { g_variant_ref($0) }
        listen(to: "select-item", withParameter: "(ubb)") { g_variant_get_child_value($0, 0) }
    }

    /// Nil for a child that is no row.
    func position(of row: WidgetPointer) -> Int? {
        gtk_widget_insert_action_group(row, "list", cast(actions.pointer))
        defer { gtk_widget_insert_action_group(row, "list", nil) }
        gtk_widget_activate_action_variant(row, "listitem.scroll-to", nil)
        // GTK 4.8 has only this action, which a row that can't be selected ignores.
        if answer == nil {
            let neitherModifies = [g_variant_new_boolean(0), g_variant_new_boolean(0)]
            gtk_widget_activate_action_variant(row, "listitem.select", g_variant_new_tuple(neitherModifies, 2))
        }
        return answer.take()
    }

    /// `position` returns a new reference to the number in a parameter.
    private func listen(
        to name: String, withParameter signature: String, position: @escaping (OpaquePointer) -> OpaquePointer
    ) {
        let type = g_variant_type_new(signature)
        defer { g_variant_type_free(type) }
        let action = Ref(taking: g_simple_action_new(name, type))
        connect(action.pointer, "activate") { [weak self] signal in
            guard let number = signal.pointer(1).map({ position(cast($0)) }) else { return }
            defer { g_variant_unref(number) }
            let found = g_variant_get_uint32(number)
            self?.answer = found == GTK_INVALID_LIST_POSITION ? nil : Int(found)
        }
        g_action_map_add_action(cast(actions.pointer), cast(action.pointer))
    }
}
