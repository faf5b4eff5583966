import Foundation

/// A view that shows text which the user can't edit.
///
/// A label takes no part in drags until you set its `isUserInteractionEnabled` to true. Like every view, it belongs to
/// the main actor.
open class Label: View {
    /// Where the text sits within a label's width.
    public enum Alignment: Sendable {
        /// The text sits at the side where lines begin, which is the left in English.
        case natural
        /// The text sits in the middle.
        case center
        /// The text sits at the side where lines end, which is the right in English.
        case trailing
    }

    /// The styles of text that the desktop's theme provides.
    public enum Style: Sendable {
        /// The style of ordinary text.
        case body
        /// A dimmed style, for text that matters less.
        case secondary
        /// A bold style, for a heading.
        case heading
        /// A large and bold style, for a title.
        case title
    }

    /// The theme's style for the text, which gives it its size and weight. The default is `.body`.
    public var style = Style.body { didSet { textDidChange(isResized: style != oldValue) } }

    /// The text that the label shows, or nil for none. It is never read as markup.
    public var text: String? { didSet { textDidChange(isResized: text != oldValue) } }
    /// The colour of the text, or nil for the theme's colour.
    public var textColor: Color? { didSet { backing?.viewDidChange(.content) } }
    /// Where the text sits within the label's width. The default is `.natural`.
    public var textAlignment = Alignment.natural { didSet { backing?.viewDidChange(.content) } }
    /// The font in place of the theme's.
    package var chosenFont: LabelFont? { didSet { textDidChange(isResized: chosenFont != oldValue) } }
    /// The greatest number of lines to show, or 0 for no limit. The default is 1.
    public var numberOfLines = 1 { didSet { textDidChange(isResized: numberOfLines != oldValue) } }

    /// Makes a label that has no text.
    ///
    /// - Parameter frame: The label's position and size, in the coordinates of the view that you will add it to.
    public override init(frame: CGRect = .zero) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    /// Returns the size that the text needs when it is wrapped to a width, on no more than ``numberOfLines`` lines.
    ///
    /// Without a display, as in tests, each character counts as 8 points wide and 20 points high.
    ///
    /// - Parameter size: The room that is available, in points. Only its width counts.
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

/// A view that shows a picture.
///
/// An image view takes no part in drags until you set its `isUserInteractionEnabled` to true. Like every view, it
/// belongs to the main actor.
open class ImageView: View {
    /// How a picture is scaled when its proportions differ from the view's. Neither mode distorts it.
    public enum ContentMode: Sendable {
        /// The whole picture shows, with empty space around it.
        case scaleAspectFit
        /// The picture covers the whole view, and what does not fit is cropped.
        case scaleAspectFill
    }

    /// The picture that the view shows, or nil for none.
    ///
    /// It is decoded off the main thread, at the size at which it is shown.
    public var image: Image? {
        didSet {
            backing?.viewDidChange(.content)
            invalidateIntrinsicContentSize()
        }
    }
    /// How the picture is scaled when its proportions differ from the view's. By default the whole picture shows.
    public var contentMode = ContentMode.scaleAspectFit { didSet { backing?.viewDidChange(.appearance) } }

    /// Makes an image view that has no picture.
    ///
    /// - Parameter frame: The view's position and size, in the coordinates of the view that you will add it to.
    public override init(frame: CGRect = .zero) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    /// Returns the picture's size, scaled down in proportion if the picture is wider than the available room.
    ///
    /// - Parameter size: The room that is available, in points. Only its width counts.
    /// - Returns: The size, which is zero if there is no picture.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        guard let whole = image?.size, whole.width > 0 else { return .zero }
        let scale = min(size.width / whole.width, 1)
        return CGSize(width: whole.width * scale, height: whole.height * scale)
    }
}

/// A view that shows a spinner in the middle of its frame, to say that work is going on.
///
/// The spinner turns for as long as the view shows. Like every view, it belongs to the main actor.
public final class ActivityIndicatorView: View {}
