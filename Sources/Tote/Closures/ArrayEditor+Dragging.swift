import Foundation
internal import ToteBase

// Each of the app's callbacks may set `items`, so no index is kept across one.
extension ArrayEditor: AnyArrayEditor {
    func dragItems(at path: IndexPath) -> [DragItem] {
        guard path.item >= pinnedCount else { return [] }
        let entry = entries[path.item]
        return [DragItem(carrying: ClosureSource.Ticket(value: entry.value, id: entry.id))]
    }

    func canHandle(_ session: any DropSession) -> Bool {
        session.items.contains(where: canInsert) || canDropOnElement(session.items)
    }

    func proposal(for session: any DropSession, at path: IndexPath?) -> (DropOperation, ListDropProposal.Placement) {
        let isAheadOfPins = (path?.item ?? count) < pinnedCount
        let goesBetween = !isAheadOfPins && session.items.contains(where: canInsert)
        if canDropOnElement(session.items) { return (.copy, goesBetween ? .automatic : .into) }
        guard goesBetween else { return (.cancel, .unspecified) }
        guard isAllMovedHere(in: session) else { return (.copy, .between) }
        if session.allowsMoveOperation { return (.move, .between) }
        // The copy would stand beside its original with the same id, by which the editor finds an element.
        return Element.self is any Reorderable.Type ? (.cancel, .unspecified) : (.copy, .between)
    }

    func perform(_ drop: ListDrop) {
        if drop.placement == .into { return performOnElement(drop) }
        let items = drop.items.map(\.dragItem).filter(canInsert)
        let index = drop.destination?.item ?? count
        let isMove = drop.operation == .move
        // Translators: The name of a step, as in Undo Move or Undo Drop.
        list?.undoManager?.setActionName(isMove ? tr("Move") : tr("Drop"))
        drop.session.progressIndicatorStyle = .none
        if isMove { return move(items, to: index, in: drop) }
        let values = items.compactMap { $0.localValue as? Element }
        guard values.count == items.count else { return load(items, at: index, in: drop) }
        array.insertQuietly(values.map(Entry.init), at: index)
        land(items, from: index, in: drop)
        reportChange()
    }

    func giveUp(_ items: [DragItem], recordingIn manager: UndoManager?) {
        array.remove(Set(items.compactMap(entryID)), recordingIn: manager)
    }

    func reportFailure(_ error: any Error, of name: String?) {
        list?.reportTransferError(error, of: name, to: onError)
    }

    /// It goes by the drag's few sources and not by its items, since it is asked at every move of the pointer.
    private func isAllMovedHere(in session: any DropSession) -> Bool {
        guard let sources = session.localDragSession?.forSource?.sources else { return false }
        return sources.allSatisfy { source in
            guard let owner = editor(behind: source) else { return false }
            return owner === self || movesFromOtherLists
        }
    }

    func owner(of item: DragItem) -> ArrayEditor? { item.source.flatMap(editor) }

    private func editor(behind source: DragInteraction) -> ArrayEditor? {
        (source.view as? any ArrayBacked)?.anyEditor as? ArrayEditor
    }

    private func entryID(of item: DragItem) -> UUID? { (item.localObject as? ClosureSource.Ticket)?.id as? UUID }

    // MARK: Moves

    /// `index` is the first item's final one.
    private func move(_ items: [DragItem], to index: Int, in drop: ListDrop) {
        let carried = Set(items.compactMap(entryID))
        array.likelyIndices = Set(drop.items.compactMap(\.sourceIndexPath?.item)).sorted()
        let follower = follower(at: index, outside: carried)
        // Both of these call the app, so the place is found again afterwards, by the entry that is to follow.
        announceMove(of: carried, before: follower)
        let imports = takeFromOtherLists(items, carried: carried)
        let finalIndex = finalIndex(before: follower, outside: carried, formerly: index)

        var entryByID = Dictionary(uniqueKeysWithValues: imports.flatMap(\.arrivals).map { ($0.key, $0.value) })
        for index in array.indices(of: carried) { entryByID[entries[index].id] = entries[index] }
        func entry(of item: DragItem) -> Entry? { entryID(of: item).flatMap { entryByID[$0] } }
        let didChange = array.placeQuietly(items.compactMap(entry), at: finalIndex)
        for move in imports { move.recordArrival(in: list?.undoManager) }
        land(items.filter { entry(of: $0) != nil }, from: finalIndex, in: drop)
        if didChange { reportChange() }
    }

