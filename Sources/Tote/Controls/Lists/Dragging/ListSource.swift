import Foundation

/// Drags a list's items.
final class ListSource: DragInteractionDelegate, KnowsWhatIsAway, KnowsWhatIsInSight, HearsOfLowering, ReordersInPlace {
    private struct EndedDrag {
        weak var session: (any DragSession)?
    }

    private weak var list: ListView?
    /// One for each drag that has items from the list.
    private var cargoes: [Cargo] = []
    /// The drags whose end the drag delegate has heard of, and whose items may still be on their way.
    private var ended: [EndedDrag] = []

    init(list: ListView) { self.list = list }

    var isActive: Bool { cargoes.contains(where: \.hasBegun) }

    func cargo(of session: (any DragSession)?) -> Cargo? {
        guard let session else { return nil }
        findReloadedItems()
        return cargoes.first { $0.session === session }
    }

    func dragState(of id: ItemID) -> ListCell.DragState {
        guard let cargo = cargoes.first(where: { $0.ids.contains(id) }), let session = cargo.session else {
            return .none
        }
        if cargo.hasBegun { return .dragging }
        return session.isLifting ? .lifting : .none
    }

    func isItemAway(at point: CGPoint) -> Bool {
        guard let id = list?.cells.item(at: point) else { return false }
        return dragState(of: id) == .dragging
    }

    func itemsInSight(among items: [DragItem], of session: any DragSession) -> [DragItem] {
        guard let list, let cargo = cargo(of: session) else { return [] }
        let visible = Set(list.cells.visiblePositions.compactMap(list.snapshot.item))
        return items.filter { cargo.id(of: $0).map(visible.contains) == true }
    }

    func isDeleted(_ item: DragItem) -> Bool {
        findReloadedItems()
        guard let list else { return false }
        switch cargoes.lazy.compactMap({ $0.whereabouts(of: item) }).last {
        case .known(let id): return !list.snapshot.contains(id)
        case .deleted: return true
        case .sought, .lost, nil: return false
        }
    }

    func isHandle(at point: CGPoint) -> Bool { list?.isHandle(at: point) == true }

    func confines(_ session: any DragSession) -> Bool {
        cargoes.contains { $0.isPlainReorder && $0.session === session }
    }

    // MARK: Reloads

    func willForgetItems(where isReloaded: (_ section: Int) -> Bool) {
        guard let list else { return }
        for cargo in cargoes { cargo.collectClues(in: list, where: isReloaded) }
    }

    /// It waits until the items are needed, since the app may go on changing its model after a reload.
    func findReloadedItems() {
        for cargo in cargoes where cargo.isSeeking {
            if let list, !list.model.isInBatch { cargo.findSoughtItems(in: list) }
        }
    }

