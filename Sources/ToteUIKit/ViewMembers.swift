import Tote

private final class Tag {
    let value: Int

    init(_ value: Int) { self.value = value }
}

extension View {
    /// The name that iOS gives to `ViewAutoresizingMask`.
    public typealias AutoresizingMask = ViewAutoresizingMask

    fileprivate var storedTag: Int { self[attached: Tag.self]?.value ?? 0 }

    fileprivate func firstView(tagged tag: Int) -> View? {
        if storedTag == tag { return self }
        for subview in subviews {
            if let found = subview.firstView(tagged: tag) { return found }
        }
        return nil
    }
}

extension ViewExtras where Self: View {
    /// How the view's frame follows a change in the size of its superview, the view that holds it.
    public var autoresizingMask: ViewAutoresizingMask {
        get { resizingMask }
        set { resizingMask = newValue }
    }

    /// Whether the view cuts off what lies outside its bounds. It is the same as the layer's `masksToBounds`.
    public var clipsToBounds: Bool {
        get { existingLayer?.masksToBounds == true }
        set { layer.masksToBounds = newValue }
    }

    /// A number of your choice by which ``viewWithTag(_:)`` finds the view. It starts as zero.
    public var tag: Int {
        get { storedTag }
        set { self[attached: Tag.self] = Tag(newValue) }
    }

    /// Returns this view if it has a given tag, or else the first view inside it that has, or else nil.
    ///
    /// - Parameter tag: The number to look for. Subviews are searched depth first, from back to front.
    public func viewWithTag(_ tag: Int) -> View? { firstView(tagged: tag) }

    /// Asks for `layoutSubviews` to be called before the next frame is drawn.
    public func setNeedsLayout() { scheduleLayout() }

    /// Calls `layoutSubviews` at once on this view and on those inside it, wherever a layout is due.
    public func layoutIfNeeded() {
        layOutIfDue()
        (self as? ListView)?.layoutIfNeeded()
        for subview in subviews { subview.layoutIfNeeded() }
    }

    /// Adds a subview at a given place in the order from back to front.
    ///
    /// - Parameters:
    ///   - view: The view to add. If it is a subview already, it moves.
    ///   - index: The index that it is to have in `subviews`, where zero is at the back. An index out of range is
    ///     clamped.
    public func insertSubview(_ view: View, at index: Int) {
        if view.parent !== self { addSubview(view) }
        restack(view, to: index)
    }

    /// Adds a subview just in front of another.
    ///
    /// - Parameters:
    ///   - view: The view to add. If it is a subview already, it moves.
    ///   - sibling: The subview that is to lie just behind it. If this is not a subview, `view` goes to the front.
    public func insertSubview(_ view: View, aboveSubview sibling: View) {
        insertSubview(view, at: index(of: sibling, without: view) + 1)
    }

    /// Adds a subview just behind another.
    ///
    /// - Parameters:
    ///   - view: The view to add. If it is a subview already, it moves.
    ///   - sibling: The subview that is to lie just in front of it. If this is not a subview, `view` goes to the front.
    public func insertSubview(_ view: View, belowSubview sibling: View) {
        insertSubview(view, at: index(of: sibling, without: view))
    }

    /// Puts a subview in front of the others.
    ///
    /// - Parameter view: The subview to move. Any other view is left alone.
    public func bringSubviewToFront(_ view: View) { restack(view, to: subviews.count - 1) }

    /// Puts a subview behind the others.
    ///
    /// - Parameter view: The subview to move. Any other view is left alone.
    public func sendSubviewToBack(_ view: View) { restack(view, to: 0) }

    private func index(of sibling: View, without view: View) -> Int {
        let others = subviews.filter { $0 !== view }
        return others.firstIndex(of: sibling) ?? others.count
    }
}

extension AccessibilityLocationDescriptor {
    /// Makes a descriptor for a named point that a keyboard drag can start from or drop at.
    ///
    /// - Parameters:
    ///   - attributedName: What a screen reader calls the point. Only its text is used.
    ///   - point: The point, in the coordinates of `view`.
    ///   - view: The view that the point lies in.
    public convenience init(attributedName: NSAttributedString, point: CGPoint, in view: View) {
        self.init(name: attributedName.string, point: point, in: view)
    }
}
