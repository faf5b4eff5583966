import Foundation

/// Chooses the destination for one drag. Each delegate is asked once whether it can handle the items.
@MainActor final class DestinationFinder {
    private struct Verdict {
        /// It is held, so that no other interaction gets its address.
        let interaction: DropInteraction
        let canHandle: Bool
    }

    private var verdicts: [ObjectIdentifier: Verdict] = [:]
    /// Interactions that were busy with another drag when this one came over them.
    private var busy: [DropInteraction] = []

    /// The deepest interaction that is free and can handle the drop.
    func destination(for drop: Drop, among views: [View]) -> DropInteraction? {
        let candidates = views.flatMap { $0.interactions(of: DropInteraction.self) }
        // One that was busy stays out of reach until the drag has left it.
        busy.removeAll { known in !candidates.contains { $0 === known } }
        for candidate in candidates where !busy.contains(where: { $0 === candidate }) {
            let hasAnotherDrag = candidate !== drop.destination && candidate.hoverCount > 0
            if hasAnotherDrag, !candidate.allowsSimultaneousDropSessions {
                busy.append(candidate)
            } else if can(candidate, handle: drop) {
                return candidate
            }
        }
        return nil
    }

    func can(_ interaction: DropInteraction, handle drop: Drop) -> Bool {
        guard let delegate = interaction.delegate else { return false }
        if let known = verdicts[ObjectIdentifier(interaction)] { return known.canHandle }
        let canHandle = delegate.dropInteraction(interaction, canHandle: drop)
        verdicts[ObjectIdentifier(interaction)] = Verdict(interaction: interaction, canHandle: canHandle)
        return canHandle
    }

    func forgetVerdicts() { verdicts = [:] }

    func forgetAll() {
        verdicts = [:]
        busy = []
    }
}
