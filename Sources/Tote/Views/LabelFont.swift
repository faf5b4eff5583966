import Foundation

/// A font that a label uses in place of the theme's.
///
/// Fonts are values, and may be used from any thread.
public struct LabelFont: Hashable, Sendable {
    /// How thick the strokes of the letters are. The raw values are the font weights of CSS.
    public enum Weight: Int, Sendable {
        /// The thinnest weight.
        case ultraLight = 100
        /// A very thin weight.
        case thin = 200
        /// A weight that is a little thinner than usual.
        case light = 300
        /// The usual weight.
        case regular = 400
        /// A weight that is a little thicker than usual.
        case medium = 500
        /// A weight that is nearly bold.
        case semibold = 600
        /// The usual weight for emphasis.
        case bold = 700
        /// A weight that is thicker than bold.
        case heavy = 800
        /// The thickest weight.
        case black = 900
    }

    /// The size of the font, as the height of an em. It is in the units of a view's frame, and not in printer's points.
    public var pointSize: CGFloat
    /// How thick the strokes of the letters are.
    public var weight: Weight
    /// Whether the letters slant.
    public var isItalic: Bool
    /// The name of the font family, or nil for the theme's family.
    public var family: String?

    /// Makes a font.
    ///
    /// - Parameters:
    ///   - size: The height of an em, in the units of a view's frame.
    ///   - weight: How thick the strokes of the letters are.
    ///   - isItalic: Whether the letters slant.
    ///   - family: The name of a font family, or nil for the theme's family.
    public init(size: CGFloat, weight: Weight = .regular, isItalic: Bool = false, family: String? = nil) {
        pointSize = size
        self.weight = weight
        self.isItalic = isItalic
        self.family = family
    }
}
