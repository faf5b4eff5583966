import Foundation

extension Drop {
    /// How long a transfer may take before its progress shows.
    package static let progressDelay: TimeInterval = 0.5
    private static let blankCardSize = CGSize(width: 64, height: 64)

    /// The user lets go of another app's drag. Returns whether it was accepted.
    package func release() -> Bool {
        guard !phase.isOver else { return false }
        forgetVanishedDestination()
        guard operation.isAccepted else {
            end()
            return false
        }
        perform(cards: items.prefix(Pile.cardLimit).map(blankCard)) {}
        return true
    }

    /// Runs `action` once the drop is no longer open and all its loads have ended.
    package func whenTransferred(_ action: @escaping @MainActor () -> Void) {
        if gate.isDrained { return action() }
        gate.whenDrained { DispatchQueue.main.async { action() } }
    }

    /// Runs app code that belongs to this drop, although the drop may be long over.
    func resume(_ body: () -> Void) {
        guard let step else { return body() }
        step.run(body)
    }

    /// Gives the items to the destination and lands their previews. `completion` runs once they have landed.
    func perform(cards: [Pile.Card], then completion: @escaping @MainActor () -> Void) {
        guard let destination = close() else {
            end()
            return completion()
        }
        for card in cards {
            previewSizes[card.item] = drag == nil ? .zero : card.sprite.visibleRect.size
        }
        let step = OpenStep(gate: gate, manager: destination.view?.undoManager)
        self.step = step
        step.hold()
        deliverItems(to: destination)

        let landing = DropLanding(of: cards.inOrder(of: items), on: destination, in: window, step: step)
        let animator = startAnimator(for: destination)
        landing.start { [self] in
            step.run {
                animator.finish(at: .end)
                destination.delegate?.dropInteraction(destination, concludeDrop: self)
                end()
                completion()
            }
            whenTransferred { step.release() }
        }
    }

    /// Loads can start only while the gate is open.
    private func deliverItems(to destination: DropInteraction) {
        let transfer = DropTransfer(gate: gate)
        self.transfer = transfer
        receivingView = destination.view
        gate.open()
        resume { destination.delegate?.dropInteraction(destination, performDrop: self) }
        gate.close()
        watch(transfer)
    }

    private func startAnimator(for destination: DropInteraction) -> Animator {
        let animator = Animator()
        for item in items {
            destination.delegate?.dropInteraction(destination, item: item, willAnimateDropWith: animator)
        }
        animator.start()
        return animator
    }

    /// Another app draws its own preview, so ours starts out empty.
    private func blankCard(for item: DragItem) -> Pile.Card {
        let parameters = DragPreviewParameters()
        parameters.backgroundColor = .clear
        let view = View(frame: CGRect(origin: .zero, size: Self.blankCardSize))
        let sprite = Sprite(view: view, parameters: parameters, pose: Sprite.Pose(center: point), in: window)
        return Pile.Card(item: item, sprite: sprite, home: nil)
    }

    private func watch(_ transfer: DropTransfer) {
        if !gate.isDrained { transfer.watch(self) }
        // The transfer leaves this list only when the main thread has heard of its end.
        window.engine.transfers.append(transfer)
        whenTransferred { [engine = window.engine] in
            engine.transfers.removeAll { $0 === transfer }
            transfer.finish()
        }
    }
}
