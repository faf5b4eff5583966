import Foundation

/// Something that scrolls on request, as when a contact is near its edge.
@MainActor package protocol AutoScrolling: AnyObject {
    var scrollAxis: Axis { get }
    var viewportInWindow: CGRect { get }
    /// Returns false at the end.
    func scroll(by distance: CGFloat) -> Bool
}