    /// The entry that has an index once the carried ones are left out.
    private func follower(at index: Int, outside carried: Set<UUID>) -> Entry? {
        var wholeIndex = index
        for skipped in array.indices(of: carried) where skipped <= wholeIndex { wholeIndex += 1 }
        return wholeIndex < count ? entries[wholeIndex] : nil
    }

    /// With no follower, it is the end.
    private func finalIndex(before follower: Entry?, outside carried: Set<UUID>, formerly oldIndex: Int) -> Int {
        let skipped = array.indices(of: carried)
        let otherCount = count - skipped.count
        guard let follower else { return otherCount }
        guard let wholeIndex = index(of: follower, likelyFrom: oldIndex) else { return min(oldIndex, otherCount) }
        return wholeIndex - skipped.count { $0 < wholeIndex }
    }

    /// The search begins at `start`, just ahead of where the entry is unless the app has changed the array.
    private func index(of entry: Entry, likelyFrom start: Int) -> Int? {
        entries.dropFirst(start).firstIndex { $0 === entry } ?? entries.firstIndex { $0 === entry }
    }

    private func announceMove(of carried: Set<UUID>, before follower: Entry?) {
        guard let onMove else { return }
        let offsets = IndexSet(array.indices(of: carried))
        guard !offsets.isEmpty else { return }
        var destination = entries.firstIndex { $0 === follower } ?? count
        // Right before the follower may stand the moved elements themselves, and a move to the same place names that.
        while offsets.contains(destination - 1) { destination -= 1 }
        onMove(offsets, destination)
    }

    private func takeFromOtherLists(_ items: [DragItem], carried: Set<UUID>) -> [MoveBetweenLists<Element>] {
        var others: [ArrayEditor] = []
        for owner in items.compactMap(owner) where owner !== self && !others.contains(where: { $0 === owner }) {
            others.append(owner)
        }
        return others.map { other in
            let move = MoveBetweenLists(of: carried, from: other.array, to: array)
            move.leaveSource(recordingIn: list?.undoManager)
            return move
        }
    }

    // MARK: Landing

    /// What has landed is the selection.
    private func land(_ items: [DragItem], from index: Int, in drop: ListDrop) {
        list?.selection.clear()
        for (offset, item) in items.enumerated() {
            let path = IndexPath(item: index + offset, section: 0)
            _ = drop.land(item, at: path)
            markLanded(list?.item(at: path))
        }
    }

    /// In a list that allows no selection, only the focus follows.
    private func markLanded(_ id: ItemID?) {
        guard let list, let id, list.snapshot.contains(id) else { return }
        if list.allowsSelection {
            list.select(id)
        } else {
            list.focus.move(to: id)
        }
    }

    private func load(_ items: [DragItem], at index: Int, in drop: ListDrop) {
        list?.selection.clear()
        // Every placeholder has its place before the first load can end and call the app.
        let handles = items.map { item in
            let placeholder = Placeholder(reuseIdentifier: Placeholder.spinnerIdentifier)
            return drop.land(item, on: placeholder, before: IndexPath(item: index, section: 0))
        }
        for handle in handles { drop.session.keepOpen { [self] in await commit(handle) } }
    }

    private func commit(_ handle: PlaceholderHandle) async {
        do {
            guard let value = try await element(from: handle.dragItem) else {
                handle.deletePlaceholder()
                return
            }
            if array.commit(Entry(value), to: handle) != nil { markLanded(handle.id) }
        } catch {
            let wasWaiting = handle.deletePlaceholder()
            if wasWaiting { reportFailure(error, of: handle.dragItem.itemProvider.suggestedName) }
        }
    }
}
