import Foundation

/// The delegate behind `dropDestination`. It is an interaction so that its view keeps it alive.
final class ClosureDestination: Interaction, DropInteractionDelegate {
    /// Takes the items of one type.
    private struct Handler {
        let type: ObjectIdentifier
        let accepts: (DragItem) -> Bool
        let onTarget: @MainActor (Bool) -> Void
        /// Returns how many of the items it took.
        let take: @MainActor ([DragItem], CGPoint) async -> Int
    }

    private(set) weak var view: View?
    var answer: @MainActor (any DropSession) -> TransferOperation = { _ in .copy }
    var onUpdate: @MainActor (DropPhase) -> Void = { _ in }
    private var handlers: [Handler] = []
    /// The latest operation for each session that is over the view.
    private var operations: [ObjectIdentifier: TransferOperation] = [:]
    /// For each session that is over the view and would be accepted, the types of the handlers that would get items.
    private var targeting: [ObjectIdentifier: Set<ObjectIdentifier>] = [:] {
        didSet { tellHandlers(targetedBefore: Set(oldValue.values.joined())) }
    }
    /// What ``handlerTypes(takingItemsOf:)`` has found, since a drag may have thousands of items and moves.
    private var takers: [ObjectIdentifier: (itemCount: Int, types: Set<ObjectIdentifier>)] = [:]
    private lazy var interaction = DropInteraction(delegate: self)

    func willMove(to view: View?) {}

    func didMove(to view: View?) {
        self.view = view
        interaction.allowsSimultaneousDropSessions = true
        view?.isUserInteractionEnabled = true
        view?.addInteraction(interaction)
    }

