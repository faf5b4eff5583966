import Foundation

/// The delegate behind `draggable`. It is an interaction so that its view keeps it alive.
final class ClosureSource: Interaction, DragInteractionDelegate {
    /// The `localObject` of its items.
    struct Ticket {
        let value: any Transferable
        let id: AnyHashable
        /// Those who must hear how the drag ends, although their views may be gone by then.
        var listeners: [ClosureSource] = []
    }

    /// What the engine's move comes to in one drag: a move, a deletion, or a copy if only a part was taken.
    private struct MeaningOfMove {
        weak var session: (any DragSession)?
        let operation: TransferOperation
    }

    private(set) weak var view: View?
    var preview: (@MainActor () -> View)?
    var itemID: AnyHashable?
    var payload: (@MainActor (AnyHashable) -> [any Transferable])?
    var selection: () -> [AnyHashable] = { [] }
    var configuration: DragConfiguration?
    var onUpdate: (@MainActor (DragPhase) -> Void)?
    private lazy var interaction = DragInteraction(delegate: self)
    /// As it was at the latest lift.
    private weak var container: ClosureSource?
    private var meaningsOfMove: [MeaningOfMove] = []

    var values: ((_ isFirst: Bool) -> [(value: any Transferable, id: AnyHashable)])? {
        didSet { if oldValue == nil { view?.addInteraction(interaction) } }
    }

    var allowed: DragConfiguration { configuration ?? container?.configuration ?? DragConfiguration() }

    func willMove(to view: View?) {}

    func didMove(to view: View?) { self.view = view }

    /// Has a move in this drag reported as `operation`.
    func reportMove(as operation: TransferOperation, in session: any DragSession) {
        meaningsOfMove.removeAll { $0.session == nil || $0.session === session }
        if operation != .move { meaningsOfMove.append(MeaningOfMove(session: session, operation: operation)) }
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        items(values?(true) ?? [])
    }

    func dragInteraction(
        _ interaction: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint
    ) -> [DragItem] {
        let carried = Set(session.items.compactMap { ($0.localObject as? Ticket)?.id })
        return items((values?(false) ?? []).filter { !carried.contains($0.id) })
    }

    func dragInteraction(_ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession)
        -> TargetedDragPreview?
    {
        guard let view else { return nil }
        guard let id = (item.localObject as? Ticket)?.id, let itemID, id != itemID else {
            return TargetedDragPreview(view: view)
        }
        let owner = view.window?.host?.visibleViews.first {
            $0.enclosingContainer === container && $0.interactions.contains { ($0 as? ClosureSource)?.itemID == id }
        }
        return owner.map { TargetedDragPreview(view: $0) }
    }

    func dragInteraction(_ interaction: DragInteraction, sessionAllowsMoveOperation session: any DragSession) -> Bool {
        allowed.allowMove || allowed.allowDelete
    }

    func dragInteraction(_ interaction: DragInteraction, sessionWillBegin session: any DragSession) {
        report(.initial, session)
    }

    func dragInteraction(_ interaction: DragInteraction, sessionDidMove session: any DragSession) {
        report(.active, session)
    }

    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, willEndWith operation: DropOperation)
    { report(.ending(outcome(operation, session)), session) }

    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation)
    {
        if operation != .move { report(.ended(outcome(operation, session)), session) }
    }

    func dragInteraction(_ interaction: DragInteraction, sessionDidTransferItems session: any DragSession) {
        guard let drag = session.forSource else { return }
        let didFail = drag.isTransferCancelled
        if drag.outcome == .move {
            let operation = didFail ? .cancel : outcome(.move, session)
            report(.ended(operation), session)
        }
        if !didFail { report(.dataTransferCompleted, session) }
    }

    private func outcome(_ operation: DropOperation, _ session: any DragSession) -> TransferOperation {
        switch operation {
        case .cancel: .cancel
        case .forbidden: .forbidden
        case .copy: .copy
        case .move: meaningsOfMove.first { $0.session === session }?.operation ?? .move
        }
    }

    private func report(_ phase: DragPhase, _ session: any DragSession) {
        onUpdate?(phase)
        // A container hears once, however many of its views have contributed.
        let first = session.forSource?.sources.lazy.compactMap { $0.delegate as? ClosureSource }.first {
            $0.container === container
        }
        if first === self { container?.onUpdate?(phase) }
    }

    private func items(_ values: [(value: any Transferable, id: AnyHashable)]) -> [DragItem] {
        container = itemID == nil ? nil : view?.enclosingContainer
        let listeners = [self, container].compactMap(\.self)
        return values.map { value, id in
            let item = DragItem(itemProvider: ItemProvider(transferring: value))
            item.localObject = Ticket(value: value, id: id, listeners: listeners)
            if let preview { item.previewProvider = { DragPreview(view: preview()) } }
            return item
        }
    }
}
