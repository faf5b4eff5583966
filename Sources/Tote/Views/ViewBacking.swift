import Foundation

/// What a host puts behind a view: on GTK, a widget. A view without one is a plain rectangle.
@MainActor package protocol ViewBacking: AnyObject {
    /// Where the toolkit has put the view, if it is on screen.
    var placement: (window: Window, frame: CGRect)? { get }
    /// The nearest view around this one, through any widgets that have none.
    var enclosingView: View? { get }
    var naturalSize: CGSize { get }
    func height(forWidth width: CGFloat) -> CGFloat
    func viewDidChange(_ change: ViewChange)
}

package enum ViewChange {
    case frame, alpha, appearance, hidden, interactivity, content, accessibility, scrolling
    case added(View)
    case removed(View)
}

/// What a host does for one of its windows.
@MainActor package protocol WindowHost: AnyObject {
    /// The views under a point that may take part, deepest first.
    func views(at point: CGPoint, for role: Window.Role) -> [View]
    /// Ends every other gesture that follows the contact.
    func takeOver(_ contact: ContactID)
    func snapshot(of view: View) -> any Snapshot
    /// Asks for calls to `Window.renderFrame()` until it returns false.
    func setNeedsFrames()
    /// Shows modal progress with a Cancel button, and returns the way to dismiss it.
    func showProgress(_ progress: Progress) -> @MainActor () -> Void
}

/// A picture of a view, which follows the view until it is frozen.
@MainActor package protocol Snapshot: AnyObject {
    func freeze()
}
