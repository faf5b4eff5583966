import Foundation
internal import ToteGTKSupport

/// A decoded picture, ready to be drawn. Make it off the main thread.
public struct Pixels: Sendable {
    public static let limit = Bitmap.pixelLimit

    private static let jpegSignature: [UInt8] = [0xFF, 0xD8]
    private static let bytesPerPixel = 4

    public let size: CGSize
    /// Kept only while the picture is encodable.
    private let bitmap: Bitmap?
    let texture: Ref

    /// Decodes so that the width is about `width`, and neither side over `longest`. Only drawings are enlarged.
    /// With `keepsEncodable` it takes twice the memory.
    public init(decoding data: Data, width: CGFloat, longest: CGFloat, keepsEncodable: Bool = false) throws {
        let isDrawing = sniffMIMEType(of: data) == "image/svg+xml"
        let largestScale: CGFloat = isDrawing ? .infinity : 1
        // A JPEG may be stored on its side, and `width` is that of the upright picture.
        let uprightSize = data.starts(with: Self.jpegSignature) ? Bitmap.size(of: data) : nil
        let bitmap = try Bitmap(data: data) { storedSize in
            let scaleForWidth = width / max((uprightSize ?? storedSize).width, 1)
            let scaleForLongest = longest / max(storedSize.width, storedSize.height, 1)
            return min(scaleForWidth, scaleForLongest, largestScale)
        }
        self.init(size: bitmap.size, bitmap: keepsEncodable ? bitmap : nil, texture: bitmap.makeTexture())
    }

    private init(size: CGSize, bitmap: Bitmap?, texture: Ref) {
        self.size = size
        self.bitmap = bitmap
        self.texture = texture
    }

    /// Upright, before any scaling. Known only while it is encodable.
    public var originalSize: CGSize { bitmap?.originalSize ?? size }

    public var byteCount: Int { Int(size.width * size.height) * Self.bytesPerPixel }

    /// As JPEG, or as PNG if it has transparency.
    public func encoded() -> Data? {
        guard let bitmap else { return nil }
        return try? bitmap.encoded(as: bitmap.hasAlpha ? "png" : "jpeg")
    }

    /// The same picture without the means to encode it.
    public var forDrawing: Pixels { Pixels(size: size, bitmap: nil, texture: texture) }

    public static func mimeType(of data: Data) -> String { sniffMIMEType(of: data) }

    public static func mimeType(ofFileNamed name: String) -> String {
        takeString(g_content_type_guess(name, nil, 0, nil)) ?? ""
    }

    public static func checksum(of text: String) -> String {
        takeString(g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1)) ?? ""
    }
}
