import Tote

/// A view that shows part of something larger, which GTK shows as a `GtkScrolledWindow`.
///
/// ```swift
/// let tasks = (1...100).map { CheckBox("Task \($0)") }
/// let page = ScrollView(.vertical, StackView(.vertical, tasks))
/// ```
///
/// A drag that comes near its edge scrolls it. To scroll both ways, make an empty scroll view, add subviews at their
/// frames, and set ``contentSize``. Lists scroll by themselves, and need no scroll view.
open class ScrollView: View {
    /// The view that the scroll view was made with, or nil if it was made empty.
    ///
    /// The content view is as long as it needs to be, and is never smaller than the scroll view.
    public let contentView: View?

    /// The size of the whole scrollable area, in points. If there is a ``contentView``, this follows its size.
    public var contentSize = CGSize.zero { didSet { if contentSize != oldValue { rangeDidChange() } } }

    /// The way that the content view may be longer than the scroll view.
    private let axis: StackView.Axis
    /// How much lies beyond the right edge. From right to left, that is what stays as sizes change.
    private var hiddenAtRight: CGFloat = 0
    private lazy var axisScrollers = [AxisScroller(.vertical, of: self), AxisScroller(.horizontal, of: self)]

    /// Makes an empty scroll view, to which you add subviews at their frames.
    ///
    /// - Parameter frame: The position and size in the coordinates of the view that will hold it.
    public override init(frame: CGRect = .zero) {
        contentView = nil
        axis = .vertical
        super.init(frame: frame)
    }

    /// Makes a scroll view that scrolls one view along an axis.
    ///
    /// - Parameters:
    ///   - axis: The direction in which the content may be longer than the scroll view.
    ///   - contentView: The view to scroll, which becomes a subview. The scroll view sets its frame.
    public init(_ axis: StackView.Axis, _ contentView: View) {
        self.contentView = contentView
        self.axis = axis
        super.init()
        addSubview(contentView)
    }

    /// The point of the content that shows at the top left corner.
    ///
    /// Setting it scrolls at once. A value that would scroll beyond the content is clamped.
    public var contentOffset: CGPoint {
        get { scrollOffset }
        set {
            let x = newValue.x.clamped(from: 0, to: furthestOffset.x)
            let y = newValue.y.clamped(from: 0, to: furthestOffset.y)
            hiddenAtRight = furthestOffset.x - x
            guard scrollOffset != CGPoint(x: x, y: y) else { return }
            scrollOffset = CGPoint(x: x, y: y)
            backing?.viewDidChange(.scrolling)
        }
    }

    /// Scrolls as little as it takes to show a part of the content.
    ///
    /// - Parameter rect: The part to show, in the content's coordinates. If it is too large, its top left corner shows.
    public func scrollRectToVisible(_ rect: CGRect) {
        contentOffset = CGPoint(
            x: min(max(scrollOffset.x, rect.maxX - allocatedSize.width), rect.minX),
            y: min(max(scrollOffset.y, rect.maxY - allocatedSize.height), rect.minY))
    }

    /// Returns the size at which nothing would need scrolling, as far as the width allows.
    ///
    /// - Parameter size: The room that is available, in points. The result is no wider than this, and the height is
    ///   ignored.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let needed = neededSize(forWidth: size.width)
        return CGSize(width: min(needed.width, size.width), height: needed.height)
    }

    open override func layoutSubviews() {
        if let contentView, contentView.parent === self, allocatedSize != .zero {
            let needed = neededSize(forWidth: allocatedSize.width)
            var size = allocatedSize
            switch axis {
            case .horizontal: size.width = max(size.width, needed.width)
            case .vertical: size.height = max(size.height, needed.height)
            }
            contentView.frame = CGRect(origin: .zero, size: size)
            contentSize = size
        }
        keepOffsetWithinContent()
    }

    private var furthestOffset: CGPoint {
        CGPoint(
            x: max(contentSize.width - allocatedSize.width, 0), y: max(contentSize.height - allocatedSize.height, 0))
    }

    private func neededSize(forWidth width: CGFloat) -> CGSize {
        guard let contentView else { return contentSize }
        let room = axis == .vertical ? width : .greatestFiniteMagnitude
        return contentView.sizeThatFits(CGSize(width: room, height: .greatestFiniteMagnitude))
    }

    private func rangeDidChange() {
        keepOffsetWithinContent()
        backing?.viewDidChange(.content)
        if contentView == nil { invalidateIntrinsicContentSize() }
    }

    private func keepOffsetWithinContent() {
        let x = runsRightToLeft ? furthestOffset.x - hiddenAtRight : scrollOffset.x
        contentOffset = CGPoint(x: x, y: scrollOffset.y)
    }
}

extension ScrollView: ArrangesSubviews {
    package func arrangeSubviews() { layoutSubviews() }
}

extension ScrollView: ScrollsContent {
    package func scrollers(at point: CGPoint) -> [any AutoScrolling] { axisScrollers }
}

/// Scrolls a scroll view along one of its two axes.
@MainActor private final class AxisScroller: AutoScrolling {
    let scrollAxis: Axis
    private weak var view: ScrollView?

    init(_ axis: Axis, of view: ScrollView) {
        scrollAxis = axis
        self.view = view
    }

    var viewportInWindow: CGRect { view.map { $0.convert($0.bounds, to: nil) } ?? .zero }

    func scroll(by distance: CGFloat) -> Bool {
        guard let view else { return false }
        let before = view.contentOffset
        view.contentOffset = before.adding(scrollAxis.point(at: distance))
        return view.contentOffset != before
    }
}
