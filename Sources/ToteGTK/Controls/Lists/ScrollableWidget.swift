internal import ToteGTKSupport

/// A custom widget that a scrolled window takes without a viewport. Its behaviour reads the window's adjustments
/// itself, so the interface's properties are only stored.
@MainActor enum ScrollableWidget {
    /// The raw value is the property's id.
    private enum Property: guint, CaseIterable {
        case horizontalAdjustment = 1
        case verticalAdjustment, horizontalPolicy, verticalPolicy

        var name: String {
            switch self {
            case .horizontalAdjustment: "hadjustment"
            case .verticalAdjustment: "vadjustment"
            case .horizontalPolicy: "hscroll-policy"
            case .verticalPolicy: "vscroll-policy"
            }
        }

        /// Nil for a policy, which never changes.
        var storage: Attachment<Ref>? {
            switch self {
            case .horizontalAdjustment, .verticalAdjustment: Attachment("tote-\(name)")
            case .horizontalPolicy, .verticalPolicy: nil
            }
        }
    }

    static let type: GType = {
        let type = registerType(
            "ToteScrollable", parent: CustomWidget.type, class: GtkWidgetClass.self, instance: GtkWidget.self
        ) { type, _ in
            if let type { ScrollableWidget.initialize(cast(type)) }
        }
        var interface = GInterfaceInfo()
        g_type_add_interface_static(type, gtk_scrollable_get_type(), &interface)
        return type
    }()

    private static func initialize(_ type: UnsafeMutablePointer<GObjectClass>) {
        type.pointee.set_property = { object, id, value, _ in
            guard let object, let storage = Property(rawValue: id)?.storage else { return }
            storage[object] = g_value_get_object(value).map { Ref($0) }
        }
        type.pointee.get_property = { object, id, value, _ in
            guard let object, let storage = Property(rawValue: id)?.storage else {
                return g_value_set_enum(value, gint(GTK_SCROLL_MINIMUM.rawValue))
            }
            g_value_set_object(value, storage[object]?.pointer)
        }
        for property in Property.allCases { g_object_class_override_property(type, property.rawValue, property.name) }
    }
}
