import Foundation

/// A view that shows text. As on iOS, it takes no part in drags until `isUserInteractionEnabled` is set.
open class Label: View {
    /// Where text sits within a label's width.
    public enum Alignment: Sendable {
        /// At the side where lines begin.
        case natural
        /// In the middle.
        case center
        /// At the side where lines end.
        case trailing
    }

    /// The theme's styles of text.
    public enum Style: Sendable {
        /// Ordinary text.
        case body
        /// Dimmed.
        case secondary
        /// Bold.
        case heading
        /// Large and bold.
        case title
    }

    /// The size and weight of the text.
    public var style = Style.body { didSet { textDidChange(isResized: style != oldValue) } }

    /// The text, which is never read as markup.
    public var text: String? { didSet { textDidChange(isResized: text != oldValue) } }
    /// The colour of the text, or nil for the theme's.
    public var textColor: Color? { didSet { backing?.viewDidChange(.content) } }
    /// Where the text sits.
    public var textAlignment = Alignment.natural { didSet { backing?.viewDidChange(.content) } }
    /// The font in place of the theme's.
    package var chosenFont: LabelFont? { didSet { textDidChange(isResized: chosenFont != oldValue) } }
    /// The most lines to show, or 0 for no limit.
    public var numberOfLines = 1 { didSet { textDidChange(isResized: numberOfLines != oldValue) } }

    /// Makes an empty label.
    public override init(frame: CGRect = .zero) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    /// The size of the text, wrapped to a width. With no display, each character counts as 8 by 20 points.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        backing?.contentSize(within: size.width) ?? sizeWithoutFonts(within: size.width)
    }

    private func sizeWithoutFonts(within width: CGFloat) -> CGSize {
        let character = CGSize(width: 8, height: 20)
        let paragraphs = (text ?? "").split(separator: "\n", omittingEmptySubsequences: false)
        let lengths = paragraphs.map { CGFloat($0.count) * character.width }
        let room = max(width, character.width)
        var lineCount = lengths.reduce(0) { $0 + max(($1 / room).rounded(.up), 1) }
        if numberOfLines > 0 { lineCount = min(lineCount, CGFloat(numberOfLines)) }
        return CGSize(width: min(lengths.max() ?? 0, room), height: lineCount * character.height)
    }

    private func textDidChange(isResized: Bool) {
        backing?.viewDidChange(.content)
        if isResized { invalidateIntrinsicContentSize() }
    }
}

/// A view that shows a picture. As on iOS, it takes no part in drags until `isUserInteractionEnabled` is set.
open class ImageView: View {
    /// How a picture of another shape is shown.
    public enum ContentMode: Sendable {
        /// Whole, with empty space around it.
        case scaleAspectFit
        /// Cropped, so that it covers the view.
        case scaleAspectFill
    }

    /// The picture. It is decoded off the main thread, at the size that is shown.
    public var image: Image? {
        didSet {
            backing?.viewDidChange(.content)
            invalidateIntrinsicContentSize()
        }
    }
    /// How a picture of another shape is shown.
    public var contentMode = ContentMode.scaleAspectFit { didSet { backing?.viewDidChange(.appearance) } }

    /// Makes an empty image view.
    public override init(frame: CGRect = .zero) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    /// The picture's size, made smaller if it is wider than that.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        guard let whole = image?.size, whole.width > 0 else { return .zero }
        let scale = min(size.width / whole.width, 1)
        return CGSize(width: whole.width * scale, height: whole.height * scale)
    }
}

/// A spinner, in the middle of its frame. It turns for as long as it shows.
public final class ActivityIndicatorView: View {}
