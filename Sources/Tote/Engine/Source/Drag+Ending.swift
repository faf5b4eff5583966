import Foundation

extension Drag {
    /// The user lets go over this app, or over nothing that accepts the drag.
    package func release() {
        guard isMoving else { return cancel() }
        drop?.forgetVanishedDestination()
        guard isMoving else { return }
        if phase == .inside, operation.isAccepted, let drop {
            perform(drop, as: operation)
        } else {
            flyHome(as: operation == .forbidden ? .forbidden : .cancel)
        }
    }

    /// Escape, a lost contact, or a window that closed.
    package func cancel() {
        switch phase {
        case .lifting:
            lower()
        case .inside, .outside:
            drop?.leave()
            flyHome(as: .cancel)
        case .lowered, .ended:
            break
        }
    }

    /// The user lets go over another app that accepts the drag. Call `didTransfer()` once that has its data.
    package func dropOutside() {
        guard isMoving else { return }
        drop?.leave()
        guard isMoving else { return }
        let drop = drop
        end(with: .copy)
        _ = pile.scatter()
        dimming.restoreGradually()
        drop?.end()
        tellSources { $0.dragInteraction($1, session: self, didEndWith: .copy) }
    }

    /// For an item that another app has asked for in vain.
    package func reportFailure(_ error: any Error, of name: String?) {
        if let listener = sources.first?.delegate as? any HearsOfFailedItems {
            return listener.itemDidFail(error, named: name)
        }
        let view = sources.first?.view
        let shown = view?.window == nil ? window : view
        shown?.reportTransferError(error, of: name)
    }

    package func didTransfer() {
        tellSources { $0.dragInteraction($1, sessionDidTransferItems: self) }
    }

    private func perform(_ drop: Drop, as operation: DropOperation) {
        end(with: operation)
        drop.perform(cards: pile.scatter()) { [self] in
            dimming.restoreGradually()
            tellSources { $0.dragInteraction($1, session: self, didEndWith: operation) }
            drop.whenTransferred { [self] in drop.resume(didTransfer) }
        }
    }

    private func flyHome(as operation: DropOperation) {
        guard isMoving else { return }
        let drop = drop
        end(with: operation)
        drop?.end()
        animateCancel { [self] in
            tellSources { $0.dragInteraction($1, session: self, didEndWith: operation) }
        }
    }

    /// The contact ended before it moved, so no session ever began.
    private func lower() {
        advance(.lower)
        leaveEngine()
        if liftAnimator.isFinished {
            animateCancel {}
        } else {
            reverseLift()
        }
        tellSources { delegate, _ in (delegate as? any HearsOfLowering)?.liftWasLowered(self) }
    }

    private func end(with operation: DropOperation) {
        advance(.end(operation))
        leaveEngine()
        liftAnimator.finish(at: .end)
        tellSources { $0.dragInteraction($1, session: self, willEndWith: operation) }
        drop = nil
    }

    private func leaveEngine() {
        window.engine.drags.removeAll { $0 === self }
        onEnd.take()?()
    }

    private func reverseLift() {
        liftAnimator.reverse()
        let sinking = pile.scatter().flatMap { card in
            card.sprite.land(on: card.sprite.preview(to: card.wayHome), in: window)
        }
        window.show(sinking)
        window.clock.after(window.clock.animationDuration) { [self] in liftAnimator.finish(at: .start) }
    }

    private func animateCancel(then completion: @escaping @MainActor () -> Void) {
        let flights = pile.scatter().inOrder(of: items).map(sendHome)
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
        if showsFlightHome {
            // This comes last, so that the sprites go only once their sources are whole again.
            window.show(flights: flights)
        } else {
            dimming.restoreGradually()
        }
    }

    /// Returns the sprites to draw.
    private func sendHome(_ card: Pile.Card) -> [Sprite] {
        guard let preview = cancelPreview(for: card) else {
            card.sprite.fade(scale: Sprite.dissolvingScale)
            return [card.sprite]
        }
        return card.sprite.land(on: preview, in: window)
    }

    private func cancelPreview(for card: Pile.Card) -> TargetedDragPreview? {
        let standard = card.original.preview(to: card.wayHome)
        guard let source = sourceOfItem[card.item], let delegate = source.delegate else { return standard }
        return delegate.dragInteraction(source, previewForCancelling: card.item, withDefault: standard)
    }
}
