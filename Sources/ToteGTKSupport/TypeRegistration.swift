/// Registers a GObject class that adds no fields to those of `Class` and `Instance`.
public func registerType<Class, Instance>(
    _ name: String, parent: GType, class: Class.Type, instance: Instance.Type, initializeClass: GClassInitFunc
) -> GType {
    // Two copies of Tote can meet in one process.
    var unusedName = name
    while g_type_from_name(unusedName) != 0 { unusedName += "_" }
    return g_type_register_static_simple(
        parent, unusedName, guint(MemoryLayout<Class>.size), initializeClass, guint(MemoryLayout<Instance>.size), nil,
        GTypeFlags(rawValue: 0))
}
