import Foundation

extension View {
    /// The nearest view around this one, or nil if there is none. GTK widgets that have no view are skipped.
    public var superview: View? { parent ?? backing?.enclosingView }

    /// The window that shows the view, or nil if the view is in none. For a window, it is the window itself.
    public var window: Window? {
        if let window = self as? Window { return window }
        if let parent { return parent.window }
        return backing?.placement?.window
    }

    /// This view and those around it, nearest first.
    var lineage: [View] { Array(sequence(first: self, next: \.superview)) }

    /// Puts a view inside this one, in front of the other subviews.
    ///
    /// This view keeps the subview alive, and the subview's controller too. If this view has adopted a widget, add
    /// children with that widget's own functions instead.
    ///
    /// - Parameter view: The view to add, whose frame is taken to be in this view's coordinates. It is removed from its
    ///   former superview first. The program stops if it is this view or a view around this one.
    public func addSubview(_ view: View) {
        precondition(!isDescendant(of: view), "A view can't be put inside itself")
        view.removeFromSuperview()
        subviews.append(view)
        view.parent = self
        if let controller = view.controller { keptControllers.append(controller) }
        if view.fillsSuperview { fitSubviews() }
        view.joinUndoManagerAround()
        backing?.viewDidChange(.added(view))
        view.tellControllersWithoutToolkit()
    }

    /// Moves a subview to another place in the order from back to front.
    package func restack(_ subview: View, to index: Int) {
        guard let old = subviews.firstIndex(of: subview), old != index else { return }
        subviews.remove(at: old)
        subviews.insert(subview, at: min(max(index, 0), subviews.count))
        backing?.viewDidChange(.restacked(subview))
    }

    /// Takes the view out of the view that it was added to with ``addSubview(_:)``.
    ///
    /// It does nothing if the view has no superview, or if a GTK container holds the view's widget.
    public func removeFromSuperview() {
        guard let parent else { return }
        self.parent = nil
        parent.subviews.removeAll { $0 === self }
        parent.backing?.viewDidChange(.removed(self))
        parent.subviewsDidChange()
        tellControllersWithoutToolkit()
        parent.keptControllers.removeAll { $0 === controller }
    }

    /// Returns whether this view lies inside another at any depth, or is that view itself.
    ///
    /// - Parameter view: The view that may be around this one.
    public func isDescendant(of view: View) -> Bool {
        if self === view { return true }
        guard let superview else { return false }
        return superview.isDescendant(of: view)
    }

    /// Converts a point from this view's coordinates to those of another view.
    ///
    /// The conversion accounts for scrolling, but ignores each view's ``transform``.
    ///
    /// - Parameters:
    ///   - point: A point in this view's coordinates.
    ///   - view: A view in the same window, or nil for the window itself.
    /// - Returns: The same point in the coordinates of `view`.
    public func convert(_ point: CGPoint, to view: View?) -> CGPoint {
        point.adding(originInWindow).subtracting(view?.originInWindow ?? .zero)
    }

    /// Converts a point from another view's coordinates to those of this view.
    ///
    /// The conversion accounts for scrolling, but ignores each view's ``transform``.
    ///
    /// - Parameters:
    ///   - point: A point in the coordinates of `view`.
    ///   - view: A view in the same window, or nil for the window itself.
    /// - Returns: The same point in this view's coordinates.
    public func convert(_ point: CGPoint, from view: View?) -> CGPoint {
        point.adding(view?.originInWindow ?? .zero).subtracting(originInWindow)
    }

    /// Converts a rectangle from this view's coordinates to those of another view.
    ///
    /// - Parameters:
    ///   - rect: A rectangle in this view's coordinates.
    ///   - view: A view in the same window, or nil for the window itself.
    /// - Returns: A rectangle of the same size, whose origin is in the coordinates of `view`.
    public func convert(_ rect: CGRect, to view: View?) -> CGRect {
        CGRect(origin: convert(rect.origin, to: view), size: rect.size)
    }

    /// Converts a rectangle from another view's coordinates to those of this view.
    ///
    /// - Parameters:
    ///   - rect: A rectangle in the coordinates of `view`.
    ///   - view: A view in the same window, or nil for the window itself.
    /// - Returns: A rectangle of the same size, whose origin is in this view's coordinates.
    public func convert(_ rect: CGRect, from view: View?) -> CGRect {
        CGRect(origin: convert(rect.origin, from: view), size: rect.size)
    }

    func contains(pointInWindow point: CGPoint) -> Bool { bounds.contains(convert(point, from: nil)) }

    /// Where the zero of the view's coordinates lies.
    var originInWindow: CGPoint {
        if self is Window { return .zero }
        return cornerInWindow.subtracting(scrollOffset)
    }

    private var cornerInWindow: CGPoint {
        if let parent { return parent.originInWindow.adding(assignedFrame.origin) }
        return backing?.placement?.frame.origin ?? .zero
    }

    /// The visible, interactive views under a point of this one, deepest first.
    package func views(containing point: CGPoint) -> [View] {
        guard !isHidden, isUserInteractionEnabled, bounds.contains(point) else { return [] }
        for subview in subviews(near: point) {
            let pointInSubview = point.subtracting(subview.assignedFrame.origin).adding(subview.scrollOffset)
            let found = subview.views(containing: pointInSubview)
            if !found.isEmpty { return found + [self] }
        }
        return [self]
    }
}