    // MARK: Lifting

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        cargoes.removeAll { $0.session == nil }
        guard let list, let session = session.forSource else { return [] }
        if session.contact == .keyboard, list.hasFocusInNestedList { return [] }
        let pressed = session.contact == .keyboard ? list.focus.item : list.cells.item(at: session.location(in: list))
        guard let pressed, dragState(of: pressed) == .none, list.moves.movement.item == nil else { return [] }
        if list.moves.beginsPlainReorder(of: pressed, in: session) {
            return beginPlainReorder(of: pressed, in: session, from: list)
        }
        let chosen = list.selection.contains(pressed) ? list.selection.ids : [pressed]
        let wanted = list.snapshot.bookmarks(list.outline.liftable(chosen)).filter { dragState(of: $0.id) == .none }
        let cargo = Cargo(session: session)
        cargoes.append(cargo)
        let client = list.client
        let items = cargo.collect(wanted, from: list) { client.itemsForBeginning(session, at: $0) }
        if items.isEmpty { forget(session) }
        return items
    }

    func dragInteraction(
        _ interaction: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint
    ) -> [DragItem] {
        guard let list, let session = session.forSource else { return [] }
        let known = cargo(of: session)
        // Any item might be the lost one, and would then be carried twice.
        guard known?.hasLostItems != true, let id = itemToAdd(to: session, at: point, in: list),
            dragState(of: id) == .none
        else { return [] }
        let cargo = known ?? Cargo(session: session)
        if known == nil { cargoes.append(cargo) }
        let items = cargo.collect(list.snapshot.bookmarks([id]), from: list) { path in
            list.client.itemsForAdding(to: session, at: path, point: point)
        }
        // For this list, the drag begins with the first item that it gives.
        if known == nil {
            if items.isEmpty { forget(session) } else { begin(session, in: list) }
        }
        if known != nil { list.outline.didTake(cargo.ids, for: session) }
        list.setNeedsLayout()
        return items
    }

    func dragInteraction(_ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession)
        -> TargetedDragPreview?
    {
        guard let list, let cargo = cargo(of: session), let id = cargo.id(of: item),
            let cell = list.cells.visibleCell(for: .item(id)), let path = list.path(of: id)
        else { return nil }
        item.spokenName = cell.spokenName
        cargo.noteName(item.spokenName, of: item)
        let parameters = client(for: session)?.dragPreviewParameters(at: path) ?? cell.defaultPreviewParameters
        return TargetedDragPreview(view: cell, parameters: parameters)
    }

    func dragInteraction(
        _ interaction: DragInteraction, willAnimateLiftWith animator: any DragAnimating, session: any DragSession
    ) { list?.setNeedsLayout() }

    func liftWasLowered(_ session: any DragSession) { forget(session) }

    // MARK: The session

    func dragInteraction(_ interaction: DragInteraction, sessionWillBegin session: any DragSession) {
        if let list { begin(session, in: list) }
    }

    func dragInteraction(_ interaction: DragInteraction, sessionAllowsMoveOperation session: any DragSession) -> Bool {
        client(for: session)?.allowsMove(session) ?? true
    }

    func dragInteraction(
        _ interaction: DragInteraction, sessionIsRestrictedToDraggingApplication session: any DragSession
    ) -> Bool { confines(session) || list?.client.isRestricted(session) == true }

    /// The keys may have scrolled far from the focus, which must show again once they have given up.
    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, willEndWith operation: DropOperation)
    {
        guard operation == .cancel, session.forSource?.contact == .keyboard, let list else { return }
        if let focused = list.focus.item { list.reveal(focused, at: .none) }
    }

    /// An item flies back to where it is now, which need not be where it was lifted.
    func dragInteraction(
        _ interaction: DragInteraction, previewForCancelling item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        findReloadedItems()
        guard let list, let id = cargoes.lazy.compactMap({ $0.id(of: item) }).first,
            let frame = list.geometry.restingFrame(of: id), frame.intersects(list.bounds)
        else { return nil }
        let visiblePart = defaultPreview.parameters.visiblePath?.bounds ?? CGRect(origin: .zero, size: frame.size)
        let home = DragPreviewTarget(container: list, center: frame.origin.adding(visiblePart.midpoint))
        return defaultPreview.retargetedPreview(with: home)
    }

    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation)
    {
        guard cargoes.contains(where: { $0.session === session }) else { return }
        let client = client(for: session)
        forget(session)
        list?.outline.dragDidEnd(session)
        ended.removeAll { $0.session == nil }
        if client != nil { ended.append(EndedDrag(session: session)) }
        client?.dragDidEnd(session)
    }

    func dragInteraction(_ interaction: DragInteraction, sessionDidTransferItems session: any DragSession) {
        guard ended.contains(where: { $0.session === session }) else { return }
        list?.client.dragDidTransferItems(session)
    }

    /// Nil for a plain reorder, of which the drag delegate hears nothing.
    private func client(for session: any DragSession) -> (any ListClient)? { confines(session) ? nil : list?.client }

    private func beginPlainReorder(of id: ItemID, in session: any SourceSession, from list: ListView) -> [DragItem] {
        let cargo = Cargo(session: session, isPlainReorder: true)
        cargoes.append(cargo)
        return cargo.collect(list.snapshot.bookmarks([id]), from: list) { _ in [DragItem(itemProvider: ItemProvider())]
        }
    }

    private func itemToAdd(to session: any SourceSession, at point: CGPoint, in list: ListView) -> ItemID? {
        // A list inside a cell keeps its own taps and keys.
        let isInNestedList = session.contact == .keyboard ? list.hasFocusInNestedList : list.hasNestedList(at: point)
        guard !isInNestedList else { return nil }
        if session.contact == .keyboard { return list.focus.item }
        if let shown = list.cells.item(at: point), dragState(of: shown) == .none { return shown }
        // A gap follows the pointer, so the item that the user has moved to is the one that has just made way.
        return session.contact == .pointer ? list.cells.restingItem(at: point) : nil
    }

    private func begin(_ session: any DragSession, in list: ListView) {
        cargo(of: session)?.hasBegun = true
        list.setNeedsLayout()
        list.outline.didTake(cargo(of: session)?.ids ?? [], for: session)
        client(for: session)?.dragWillBegin(session)
    }

    private func forget(_ session: any DragSession) {
        cargoes.removeAll { $0.session == nil || $0.session === session }
        list?.setNeedsLayout()
    }
}

extension DragItem {
    /// Whether the list that it was lifted from has deleted it since. Moving it would bring it back.
    var isDeletedFromItsList: Bool { (source?.delegate as? ListSource)?.isDeleted(self) ?? false }
}
