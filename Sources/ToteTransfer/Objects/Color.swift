import Foundation
internal import ToteBase

/// A colour in the sRGB colour space, whose components each run from 0 to 1.
///
/// A colour can be dragged to and from other apps. It may be used from any thread.
public struct Color: Hashable, Sendable {
    /// The amount of red, from 0 to 1.
    public var red: CGFloat
    /// The amount of green, from 0 to 1.
    public var green: CGFloat
    /// The amount of blue, from 0 to 1.
    public var blue: CGFloat
    /// The opacity, from 0 for transparent to 1 for opaque. The other components are not multiplied by it.
    public var alpha: CGFloat

    /// Makes a colour from its components.
    ///
    /// A component outside its range is stored as it is, and is clamped when the colour is transferred.
    ///
    /// - Parameters:
    ///   - red: The amount of red, from 0 to 1.
    ///   - green: The amount of green, from 0 to 1.
    ///   - blue: The amount of blue, from 0 to 1.
    ///   - alpha: The opacity, from 0 for transparent to 1 for opaque.
    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat = 1) {
        self.red = red
        self.green = green
        self.blue = blue
        self.alpha = alpha
    }

    /// Makes an opaque colour from a hexadecimal number.
    ///
    /// - Parameter rgb: The components in the form `0xRRGGBB`. The highest byte is ignored.
    public init(rgb: UInt32) {
        func component(at shift: UInt32) -> CGFloat { CGFloat((rgb >> shift) & 0xFF) / 255 }
        self.init(red: component(at: 16), green: component(at: 8), blue: component(at: 0))
    }

    /// A fully transparent colour.
    public static let clear = Color(red: 0, green: 0, blue: 0, alpha: 0)
    /// Opaque black.
    public static let black = Color(rgb: 0x000000)
    /// Opaque white.
    public static let white = Color(rgb: 0xFFFFFF)
    /// The red of the desktop's palette.
    public static let systemRed = Color(rgb: 0xE01B24)
    /// The green of the desktop's palette.
    public static let systemGreen = Color(rgb: 0x26A269)
    /// The blue of the desktop's palette.
    public static let systemBlue = Color(rgb: 0x3584E4)

    /// Returns the same colour with another opacity.
    ///
    /// - Parameter alpha: The opacity, from 0 to 1. It replaces the colour's own, and is not multiplied by it.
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
