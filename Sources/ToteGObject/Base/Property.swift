import Foundation
import ToteGTKSupport

/// A property of an ``ObjectClass``. `gobject/tote.h` says what each means.
struct Property: Sendable {
    enum Kind: Sendable {
        case boolean(default: Bool)
        case fraction
        case string
        case flags(@Sendable () -> GType, default: UInt32)
        case object(@Sendable () -> GType)
    }

    enum Access: Sendable { case readOnly, constructOnly, readWrite }

    let name: String
    let kind: Kind
    let access: Access

    init(_ name: String, _ kind: Kind, _ access: Access = .readWrite) {
        self.name = name
        self.kind = kind
        self.access = access
    }

    static let widget = Property("widget", .object { gtk_widget_get_type() }, .constructOnly)
    static let enabled = Property("enabled", .boolean(default: true))

    func makeSpecification() -> UnsafeMutablePointer<GParamSpec> {
        switch kind {
        case .boolean(let standard): g_param_spec_boolean(name, nil, nil, flag(standard), flags)
        case .fraction: g_param_spec_double(name, nil, nil, 0, 1, 0, flags)
        case .string: g_param_spec_string(name, nil, nil, nil, flags)
        case .flags(let type, let standard): g_param_spec_flags(name, nil, nil, type(), standard, flags)
        case .object(let type): g_param_spec_object(name, nil, nil, type(), flags)
        }
    }

    private var flags: GParamFlags {
        switch access {
        case .readOnly: TOTE_READ_ONLY
        case .constructOnly: TOTE_CONSTRUCT_ONLY
        case .readWrite: TOTE_READ_WRITE
        }
    }
}

/// The values of one object's properties.
final class PropertySlots {
    var isConstructed = false
    private var values: [String: GValue] = [:]
    /// The widget keeps the object alive, so the object must not keep the widget.
    private var widget: WeakRef?

    deinit {
        for var value in values.values { g_value_unset(&value) }
    }

    func store(_ value: UnsafePointer<GValue>, as name: String) {
        guard name != Property.widget.name else {
            widget = g_value_get_object(value).map(WeakRef.init)
            return
        }
        var copy = GValue()
        g_value_init(&copy, value.pointee.g_type)
        g_value_copy(value, &copy)
        if var old = values.updateValue(copy, forKey: name) { g_value_unset(&old) }
    }

    func load(_ specification: UnsafeMutablePointer<GParamSpec>, into result: UnsafeMutablePointer<GValue>) {
        let name = String(cString: specification.pointee.name)
        if name == Property.widget.name {
            let kept = widget?.object
            return withExtendedLifetime(kept) { g_value_set_object(result, kept?.pointer) }
        }
        guard var value = values[name] else { return g_param_value_set_default(specification, result) }
        g_value_copy(&value, result)
    }
}
