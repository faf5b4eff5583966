import Foundation

/// How long a press must last, or how far it must move, to start a drag. A host sets them to the user's.
package struct Thresholds: Sendable {
    package var holdDelay: TimeInterval = 0.4
    package var pointerSlop: CGFloat = 4
    /// A finger that is meant to be still wanders this far.
    private static let fingerTremor: CGFloat = 10

    package init() {}

    /// How far a contact must move to count as moving.
    package func slop(for contact: ContactID) -> CGFloat {
        contact == .pointer ? pointerSlop : max(pointerSlop, Self.fingerTremor)
    }
}
