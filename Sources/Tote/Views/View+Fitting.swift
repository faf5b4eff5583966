import Foundation

extension View {
    /// Says that ``sizeThatFits(_:)`` has another answer now. Stacks and self-sizing lists around the view follow.
    public func invalidateIntrinsicContentSize() {
        guard let parent else { return backing?.viewDidChange(.fitting) ?? () }
        let parentFollows = parent.subviewDidChangeSize(self)
        if parentFollows { parent.invalidateIntrinsicContentSize() }
    }

    func contentSize(within width: CGFloat) -> CGSize {
        if let size = backing?.contentSize(within: width) { return size }
        let room = CGSize(width: width, height: .greatestFiniteMagnitude)
        let sizes = subviews.filter { $0.fillsSuperview && !$0.isHidden }.map { $0.sizeThatFits(room) }
        return CGSize(width: sizes.map(\.width).max() ?? 0, height: sizes.map(\.height).max() ?? 0)
    }
}
