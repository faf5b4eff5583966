import Tote

/// Puts views in a row or a column, and follows when one is hidden or needs another size.
///
/// ```swift
/// let row = StackView(.horizontal, [checkBox, title], spacing: 8, alignment: .top, stretching: [title])
/// ```
///
/// A view gets the size that its `sizeThatFits` asks for. If its frame has a width or a height when it is added, it
/// gets that instead. Each change arranges all the views again, so for hundreds of them use a list.
open class StackView: View {
    /// The way that views follow one another, or that a ``ScrollView`` scrolls.
    public enum Axis: Sendable {
        /// From the side where lines of text begin.
        case horizontal
        /// From the top.
        case vertical
    }

    /// Where the views lie across the axis.
    public enum Alignment: Sendable {
        /// Each is as broad as the stack, unless it came with a size of its own. Then it lies in the middle.
        case fill
        /// At the top of a row, or at the side of a column where lines of text begin.
        case leading
        /// In the middle.
        case center
        /// At the bottom of a row, or at the side of a column where lines of text end.
        case trailing

        /// The same as ``leading``.
        public static let top = leading
        /// The same as ``trailing``.
        public static let bottom = trailing
    }

    /// How the views share the length of the stack.
    public enum Distribution: Sendable {
        /// Spare room goes in equal parts to the ``StackView/stretchingSubviews``, or else lies after the last view.
        case fill
        /// All get the same length.
        case fillEqually
        /// Spare room goes between the views.
        case equalSpacing
    }

    /// The way that the views follow one another.
    public var axis: Axis { didSet { subviewsDidChange() } }
    /// The room between two views that show.
    public var spacing: CGFloat { didSet { subviewsDidChange() } }
    /// Where the views lie across the axis.
    public var alignment: Alignment { didSet { subviewsDidChange() } }
    /// How the views share the length of the stack.
    public var distribution: Distribution { didSet { subviewsDidChange() } }
    /// The room around the views. From right to left, the left and the right change places.
    public var insets: EdgeInsets { didSet { subviewsDidChange() } }
    /// Forces the direction. Nil, the default, follows the stack or list around this one, or else the language.
    public var isRightToLeft: Bool? { didSet { arrangeNestedStacks(in: self) } }

    private var members: [Member] = []

    /// An arranged view, and what the stack knows of it.
    struct Member {
        let view: View
        /// The size that it came with. A side of zero is left to the view.
        let ownSize: CGSize
        var stretches = false
    }

    /// Makes a stack of views. Those that are `stretching` must be among them.
    public init(
        _ axis: Axis, _ views: [View] = [], spacing: CGFloat = 0, alignment: Alignment = .fill,
        distribution: Distribution = .fill, insets: EdgeInsets = .zero, stretching: [View] = []
    ) {
        self.axis = axis
        self.spacing = spacing
        self.alignment = alignment
        self.distribution = distribution
        self.insets = insets
        super.init()
        for view in views { addArrangedSubview(view) }
        stretchingSubviews = stretching
    }

    /// Makes an empty row.
    public override convenience init(frame: CGRect = .zero) {
        self.init(.horizontal)
        self.frame = frame
    }

    /// Makes a row of views.
    public convenience init(arrangedSubviews: [View]) { self.init(.horizontal, arrangedSubviews) }

    /// The views that the stack places, in order. A hidden one takes no room, and one that leaves the stack leaves this.
    public var arrangedSubviews: [View] { members.map(\.view) }

    /// The arranged views that take the spare room, and are the first to give way when there is too little. After them,
    /// the widest views of a row give way, so that text wraps; a column overflows instead.
    public var stretchingSubviews: [View] {
        get { members.filter(\.stretches).map(\.view) }
        set {
            let stretching = Set(newValue)
            precondition(stretching.isSubset(of: arrangedSubviews), "Only a stack's arranged subviews can stretch")
            for index in members.indices { members[index].stretches = stretching.contains(members[index].view) }
            subviewsDidChange()
        }
    }

    /// Puts a view after the others.
    public func addArrangedSubview(_ view: View) {
        let otherCount = members.count { $0.view !== view }
        insertArrangedSubview(view, at: otherCount)
    }

    /// Puts a view at a place among the others. One that is arranged already moves there.
    public func insertArrangedSubview(_ view: View, at index: Int) {
        if view.parent !== self { view.removeFromSuperview() }
        let member = members.first { $0.view === view } ?? Member(view: view, ownSize: view.assignedFrame.size)
        members.removeAll { $0.view === view }
        precondition((0...members.count).contains(index), "A stack of \(members.count) views has no place \(index)")
        if view.parent !== self { addSubview(view) }
        members.insert(member, at: index)
        backing?.viewDidChange(.content)
        subviewsDidChange()
    }

    /// Stops placing a view. As on iOS it stays a subview; `removeFromSuperview()` takes it away altogether.
    public func removeArrangedSubview(_ view: View) {
        release { $0 === view }
        subviewsDidChange()
    }

    /// The size that the views need together, with their text wrapped to a width.
    open override func sizeThatFits(_ size: CGSize) -> CGSize { layout.size(within: size.width) }

    open override func layoutSubviews() {
        // Until the stack has a size, there is nothing to share out.
        guard allocatedSize != .zero else { return }
        let isMirrored = runsRightToLeft
        for (view, frame) in layout.frames(in: allocatedSize) {
            view.frame = isMirrored ? frame.mirrored(within: allocatedSize.width) : frame
        }
    }

    /// The height below which views that don't stretch would be cut off.
    package func leastHeight(within width: CGFloat) -> CGFloat { layout.leastHeight(within: width) }

    private func release(where hasLeft: (View) -> Bool) {
        let leavers = members.filter { hasLeft($0.view) }
        members.removeAll { hasLeft($0.view) }
        // Or the next stack would take the size that this one gave a view for the view's own.
        for member in leavers { member.view.frame.size = member.ownSize }
    }

    private var layout: StackLayout {
        StackLayout(
            members: members.filter { !$0.view.isHidden }, axis: axis, spacing: spacing, alignment: alignment,
            distribution: distribution, insets: insets)
    }

    private func arrangeNestedStacks(in view: View) {
        (view as? any ArrangesSubviews)?.arrangeSubviews()
        view.subviews.forEach(arrangeNestedStacks)
    }
}

extension StackView: ArrangesSubviews {
    package func arrangeSubviews() {
        release { $0.parent !== self }
        layoutSubviews()
    }
}

extension View {
    var runsRightToLeft: Bool {
        for view in sequence(first: self, next: \.parent) {
            if let forced = (view as? StackView)?.isRightToLeft { return forced }
            if let forced = (view as? ListView)?.isRightToLeft { return forced }
        }
        return backing?.isRightToLeft == true
    }
}

extension CGRect {
    fileprivate func mirrored(within containerWidth: CGFloat) -> CGRect {
        CGRect(x: containerWidth - maxX, y: minY, width: width, height: height)
    }
}
