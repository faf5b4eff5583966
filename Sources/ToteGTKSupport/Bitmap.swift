import Foundation

/// A decoded picture, upright. It may be made and used on any thread.
public struct Bitmap: Sendable {
    /// Larger pictures are refused before they are decoded.
    public static let pixelLimit = 300_000_000

    private let pixbuf: Ref
    /// Upright, before any scaling.
    public private(set) var originalSize = CGSize.zero

    /// Decodes no larger than needed: `scale` is given the stored size, and answers with a factor.
    public init(data: Data, scale: @escaping (CGSize) -> CGFloat = { _ in 1 }) throws {
        if let size = Self.declaredHEIFSize(of: data), size.width * size.height > CGFloat(Self.pixelLimit) {
            throw Self.tooLarge(size)
        }
        var (refused, stored): (CGSize?, CGSize) = (nil, .zero)
        let loader = Loader { size in
            stored = size
            guard size.width * size.height <= CGFloat(Self.pixelLimit) else {
                refused = size
                return .zero
            }
            let factor = scale(size)
            return factor == 1 ? nil : CGSize(width: max(size.width * factor, 1), height: max(size.height * factor, 1))
        }
        let outcome = Result { try loader.feed(data) { false } }
        if let refused { throw Self.tooLarge(refused) }
        try outcome.get()
        guard let decoded = loader.pixbuf, let upright = gdk_pixbuf_apply_embedded_orientation(decoded) else {
            throw GLibError("The picture holds no pixels.")
        }
        pixbuf = Ref(taking: upright)
        let isTurned = gdk_pixbuf_get_option(decoded, "orientation").map(atoi) ?? 1 > 4
        originalSize =
            stored.height < 1 || stored.width < 1
            ? size : isTurned ? CGSize(width: stored.height, height: stored.width) : stored
    }

    /// The AVIF and HEIC loaders tell the size only after they have decoded everything.
    private static func declaredHEIFSize(of data: Data) -> CGSize? {
        guard data.dropFirst(4).starts(with: "ftyp".utf8) else { return nil }
        let sizes = data.prefix(1 << 16).ranges(of: Data([0, 0, 0, 20] + "ispe".utf8)).map { box in
            let numbers = [4, 8].map { data[box.upperBound...].dropFirst($0).prefix(4).reduce(0) { $0 << 8 | Int($1) } }
            return CGSize(width: numbers[0], height: numbers[1])
        }
        return sizes.max { $0.width * $0.height < $1.width * $1.height }
    }

    private init(taking pixbuf: OpaquePointer) { self.pixbuf = Ref(taking: pixbuf) }

    public static func tooLarge(_ size: CGSize) -> GLibError {
        GLibError(
            "At \(Int(size.width)) × \(Int(size.height)) it is over the limit of \(pixelLimit / 1_000_000) megapixels.")
    }

    /// The upright size, from the header alone.
    public static func size(of data: Data) -> CGSize? {
        if let size = declaredHEIFSize(of: data), size.width * size.height > CGFloat(pixelLimit) { return size }
        let isJPEG = data.starts(with: [0xFF, 0xD8])
        var stored: CGSize?
        // The JPEG loader tells the orientation only with its buffer, which it can make at an eighth of the size.
        let loader = Loader { size in
            stored = size
            return isJPEG ? CGSize(width: (size.width / 8).rounded(.up), height: (size.height / 8).rounded(.up)) : .zero
        }
        try? loader.feed(data) { isJPEG ? loader.pixbuf != nil : stored != nil }
        let orientation = loader.pixbuf.flatMap { gdk_pixbuf_get_option($0, "orientation") }.map(atoi) ?? 1
        return stored.map { orientation > 4 ? CGSize(width: $0.height, height: $0.width) : $0 }
    }

    public var size: CGSize {
        CGSize(
            width: Int(gdk_pixbuf_get_width(cast(pixbuf.pointer))),
            height: Int(gdk_pixbuf_get_height(cast(pixbuf.pointer))))
    }

    public var hasAlpha: Bool { gdk_pixbuf_get_has_alpha(cast(pixbuf.pointer)) != 0 }

    /// A texture in the layout that both cairo and GL draw without converting it.
    public func makeTexture() -> Ref {
        let original = Ref(taking: gdk_texture_new_for_pixbuf(cast(pixbuf.pointer)))
        let (width, height) = (Int(size.width), Int(size.height))
        let pixels: gpointer = g_malloc(gsize(width * height * 4))
        gdk_texture_download(cast(original.pointer), cast(pixels), gsize(width * 4))
        let bytes = g_bytes_new_take(pixels, gsize(width * height * 4))
        defer { g_bytes_unref(bytes) }
        return Ref(
            taking: gdk_memory_texture_new(
                Int32(width), Int32(height), GDK_MEMORY_B8G8R8A8_PREMULTIPLIED, bytes, gsize(width * 4)))
    }

    /// `format` is a gdk-pixbuf name: png or jpeg. JPEG has no transparency, so that turns white.
    public func encoded(as format: String) throws -> Data {
        let isJPEG = format == "jpeg"
        let source = isJPEG && hasAlpha ? onWhite() : self
        var (buffer, length): (UnsafeMutablePointer<gchar>?, gsize) = (nil, 0)
        try withCStrings([isJPEG ? "quality" : "compression"]) { keys in
            _ = try withCStrings([isJPEG ? "90" : "3"]) { values in
                try checked {
                    gdk_pixbuf_save_to_bufferv(
                        cast(source.pixbuf.pointer), &buffer, &length, format, cast(keys), cast(values), $0)
                }
            }
        }
        defer { g_free(buffer) }
        return buffer.map { Data(bytes: $0, count: Int(length)) } ?? Data()
    }

    private func onWhite() -> Bitmap {
        gdk_pixbuf_composite_color_simple(
            cast(pixbuf.pointer), Int32(size.width), Int32(size.height), GDK_INTERP_NEAREST, 255, 8, 0xFFFFFF, 0xFFFFFF
        ).map(Bitmap.init(taking:)) ?? self
    }
}

private struct Loader {
    private let loader = Ref(taking: gdk_pixbuf_loader_new())

    /// `resize` answers with the size to decode at: nil for the stored size, zero to stop.
    init(resize: @escaping (CGSize) -> CGSize?) {
        connectOnAnyThread(loader.pointer, "size-prepared") { signal in
            guard let sender = signal.pointer(0), let size = resize(CGSize(width: signal.int(1), height: signal.int(2)))
            else { return }
            gdk_pixbuf_loader_set_size(cast(sender), Int32(size.width.rounded()), Int32(size.height.rounded()))
        }
    }

    var pixbuf: OpaquePointer? { gdk_pixbuf_loader_get_pixbuf(cast(loader.pointer)) }

    func feed(_ data: Data, until isEnough: () -> Bool) throws {
        try data.withUnsafeBytes { bytes in
            for start in stride(from: 0, to: bytes.count, by: 1 << 16) where !isEnough() {
                let piece = bytes.baseAddress?.advanced(by: start).assumingMemoryBound(to: UInt8.self)
                // A failed write closes the loader.
                try checked {
                    gdk_pixbuf_loader_write(cast(loader.pointer), piece, gsize(min(1 << 16, bytes.count - start)), $0)
                }
            }
        }
        try checked { gdk_pixbuf_loader_close(cast(loader.pointer), $0) }
    }
}
