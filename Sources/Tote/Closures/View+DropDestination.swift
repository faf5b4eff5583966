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
    /// returns whether it took them. `isTargeted` says when a drag that would be accepted is over the view. A view may
    /// take several types; a second call for the same type replaces the first.
    @discardableResult public func dropDestination<Value: Transferable>(
        for type: Value.Type = Value.self, action: @escaping @MainActor ([Value], CGPoint) async -> Bool,
        isTargeted: @escaping @MainActor (Bool) -> Void = { _ in }
    ) -> Self {
        let destination = closureDestination
        destination.onTarget = isTargeted
        destination.accept(Value.self, action: action)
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
        if let known = interactions.lazy.compactMap({ $0 as? ClosureDestination }).first { return known }
        let destination = ClosureDestination()
        addInteraction(destination)
        return destination
    }
}

/// The delegate behind `dropDestination`. It is an interaction so that its view keeps it alive.
private final class ClosureDestination: Interaction, DropInteractionDelegate {
    private struct Handler {
        let type: ObjectIdentifier
        let accepts: (DragItem) -> Bool
        /// Returns how many of the items it took.
        let take: @MainActor ([DragItem], CGPoint) async -> Int
    }

    private(set) weak var view: View?
    var answer: @MainActor (any DropSession) -> TransferOperation = { _ in .copy }
    var onTarget: @MainActor (Bool) -> Void = { _ in }
    var onUpdate: @MainActor (DropPhase) -> Void = { _ in }
    private var handlers: [Handler] = []
    private var operations: [ObjectIdentifier: TransferOperation] = [:]
    private var targeting: Set<ObjectIdentifier> = [] {
        didSet { if targeting.isEmpty != oldValue.isEmpty { onTarget(!targeting.isEmpty) } }
    }
    private lazy var interaction = DropInteraction(delegate: self)

    func willMove(to view: View?) {}

    func didMove(to view: View?) {
        self.view = view
        interaction.allowsSimultaneousDropSessions = true
        view?.isUserInteractionEnabled = true
        view?.addInteraction(interaction)
    }

    func accept<Value: Transferable>(_ type: Value.Type, action: @escaping @MainActor ([Value], CGPoint) async -> Bool)
    {
        let accepts: (DragItem) -> Bool = { $0.localValue is Value || $0.itemProvider.canLoadTransferable(type: type) }
        let handler = Handler(type: ObjectIdentifier(type), accepts: accepts) { items, point in
            let loads = items.map { item in Task.immediate { @MainActor in try await item.load(type) } }
            var values: [Value] = []
            for load in loads { values += (try? await load.value).map { [$0] } ?? [] }
            guard !values.isEmpty, !Task.isCancelled else { return 0 }
            return await action(values, point) ? values.count : 0
        }
        if let index = handlers.firstIndex(where: { $0.type == handler.type }) {
            handlers[index] = handler
        } else {
            handlers.append(handler)
        }
    }

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        handlers.contains { session.items.contains(where: $0.accepts) }
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnter session: any DropSession) {
        onUpdate(.entering)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        let drag = session.localDragSession?.forSource
        let allowed = drag?.sources.compactMap(\.configuration) ?? []
        // The sources would also remove the items that can't be taken.
        let mayRemove =
            session.allowsMoveOperation && session.items.allSatisfy { item in handlers.contains { $0.accepts(item) } }
        var operation = answer(session)
        if operation == .move, !(mayRemove && allowed.allSatisfy(\.allowMove)) { operation = .copy }
        if operation == .delete, !(mayRemove && allowed.allSatisfy(\.allowDelete)) { operation = .forbidden }
        if operation == .move, session.items.allSatisfy(\.isDeletedFromItsList) { operation = .cancel }
        drag?.reportMove(as: operation == .delete ? .delete : .move)
        operations[ObjectIdentifier(session)] = operation
        let proposed: [TransferOperation: DropOperation] = [
            .forbidden: .forbidden, .copy: .copy, .move: .move, .delete: .move,
        ]
        if proposed[operation]?.isAccepted == true {
            targeting.insert(ObjectIdentifier(session))
        } else {
            targeting.remove(ObjectIdentifier(session))
        }
        onUpdate(.active)
        return DropProposal(operation: proposed[operation] ?? .cancel)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession) {
        session.localDragSession?.forSource?.reportMove(as: .move)
        operations[ObjectIdentifier(session)] = nil
        targeting.remove(ObjectIdentifier(session))
        onUpdate(.exiting)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) async {
        targeting.remove(ObjectIdentifier(session))
        let operation = operations[ObjectIdentifier(session)] ?? .copy
        onUpdate(.ended(operation))
        let items = session.items.filter { operation != .move || !$0.isDeletedFromItsList }
        var (left, taken) = (items, 0)
        let point = view.map(session.location) ?? .zero
        for handler in handlers where left.contains(where: handler.accepts) {
            taken += await handler.take(left.filter(handler.accepts), point)
            left.removeAll(where: handler.accepts)
        }
        guard taken > 0 else { return session.progress.cancel() }
        if let drag = session.localDragSession?.forSource, operation == .move || operation == .delete {
            let isPartlyTaken = taken < items.count
            if isPartlyTaken { drag.reportMove(as: .copy) }
            for source in drag.sources where !isPartlyTaken && !Task.isCancelled {
                (source.view as? any ArrayBacked)?.anyEditor.giveUp(drag.items, recordingIn: view?.undoManager)
            }
        }
        onUpdate(.dataTransferCompleted)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnd session: any DropSession) {
        targeting.remove(ObjectIdentifier(session))
        let last = operations.removeValue(forKey: ObjectIdentifier(session)) ?? .cancel
        if last == .cancel || last == .forbidden { onUpdate(.ended(last)) }
    }
}

extension SourceSession {
    fileprivate func reportMove(as operation: TransferOperation) {
        for source in sources {
            (source.delegate as? ClosureSource)?.reportMove(as: operation, in: self)
        }
    }
}

extension DragInteraction {
    /// What the source lets a `dropDestination` do. Nil where a delegate of the app's decides.
    fileprivate var configuration: DragConfiguration? {
        if let source = delegate as? ClosureSource { return source.allowed }
        guard let view, view is any ArrayBacked else { return nil }
        return view.interactions.lazy.compactMap { $0 as? ClosureSource }.first?.allowed ?? DragConfiguration()
    }
}

extension DragItem {
    /// The value itself, if the closure API or a reorderable list of this app made the item.
    var localValue: (any Transferable)? { (localObject as? ClosureSource.Ticket)?.value }

    func load<Value: Transferable>(_ type: Value.Type) async throws -> Value {
        if let value = localValue as? Value { return value }
        return try await itemProvider.loadTransferable(type: type)
    }
}
