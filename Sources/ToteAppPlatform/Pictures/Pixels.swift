import Foundation
internal import ToteGTKSupport

/// A decoded picture, upright and in sRGB, ready to be drawn. Make it off the main thread.
public struct Pixels: Sendable {
    private static let bytesPerPixel = 4

    public let size: CGSize
    /// Whether it may have transparent parts.
    public let hasAlpha: Bool
    /// Kept only while the picture is encodable.
    private var bitmap: Bitmap?
    let texture: Ref

    /// Decodes so that the shorter side is about `shorter`, and neither side over `longest`. Only drawings are enlarged.
    /// With `keepsEncodable` it takes twice the memory.
    public init(decoding file: PictureFile, shorter: CGFloat, longest: CGFloat, keepsEncodable: Bool = false) throws {
        try file.requireLoader()
        let largestScale: CGFloat = file.isDrawing ? .infinity : 1
        let bitmap = try Bitmap(data: file.data) { stored in
            let scaleForShorter = shorter / max(min(stored.width, stored.height), 1)
            let scaleForLongest = longest / max(stored.width, stored.height, 1)
            return min(scaleForShorter, scaleForLongest, largestScale)
        }
        bitmap.convertToSRGB()
        self.init(bitmap, keepsEncodable: keepsEncodable)
    }

    init(_ bitmap: Bitmap, keepsEncodable: Bool) {
        size = bitmap.size
        hasAlpha = bitmap.hasAlpha
        texture = bitmap.makeTexture()
        if keepsEncodable { self.bitmap = bitmap }
    }

    /// The whole picture as a PNG file.
    public static func png(of file: PictureFile) throws -> Data {
        try file.requireLoader()
        let bitmap = try Bitmap(data: file.data)
        bitmap.convertToSRGB()
        return try bitmap.encoded(as: "png")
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
    public var forDrawing: Pixels {
        var copy = self
        copy.bitmap = nil
        return copy
    }

    public static func checksum(of text: String) -> String {
        takeString(g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1)) ?? ""
    }
}
