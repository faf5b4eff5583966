import Tote

/// A view that arranges other views in a row or a column.
///
/// ```swift
/// let title = Label()
/// title.text = "Buy milk"
/// let row = StackView(.horizontal, [CheckBox(), title], spacing: 8, alignment: .top, stretching: [title])
/// ```
///
/// Each view gets the size that its `sizeThatFits` asks for. If its frame has a width or a height when it is added, it
/// gets that instead. The stack arranges all its views again whenever one is hidden or needs another size, so use a
/// list for hundreds of them.
open class StackView: View {
    /// The direction in which a stack's views follow one another, or in which a ``ScrollView`` scrolls.
    ///
    /// An axis may be used from any thread.
    public enum Axis: Sendable {
        /// The views form a row, which starts at the side where lines of text begin.
        case horizontal
        /// The views form a column, which starts at the top.
        case vertical
    }

    /// Where a stack's views lie across its axis.
    ///
    /// An alignment may be used from any thread.
    public enum Alignment: Sendable {
        /// Each view is as broad as the stack. A view that came with a size of its own lies in the middle instead.
        case fill
        /// The views lie at the top of a row, or at the side of a column where lines of text begin.
        case leading
        /// The views lie in the middle.
        case center
        /// The views lie at the bottom of a row, or at the side of a column where lines of text end.
        case trailing

        /// Another name for ``leading``, which reads better for a row.
        public static let top = leading
        /// Another name for ``trailing``, which reads better for a row.
        public static let bottom = trailing
    }

    /// How a stack's views share its length.
    ///
    /// A distribution may be used from any thread.
    public enum Distribution: Sendable {
        /// Spare room goes in equal parts to the ``StackView/stretchingSubviews``, or else lies after the last view.
        case fill
        /// All the views get the same length.
        case fillEqually
        /// Spare room goes between the views.
        case equalSpacing
    }

    /// The direction in which the views follow one another.
    public var axis: Axis { didSet { subviewsDidChange() } }
    /// The room between two neighbouring views that are not hidden, in points.
    public var spacing: CGFloat { didSet { subviewsDidChange() } }
    /// Where the views lie across the axis.
    public var alignment: Alignment { didSet { subviewsDidChange() } }
    /// How the views share the length of the stack.
    public var distribution: Distribution { didSet { subviewsDidChange() } }
    /// The room around the views. In a right-to-left layout, the left and the right change places.
    public var insets: EdgeInsets { didSet { subviewsDidChange() } }
    /// Whether the stack is laid out from right to left.
    ///
    /// With nil, the default, it follows the stack or list around it, or else the user's language.
    public var isRightToLeft: Bool? { didSet { arrangeNestedStacks(in: self) } }

    private var members: [Member] = []

    /// An arranged view, and what the stack knows of it.
    struct Member {
        let view: View
        /// The size that it came with. A side of zero is left to the view.
        let ownSize: CGSize
        var stretches = false
    }

    /// Makes a stack of views.
    ///
    /// - Parameters:
    ///   - axis: Whether the views form a row or a column.
    ///   - views: The views in order, which become subviews of the stack.
    ///   - spacing: The room between two neighbouring views, in points.
    ///   - alignment: Where the views lie across the axis.
    ///   - distribution: How the views share the length of the stack.
    ///   - insets: The room between the stack's edges and its views.
    ///   - stretching: The views that take the spare room. One that is not among `views` ends the program.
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
    ///
    /// - Parameter frame: The position and size in the coordinates of the view that will hold it.
    public override convenience init(frame: CGRect = .zero) {
        self.init(.horizontal)
        self.frame = frame
    }

    /// Makes a row of views, with no room between them.
    ///
    /// - Parameter arrangedSubviews: The views in order, which become subviews of the stack.
    public convenience init(arrangedSubviews: [View]) { self.init(.horizontal, arrangedSubviews) }

    /// The views that the stack arranges, in order.
    ///
    /// A hidden view takes no room. A view that is removed from the stack also leaves this array.
    public var arrangedSubviews: [View] { members.map(\.view) }

    /// The arranged views that take the spare room, and that are the first to shrink when there is too little.
    ///
    /// After them, the widest views of a row shrink, so that their text wraps. A column overflows instead. Naming a
    /// view that the stack does not arrange ends the program.
    public var stretchingSubviews: [View] {
        get { members.filter(\.stretches).map(\.view) }
        set {
            let stretching = Set(newValue)
            precondition(stretching.isSubset(of: arrangedSubviews), "Only a stack's arranged subviews can stretch")
            for index in members.indices { members[index].stretches = stretching.contains(members[index].view) }
            subviewsDidChange()
        }
    }

    /// Arranges a view after all the others.
    ///
    /// - Parameter view: The view, which becomes a subview. If the stack arranges it already, it moves to the end.
    public func addArrangedSubview(_ view: View) {
        let otherCount = members.count { $0.view !== view }
        insertArrangedSubview(view, at: otherCount)
    }

    /// Arranges a view at a given place among the others.
    ///
    /// - Parameters:
    ///   - view: The view, which becomes a subview. If the stack arranges it already, it moves.
    ///   - index: The index that the view is to have in ``arrangedSubviews``. An index below zero, or above the number
    ///     of the other views, ends the program.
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

    /// Stops arranging a view, but keeps it as a subview.
    ///
    /// To take the view away altogether, call its `removeFromSuperview()`.
    ///
    /// - Parameter view: The view. One that the stack does not arrange is left alone.
    public func removeArrangedSubview(_ view: View) {
        release { $0 === view }
        subviewsDidChange()
    }

    /// Returns the size that the views need together.
    ///
    /// - Parameter size: The room that is available, in points. Text wraps to its width, and its height is ignored.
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
