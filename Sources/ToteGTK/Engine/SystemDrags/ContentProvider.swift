import Tote
internal import ToteGTKSupport
import ToteWire

/// A `GdkContentProvider` that produces each format when it is asked for.
@MainActor enum ContentProvider {
    typealias Server = @MainActor (_ format: String, _ write: @escaping OutgoingOffer.Writer) async throws -> Void

    private typealias Content = (formats: [String], serve: Server)

    private static let contents = Attachment<Content>("tote-content")

    private static let type = registerType(
        "ToteContentProvider", parent: gdk_content_provider_get_type(), class: GdkContentProviderClass.self,
        instance: GdkContentProvider.self
    ) { type, _ in
        if let type { ContentProvider.initialize(cast(type)) }
    }

    /// Offers the formats that the server can send, by the names that it needs. Other backends of GDK get them all.
    static func make(formats: [String], on server: (any DisplayServer)?, serve: @escaping Server) -> Ref {
        let offered = server?.offeredNames(of: formats) ?? formats.map { (name: $0, format: $0) }
        let serveByName: Server = { name, write in
            let format = offered.first { $0.name == name }?.format
            try await serve(format ?? name, write)
        }
        let provider = Ref(taking: g_object_new_with_properties(type, 0, nil, nil))
        contents[provider.pointer] = (offered.map(\.name), serveByName)
        return provider
    }

    static func empty(_ provider: Ref) { contents[provider.pointer] = nil }

    static func names(in formats: OpaquePointer?) -> [String] {
        var count: gsize = 0
        let names = gdk_content_formats_get_mime_types(formats, &count)
        return UnsafeBufferPointer(start: names, count: Int(count)).compactMap { $0.map(String.init(cString:)) }
    }

    private static func initialize(_ type: UnsafeMutablePointer<GdkContentProviderClass>) {
        type.pointee.ref_formats = { provider in
            let content = provider.flatMap { ContentProvider.contents[$0] }
            let formats = content?.formats ?? []
            return withCStrings(formats) { gdk_content_formats_new($0, guint(formats.count)) }
        }
        type.pointee.write_mime_type_async = { provider, format, stream, _, cancellable, callback, data in
            guard let provider, let format, let stream else { return }
            ContentProvider.write(
                String(cString: format), from: Ref(provider), to: Ref(stream),
                task: Ref(taking: g_task_new(provider, cancellable, callback, data)))
        }
        type.pointee.write_mime_type_finish = { _, result, error in g_task_propagate_boolean(result, error) }
    }

    private static func write(_ format: String, from provider: Ref, to stream: Ref, task: Ref) {
        let pipe = PipeEnd(behind: stream)
        // At once, since the receiver may finish, and the provider be emptied, before the task has begun.
        let serve = contents[provider.pointer]?.serve
        Task {
            do {
                try await serve?(format) { chunk, _ in
                    if let pipe { try await pipe.write(chunk) } else { try await write(chunk, to: stream) }
                }
                g_task_return_boolean(cast(task.pointer), 1)
            } catch {
                let code = gint(G_IO_ERROR_FAILED.rawValue)
                let failure = g_error_new_literal(g_io_error_quark(), code, error.localizedDescription)
                g_task_return_error(cast(task.pointer), failure)
            }
        }
    }

    private static func write(_ chunk: Data, to stream: Ref) async throws {
        // The bytes of a `Data` can't be lent across an `await`.
        let copy = chunk.withUnsafeBytes { g_memdup2($0.baseAddress, gsize($0.count)) }
        guard let copy else { return }
        defer { g_free(copy) }
        try await awaitGIO(timeout: TransferLimits.writeStall) {
            g_output_stream_write_all_async(
                cast(stream.pointer), copy, gsize(chunk.count), G_PRIORITY_DEFAULT, $0, $1, $2)
        } finish: {
            g_output_stream_write_all_finish(cast(stream.pointer), $0, nil, $1)
        }
    }
}
