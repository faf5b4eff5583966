import Foundation

/// A button or a check box, as springs and screen readers see it, with or without a widget.
@MainActor package protocol Clickable: View {
    var title: String? { get }
    var isEnabled: Bool { get }
    /// Whether it is on already, so that a spring must not click it off again.
    var isOpen: Bool { get }
    func performClick()
}

extension View {
    /// What a spring on this view would open at a point of the window.
    func activationTarget(at point: CGPoint) -> View? {
        if let backing { return backing.activationTarget(at: point) }
        let under = views(containing: convert(point, from: nil))
        guard let control = under.lazy.compactMap({ $0 as? any Clickable }).first else { return nil }
        return control.isEnabled && !control.isOpen ? control : nil
    }

    /// All that shows inside the view and that a spring would open, or has opened, in reading order.
    var activationTargets: [(view: View, isOpen: Bool)] {
        if let backing { return backing.activationTargets }
        guard !isHidden else { return [] }
        guard let control = self as? any Clickable else { return subviews.flatMap(\.activationTargets) }
        return control.isEnabled ? [(control, control.isOpen)] : []
    }

    func activateBySpring() {
        if let backing { return backing.activate() }
        if let control = self as? any Clickable, !control.isOpen { control.performClick() }
    }
}
