import Foundation

/// What a host puts behind a view: on GTK, a widget. A view without one is a plain rectangle.
@MainActor package protocol ViewBacking: AnyObject {
    /// Where the toolkit has put the view, if it is on screen.
    var placement: (window: Window, frame: CGRect)? { get }
    /// The nearest view around this one, through any widgets that have none.
    var enclosingView: View? { get }
    var naturalSize: CGSize { get }
    /// The size of the widget's own content, such as text. Nil if it only holds the view's subviews.
    func contentSize(within width: CGFloat) -> CGSize?
    func viewDidChange(_ change: ViewChange)
    var isRightToLeft: Bool { get }
    /// The first text that the widget shows.
    var shownText: String? { get }
    /// Whether Space does something to the widget already.
    var isActivatable: Bool { get }
    /// What a spring would open at a point of the window.
    func activationTarget(at point: CGPoint) -> View?
    /// All that shows inside the view and that a spring would open, or has opened, in reading order.
    var activationTargets: [(view: View, isOpen: Bool)] { get }
    func activate()
    /// The toolkit's scrolling containers from this view out to the next, innermost first.
    var scrollers: [any AutoScrolling] { get }
}

/// What a backing must bring up to date.
package enum ViewChange {
    case frame, alpha, appearance, hidden, interactivity, focusability, content, accessibility, scrolling, state
    /// The size that the view needs.
    case fitting
    case added(View)
    case removed(View)
    /// A subview has another place in the order from back to front.
    case restacked(View)
}
