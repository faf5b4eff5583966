import Foundation
internal import ToteBase

/// A decoded picture, upright. It may be made and used on any thread.
public struct Bitmap: Sendable {
    /// Larger pictures are refused before they are decoded.
    public static let pixelLimit = 300_000_000
    private static let bytesPerPixel = 4
    /// The Exif orientations from this one on swap width and height.
    private static let firstTurnedOrientation = 5

    private let pixbuf: Ref
    /// Upright, before any scaling.
    public private(set) var originalSize = CGSize.zero
    /// The ICC profile that the pixels are in, if the picture has one.
    public private(set) var profile: Data?

    /// Decodes no larger than needed: `scale` is given the stored size, and answers with a factor.
    public init(data: Data, scale: @escaping (CGSize) -> CGFloat = { _ in 1 }) throws {
        if let size = HEIFHeader.declaredSize(in: data), Self.isTooLarge(size) { throw Self.tooLarge(size) }
        var stored = CGSize.zero
        let metadata = PictureMetadata(of: data)
        let loader = PixbufLoader(for: data) { size in
            stored = size
            if Self.isTooLarge(size) { return .stop }
            let factor = scale(size)
            if factor == 1 { return .keepSize }
            return .resize(CGSize(width: max(size.width * factor, 1), height: max(size.height * factor, 1)))
        }
        // A loader that was stopped fails too, with a message that says less.
        let outcome = Result { try loader.feed(metadata.bareData) { false } }
        if Self.isTooLarge(stored) { throw Self.tooLarge(stored) }
        try outcome.get()
        let noPixels = GLibError(tr(error: "The picture holds no pixels."))
        guard let decoded = loader.pixbuf else { throw noPixels }
        if let turn = metadata.orientation { gdk_pixbuf_set_option(cast(decoded.pointer), "orientation", String(turn)) }
        guard let upright = gdk_pixbuf_apply_embedded_orientation(cast(decoded.pointer)) else { throw noPixels }
        pixbuf = Ref(taking: upright)
        let isStoredSizeKnown = stored.width >= 1 && stored.height >= 1
        originalSize = isStoredSizeKnown ? Self.upright(stored, orientation: Self.orientation(of: decoded)) : size
        profile = metadata.profile ?? Self.option("icc-profile", of: decoded).flatMap { Data(base64Encoded: $0) }
    }

    /// The pixels stay their owner's, who may change them later.
    public init(borrowing pixbuf: OpaquePointer) { self.pixbuf = Ref(pixbuf) }

    /// A `GdkPixbufAnimation`, or nil for a still picture.
    public static func animation(in data: Data) -> Ref? {
        let loader = PixbufLoader(for: data) { isTooLarge($0) ? .stop : .keepSize }
        try? loader.feed(data) { false }
        guard let animation = loader.animation else { return nil }
        return gdk_pixbuf_animation_is_static_image(cast(animation.pointer)) == 0 ? animation : nil
    }

    /// Exif's number for the turn that the loader has left to do.
    private static func orientation(of pixbuf: Ref) -> Int? { option("orientation", of: pixbuf).flatMap { Int($0) } }

    private static func option(_ name: String, of pixbuf: Ref) -> String? {
        gdk_pixbuf_get_option(cast(pixbuf.pointer), name).map { String(cString: $0) }
    }

    private static func upright(_ size: CGSize, orientation: Int?) -> CGSize {
        guard let orientation, orientation >= firstTurnedOrientation else { return size }
        return CGSize(width: size.height, height: size.width)
    }

    private static func isTooLarge(_ size: CGSize) -> Bool { size.width * size.height > CGFloat(pixelLimit) }

    private init(taking pixbuf: OpaquePointer) { self.pixbuf = Ref(taking: pixbuf) }

    public static func tooLarge(_ size: CGSize) -> GLibError {
        GLibError(
            tr(
                error: "At {2} × {3} it is over the limit of {1} megapixels.", count: pixelLimit / 1_000_000,
                Int(size.width), Int(size.height)))
    }

