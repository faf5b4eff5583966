import Tote
internal import ToteBase
internal import ToteGTKSupport

/// Method calls on the session's D-Bus.
@MainActor struct SessionBus {
    /// The portal ends a transfer when the connection that started it closes.
    private static var connection: Ref?

    let name: String
    let object: String
    let timeout: TimeInterval
    var flags = GDBusCallFlags(rawValue: 0)

    /// `read` is given the reply's first value.
    func call<Value>(
        _ method: String, _ arguments: [OpaquePointer?], on interface: String, descriptors: Ref? = nil,
        replyType: String, read: (OpaquePointer) -> Value
    ) async throws -> Value? {
        let parameters = g_variant_ref_sink(g_variant_new_tuple(arguments, gsize(arguments.count)))
        defer { g_variant_unref(parameters) }
        let bus = try await Self.connect()
        let reply = try await awaitGIO { cancellable, callback, data in
            replyType.withCString {
                g_dbus_connection_call_with_unix_fd_list(
                    cast(bus.pointer), name, object, interface, method, parameters, OpaquePointer($0), flags,
                    gint(timeout * 1000), descriptors.map { cast($0.pointer) }, cancellable, callback, data)
            }
        } finish: {
            g_dbus_connection_call_with_unix_fd_list_finish(cast(bus.pointer), nil, $0, $1)
        }
        defer { g_variant_unref(reply) }
        guard g_variant_n_children(reply) > 0, let value = g_variant_get_child_value(reply, 0) else { return nil }
        defer { g_variant_unref(value) }
        return read(value)
    }

    /// Nil if no program has the name.
    static func processID(of name: String) async throws -> Int? {
        let daemon = "org.freedesktop.DBus"
        let bus = SessionBus(name: daemon, object: "/org/freedesktop/DBus", timeout: 5)
        do {
            let arguments = [g_variant_new_string(name)]
            return try await bus.call("GetConnectionUnixProcessID", arguments, on: daemon, replyType: "(u)") {
                Int(g_variant_get_uint32($0))
            }
        } catch is GLibError {
            return nil
        }
    }

    private static func connect() async throws -> Ref {
        let bus: OpaquePointer? = try await awaitGIO {
            g_bus_get(G_BUS_TYPE_SESSION, $0, $1, $2)
        } finish: {
            g_bus_get_finish($0, $1)
        }
        guard let bus else { throw GLibError(tr(error: "There is no session bus.")) }
        let kept = Ref(taking: bus)
        connection = kept
        return kept
    }
}
