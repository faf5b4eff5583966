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
    public var style = Style.body { didSet { backing?.viewDidChange(.content) } }

    /// The text, which is never read as markup.
    public var text: String? { didSet { backing?.viewDidChange(.content) } }
    /// The colour of the text, or nil for the theme's.
    public var textColor: Color? { didSet { backing?.viewDidChange(.content) } }
    /// Where the text sits.
    public var textAlignment = Alignment.natural { didSet { backing?.viewDidChange(.content) } }
    /// The most lines to show, or 0 for no limit.
    public var numberOfLines = 1 { didSet { backing?.viewDidChange(.content) } }

    /// Makes an empty label.
    public override init(frame: CGRect = .zero) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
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
    public var image: Image? { didSet { backing?.viewDidChange(.content) } }
    /// How a picture of another shape is shown.
    public var contentMode = ContentMode.scaleAspectFit { didSet { backing?.viewDidChange(.appearance) } }

    /// Makes an empty image view.
    public override init(frame: CGRect = .zero) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }
}

/// A spinner, in the middle of its frame. It turns for as long as it shows.
public final class ActivityIndicatorView: View {}
