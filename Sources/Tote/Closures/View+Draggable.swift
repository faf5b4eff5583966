import Foundation

/// What a drop does, in the closure API.
public enum TransferOperation: Sendable {
    /// Nothing.
    case cancel
    /// Nothing, and the preview says so.
    case forbidden
    /// The destination gets a copy.
    case copy
    /// The source should remove its values; the destination has them.
    case move
    /// The source should remove its values, as for a drop on the trash.
    case delete
}

/// What destinations in this app may do besides copying. Other apps only ever copy.
public struct DragConfiguration: Sendable {
    /// Whether they may move.
    public var allowMove: Bool
    /// Whether they may delete.
    public var allowDelete: Bool

    /// Makes a configuration.
    public init(allowMove: Bool = false, allowDelete: Bool = false) {
        self.allowMove = allowMove
        self.allowDelete = allowDelete
    }
}

/// How far a drag has come, as its source sees it.
public enum DragPhase: Equatable, Sendable {
    /// It has begun.
    case initial
    /// It has moved.
    case active
    /// The user has let go.
    case ending(TransferOperation)
    /// It is over. A move is reported only once the destination has taken the values: as a copy if it took only some,
    /// and as a cancel if it took none.
    case ended(TransferOperation)
    /// The destination has all that it asked for.
    case dataTransferCompleted
}

extension View {
    /// Makes the view a source of drags. The payload is evaluated at each lift; nil starts no drag.
    @discardableResult public func draggable<Value: Transferable>(
        _ payload: @autoclosure @escaping () -> Value?, preview: (@MainActor () -> View)? = nil
    ) -> Self {
        let source = closureSource
        source.preview = preview
        isUserInteractionEnabled = true
        source.tickets = { [id = ObjectIdentifier(source)] _ in
            guard let value = payload() else { return [] }
            return [ClosureSource.Ticket(value: value, id: id)]
        }
        return self
    }

    /// Makes the view drag one item of the ``dragContainer(for:_:)`` around it, or the selection if that holds the item.
    @discardableResult public func draggable(containerItemID id: AnyHashable) -> Self {
        closureSource.itemID = id
        isUserInteractionEnabled = true
        closureSource.tickets = { [weak self] occasion in
            self?.enclosingContainer?.ticketsInContainer(for: id, on: occasion) ?? []
        }
        return self
    }

    /// Turns the ids of the draggable views inside into values.
    @discardableResult public func dragContainer<Value: Transferable, ID: Hashable>(
        for type: Value.Type = Value.self, _ payload: @escaping @MainActor ([ID]) -> [Value]
    ) -> Self {
        closureSource.payload = { id in
            guard let id = id as? ID else { return [] }
            return payload([id])
        }
        return self
    }

    /// Gives a container the ids that are selected. It is evaluated at each lift.
    @discardableResult public func dragContainerSelection(
        _ selection: @autoclosure @escaping () -> [AnyHashable]
    ) -> Self {
        closureSource.selection = selection
        return self
    }

    /// Allows a `dropDestination` more than copying, for a draggable view or a container. A reorderable list or grid
    /// removes what was moved or deleted by itself.
    @discardableResult public func dragConfiguration(_ configuration: DragConfiguration) -> Self {
        closureSource.configuration = configuration
        return self
    }

    /// Reports the drags of a draggable view or a container.
    @discardableResult public func onDragSessionUpdated(_ onUpdate: @escaping @MainActor (DragPhase) -> Void) -> Self {
        closureSource.onUpdate = onUpdate
        return self
    }

    /// The source of the nearest ``dragContainer(for:_:)``, which may be this view.
    var enclosingContainer: ClosureSource? {
        for view in sequence(first: self, next: \.superview) {
            if let source = view.interactions(of: ClosureSource.self).first(where: \.isContainer) { return source }
        }
        return nil
    }

    private var closureSource: ClosureSource {
        if let known = interactions(of: ClosureSource.self).first { return known }
        let source = ClosureSource()
        addInteraction(source)
        return source
    }
}
