import Foundation

/// A stage of a drag, as a destination sees it.
///
/// Values of this type may be used from any thread.
public enum DropPhase: Equatable, Sendable {
    /// The drag has come over the view.
    case entering
    /// The drag is over the view. This is reported after it enters, and each time that it moves.
    case active
    /// The drag has left the view.
    case exiting
    /// The drag has ended with this operation, on this view or elsewhere.
    ///
    /// For a drop on this view, it is reported before the values load. For a drag that has left the view, the operation
    /// is `cancel`.
    case ended(TransferOperation)
    /// The dropped values have loaded, and the destination's action has taken them.
    case dataTransferCompleted
}

extension View {
    /// Makes the view accept drops of a type.
    ///
    /// Call this once for each type that the view accepts. An item goes to the first type that it can be loaded as, and
    /// a second call for the same type replaces the first. If an item fails to load, the error goes to the
    /// ``onTransferError(_:)`` handler. Without a handler, it is shown to the user.
    ///
    /// - Parameters:
    ///   - type: The type to load the dropped items as, such as `String.self` or `URL.self`.
    ///   - action: A closure that takes the values, and returns whether it did. It is called on the main actor once the
    ///     loads have finished, unless none of them succeeded. It receives the values in order, and the location of the
    ///     drop in the view's coordinates.
    ///   - isTargeted: A closure that is called on the main actor, with true when an accepted drag that has items for
    ///     `action` comes over the view. It is called with false when that drag leaves, is refused or ends.
    /// - Returns: The view itself, so that you can chain calls.
    @discardableResult public func dropDestination<Value: Transferable>(
        for type: Value.Type = Value.self, action: @escaping @MainActor ([Value], CGPoint) async -> Bool,
        isTargeted: @escaping @MainActor (Bool) -> Void = { _ in }
    ) -> Self {
        closureDestination.accept(Value.self, action: action, onTarget: isTargeted)
        return self
    }

    /// Sets a closure that decides what a drop on a ``dropDestination(for:action:isTargeted:)`` would do.
    ///
    /// Without one, every drop is a copy. A move that the source does not allow becomes a copy, and a deletion that it
    /// does not allow is forbidden.
    ///
    /// - Parameter answer: A closure that returns the operation for a drag. It is called on the main actor when the
    ///   drag enters the view, and each time that it moves.
    /// - Returns: The view itself, so that you can chain calls.
    @discardableResult public func dropConfiguration(
        _ answer: @escaping @MainActor (any DropSession) -> TransferOperation
    ) -> Self {
        closureDestination.answer = answer
        return self
    }

    /// Reports the stages of each drag that comes over a ``dropDestination(for:action:isTargeted:)``.
    ///
    /// - Parameter onUpdate: A closure that is called on the main actor at each stage. It replaces any earlier closure.
    /// - Returns: The view itself, so that you can chain calls.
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
