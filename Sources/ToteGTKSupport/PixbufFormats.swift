import Foundation

/// What gdk-pixbuf's installed loaders can read.
public enum PixbufFormats {
    /// Each under the name that the MIME database prefers.
    public static let mimeTypes: Set<String> = {
        let formats = gdk_pixbuf_get_formats()
        defer { g_slist_free(formats) }
        let nodes = sequence(state: formats) { next -> gpointer? in
            defer { next = next?.pointee.next }
            return next?.pointee.data
        }
        return Set(nodes.flatMap { mimeTypes(ofFormat: cast($0)) })
    }()

    /// The type that some loader takes the bytes for.
    public static func mimeType(of data: Data) -> String? {
        let loader = PixbufLoader(for: data) { _ in .stop }
        try? loader.feed(data) { loader.format != nil }
        return loader.format.flatMap { mimeTypes(ofFormat: $0).first }
    }

    private static func mimeTypes(ofFormat format: OpaquePointer) -> [String] {
        guard let names = gdk_pixbuf_format_get_mime_types(format) else { return [] }
        defer { g_strfreev(names) }
        return (0..<Int(g_strv_length(names))).compactMap { takeString(g_content_type_from_mime_type(names[$0])) }
    }
}
