import Foundation
internal import ToteBase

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
        self.red = red
        self.green = green
        self.blue = blue
        self.alpha = alpha
    }

    /// Makes an opaque colour from `0xRRGGBB`.
    public init(rgb: UInt32) {
        func component(at shift: UInt32) -> CGFloat { CGFloat((rgb >> shift) & 0xFF) / 255 }
        self.init(red: component(at: 16), green: component(at: 8), blue: component(at: 0))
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
        if let color = Color(hexText: data) { return color }
        guard data.count == 8 else {
            throw ItemProviderError(
                .unexpectedValueClass, tr(error: "A colour takes 8 bytes, but the source gave {1}.", count: data.count))
        }
        let values = data.withUnsafeBytes { bytes in
            stride(from: 0, to: bytes.count, by: 2).map { bytes.loadUnaligned(fromByteOffset: $0, as: UInt16.self) }
        }
        let parts = values.map { CGFloat($0) / CGFloat(UInt16.max) }
        return Color(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3])
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        let values = [red, green, blue, alpha].map(Self.wireValue)
        return answer(completionHandler) { values.withUnsafeBytes { Data($0) } }
    }

    /// Reads `#RRGGBB`.
    private init?(hexText data: Data) {
        guard data.count == "#RRGGBB".count, data.first == UInt8(ascii: "#") else { return nil }
        guard let rgb = UInt32(String(decoding: data.dropFirst(), as: UTF8.self), radix: 16) else { return nil }
        self.init(rgb: rgb)
    }

    /// A component out of range is clamped, and NaN becomes zero.
    private static func wireValue(of component: CGFloat) -> UInt16 {
        guard component > 0 else { return 0 }
        return UInt16((min(component, 1) * CGFloat(UInt16.max)).rounded())
    }
}
