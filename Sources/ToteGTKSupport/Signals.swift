import Foundation

/// The arguments of one signal. Index 0 is the sender.
public struct Emission {
    fileprivate let values: UnsafePointer<GValue>
    fileprivate let result: UnsafeMutablePointer<GValue>?

    public func pointer(_ index: Int) -> UnsafeMutableRawPointer? { g_value_peek_pointer(values + index) }
    public func double(_ index: Int) -> Double { g_value_get_double(values + index) }
    public func int(_ index: Int) -> Int { Int(g_value_get_int(values + index)) }
    public func enumeration(_ index: Int) -> Int { Int(g_value_get_enum(values + index)) }
    public func string(_ index: Int) -> String { g_value_get_string(values + index).map(String.init(cString:)) ?? "" }
    public func reply(_ isHandled: Bool) { g_value_set_boolean(result, flag(isHandled)) }
    public func reply(flags: UInt32) { g_value_set_flags(result, flags) }
}

/// A connected handler. It stays connected when this goes.
public final class Connection {
    fileprivate let closure: UnsafeMutablePointer<GClosure>

    fileprivate init(_ closure: UnsafeMutablePointer<GClosure>) { self.closure = g_closure_ref(closure) }

    deinit { g_closure_unref(closure) }

    /// Safe even if the sender is gone.
    public func disconnect() { g_closure_invalidate(closure) }
}

private typealias Handler = (Emission) -> Void

/// Connects to a signal that is emitted on the main thread.
@MainActor @discardableResult
public func connect(
    _ object: some CPointer, _ signal: String, after: Bool = false, _ handler: @escaping (Emission) -> Void
) -> Connection {
    connectOnAnyThread(object, signal, after: after, handler)
}

@discardableResult
public func connectOnAnyThread(
    _ object: some CPointer, _ signal: String, after: Bool = false, _ handler: @escaping (Emission) -> Void
) -> Connection {
    let data = UserData<Handler>.retain(handler)
    let closure: UnsafeMutablePointer<GClosure> = g_closure_new_simple(guint(MemoryLayout<GClosure>.size), data)
    g_closure_add_finalize_notifier(closure, data) { data, _ in releaseUserData(data) }
    g_closure_set_meta_marshal(closure, data) { _, result, _, values, _, data in
        guard let values, let data else { return }
        let handler = UserData<Handler>.peek(data)
        handler(Emission(values: values, result: result))
    }
    let connection = Connection(closure)
    g_signal_connect_closure(raw(object), signal, closure, flag(after))
    return connection
}

/// Runs `action` on the main thread when a widget is disposed of.
///
/// A garbage collector may drop the last reference on any thread. The widget is then kept until the main one has come.
@MainActor @discardableResult
public func whenDestroyed(_ widget: WidgetPointer, _ action: @escaping @MainActor () -> Void) -> Connection {
    connectOnAnyThread(widget, "destroy") { @Sendable signal in
        if Thread.isMainThread { return MainActor.assumeIsolated(action) }
        // A pointer is not `Sendable`, and a number is.
        let address = UInt(bitPattern: g_object_ref(signal.pointer(0)))
        DispatchQueue.main.async {
            action()
            g_object_unref(gpointer(bitPattern: address))
        }
    }
}

/// Runs `action` from the main loop, and returns the id for `g_source_remove`.
@MainActor @discardableResult
public func schedule(after seconds: Double = 0, priority: Int32 = G_PRIORITY_DEFAULT, _ action: @escaping () -> Void)
    -> guint
{
    let callback: GSourceFunc = { data in
        guard let data else { return G_SOURCE_REMOVE }
        let action = UserData<() -> Void>.peek(data)
        action()
        return G_SOURCE_REMOVE
    }
    let milliseconds = guint((seconds * 1000).rounded(.up))
    return g_timeout_add_full(priority, milliseconds, callback, UserData.retain(action), releaseUserData)
}
