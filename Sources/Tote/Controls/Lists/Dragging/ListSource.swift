import Foundation

/// Drags a list's items, and keeps track of where they are while the model changes under them.
final class ListSource: DragInteractionDelegate, KnowsWhatIsAway, HearsOfLowering {
    enum Origin: Equatable {
        case slot(Slot)
        case deleted
        /// The list or the section was reloaded.
        case unknown

        var slot: Slot? { if case .slot(let slot) = self { slot } else { nil } }
    }

    /// What one drag took from the list.
    final class Load {
        weak var drag: Drag?
        var origins: [DragItem: Origin] = [:]
        /// Of the items that are still there.
        var slots: Set<Slot> = []
        var hasBegun = false
        var hasListChanged = false
    }

    private weak var list: ListView?
    private var loads: [Load] = []

    init(list: ListView) { self.list = list }

    var isActive: Bool { loads.contains(where: \.hasBegun) }

    func load(of session: (any DragSession)?) -> Load? { loads.first { $0.drag != nil && $0.drag === session } }

    func state(of slot: Slot) -> ListCell.DragState {
        guard let load = loads.first(where: { $0.slots.contains(slot) && $0.drag != nil }) else { return .none }
        return load.hasBegun
            ? .dragging : load.drag?.phase == .lifting && load.drag?.liftAnimator.isStarted == true ? .lifting : .none
    }

    func isItemAway(at point: CGPoint) -> Bool { list?.slot(at: point).map(state) == .dragging }

    func follow(_ map: ListChangeMap) {
        update { origin in origin.slot.map { map.slot($0).map(Origin.slot) ?? .deleted } ?? origin }
    }

    func forgetPlaces() { update { $0 == .deleted ? .deleted : .unknown } }

    func forgetPlaces(in sections: IndexSet) {
        guard !sections.isEmpty else { return }
        update { origin in origin.slot.map { sections.contains($0.section) } == true ? .unknown : origin }
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        loads.removeAll { $0.drag == nil }
        guard let list, let drag = session as? Drag,
            let slot = drag.contact == .keyboard ? list.currentSlot : list.slot(at: session.location(in: list)),
            state(of: slot) == .none
        else { return [] }
        let (load, client) = (Load(), list.client)
        load.drag = drag
        let slots = list.selection.slots.contains(slot) ? list.selection.slots.sorted() : [slot]
        let items = slots.flatMap {
            state(of: $0) == .none ? take(client.itemsForBeginning(session, at: $0.path), from: $0, into: load) : []
        }
        if !items.isEmpty { loads.append(load) }
        return items
    }

    func dragInteraction(
        _ interaction: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint
    ) -> [DragItem] {
        guard let list, let drag = session as? Drag,
            let slot = slotToAdd(to: drag, at: point, in: list), state(of: slot) == .none
        else { return [] }
        let known = load(of: session)
        let load = known ?? Load()
        let items = take(list.client.itemsForAdding(to: session, at: slot.path, point: point), from: slot, into: load)
        if known == nil, !items.isEmpty {
            (load.drag, load.hasBegun) = (drag, true)
            loads.append(load)
            list.client.dragWillBegin(session)
        }
        list.setNeedsLayout()
        return items
    }

    func dragInteraction(_ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession)
        -> TargetedDragPreview?
    {
        guard let list, let slot = load(of: session)?.origins[item]?.slot, let cell = list.cell(for: .item(slot)) else {
            return nil
        }
        item.spokenName = cell.spokenName
        return TargetedDragPreview(
            view: cell,
            parameters: list.client.previewParameters(at: slot.path, isDrop: false) ?? DragPreviewParameters())
    }

    func dragInteraction(
        _ interaction: DragInteraction, willAnimateLiftWith animator: any DragAnimating, session: any DragSession
    ) {
        list?.setNeedsLayout()
    }

    func liftWasLowered(_ session: any DragSession) { forget(session) }

    func dragInteraction(_ interaction: DragInteraction, sessionWillBegin session: any DragSession) {
        load(of: session)?.hasBegun = true
        list?.setNeedsLayout()
        list?.client.dragWillBegin(session)
    }

    func dragInteraction(_ interaction: DragInteraction, sessionAllowsMoveOperation session: any DragSession) -> Bool {
        list?.client.allowsMove(session) ?? true
    }

    func dragInteraction(
        _ interaction: DragInteraction, sessionIsRestrictedToDraggingApplication session: any DragSession
    ) -> Bool { list?.client.isRestricted(session) ?? false }

    func dragInteraction(
        _ interaction: DragInteraction, previewForCancelling item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        guard let list, let slot = loads.lazy.compactMap({ $0.origins[item] }).first?.slot,
            let frame = list.restingFrame(of: .item(slot)), frame.intersects(list.bounds)
        else { return nil }
        return defaultPreview.retargetedPreview(
            with: DragPreviewTarget(container: list, center: defaultPreview.center(in: frame)))
    }

    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation)
    {
        guard load(of: session) != nil else { return }
        forget(session)
        list?.client.dragDidEnd(session)
    }

    private func slotToAdd(to drag: Drag, at point: CGPoint, in list: ListView) -> Slot? {
        guard drag.contact != .keyboard else { return list.currentSlot }
        if let shown = list.slot(at: point), state(of: shown) == .none { return shown }
        // A gap follows the pointer, so the item that the user has moved to is the one that has just made way.
        return drag.contact == .pointer ? list.restingSlot(at: point) : nil
    }

    private func forget(_ session: (any DragSession)?) {
        loads.removeAll { $0.drag == nil || $0.drag === session }
        list?.setNeedsLayout()
    }

    private func take(_ items: [DragItem], from slot: Slot, into load: Load) -> [DragItem] {
        for item in items { load.origins[item] = .slot(slot) }
        if !items.isEmpty { load.slots.insert(slot) }
        return items
    }

    private func update(_ change: (Origin) -> Origin) {
        for load in loads {
            load.origins = load.origins.mapValues(change)
            load.slots = Set(load.origins.values.compactMap(\.slot))
            load.hasListChanged = true
        }
    }
}

extension DragItem {
    /// Whether the list that it was lifted from has deleted it since. Moving it would bring it back.
    var isDeletedFromItsList: Bool {
        (drag?.sourceOfItem[self]?.delegate as? ListSource)?.load(of: drag)?.origins[self] == .deleted
    }
}

extension TargetedDragPreview {
    /// Where the visible part's middle lies when its view has `frame`.
    func center(in frame: CGRect) -> CGPoint {
        frame.origin.adding(parameters.visiblePath?.bounds.midpoint ?? CGRect(origin: .zero, size: frame.size).midpoint)
    }
}
