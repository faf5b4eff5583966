import Tote

private final class Tag {
    let value: Int

    init(_ value: Int) { self.value = value }
}

extension View {
    /// `ViewAutoresizingMask`, by its name on iOS.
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
    /// How the frame follows a change of the superview's size.
    public var autoresizingMask: ViewAutoresizingMask {
        get { resizingMask }
        set { resizingMask = newValue }
    }

    /// The layer's `masksToBounds`.
    public var clipsToBounds: Bool {
        get { existingLayer?.masksToBounds == true }
        set { layer.masksToBounds = newValue }
    }

    /// A number to find the view by.
    public var tag: Int {
        get { storedTag }
        set { self[attached: Tag.self] = Tag(newValue) }
    }

    /// This view, or else the first inside it, that has a tag.
    public func viewWithTag(_ tag: Int) -> View? { firstView(tagged: tag) }

    /// Has `layoutSubviews` called before the next frame.
    public func setNeedsLayout() { scheduleLayout() }

    /// Calls `layoutSubviews` now, on this view and those inside it, where that is due.
    public func layoutIfNeeded() {
        layOutIfDue()
        (self as? ListView)?.layoutIfNeeded()
        for subview in subviews { subview.layoutIfNeeded() }
    }

    /// Adds a subview at a place in the order from back to front.
    public func insertSubview(_ view: View, at index: Int) {
        if view.parent !== self { addSubview(view) }
        restack(view, to: index)
    }

    /// Adds a subview just in front of another.
    public func insertSubview(_ view: View, aboveSubview sibling: View) {
        insertSubview(view, at: index(of: sibling, without: view) + 1)
    }

    /// Adds a subview just behind another.
    public func insertSubview(_ view: View, belowSubview sibling: View) {
        insertSubview(view, at: index(of: sibling, without: view))
    }

    /// Puts a subview in front of the others.
    public func bringSubviewToFront(_ view: View) { restack(view, to: subviews.count - 1) }

    /// Puts a subview behind the others.
    public func sendSubviewToBack(_ view: View) { restack(view, to: 0) }

    private func index(of sibling: View, without view: View) -> Int {
        let others = subviews.filter { $0 !== view }
        return others.firstIndex(of: sibling) ?? others.count
    }
}

extension AccessibilityLocationDescriptor {
    /// Describes a point by the text of a name.
    public convenience init(attributedName: NSAttributedString, point: CGPoint, in view: View) {
        self.init(name: attributedName.string, point: point, in: view)
    }
}
