import Foundation

extension View {
    /// The nearest view around this one.
    public var superview: View? { parent ?? backing?.enclosingView }

    /// The window that shows the view.
    public var window: Window? {
        if let window = self as? Window { return window }
        if let parent { return parent.window }
        return backing?.placement?.window
    }

    /// This view and those around it, nearest first.
    var lineage: [View] { Array(sequence(first: self, next: \.superview)) }

    /// Puts a view in front of the other subviews, at its frame. For a view that has adopted a widget, add children
    /// with that widget's own functions instead.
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

    /// Undoes ``addSubview(_:)``.
    public func removeFromSuperview() {
        guard let parent else { return }
        self.parent = nil
        parent.subviews.removeAll { $0 === self }
        parent.backing?.viewDidChange(.removed(self))
        parent.subviewsDidChange()
        tellControllersWithoutToolkit()
        parent.keptControllers.removeAll { $0 === controller }
    }

    /// Whether this is `view` or lies somewhere inside it.
    public func isDescendant(of view: View) -> Bool {
        if self === view { return true }
        guard let superview else { return false }
        return superview.isDescendant(of: view)
    }

    /// Converts a point from this view's coordinates to another's, or to the window's if `view` is nil.
    public func convert(_ point: CGPoint, to view: View?) -> CGPoint {
        point.adding(originInWindow).subtracting(view?.originInWindow ?? .zero)
    }

    /// Converts a point to this view's coordinates from another's, or from the window's if `view` is nil.
    public func convert(_ point: CGPoint, from view: View?) -> CGPoint {
        point.adding(view?.originInWindow ?? .zero).subtracting(originInWindow)
    }

    /// Converts a rectangle from this view's coordinates to another's, or to the window's if `view` is nil.
    public func convert(_ rect: CGRect, to view: View?) -> CGRect {
        CGRect(origin: convert(rect.origin, to: view), size: rect.size)
    }

    /// Converts a rectangle to this view's coordinates from another's, or from the window's if `view` is nil.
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
