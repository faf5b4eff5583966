import Tote
internal import ToteBase
internal import ToteGTKSupport

/// Passes files into and out of a sandbox.
@MainActor enum FileTransferPortal {
    private static let busName = "org.freedesktop.portal.Documents"
    /// Folders work from xdg-desktop-portal 1.18.2 on. This is the first change of version after that.
    private static let firstVersionKnownToTakeFolders: UInt32 = 5
    /// D-Bus limits the descriptors in one message.
    private static let batchSize = 16

    nonisolated static var isSandboxed: Bool {
        let environment = ProcessInfo.processInfo.environment
        return access("/.flatpak-info", F_OK) == 0 || environment["SNAP"] != nil || environment["GTK_USE_PORTAL"] == "1"
    }

    nonisolated static var forSources: FilePortal {
        var portal = FilePortal(start: { try await export($0) }, stop: { await stop($0) })
        portal.isOnlyWayOut = isSandboxed
        return portal
    }

    /// Lets drags offer the portal's key from now on, if the desktop has a portal.
    static func discover() async {
        let arguments = [g_variant_new_string(busName), g_variant_new_string("version")]
        let version = try? await call("Get", arguments, on: "org.freedesktop.DBus.Properties", replyType: "(v)") {
            let number = g_variant_get_variant($0)
            defer { g_variant_unref(number) }
            return g_variant_get_uint32(number)
        }
        guard let version else { return }
        var services = TransferServices.current
        services.portal = forSources
        services.portal?.takesFolders = version >= firstVersionKnownToTakeFolders
        services.install()
    }

    static func retrieve(_ key: String) async throws -> [FilePath] {
        let arguments = [g_variant_new_string(key), options()]
        return try await call("RetrieveFiles", arguments, replyType: "(as)", read: paths(in:)) ?? []
    }

    private static func paths(in strings: OpaquePointer) -> [FilePath] {
        var count: gsize = 0
        let names = g_variant_get_strv(strings, &count)
        defer { g_free(names) }
        return UnsafeBufferPointer(start: names, count: Int(count)).compactMap { name in
            guard let name else { return nil }
            return FilePath(absolute: Array(String(cString: name).utf8))
        }
    }

    private static func export(_ files: [FilePath]) async throws -> String {
        // Receivers ask while the drag merely passes over them, so the key must work more than once.
        let reusable = g_variant_new_dict_entry(
            g_variant_new_string("autostop"), g_variant_new_variant(g_variant_new_boolean(0)))
        let reply = try await call("StartTransfer", [options([reusable])], replyType: "(s)") {
            String(cString: g_variant_get_string($0, nil))
        }
        let key = reply ?? ""
        do {
            try await add(files, to: key)
        } catch {
            await stop(key)
            throw error
        }
        return key
    }

    private static func add(_ files: [FilePath], to key: String) async throws {
        for start in stride(from: 0, to: files.count, by: batchSize) {
            let batch = files[start...].prefix(batchSize)
            for file in batch { try file.requireAvailability() }
            let opened = batch.map { open($0.cString, O_RDONLY | O_NONBLOCK | O_CLOEXEC) }
            let descriptors = opened.filter { $0 >= 0 }
            // The list closes them.
            let list = Ref(taking: g_unix_fd_list_new_from_array(descriptors, gint(descriptors.count)))
            let handles = array(of: "h", descriptors.indices.map { g_variant_new_handle(gint32($0)) })
            _ = try await call(
                "AddFiles", [g_variant_new_string(key), handles, options()], descriptors: list, replyType: "()"
            ) { _ in }
        }
    }

    private static func stop(_ key: String) async {
        _ = try? await call("StopTransfer", [g_variant_new_string(key)], replyType: "()") { _ in }
    }

    private static func options(_ entries: [OpaquePointer?] = []) -> OpaquePointer? { array(of: "{sv}", entries) }

    private static func array(of type: String, _ members: [OpaquePointer?]) -> OpaquePointer? {
        type.withCString { g_variant_new_array(OpaquePointer($0), members, gsize(members.count)) }
    }

    private static func call<Value>(
        _ method: String, _ arguments: [OpaquePointer?], on interface: String = "org.freedesktop.portal.FileTransfer",
        descriptors: Ref? = nil, replyType: String, read: (OpaquePointer) -> Value
    ) async throws -> Value? {
        let portal = SessionBus(name: busName, object: "/org/freedesktop/portal/documents", timeout: 5)
        return try await portal.call(
            method, arguments, on: interface, descriptors: descriptors, replyType: replyType, read: read)
    }
}
