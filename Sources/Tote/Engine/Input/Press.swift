import Foundation

/// A contact that came down on a source, until it lifts or is cancelled.
package struct Press {
    package enum Phase {
        /// Nothing has been asked yet. The alarm lifts the items if the contact is held.
        case waiting(hold: Alarm)
        /// The sources are being asked, or had nothing to drag. They are not asked twice.
        case asked
        case dragging(Drag)

        package enum Event {
            case ask
            case lift(Drag)
        }

        package func after(_ event: Event) -> Phase {
            switch (self, event) {
            case (.waiting, .ask): .asked
            case (.asked, .ask), (.dragging, .ask): self
            case (_, .lift(let drag)): .dragging(drag)
            }
        }

        package var drag: Drag? {
            guard case .dragging(let drag) = self else { return nil }
            return drag
        }

        package var hold: Alarm? {
            guard case .waiting(let hold) = self else { return nil }
            return hold
        }
    }

    let window: Window
    /// Where the contact came down.
    let point: CGPoint
    var phase: Phase

    /// The drag interactions at that point, deepest first.
    @MainActor var sources: [DragInteraction] { window.sources(at: point) }

    mutating func advance(_ event: Phase.Event) { phase = phase.after(event) }
}
