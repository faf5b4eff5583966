import Tote

/// What ``Button`` and ``CheckBox`` share. The theme draws a control, so it has no subviews, background colour or
/// corner radius of its own.
///
/// A control works inside a list's cell: a click on it selects nothing, and a drag from it lifts the cell. With
/// `isSpringLoaded` set on it or on a view around it, a hovering drag clicks it, unless it is on already.
open class Control: View {
    /// With no display, a control counts as this tall, and as this much wider than its title.
    private static let sideWithoutTheme: CGFloat = 24
    private static let characterWidthWithoutFonts: CGFloat = 8

    /// The text, which is never read as markup. A control without one needs an `accessibilityLabel`.
    public var title: String? { didSet { if title != oldValue { contentDidChange() } } }

    /// When false, the control is dimmed, and takes neither clicks nor the focus.
    public var isEnabled = true { didSet { backing?.viewDidChange(.state) } }

    init(title: String?) {
        self.title = title
        super.init()
    }

    /// Does what a click does, which is nothing while the control is disabled.
    public func performClick() {
        if isEnabled { didClick() }
    }

    /// The size that the theme gives the control. With no display, it is 24 points square, and 8 wider a character.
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
