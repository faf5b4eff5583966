import Foundation

extension Drag {
    /// The user lets go over this app, or over nothing that accepts the drag.
    package func release() {
        guard phase == .moving else { return cancel() }
        drop?.forgetVanishedDestination()
        guard phase == .moving else { return }
        guard outsideOperation == nil, operation.isAccepted, let drop else {
            return flyHome(operation == .forbidden ? .forbidden : .cancel, exits: false)
        }
        let operation = operation
        guard end(with: operation) else { return }
        drop.perform(cards: pile.scatter()) { [self] in
            dimming.restoreGradually()
            tellSources { $0.dragInteraction($1, session: self, didEndWith: operation) }
            drop.whenTransferred { [self] in drop.resume(didTransfer) }
        }
    }

    /// Escape, a lost contact, or a window that closed.
    package func cancel() {
        if phase == .moving { flyHome(.cancel, exits: true) } else if phase == .lifting { lower() }
    }

    /// The user lets go over another app that accepts the drag. Call `didTransfer()` once that has its data.
    package func dropOutside() {
        guard phase == .moving else { return }
        let drop = drop
        drop?.leave()
        guard end(with: .copy) else { return }
        _ = pile.scatter()
        dimming.restoreGradually()
        drop?.end()
        tellSources { $0.dragInteraction($1, session: self, didEndWith: .copy) }
    }

    package func didTransfer() {
        tellSources { $0.dragInteraction($1, sessionDidTransferItems: self) }
    }

    /// Returns false if a delegate has ended the drag first.
    private func end(with operation: DropOperation) -> Bool {
        guard phase == .moving else { return false }
        outcome = operation
        retire()
        liftAnimator.finish(at: .end)
        tellSources { $0.dragInteraction($1, session: self, willEndWith: operation) }
        drop = nil
        return true
    }

    private func retire() {
        phase = .ended
        window.engine.drags.removeAll { $0 === self }
        onEnd.take()?()
    }

    private func flyHome(_ operation: DropOperation, exits: Bool) {
        let drop = drop
        if exits { drop?.leave() }
        guard end(with: operation) else { return }
        drop?.end()
        animateCancel { [self] in
            tellSources { $0.dragInteraction($1, session: self, didEndWith: operation) }
        }
    }

    /// The contact ended before it moved, so no session ever began.
    private func lower() {
        retire()
        defer { tellSources { delegate, _ in (delegate as? any HearsOfLowering)?.liftWasLowered(self) } }
        guard liftAnimator.finalPosition == nil else { return animateCancel {} }
        liftAnimator.reverse()
        window.show(pile.scatter().flatMap { $0.sprite.land(on: $0.sprite.preview(to: home(of: $0)), in: window) })
        window.clock.after(window.clock.animationDuration) { [self] in liftAnimator.finish(at: .start) }
    }

    private func animateCancel(then completion: @escaping @MainActor () -> Void) {
        let flights = pile.scatter().inOrder(of: items).map { card -> [Sprite] in
            let lifted = card.lifted ?? card.sprite
            var preview: TargetedDragPreview? = lifted.preview(to: home(of: card))
            if let source = sourceOfItem[card.item], let delegate = source.delegate, let standard = preview {
                preview = delegate.dragInteraction(source, previewForCancelling: card.item, withDefault: standard)
            }
            guard let preview else {
                card.sprite.fade(scale: 1.2)
                return [card.sprite]
            }
            return card.sprite.land(on: preview, in: window)
        }
        let animator = Animator()
        for item in items {
            guard let source = sourceOfItem[item] else { continue }
            source.delegate?.dragInteraction(source, item: item, willAnimateCancelWith: animator)
        }
        animator.start()
        window.clock.after(window.clock.animationDuration) { [dimming] in
            dimming.restoreAtOnce()
            animator.finish(at: .end)
            completion()
        }
        // Last, so that they go only once their sources are whole again.
        if showsFlightHome { window.show(flights.reversed().flatMap(\.self)) } else { dimming.restoreGradually() }
    }

    /// An item that never lifted has no place to go back to, and a view in no window makes it fade.
    private func home(of card: Pile.Card) -> DragPreviewTarget {
        card.home.flatMap { card.hasLeftWindow ? nil : $0 } ?? DragPreviewTarget(container: View(), center: .zero)
    }
}

extension [Pile.Card] {
    @MainActor func inOrder(of items: [DragItem]) -> [Pile.Card] {
        let byItem = Dictionary(map { ($0.item, $0) }) { first, _ in first }
        return items.compactMap { byItem[$0] }
    }
}
