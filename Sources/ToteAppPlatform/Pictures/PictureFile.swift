import Foundation
internal import ToteGTKSupport

/// A picture's bytes, before they are decoded. Which pictures can be decoded depends on gdk-pixbuf's loaders.
public struct PictureFile: Sendable {
    /// The most bytes that a picture may have, packed or unpacked.
    public static let sizeLimit = 256 << 20
    /// The MIME types that the installed loaders read.
    public static let readableTypes = PixbufFormats.mimeTypes

    private static let packedSVG = "image/svg+xml-compressed"
    /// Debian's names for the loaders that gdk-pixbuf does not bring itself.
    private static let loaderPackages = [
        "image/webp": "webp-pixbuf-loader", "image/avif": "libavif-gdk-pixbuf", "image/heif": "heif-gdk-pixbuf",
        "image/jxl": "libjxl-gdk-pixbuf", "image/wmf": "libwmf-0.2-7-gtk", svgMIMEType: "librsvg2-common",
        packedSVG: "librsvg2-common",
    ]

    /// As told by the content.
    public let mimeType: String
    /// False if only a loader's guess speaks for the type, as it does for many files that are no pictures.
    public let isToldByMarks: Bool
    /// Unpacked, if it is a packed drawing.
    let data: Data

    public init(_ stored: Data) throws {
        let sniffed = sniffMIMEType(of: stored)
        // The loaders know some formats by marks too weak for the MIME database, such as TGA's.
        isToldByMarks = sniffed != "application/octet-stream"
        let unpacked = sniffed == "application/gzip" ? try Self.unpack(stored) : nil
        if let unpacked, sniffMIMEType(of: unpacked) == svgMIMEType {
            data = unpacked
            mimeType = Self.packedSVG
        } else {
            data = stored
            mimeType = isToldByMarks ? sniffed : PixbufFormats.mimeType(of: stored) ?? sniffed
        }
    }

    public var isPicture: Bool { mimeType.hasPrefix("image/") || Self.hasLoader(for: mimeType) }

    /// Upright, from the header alone.
    public var size: CGSize? {
        guard isPicture else { return nil }
        return HEIFHeader.uprightSize(in: data) ?? Bitmap.size(of: data)
    }

    /// Whether the file's start is enough to tell ``size``. The others may keep their orientation at their end.
    public var tellsSizeEarly: Bool { !["image/webp", "image/tiff"].contains(mimeType) && !isDrawing }

    var isDrawing: Bool { mimeType == svgMIMEType || mimeType == Self.packedSVG }

    public static func hasLoader(for mimeType: String) -> Bool {
        let unpacked = mimeType == packedSVG ? svgMIMEType : mimeType
        return readableTypes.contains(unpacked)
    }

    public static func mimeType(ofFileNamed name: String) -> String {
        takeString(g_content_type_guess(name, nil, 0, nil)) ?? ""
    }

    /// Says what to install for a type that no loader reads.
    public static func missingLoader(for mimeType: String) -> String {
        guard let package = loaderPackages[mimeType] else {
            return tr(error: "No gdk-pixbuf loader for {1} is installed.", mimeType)
        }
        return tr(
            error: "No gdk-pixbuf loader for {1} is installed. On Debian it is the package {2}.", mimeType, package)
    }

    func requireLoader() throws {
        // Translators: In all messages that start with “It”, that is a file or a dragged item whose name stands before.
        if data.isEmpty { throw GLibError(tr(error: "It is empty.")) }
        guard isPicture else { throw GLibError(tr(error: "It is {1}, not a picture.", mimeType)) }
        guard Self.hasLoader(for: mimeType) else { throw GLibError(Self.missingLoader(for: mimeType)) }
    }

    /// Nil if it is damaged. The loader for drawings would unpack one itself, but without any limit.
    private static func unpack(_ packed: Data) throws -> Data? {
        let bytes = packed.withUnsafeBytes { g_bytes_new($0.baseAddress, gsize($0.count)) }
        defer { g_bytes_unref(bytes) }
        let source = Ref(taking: g_memory_input_stream_new_from_bytes(bytes))
        let unpacker = Ref(taking: g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP))
        let stream = Ref(taking: g_converter_input_stream_new(cast(source.pointer), cast(unpacker.pointer)))
        var unpacked = Data()
        var piece = [UInt8](repeating: 0, count: 1 << 16)
        while unpacked.count <= sizeLimit {
            let count = g_input_stream_read(cast(stream.pointer), &piece, gsize(piece.count), nil, nil)
            if count < 0 { return nil }
            if count == 0 { return unpacked }
            unpacked.append(piece, count: count)
        }
        throw GLibError(tr(error: "Unpacked, it is over the limit of {1} MB.", sizeLimit >> 20))
    }
}
