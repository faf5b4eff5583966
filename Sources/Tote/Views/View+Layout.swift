import Foundation

/// The lengths and margins of a view that stretch or shrink when its superview changes size.
///
/// Along each axis, the flexible parts share the change in proportion to their lengths, and the other parts stay fixed.
/// Give a mask to a view's `autoresizingMask`, which `ToteUIKit` declares. Masks may be used from any thread.
public struct ViewAutoresizingMask: OptionSet, Sendable {
    /// The bits that stand for the options in the mask.
    public let rawValue: UInt

    /// Makes a mask from its bits.
    ///
    /// - Parameter rawValue: The raw values of the options, combined with a bitwise or. Zero makes nothing flexible.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The distance from the superview's left edge to the view may change.
    public static let flexibleLeftMargin = Self(rawValue: 1)
    /// The view's width may change.
    public static let flexibleWidth = Self(rawValue: 2)
    /// The distance from the view to the superview's right edge may change.
    public static let flexibleRightMargin = Self(rawValue: 4)
    /// The distance from the superview's top edge to the view may change.
    public static let flexibleTopMargin = Self(rawValue: 8)
    /// The view's height may change.
    public static let flexibleHeight = Self(rawValue: 16)
    /// The distance from the view to the superview's bottom edge may change.
    public static let flexibleBottomMargin = Self(rawValue: 32)

    /// A view's frame once its superview has changed its size.
    fileprivate func resize(_ frame: CGRect, from old: CGSize, to new: CGSize) -> CGRect {
        let across = share(
            new.width - old.width, among: [frame.minX, frame.width, old.width - frame.maxX],
            by: [.flexibleLeftMargin, .flexibleWidth, .flexibleRightMargin])
        let down = share(
            new.height - old.height, among: [frame.minY, frame.height, old.height - frame.maxY],
            by: [.flexibleTopMargin, .flexibleHeight, .flexibleBottomMargin])
        return CGRect(x: across[0], y: down[0], width: max(across[1], 0), height: max(down[1], 0))
    }

    /// The flexible lengths grow in proportion, or alike if they are all nothing.
    private func share(_ growth: CGFloat, among lengths: [CGFloat], by options: [Self]) -> [CGFloat] {
        let flexible = lengths.indices.filter { contains(options[$0]) }
        let total = flexible.reduce(0) { $0 + max(lengths[$1], 0) }
        var grown = lengths
        for index in flexible {
            let part = total > 0 ? max(lengths[index], 0) / total : 1 / CGFloat(flexible.count)
            grown[index] += growth * part
        }
        return grown
    }
}

extension View {
    func autoresizeSubviews(from old: CGSize, to new: CGSize) {
        guard old != new else { return }
        for subview in subviews where !subview.resizingMask.isEmpty && !subview.fillsSuperview {
            subview.frame = subview.resizingMask.resize(subview.assignedFrame, from: old, to: new)
        }
    }

    /// Has `layoutSubviews` called before the next frame, although the size has not changed.
    package func scheduleLayout() {
        isLayoutDue = true
        if let window { return window.setNeedsLayout(self) }
        DispatchQueue.main.async { [weak self] in self?.layOutIfDue() }
    }

    package func layOutIfDue() {
        if isLayoutDue { layOutNow() }
    }

    func layOutNow() {
        isLayoutDue = false
        // Until it appears, a controller may not have made the views that it would lay out.
        let listener = controller?.isShowing == true ? controller : nil
        listener?.viewWillLayoutSubviews()
        layoutSubviews()
        listener?.viewDidLayoutSubviews()
    }
}
