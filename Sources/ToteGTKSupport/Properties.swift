/// A value that can be a GObject property.
public protocol PropertyValue {
    static func read(_ value: UnsafePointer<GValue>) -> Self
    static var valueType: GType { get }
    static func write(_ content: Self, to value: UnsafeMutablePointer<GValue>)
}

extension Bool: PropertyValue {
    public static var valueType: GType { g_type_from_name("gboolean") }
    public static func read(_ value: UnsafePointer<GValue>) -> Bool { g_value_get_boolean(value) != 0 }
    public static func write(_ content: Bool, to value: UnsafeMutablePointer<GValue>) {
        g_value_set_boolean(value, flag(content))
    }
}

extension Int: PropertyValue {
    public static var valueType: GType { g_type_from_name("gint") }
    public static func read(_ value: UnsafePointer<GValue>) -> Int { Int(g_value_get_int(value)) }
    public static func write(_ content: Int, to value: UnsafeMutablePointer<GValue>) {
        g_value_set_int(value, gint(clamping: content))
    }
}

extension String: PropertyValue {
    public static var valueType: GType { g_type_from_name("gchararray") }
    public static func read(_ value: UnsafePointer<GValue>) -> String {
        g_value_get_string(value).map(String.init(cString:)) ?? ""
    }
    public static func write(_ content: String, to value: UnsafeMutablePointer<GValue>) {
        g_value_set_string(value, content)
    }
}

/// Lends a `GValue` that holds `content`.
public func withValue<Content: PropertyValue, Result>(
    _ content: Content, _ body: (UnsafeMutablePointer<GValue>) -> Result
) -> Result {
    var value = GValue()
    g_value_init(&value, Content.valueType)
    defer { g_value_unset(&value) }
    Content.write(content, to: &value)
    return body(&value)
}

public func property<Content: PropertyValue>(_ name: String, of object: some CPointer) -> Content {
    var value = GValue()
    g_value_init(&value, Content.valueType)
    defer { g_value_unset(&value) }
    g_object_get_property(cast(object), name, &value)
    return Content.read(&value)
}

public func flagsProperty(_ name: String, of object: some CPointer) -> UInt32 {
    var value = GValue()
    defer { g_value_unset(&value) }
    g_object_get_property(cast(object), name, &value)
    return g_value_get_flags(&value)
}

/// Nil too if the object has no such property.
public func objectProperty(_ name: String, of object: some CPointer) -> Ref? {
    // An object begins with a pointer to its class.
    let objectClass = raw(object).load(as: UnsafeMutablePointer<GObjectClass>.self)
    guard g_object_class_find_property(objectClass, name) != nil else { return nil }
    var value = GValue()
    defer { g_value_unset(&value) }
    g_object_get_property(cast(object), name, &value)
    return g_value_dup_object(&value).map(Ref.init(taking:))
}

public func setProperty(_ name: String, of object: some CPointer, to content: some PropertyValue) {
    withValue(content) { g_object_set_property(cast(object), name, $0) }
}

/// Makes a widget with an accessible role, which can be set only at construction.
@MainActor public func makeWidget(_ type: GType, role: GtkAccessibleRole) -> WidgetPointer {
    var value = GValue()
    g_value_init(&value, gtk_accessible_role_get_type())
    g_value_set_enum(&value, gint(role.rawValue))
    return cast(withCStrings(["accessible-role"]) { g_object_new_with_properties(type, 1, $0, &value) })
}

@MainActor public func setAccessibleName(of widget: some CPointer, to name: String?) {
    var key = GTK_ACCESSIBLE_PROPERTY_LABEL
    guard let name else { return gtk_accessible_reset_property(cast(widget), key) }
    withValue(name) { gtk_accessible_update_property_value(cast(widget), 1, &key, $0) }
}
