@_exported import CToteGTK

// These are free functions, because members would leak into the modules that import ToteGTK.

public typealias WidgetPointer = UnsafeMutablePointer<GtkWidget>

/// Any pointer to a C object.
public protocol CPointer {}

extension UnsafeMutablePointer: CPointer {}
extension UnsafeMutableRawPointer: CPointer {}
extension OpaquePointer: CPointer {}

public func raw(_ pointer: some CPointer) -> UnsafeMutableRawPointer {
    unsafeBitCast(pointer, to: UnsafeMutableRawPointer.self)
}

/// What C's `GTK_WIDGET()` and its kin do.
public func cast<Target>(_ pointer: some CPointer) -> UnsafeMutablePointer<Target> {
    raw(pointer).assumingMemoryBound(to: Target.self)
}

public func cast(_ pointer: some CPointer) -> OpaquePointer { OpaquePointer(raw(pointer)) }

public func isInstance(_ pointer: some CPointer, of type: GType) -> Bool {
    g_type_check_instance_is_a(cast(pointer), type) != 0
}

public func flag(_ value: Bool) -> gboolean { value ? 1 : 0 }

/// Copies a string that the caller owns, and frees it.
public func takeString(_ text: UnsafeMutablePointer<CChar>?) -> String? {
    defer { g_free(text) }
    return text.map { String(cString: $0) }
}

/// Lends strings as an array that ends in NULL.
public func withCStrings<Value>(
    _ strings: [String], _ body: (UnsafeMutablePointer<UnsafePointer<CChar>?>) throws -> Value
) rethrows -> Value {
    var copies: [UnsafePointer<CChar>?] = strings.map { UnsafePointer(g_strdup($0)) } + [nil]
    defer { for copy in copies { g_free(UnsafeMutableRawPointer(mutating: copy)) } }
    return try body(&copies)
}

/// One reference to a GObject.
public final class Ref: @unchecked Sendable {
    public let pointer: UnsafeMutableRawPointer

    /// Takes over the caller's reference.
    public init(taking object: some CPointer) { pointer = raw(object) }

    /// Adds a reference, or takes over a floating one.
    public init(_ object: some CPointer) { pointer = g_object_ref_sink(raw(object)) }

    deinit { g_object_unref(pointer) }
}

/// A GObject that may go at any time.
public final class WeakRef: @unchecked Sendable {
    private let slot = UnsafeMutablePointer<GWeakRef>.allocate(capacity: 1)

    public init(_ object: some CPointer) { g_weak_ref_init(slot, raw(object)) }

    deinit {
        g_weak_ref_clear(slot)
        slot.deallocate()
    }

    public var object: Ref? { g_weak_ref_get(slot).map(Ref.init(taking:)) }
}

public func typeName(of object: some CPointer) -> String { String(cString: g_type_name_from_instance(cast(object))) }

/// A Swift value that C code holds as user data.
public final class UserData<Value> {
    private let value: Value

    private init(_ value: Value) { self.value = value }

    public static func retain(_ value: Value) -> gpointer { Unmanaged.passRetained(UserData(value)).toOpaque() }

    public static func peek(_ data: gpointer) -> Value {
        Unmanaged<UserData>.fromOpaque(data).takeUnretainedValue().value
    }

    public static func take(_ data: gpointer) -> Value {
        Unmanaged<UserData>.fromOpaque(data).takeRetainedValue().value
    }
}

public let releaseUserData: GDestroyNotify = { data in
    if let data { Unmanaged<AnyObject>.fromOpaque(data).release() }
}

/// A Swift value that lives as long as the GObject it is attached to.
public struct Attachment<Value>: Sendable {
    private let quark: GQuark

    public init(_ name: String) { quark = g_quark_from_string(name) }

    public subscript(object: some CPointer) -> Value? {
        get { g_object_get_qdata(cast(object), quark).map(UserData<Value>.peek) }
        nonmutating set {
            guard let newValue else { return g_object_set_qdata_full(cast(object), quark, nil, nil) }
            g_object_set_qdata_full(cast(object), quark, UserData<Value>.retain(newValue), releaseUserData)
        }
    }
}
