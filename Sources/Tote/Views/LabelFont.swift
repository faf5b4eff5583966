import Foundation

/// A font for a label, in place of the theme's.
public struct LabelFont: Hashable, Sendable {
    /// How thick the strokes are. The raw values are those of CSS.
    public enum Weight: Int, Sendable {
        /// The thinnest.
        case ultraLight = 100
        /// Very thin.
        case thin = 200
        /// A little thinner than usual.
        case light = 300
        /// The usual weight.
        case regular = 400
        /// A little thicker than usual.
        case medium = 500
        /// Nearly bold.
        case semibold = 600
        /// The usual weight for emphasis.
        case bold = 700
        /// Thicker than bold.
        case heavy = 800
        /// The thickest.
        case black = 900
    }

    /// The height of an em, in the units of frames.
    public var pointSize: CGFloat
    /// How thick the strokes are.
    public var weight: Weight
    /// Whether the letters slant.
    public var isItalic: Bool
    /// The family's name, or nil for the theme's.
    public var family: String?

    /// Makes a font.
    public init(size: CGFloat, weight: Weight = .regular, isItalic: Bool = false, family: String? = nil) {
        pointSize = size
        self.weight = weight
        self.isItalic = isItalic
        self.family = family
    }
}
