import Tote

extension LabelFont {
    /// The purpose of a text, from which a font is chosen.
    ///
    /// A style may be used from any thread.
    public enum TextStyle: Sendable {
        /// A style for titles. `largeTitle` is the largest, and `title3` the smallest.
        case largeTitle, title1, title2, title3
        /// A style for running text or for its headings.
        case headline, subheadline, body, callout
        /// A style for small print.
        case footnote, caption1, caption2
    }

    /// The usual size of text on a desktop.
    public static let labelFontSize: CGFloat = 15
    /// The same size as ``labelFontSize``.
    public static let systemFontSize = labelFontSize

    /// Makes a font of a named family. It never returns nil.
    ///
    /// - Parameters:
    ///   - name: The name of the family. If the system lacks it, the text shows in another one.
    ///   - size: The height of an em, in the units of a view's frame.
    public init?(name: String, size: CGFloat) { self.init(size: size, family: name) }

    /// Returns a font of the theme's family.
    ///
    /// - Parameters:
    ///   - size: The height of an em, in the units of a view's frame.
    ///   - weight: How thick the strokes are.
    public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> LabelFont {
        LabelFont(size: size, weight: weight)
    }

    /// Returns a bold font of the theme's family.
    ///
    /// - Parameter size: The height of an em, in the units of a view's frame.
    public static func boldSystemFont(ofSize size: CGFloat) -> LabelFont { LabelFont(size: size, weight: .bold) }

    /// Returns an italic font of the theme's family.
    ///
    /// - Parameter size: The height of an em, in the units of a view's frame.
    public static func italicSystemFont(ofSize size: CGFloat) -> LabelFont { LabelFont(size: size, isItalic: true) }

    /// Returns a font of the system's monospace family, whose letters all have the same width.
    ///
    /// - Parameters:
    ///   - size: The height of an em, in the units of a view's frame.
    ///   - weight: How thick the strokes are.
    public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> LabelFont {
        LabelFont(size: size, weight: weight, family: "monospace")
    }

    /// Returns the font for a purpose, at a size that suits a desktop.
    ///
    /// - Parameter style: What the text is for. Each style has a fixed size.
    public static func preferredFont(forTextStyle style: TextStyle) -> LabelFont {
        switch style {
        case .largeTitle: LabelFont(size: 30)
        case .title1: LabelFont(size: 25)
        case .title2: LabelFont(size: 20)
        case .title3: LabelFont(size: 18)
        case .headline: LabelFont(size: labelFontSize, weight: .semibold)
        case .body: LabelFont(size: labelFontSize)
        case .callout, .subheadline: LabelFont(size: 14)
        case .footnote, .caption1: LabelFont(size: 12)
        case .caption2: LabelFont(size: 11)
        }
    }

    /// Returns the same font at another size.
    ///
    /// - Parameter size: The height of an em, in the units of a view's frame.
    public func withSize(_ size: CGFloat) -> LabelFont {
        LabelFont(size: size, weight: weight, isItalic: isItalic, family: family)
    }
}

extension ViewExtras where Self: Label {
    /// The font of the label's text. Setting nil brings back the theme's font.
    public var font: LabelFont! {
        get { chosenFont ?? .preferredFont(forTextStyle: .body) }
        set { chosenFont = newValue }
    }
}
