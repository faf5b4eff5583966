import Foundation

/// A view that places its subviews by their sizes. It is a protocol because another module can't override what is
/// only `package`.
@MainActor package protocol ArrangesSubviews: View {
    /// Called when a subview has come, gone, been hidden or shown, or needs another size.
    func arrangeSubviews()
}

extension View {
    /// Tells the views around this one that its content needs another size.
    ///
    /// Call it when ``sizeThatFits(_:)`` would give another answer than before. Stacks, and lists whose cells size
    /// themselves, then measure the view again.
    public func invalidateIntrinsicContentSize() { _ = passOnSizeChange() }

    /// Called when a subview has come or gone, or has been hidden or shown.
    package func subviewsDidChange() {
        guard let arranger = self as? any ArrangesSubviews else { return }
        arranger.arrangeSubviews()
        invalidateIntrinsicContentSize()
    }

    /// Returns whether the change has reached the toolkit, which must then forget the sizes of all views on the way.
    /// A list stops it, so that refilling a cell lays out no window.
    private func passOnSizeChange() -> Bool {
        if let parent {
            (parent as? any ArrangesSubviews)?.arrangeSubviews()
            let parentFollows = parent.subviewDidChangeSize(self)
            guard parentFollows, parent.passOnSizeChange() else { return false }
        }
        backing?.viewDidChange(.fitting)
        return true
    }

    func contentSize(within width: CGFloat) -> CGSize {
        if let size = backing?.contentSize(within: width) { return size }
        let room = CGSize(width: width, height: .greatestFiniteMagnitude)
        let sizes = subviews.filter { $0.fillsSuperview && !$0.isHidden }.map { $0.sizeThatFits(room) }
        return CGSize(width: sizes.map(\.width).max() ?? 0, height: sizes.map(\.height).max() ?? 0)
    }
}
