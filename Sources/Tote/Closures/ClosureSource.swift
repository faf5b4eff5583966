import Foundation

/// The delegate behind `draggable`, or the settings of a `dragContainer`. It is an interaction so that its view keeps it
/// alive.
final class ClosureSource: Interaction, DragInteractionDelegate {
    /// The `localObject` of its items.
    struct Ticket {
        let value: any Transferable
        let id: AnyHashable
        /// Those who must hear how the drag ends, although their views may be gone by then.
        var listeners: [ClosureSource] = []
    }

    /// Why a view is asked for its values.
    enum Occasion { case lift, addition }

    /// What the engine's move comes to in one drag: a move, a deletion, or a copy if only a part was taken.
    private struct MeaningOfMove {
        weak var session: (any DragSession)?
        let operation: TransferOperation
    }

    private(set) weak var view: View?
    var configuration: DragConfiguration?
    var onUpdate: (@MainActor (DragPhase) -> Void)?
    var preview: (@MainActor () -> View)?
    /// The id of a draggable view in its container.
    var itemID: AnyHashable?
    /// What a draggable view drags.
    var tickets: ((Occasion) -> [Ticket])? {
        didSet { if oldValue == nil { view?.addInteraction(interaction) } }
    }
    /// A container's values for an id.
    var payload: (@MainActor (AnyHashable) -> [any Transferable])?
    /// The ids that are selected in a container.
    var selection: () -> [AnyHashable] = { [] }

    private lazy var interaction = DragInteraction(delegate: self)
    /// The container around a draggable view, as it was at the latest lift.
    private weak var container: ClosureSource?
    private var meaningsOfMove: [MeaningOfMove] = []

    var isContainer: Bool { payload != nil }

    var allowed: DragConfiguration { configuration ?? container?.configuration ?? DragConfiguration() }

    func willMove(to view: View?) {}

    func didMove(to view: View?) { self.view = view }

    /// What a container drags for one of its items. A lift takes the whole selection along, if that holds the item.
    func ticketsInContainer(for id: AnyHashable, on occasion: Occasion) -> [Ticket] {
        guard let payload else { return [] }
        let selected = occasion == .lift ? selection() : []
        let ids = selected.contains(id) ? selected : [id]
        return ids.flatMap { id in payload(id).map { Ticket(value: $0, id: id) } }
    }

    /// Has a move in this drag reported as `operation`.
    func reportMove(as operation: TransferOperation, in session: any DragSession) {
        meaningsOfMove.removeAll { $0.session == nil || $0.session === session }
        if operation != .move { meaningsOfMove.append(MeaningOfMove(session: session, operation: operation)) }
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        items(for: tickets?(.lift) ?? [])
    }

    func dragInteraction(
        _ interaction: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint
    ) -> [DragItem] {
        let carried = Set(session.items.compactMap(\.closureTicket?.id))
        let offered = tickets?(.addition) ?? []
        return items(for: offered.filter { !carried.contains($0.id) })
    }

    func dragInteraction(_ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession)
        -> TargetedDragPreview?
    {
        guard let shown = viewShowing(item) else { return nil }
        return TargetedDragPreview(view: shown)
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
    {
        report(.ending(outcome(operation, session)), session)
    }

    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation)
    {
        // A move is reported only once the destination has taken the values.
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
        if speaksForContainer(in: session) { container?.onUpdate?(phase) }
    }

    /// A container hears once, from the first of its views that contributed.
    private func speaksForContainer(in session: any DragSession) -> Bool {
        guard let drag = session.forSource else { return false }
        let contributors = drag.sources.lazy.compactMap { $0.delegate as? ClosureSource }
        return contributors.first { $0.container === container } === self
    }

    /// An item of the selection lifts from its own view, if that is on screen.
    private func viewShowing(_ item: DragItem) -> View? {
        guard let itemID, let id = item.closureTicket?.id, id != itemID else { return view }
        return view?.window?.host?.visibleViews.first { candidate in
            let hasID = candidate.interactions.contains { ($0 as? ClosureSource)?.itemID == id }
            return hasID && candidate.enclosingContainer === container
        }
    }

    private func items(for tickets: [Ticket]) -> [DragItem] {
        container = itemID == nil ? nil : view?.enclosingContainer
        let listeners = [self, container].compactMap(\.self)
        return tickets.map { ticket in
            let item = DragItem(carrying: Ticket(value: ticket.value, id: ticket.id, listeners: listeners))
            if let preview { item.previewProvider = { DragPreview(view: preview()) } }
            return item
        }
    }
}

extension DragItem {
    convenience init(carrying ticket: ClosureSource.Ticket) {
        self.init(itemProvider: ItemProvider(transferring: ticket.value))
        localObject = ticket
    }

    /// The value itself, if the closure API or a reorderable list of this app made the item.
    var localValue: (any Transferable)? { closureTicket?.value }

    func canLoad<Value: Transferable>(_ type: Value.Type) -> Bool {
        localValue is Value || itemProvider.canLoadTransferable(type: type)
    }

    func load<Value: Transferable>(_ type: Value.Type) async throws -> Value {
        if let value = localValue as? Value { return value }
        return try await itemProvider.loadTransferable(type: type)
    }

    fileprivate var closureTicket: ClosureSource.Ticket? { localObject as? ClosureSource.Ticket }
}
