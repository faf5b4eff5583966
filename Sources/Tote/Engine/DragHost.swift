import Foundation

/// What a host does for the drags in one of its windows.
@MainActor package protocol DragHost: WindowHost {
    /// The views under a point that may take part, deepest first.
    func views(at point: CGPoint, for role: Window.Role) -> [View]
    /// Ends every other gesture that follows the contact.
    func takeOver(_ contact: ContactID)
    func picture(of view: View) -> any ViewPicture
    /// Shows modal progress with a Cancel button, and returns the way to dismiss it.
    func showProgress(_ progress: Progress) -> @MainActor () -> Void
    /// Tells the user of a failure, without stopping their work.
    func showError(_ message: String)
}

/// A picture of a view, which follows the view until it is frozen.
@MainActor package protocol ViewPicture: AnyObject {
    func freeze()
}
