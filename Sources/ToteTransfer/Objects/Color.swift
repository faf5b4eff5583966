import Foundation

/// An sRGB colour. Each component runs from 0 to 1.
public struct Color: Hashable, Sendable {
    /// The red component.
    public var red: CGFloat
    /// The green component.
    public var green: CGFloat
    /// The blue component.
    public var blue: CGFloat
    /// The opacity. The other components are not multiplied by it.
    public var alpha: CGFloat

    /// Makes a colour from its components.
    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat = 1) {
        (self.red, self.green, self.blue, self.alpha) = (red, green, blue, alpha)
    }

    /// Makes an opaque colour from `0xRRGGBB`.
    public init(rgb: UInt32) {
        self.init(
            red: CGFloat(rgb >> 16 & 255) / 255, green: CGFloat(rgb >> 8 & 255) / 255, blue: CGFloat(rgb & 255) / 255)
    }

    /// No colour at all.
    public static let clear = Color(red: 0, green: 0, blue: 0, alpha: 0)
    /// Black.
    public static let black = Color(rgb: 0x000000)
    /// White.
    public static let white = Color(rgb: 0xFFFFFF)
    /// The desktop palette's red.
    public static let systemRed = Color(rgb: 0xE01B24)
    /// The desktop palette's green.
    public static let systemGreen = Color(rgb: 0x26A269)
    /// The desktop palette's blue.
    public static let systemBlue = Color(rgb: 0x3584E4)

    /// The same colour with another opacity.
    public func withAlphaComponent(_ alpha: CGFloat) -> Color {
        Color(red: red, green: green, blue: blue, alpha: alpha)
    }
}

extension Color: ItemProviderReading, ItemProviderWriting {
    public static var writableTypeIdentifiersForItemProvider: [String] { [ContentType.color.identifier] }

    public static var readableTypeIdentifiersForItemProvider: [String] { [ContentType.color.identifier] }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Color {
        // Qt writes this form on Wayland.
        if data.count == 7, data.first == UInt8(ascii: "#"),
            let rgb = UInt32(String(decoding: data.dropFirst(), as: UTF8.self), radix: 16)
        {
            return Color(rgb: rgb)
        }
        guard data.count == 8 else {
            throw ItemProviderError(.unexpectedValueClass, "A colour takes 8 bytes, but the source gave \(data.count).")
        }
        let parts = data.withUnsafeBytes { bytes in
            (0..<4).map { CGFloat(bytes.loadUnaligned(fromByteOffset: $0 * 2, as: UInt16.self)) / 65535 }
        }
        return Color(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3])
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        let parts = [red, green, blue, alpha].map { $0 > 0 ? UInt16((min($0, 1) * 65535).rounded()) : 0 }
        return answer(completionHandler) { parts.withUnsafeBytes { Data($0) } }
    }
}
