import Tote

/// The base class of ``Button`` and ``CheckBox``.
///
/// The theme draws a control, so it has no subviews, background colour or corner radius of its own.
///
/// A control works inside a list's cell. A click on it does not select the cell, and a drag from it drags the cell. If
/// `isSpringLoaded` is set on the control or on a view around it, a drag that hovers over the control clicks it, unless
/// it is on already.
open class Control: View {
    /// With no display, a control counts as this tall, and as this much wider than its title.
    private static let sideWithoutTheme: CGFloat = 24
    private static let characterWidthWithoutFonts: CGFloat = 8

    /// The control's text, which is never read as markup. A control without a title needs an `accessibilityLabel`.
    public var title: String? { didSet { if title != oldValue { contentDidChange() } } }

    /// Whether the control can be used. A disabled control is dimmed, and takes neither clicks nor the focus.
    public var isEnabled = true { didSet { backing?.viewDidChange(.state) } }

    init(title: String?) {
        self.title = title
        super.init()
    }

    /// Acts as if the user had clicked the control. It does nothing while the control is disabled.
    public func performClick() {
        if isEnabled { didClick() }
    }

    /// Returns the size that the theme gives the control.
    ///
    /// With no display, as in a test, a control is 24 points tall. It is 24 points wide, plus 8 for each character of
    /// its title.
    ///
    /// - Parameter size: The room that is available, in points. Only its width counts.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        if let themed = backing?.contentSize(within: size.width) { return themed }
        let titleWidth = CGFloat(title?.count ?? 0) * Self.characterWidthWithoutFonts
        return CGSize(width: Self.sideWithoutTheme + titleWidth, height: Self.sideWithoutTheme)
    }

    package var isOpen: Bool { false }

    func didClick() {}

    func contentDidChange() {
        backing?.viewDidChange(.content)
        invalidateIntrinsicContentSize()
    }
}

extension Control: Clickable {}
