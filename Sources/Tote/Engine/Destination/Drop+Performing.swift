import Foundation

extension Drop {
    package static let progressDelay: TimeInterval = 0.5

    /// The user lets go of another app's drag. Returns whether it was accepted.
    package func release() -> Bool {
        guard !isOver else { return false }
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
        if let step { step.run(body) } else { body() }
    }

    func perform(cards: [Pile.Card], then completion: @escaping @MainActor () -> Void) {
        isOver = true
        springs.reset()
        guard let destination = vacate() else {
            end()
            return completion()
        }
        for card in cards { previewSizes[card.item] = drag == nil ? .zero : card.sprite.visibleRect.size }
        let step = OpenStep(gate: gate, manager: destination.view?.undoManager)
        self.step = step
        step.hold()
        gate.open()
        resume { destination.delegate?.dropInteraction(destination, performDrop: self) }
        gate.close()
        watchTransfer()
        let awaiting = Dimming(to: View.awaitingAlpha)
        let flights = cards.inOrder(of: items).map { land($0, on: destination, awaitedBy: awaiting) }
        awaiting.dim()
        let animator = Animator()
        for item in items {
            destination.delegate?.dropInteraction(destination, item: item, willAnimateDropWith: animator)
        }
        animator.start()
        step.conclusion = window.clock.after(window.clock.animationDuration) { [self] in
            awaiting.restoreAtOnce()
            step.run {
                animator.finish(at: .end)
                destination.delegate?.dropInteraction(destination, concludeDrop: self)
                end()
                completion()
            }
            whenTransferred { step.release() }
        }
        // Last, so that they go only once what they have landed on shows.
        window.show(flights.reversed().flatMap(\.self))
    }

    private func land(_ card: Pile.Card, on destination: DropInteraction, awaitedBy awaiting: Dimming) -> [Sprite] {
        let pose = card.sprite.pose
        let inPlace = card.sprite.preview(
            to: DragPreviewTarget(container: window, center: pose.center, transform: pose.transform))
        let preview = destination.delegate?.dropInteraction(
            destination, previewForDropping: card.item, withDefault: inPlace)
        if let preview, preview !== inPlace {
            let isNewPicture = preview.view !== card.sprite.view
            if isNewPicture, !(destination.delegate is any ShowsItsOwnAbsences) { awaiting.add(preview) }
            return card.sprite.land(on: preview, in: window)
        }
        card.sprite.fade(scale: preview == nil ? 0.1 : 1)
        return [card.sprite]
    }

    /// Another app draws its own preview, so ours starts out empty.
    private func blankCard(for item: DragItem) -> Pile.Card {
        let parameters = DragPreviewParameters()
        parameters.backgroundColor = .clear
        let view = View(frame: CGRect(x: 0, y: 0, width: 64, height: 64))
        return Pile.Card(
            item: item, sprite: Sprite(view: view, parameters: parameters, pose: .init(center: point), in: window),
            home: nil)
    }

    private func watchTransfer() {
        let indicator = Indicator()
        indicator.alarm =
            gate.isDrained
            ? nil
            : window.clock.after(Self.progressDelay) { [self] in
                guard progressIndicatorStyle == .default, gate.isLoading else { return }
                indicator.dismiss = window.dragHost?.showProgress(progress)
            }
        // It leaves this list only when the main thread has heard of its end.
        window.engine.transfers.append(gate)
        whenTransferred { [gate, engine = window.engine] in
            engine.transfers.removeAll { $0 === gate }
            indicator.alarm.take()?.cancel()
            indicator.dismiss.take()?()
            gate.progress.finish()
        }
    }

    @MainActor private final class Indicator {
        var alarm: Alarm?
        var dismiss: (@MainActor () -> Void)?
    }
}

extension DropSession {
    /// Keeps the drop open until `body` returns, so that one load may follow another. Call it inside `performDrop`.
    ///
    /// `body` runs at once up to its first suspension, and is cancelled with the session's progress.
    public func keepOpen(_ body: @escaping @MainActor () async -> Void) {
        guard let gate = (self as? Drop)?.gate else { return }
        let isOpen = gate.extend()
        let task = Task.immediate {
            await body()
            if isOpen { gate.close() }
        }
        if isOpen { gate.progress.onCancel { task.cancel() } }
    }
}
