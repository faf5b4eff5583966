import Foundation

/// The facts that decide when a drag leaves its window's hands for the display server's.
///
/// A system drag has one contact, frozen formats and no keys, so a drag stays in its window while it safely can.
package struct HandOver: Sendable {
    /// What the contact is over.
    package enum Spot: Sendable {
        /// A source to gather from, a willing destination or a spring.
        case useful
        /// A part of the window that has nothing for this drag.
        case idle
        /// One of the toolkit's own drop targets, which sees only system drags.
        case stockTarget
        /// Beyond the window's edge, or over a window that is known to cover it.
        case outside
    }

    /// A pointer that rests this long where the window has nothing for it is probably aiming at a window on top.
    package static let restLimit: TimeInterval = 0.5

    package var contact: ContactID
    package var spot: Spot
    package var isRestricted = false
    package var isOnlyContact = true
    /// Whether the window can tell that another one lies between it and the pointer.
    package var seesOtherWindows = true
    /// Whether the press was held until the item lifted, rather than moved at once.
    package var wasHeld = false
    /// Whether the window has lost the focus.
    package var hasLostFocus = false
    /// Alt comes before a switch of windows.
    package var isAltDown = false
    package var restingTime: TimeInterval = 0

    package init(contact: ContactID, spot: Spot) {
        self.contact = contact
        self.spot = spot
    }

    package var isDue: Bool {
        if isRestricted { return false }
        switch contact {
        case .keyboard:
            return false
        case .touch:
            // Compositors refuse a drag while another finger is down.
            return spot == .outside && isOnlyContact
        case .pointer:
            if spot == .outside || spot == .stockTarget || hasLostFocus { return true }
            return !seesOtherWindows && mayBeAimingAtAnotherWindow
        }
    }

    private var mayBeAimingAtAnotherWindow: Bool {
        let isWaitingInVain = spot == .idle && restingTime >= Self.restLimit
        return !wasHeld || isAltDown || isWaitingInVain
    }
}
