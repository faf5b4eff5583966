import Tote

extension LabelFont {
    /// What a text is for.
    public enum TextStyle: Sendable {
        /// Titles, from the largest down.
        case largeTitle, title1, title2, title3
        /// Running text, and what heads it.
        case headline, subheadline, body, callout
        /// Small print.
        case footnote, caption1, caption2
    }

    /// The usual size of a desktop's text.
    public static let labelFontSize: CGFloat = 15
    /// The same.
    public static let systemFontSize = labelFontSize

    /// A font of a family. If the system lacks the family, it shows another.
    public init?(name: String, size: CGFloat) { self.init(size: size, family: name) }

    /// The theme's family.
    public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> LabelFont {
        LabelFont(size: size, weight: weight)
    }

    /// The theme's family, in bold.
    public static func boldSystemFont(ofSize size: CGFloat) -> LabelFont { LabelFont(size: size, weight: .bold) }

    /// The theme's family, in italics.
    public static func italicSystemFont(ofSize size: CGFloat) -> LabelFont { LabelFont(size: size, isItalic: true) }

    /// A family whose letters are all as wide.
    public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> LabelFont {
        LabelFont(size: size, weight: weight, family: "monospace")
    }

    /// A font for a purpose, at a size that suits a desktop.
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

    /// The same font at another size.
    public func withSize(_ size: CGFloat) -> LabelFont {
        LabelFont(size: size, weight: weight, isItalic: isItalic, family: family)
    }
}

extension ViewExtras where Self: Label {
    /// The font of the text. Setting nil brings the theme's back.
    public var font: LabelFont! {
        get { chosenFont ?? .preferredFont(forTextStyle: .body) }
        set { chosenFont = newValue }
    }
}
