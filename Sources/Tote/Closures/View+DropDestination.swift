import Foundation

/// How far a drag has come, as a destination sees it.
public enum DropPhase: Equatable, Sendable {
    /// It has come over the view.
    case entering
    /// It has moved there.
    case active
    /// It has left.
    case exiting
    /// It is over, here or elsewhere.
    case ended(TransferOperation)
    /// The values have been loaded and handed over.
    case dataTransferCompleted
}

extension View {
    /// Makes the view take drops of a type.
    ///
    /// `action` gets the values that loaded, in order, and where they were dropped; it is not called if none did. It
    /// returns whether it took them. The errors of the others go to ``onTransferError(_:)``, or else to the user.
    /// `isTargeted` says when a drag that has items for `action` is over the view. A view may take several types, and
    /// an item goes to the first that it can be loaded as. A second call for the same type replaces the first.
    @discardableResult public func dropDestination<Value: Transferable>(
        for type: Value.Type = Value.self, action: @escaping @MainActor ([Value], CGPoint) async -> Bool,
        isTargeted: @escaping @MainActor (Bool) -> Void = { _ in }
    ) -> Self {
        closureDestination.accept(Value.self, action: action, onTarget: isTargeted)
        return self
    }

    /// Decides what a drop on a ``dropDestination(for:action:isTargeted:)`` would do. By default it copies, as it does
    /// where the source does not allow a move.
    @discardableResult public func dropConfiguration(
        _ answer: @escaping @MainActor (any DropSession) -> TransferOperation
    ) -> Self {
        closureDestination.answer = answer
        return self
    }

    /// Reports the drags over a ``dropDestination(for:action:isTargeted:)``.
    @discardableResult public func onDropSessionUpdated(_ onUpdate: @escaping @MainActor (DropPhase) -> Void) -> Self {
        closureDestination.onUpdate = onUpdate
        return self
    }

    private var closureDestination: ClosureDestination {
        if let known = interactions(of: ClosureDestination.self).first { return known }
        let destination = ClosureDestination()
        addInteraction(destination)
        return destination
    }
}
