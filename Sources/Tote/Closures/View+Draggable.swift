import Foundation

/// What a drop does, as the closures of draggable views and drop destinations describe it.
///
/// Values of this type may be used from any thread.
public enum TransferOperation: Sendable {
    /// Nothing is transferred.
    case cancel
    /// Nothing is transferred, and the preview shows the user that a drop here is not allowed.
    case forbidden
    /// The destination gets a copy, and the source keeps its values.
    case copy
    /// The destination takes the values, and the source should remove its own.
    case move
    /// The source should remove its values, as it would after a drop on the trash.
    case delete
}

/// The operations other than copying that a source allows to destinations in this app.
///
/// Other apps can only copy. Values of this type may be used from any thread.
public struct DragConfiguration: Sendable {
    /// Whether a destination may move the values.
    public var allowMove: Bool
    /// Whether a destination may have the values deleted.
    public var allowDelete: Bool

    /// Creates a configuration, which by default allows only copying.
    ///
    /// - Parameters:
    ///   - allowMove: Whether a destination in this app may move the values.
    ///   - allowDelete: Whether a destination in this app may have the values deleted.
    public init(allowMove: Bool = false, allowDelete: Bool = false) {
        self.allowMove = allowMove
        self.allowDelete = allowDelete
    }
}

/// A stage of a drag, as its source sees it. The stages come in the order of the cases.
///
/// Values of this type may be used from any thread.
public enum DragPhase: Equatable, Sendable {
    /// The drag has begun.
    case initial
    /// The drag has moved. This is reported for each move.
    case active
    /// The user has let go, and the drag is about to end with this operation.
    case ending(TransferOperation)
    /// The drag is over, and has ended with this operation.
    ///
    /// A move is reported only once the destination has taken the values. It is reported as a copy if the destination
    /// took only some of them, and as a cancel if it took none.
    case ended(TransferOperation)
    /// The destination has received all the data that it asked for.
    case dataTransferCompleted
}

extension View {
    /// Lets the user drag a value out of the view.
    ///
    /// - Parameters:
    ///   - payload: The value to drag. The expression is evaluated on the main actor each time that a drag is about to
    ///     take the view's value. If it gives nil, no drag starts.
    ///   - preview: A closure that returns the view to show under the pointer, or nil to show a picture of this view.
    ///     It is called on the main actor when the drag needs the preview.
    /// - Returns: The view itself, so that you can chain calls.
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

    /// Lets the user drag the view as one item of the ``dragContainer(for:_:)`` around it.
    ///
    /// If the item is part of the container's selection, the whole selection is dragged.
    ///
    /// - Parameter id: The identifier that the container turns into a value. It must have the container's type of
    ///   identifier.
    /// - Returns: The view itself, so that you can chain calls.
    @discardableResult public func draggable(containerItemID id: AnyHashable) -> Self {
        closureSource.itemID = id
        isUserInteractionEnabled = true
        closureSource.tickets = { [weak self] occasion in
            self?.enclosingContainer?.ticketsInContainer(for: id, on: occasion) ?? []
        }
        return self
    }

    /// Makes the view a container that supplies the values for the draggable views inside it.
    ///
    /// - Parameters:
    ///   - type: The type of the dragged values.
    ///   - payload: A closure that returns the values for some identifiers. It is called on the main actor as items
    ///     join a drag, with one identifier at a time. An empty result leaves that item out.
    /// - Returns: The view itself, so that you can chain calls.
    @discardableResult public func dragContainer<Value: Transferable, ID: Hashable>(
        for type: Value.Type = Value.self, _ payload: @escaping @MainActor ([ID]) -> [Value]
    ) -> Self {
        closureSource.payload = { id in
            guard let id = id as? ID else { return [] }
            return payload([id])
        }
        return self
    }

    /// Tells a drag container which of its items are selected, so that they are dragged together.
    ///
    /// - Parameter selection: The identifiers of the selected items, in the order in which to drag them. The expression
    ///   is evaluated on the main actor each time that a drag is about to start.
    /// - Returns: The view itself, so that you can chain calls.
    @discardableResult public func dragContainerSelection(
        _ selection: @autoclosure @escaping () -> [AnyHashable]
    ) -> Self {
        closureSource.selection = selection
        return self
    }

    /// Lets a `dropDestination` move or delete the values of this draggable view or container, as well as copy them.
    ///
    /// A reorderable list or grid removes the moved or deleted elements by itself. Any other source should remove its
    /// values when ``onDragSessionUpdated(_:)`` reports that the drag has ended with a move or a deletion.
    ///
    /// - Parameter configuration: The operations to allow. A view's own configuration takes precedence over its
    ///   container's.
    /// - Returns: The view itself, so that you can chain calls.
    @discardableResult public func dragConfiguration(_ configuration: DragConfiguration) -> Self {
        closureSource.configuration = configuration
        return self
    }

    /// Reports the stages of each drag that starts from this draggable view or container.
    ///
    /// - Parameter onUpdate: A closure that is called on the main actor at each stage. It replaces any earlier closure.
    /// - Returns: The view itself, so that you can chain calls.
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
