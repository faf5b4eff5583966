import Foundation
internal import ToteGTKSupport

/// A decoded picture, ready to be drawn. Make it off the main thread.
public struct Pixels: Sendable {
    public static let limit = Bitmap.pixelLimit

    public let size: CGSize
    private let bitmap: Bitmap?
    let texture: Ref

    /// Decodes so that the width is about `width`, and neither side over `longest`. Only drawings are enlarged.
    /// With `keepsEncodable` it takes twice the memory.
    public init(decoding data: Data, width: CGFloat, longest: CGFloat, keepsEncodable: Bool = false) throws {
        let isDrawing = sniffMIMEType(of: data) == "image/svg+xml"
        let isTurned = data.starts(with: [0xFF, 0xD8]) ? Bitmap.size(of: data) : nil
        let bitmap = try Bitmap(data: data) { stored in
            min(
                width / max((isTurned ?? stored).width, 1), longest / max(stored.width, stored.height, 1),
                isDrawing ? .infinity : 1)
        }
        (size, texture, self.bitmap) = (bitmap.size, bitmap.makeTexture(), keepsEncodable ? bitmap : nil)
    }

    /// Upright, before any scaling. Known only while it is encodable.
    public var originalSize: CGSize { bitmap?.originalSize ?? size }

    public var byteCount: Int { Int(size.width * size.height) * 4 }

    /// As JPEG, or as PNG if it has transparency.
    public func encoded() -> Data? { bitmap.flatMap { try? $0.encoded(as: $0.hasAlpha ? "png" : "jpeg") } }

    /// The same picture without the means to encode it.
    public var forDrawing: Pixels { Pixels(size: size, bitmap: nil, texture: texture) }

    private init(size: CGSize, bitmap: Bitmap?, texture: Ref) {
        (self.size, self.bitmap, self.texture) = (size, bitmap, texture)
    }

    public static func mimeType(of data: Data) -> String { sniffMIMEType(of: data) }

    public static func mimeType(ofFileNamed name: String) -> String {
        takeString(g_content_type_guess(name, nil, 0, nil)) ?? ""
    }

    public static func checksum(of text: String) -> String {
        takeString(g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1)) ?? ""
    }
}

public final class Picture: Widget {
    /// With `fills` it is cropped to cover its space.
    public init(fills: Bool) {
        super.init(gtk_picture_new())
        gtk_picture_set_content_fit(cast(pointer), fills ? GTK_CONTENT_FIT_COVER : GTK_CONTENT_FIT_CONTAIN)
    }

    public func show(_ pixels: Pixels?) {
        let shown = pixels.map { paintable(for: $0.texture) }
        withExtendedLifetime(shown) { gtk_picture_set_paintable(cast(pointer), shown.map { cast($0.pointer) }) }
    }
}