    /// The upright size, from the header alone.
    public static func size(of data: Data) -> CGSize? {
        if let size = HEIFHeader.declaredSize(in: data), isTooLarge(size) { return size }
        let isJPEG = data.starts(with: [0xFF, 0xD8])
        var stored: CGSize?
        let metadata = PictureMetadata(of: data)
        let loader = PixbufLoader(for: data) { size in
            stored = size
            guard isJPEG else { return .stop }
            // The JPEG loader tells the orientation only with its buffer, which it can make at an eighth of the size.
            return .resize(CGSize(width: (size.width / 8).rounded(.up), height: (size.height / 8).rounded(.up)))
        }
        try? loader.feed(metadata.bareData) { isJPEG ? loader.pixbuf != nil : stored != nil }
        let toldByLoader = isJPEG ? loader.pixbuf.flatMap(orientation) : nil
        let orientation = toldByLoader ?? metadata.orientation ?? PictureMetadata.orientation(inExif: data)
        return stored.map { upright($0, orientation: orientation) }
    }

    public var size: CGSize {
        CGSize(
            width: Int(gdk_pixbuf_get_width(cast(pixbuf.pointer))),
            height: Int(gdk_pixbuf_get_height(cast(pixbuf.pointer))))
    }

    public var hasAlpha: Bool { gdk_pixbuf_get_has_alpha(cast(pixbuf.pointer)) != 0 }

    /// Red, green and blue, and perhaps alpha, of one byte each.
    public var channelCount: Int { Int(gdk_pixbuf_get_n_channels(cast(pixbuf.pointer))) }

    /// Lends each row of pixels, to be changed in place.
    public func forEachRow(_ change: (UnsafeMutableRawPointer) -> Void) {
        guard let first = gdk_pixbuf_get_pixels(cast(pixbuf.pointer)) else { return }
        let rowBytes = Int(gdk_pixbuf_get_rowstride(cast(pixbuf.pointer)))
        for row in 0..<Int(size.height) { change(first + row * rowBytes) }
    }

    /// A texture in the layout that both cairo and GL draw without converting it.
    public func makeTexture() -> Ref {
        let original = Ref(taking: gdk_texture_new_for_pixbuf(cast(pixbuf.pointer)))
        let width = Int(size.width)
        let height = Int(size.height)
        let rowBytes = gsize(width * Self.bytesPerPixel)
        let allBytes = rowBytes * gsize(height)
        let pixels: gpointer = g_malloc(allBytes)
        gdk_texture_download(cast(original.pointer), cast(pixels), rowBytes)
        let bytes = g_bytes_new_take(pixels, allBytes)
        defer { g_bytes_unref(bytes) }
        return Ref(
            taking: gdk_memory_texture_new(
                Int32(width), Int32(height), GDK_MEMORY_B8G8R8A8_PREMULTIPLIED, bytes, rowBytes))
    }

    /// `format` is a gdk-pixbuf name: png or jpeg. JPEG has no transparency, so that turns white.
    public func encoded(as format: String) throws -> Data {
        let isJPEG = format == "jpeg"
        let source = isJPEG && hasAlpha ? onWhite() : self
        let option = isJPEG ? (key: "quality", value: "90") : (key: "compression", value: "3")
        var buffer: UnsafeMutablePointer<gchar>?
        var length: gsize = 0
        try withCStrings([option.key]) { keys in
            _ = try withCStrings([option.value]) { values in
                try checked {
                    gdk_pixbuf_save_to_bufferv(
                        cast(source.pixbuf.pointer), &buffer, &length, format, cast(keys), cast(values), $0)
                }
            }
        }
        defer { g_free(buffer) }
        guard let buffer else { return Data() }
        return Data(bytes: buffer, count: Int(length))
    }

    /// gdk-pixbuf draws on a chequerboard, so both of its colours are white.
    private func onWhite() -> Bitmap {
        let white: guint32 = 0xFFFFFF
        let opaque: Int32 = 255
        let squareSize: Int32 = 8
        let flattened = gdk_pixbuf_composite_color_simple(
            cast(pixbuf.pointer), Int32(size.width), Int32(size.height), GDK_INTERP_NEAREST, opaque, squareSize, white,
            white)
        guard let flattened else { return self }
        return Bitmap(taking: flattened)
    }
}
