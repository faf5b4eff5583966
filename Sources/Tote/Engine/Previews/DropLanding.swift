import Foundation

/// Flies a drop's previews to where its destination wants them, and redirects them when an item asks for that.
@MainActor final class DropLanding {
    /// One item's preview.
    @MainActor private struct Flight {
        let item: DragItem
        /// The sprite that will arrive comes first, and then those that it replaces.
        var sprites: [Sprite]
        /// Hides the view that the preview lands on.
        let awaiting = Dimming(to: View.awaitingAlpha)
    }

    private let destination: DropInteraction
    private let window: Window
    private let step: OpenStep
    private var flights: [Flight] = []
    private var outdated: Set<DragItem> = []
    private var isAsking = false
    /// Nil once the previews have landed.
    private var completion: (@MainActor () -> Void)?

    /// Asks the destination where each card goes.
    init(of cards: [Pile.Card], on destination: DropInteraction, in window: Window, step: OpenStep) {
        self.destination = destination
        self.window = window
        self.step = step
        flights = cards.map { aim([$0.sprite], of: $0.item) }
        for flight in flights { flight.awaiting.dim() }
    }

    func start(then completion: @escaping @MainActor () -> Void) {
        self.completion = completion
        for item in flights.map(\.item) {
            item.onDropPreviewUpdate = { [weak self, unowned item] in self?.setNeedsUpdate(of: item) }
        }
        fly()
    }

    private func fly() {
        step.conclusion?.cancel()
        step.conclusion = window.clock.after(window.clock.animationDuration) { [self] in finish() }
        // This comes last, so that the sprites go only once what they have landed on shows.
        window.show(flights: flights.map(\.sprites))
    }

    private func finish() {
        for flight in flights {
            flight.item.onDropPreviewUpdate = nil
            flight.awaiting.restoreAtOnce()
        }
        completion.take()?()
    }

    private func setNeedsUpdate(of item: DragItem) {
        // A delegate that asks for an update whenever it is asked would keep the drop from ever ending.
        guard !isAsking else { return }
        if outdated.isEmpty { window.clock.after(0) { [weak self] in self?.update() } }
        outdated.insert(item)
    }

    private func update() {
        let items = exchange(&outdated, with: [])
        for (index, old) in flights.enumerated() where items.contains(old.item) && completion != nil {
            old.awaiting.restoreAtOnce()
            let new = aim(old.sprites, of: old.item)
            flights[index] = new
            // The delegate may have ended the drop, by undoing it.
            if completion != nil { new.awaiting.dim() }
        }
        if completion != nil { fly() }
    }

    /// `sprites` are the item's so far: the one that is on its way comes first, and the one that was carried last.
    private func aim(_ sprites: [Sprite], of item: DragItem) -> Flight {
        let sprite = sprites[0]
        let carried = sprites[sprites.count - 1]
        var flight = Flight(item: item, sprites: sprites)
        let here = DragPreviewTarget(container: window, center: sprite.pose.center, transform: sprite.pose.transform)
        let inPlace = sprite.preview(to: here)
        isAsking = true
        let chosen = destination.delegate?.dropInteraction(destination, previewForDropping: item, withDefault: inPlace)
        isAsking = false
        guard let chosen else {
            sprite.fade(scale: Sprite.shrinkingScale)
            return flight
        }
        guard chosen !== inPlace else {
            sprite.fade(scale: 1)
            return flight
        }
        let isNewPicture = chosen.view !== carried.view
        if isNewPicture, !(destination.delegate is any ShowsItsOwnAbsences) { flight.awaiting.add(chosen) }
        flight.sprites = sprite.land(on: chosen, in: window) + sprites.dropFirst()
        return flight
    }
}