    func accept<Value: Transferable>(
        _ type: Value.Type, action: @escaping @MainActor ([Value], CGPoint) async -> Bool,
        onTarget: @escaping @MainActor (Bool) -> Void
    ) {
        takers = [:]
        let accepts: (DragItem) -> Bool = { $0.canLoad(type) }
        let handler = Handler(type: ObjectIdentifier(type), accepts: accepts, onTarget: onTarget) {
            [weak self] items, point in
            let values = await items.load(type) { self?.view?.reportTransferError($0, of: $1) }
            guard !values.isEmpty, !Task.isCancelled else { return 0 }
            let didTake = await action(values, point)
            return didTake ? values.count : 0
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
        let operation = permitted(answer(session), in: session)
        session.localDrag?.reportMove(as: operation == .delete ? .delete : .move)
        operations[ObjectIdentifier(session)] = operation
        let isAccepted = operation.dropOperation.isAccepted
        targeting[ObjectIdentifier(session)] = isAccepted ? handlerTypes(takingItemsOf: session) : nil
        onUpdate(.active)
        return DropProposal(operation: operation.dropOperation)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession) {
        session.localDrag?.reportMove(as: .move)
        operations[ObjectIdentifier(session)] = nil
        stopTargeting(by: session)
        onUpdate(.exiting)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) async {
        stopTargeting(by: session)
        let operation = operations[ObjectIdentifier(session)] ?? .copy
        onUpdate(.ended(operation))
        var items = session.items
        // Moving an item that its list has deleted would bring it back.
        if operation == .move { items.removeAll(where: \.isDeletedFromItsList) }
        let point = view.map(session.location) ?? .zero
        let takenCount = await handOut(items, at: point)
        guard takenCount > 0 else { return session.progress.cancel() }
        if operation.dropOperation == .move, let drag = session.localDrag {
            finishMove(of: drag, tookAll: takenCount >= items.count)
        }
        onUpdate(.dataTransferCompleted)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnd session: any DropSession) {
        stopTargeting(by: session)
        let last = operations.removeValue(forKey: ObjectIdentifier(session)) ?? .cancel
        // An accepted drop has reported its end already.
        if !last.dropOperation.isAccepted { onUpdate(.ended(last)) }
    }

    private func stopTargeting(by session: any DropSession) {
        takers[ObjectIdentifier(session)] = nil
        targeting[ObjectIdentifier(session)] = nil
    }

    private func handlerTypes(takingItemsOf session: any DropSession) -> Set<ObjectIdentifier> {
        let items = session.items
        if let known = takers[ObjectIdentifier(session)], known.itemCount == items.count { return known.types }
        let types = Set(items.compactMap { item in handlers.first { $0.accepts(item) }?.type })
        takers[ObjectIdentifier(session)] = (items.count, types)
        return types
    }

    /// Those that are left hear first, since several may share one highlight.
    private func tellHandlers(targetedBefore before: Set<ObjectIdentifier>) {
        let now = Set(targeting.values.joined())
        for handler in handlers where before.contains(handler.type) && !now.contains(handler.type) {
            handler.onTarget(false)
        }
        for handler in handlers where now.contains(handler.type) && !before.contains(handler.type) {
            handler.onTarget(true)
        }
    }

    /// What the app's answer comes to, given what the sources allow.
    private func permitted(_ wanted: TransferOperation, in session: any DropSession) -> TransferOperation {
        switch wanted {
        case .move:
            guard mayRemoveItems(of: session, ifSources: \.allowMove) else { return .copy }
            return session.items.allSatisfy(\.isDeletedFromItsList) ? .cancel : .move
        case .delete:
            return mayRemoveItems(of: session, ifSources: \.allowDelete) ? .delete : .forbidden
        case .cancel, .forbidden, .copy:
            return wanted
        }
    }

    private func mayRemoveItems(of session: any DropSession, ifSources allow: (DragConfiguration) -> Bool) -> Bool {
        guard session.allowsMoveOperation, let drag = session.localDrag else { return false }
        // The sources would also remove the items that can't be taken.
        let canTakeAll = session.items.allSatisfy { item in handlers.contains { $0.accepts(item) } }
        return canTakeAll && drag.sources.compactMap(\.configuration).allSatisfy(allow)
    }

    /// Gives each item to the first handler that accepts it. Returns how many were taken.
    private func handOut(_ items: [DragItem], at point: CGPoint) async -> Int {
        var remaining = items
        var takenCount = 0
        for handler in handlers {
            let accepted = remaining.filter(handler.accepts)
            guard !accepted.isEmpty else { continue }
            takenCount += await handler.take(accepted, point)
            remaining.removeAll(where: handler.accepts)
        }
        return takenCount
    }

    /// A source can't tell which of its items arrived, so it keeps them all unless they all did.
    private func finishMove(of drag: any SourceSession, tookAll: Bool) {
        guard tookAll else { return drag.reportMove(as: .copy) }
        for source in drag.sources where !Task.isCancelled {
            (source.view as? any ArrayBacked)?.anyEditor.giveUp(drag.items, recordingIn: view?.undoManager)
        }
    }
}

extension [DragItem] {
    /// Starts all the loads at once, and returns the values of those that succeed, in order.
    @MainActor func load<Value: Transferable>(
        _ type: Value.Type, onError: (any Error, _ itemName: String?) -> Void
    ) async -> [Value] {
        let loads = map { item in Task.immediate { @MainActor in try await item.load(type) } }
        var values: [Value] = []
        for (item, load) in zip(self, loads) {
            do { values.append(try await load.value) } catch { onError(error, item.itemProvider.suggestedName) }
        }
        return values
    }
}

extension TransferOperation {
    /// To the engine, a deletion is a move.
    fileprivate var dropOperation: DropOperation {
        switch self {
        case .cancel: .cancel
        case .forbidden: .forbidden
        case .copy: .copy
        case .move, .delete: .move
        }
    }
}

extension DropSession {
    fileprivate var localDrag: (any SourceSession)? { localDragSession?.forSource }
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
        return view.interactions(of: ClosureSource.self).first?.allowed ?? DragConfiguration()
    }
}
