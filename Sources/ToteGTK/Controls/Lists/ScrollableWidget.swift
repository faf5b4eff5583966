internal import ToteGTKSupport

/// A custom widget that a scrolled window takes without a viewport. Its behaviour reads the window's adjustments
/// itself, so the interface's properties are only stored.
@MainActor enum ScrollableWidget {
    private static let adjustments = [Attachment<Ref>("tote-hadjustment"), Attachment<Ref>("tote-vadjustment")]

    static let type: GType = {
        let type = g_type_register_static_simple(
            CustomWidget.type, CustomWidget.uniqueName("ToteScrollable"), guint(MemoryLayout<GtkWidgetClass>.size),
            { type, _ in type.map { type in initialize(cast(type)) } }, guint(MemoryLayout<GtkWidget>.size), nil,
            GTypeFlags(rawValue: 0))
        var interface = GInterfaceInfo()
        g_type_add_interface_static(type, gtk_scrollable_get_type(), &interface)
        return type
    }()

    private static func initialize(_ type: UnsafeMutablePointer<GObjectClass>) {
        type.pointee.set_property = { object, id, value, _ in
            guard let object, id <= 2 else { return }
            ScrollableWidget.adjustments[Int(id) - 1][object] = g_value_get_object(value).map { Ref($0) }
        }
        type.pointee.get_property = { object, id, value, _ in
            guard let object, id <= 2 else { return g_value_set_enum(value, 0) }
            g_value_set_object(value, ScrollableWidget.adjustments[Int(id) - 1][object]?.pointer)
        }
        for (index, name) in ["hadjustment", "vadjustment", "hscroll-policy", "vscroll-policy"].enumerated() {
            g_object_class_override_property(type, guint(index + 1), name)
        }
    }
}
