import Foundation
internal import ToteBase

extension OutlineEditor: AnyArrayEditor {
    func dragItems(at path: IndexPath) -> [DragItem] {
        guard let element = element(atRow: path.item) else { return [] }
        return [DragItem(carrying: ClosureSource.Ticket(value: element, id: element.id))]
    }

    func canHandle(_ session: any DropSession) -> Bool {
        session.items.contains { isOwn($0) || canInsert($0) } || canDropOnElement(session.items)
    }

    func proposal(for session: any DropSession) -> TableViewDropProposal {
        if session.items.allSatisfy(isOwn) {
            // A copy would have its original's id.
            let operation: DropOperation = session.allowsMoveOperation ? .move : .cancel
            return TableViewDropProposal(operation: operation, intent: .automatic)
        }
        if session.items.contains(where: canInsert) {
            return TableViewDropProposal(operation: .copy, intent: .automatic)
        }
        guard canDropOnElement(session.items) else { return TableViewDropProposal(operation: .cancel) }
        return TableViewDropProposal(operation: .copy, intent: .insertIntoDestinationIndexPath)
    }

    func perform(_ drop: ListDrop) {
        guard let place = drop.outlineLanding?.place else { return }
        let isMove = drop.operation == .move
        undoManager?.setActionName(isMove ? tr("Move") : tr("Drop"))
        if isMove {
            move(to: place, in: drop)
        } else if drop.placement == .into, canDropOnElement(drop.session.items), let target = place.parent {
            dropOnElement(store.outline.key(of: target), in: drop)
        } else {
            load(at: place, in: drop)
        }
    }

    func giveUp(_ items: [DragItem], recordingIn manager: UndoManager?) {
        let ids = items.filter(isOwn).compactMap { ($0.localValue as? Element)?.id }
        make(ids.map { .remove($0) }, recordingIn: manager)
    }

    func isOwn(_ item: DragItem) -> Bool { list != nil && item.source?.view === list }

    /// Lands an item's preview on an element's row, or shrinks it into the row's middle.
    func land(_ item: DragItem, on id: Element.ID, shrinking: Bool, in drop: ListDrop) {
        guard let path = path(of: id), let size = list?.restingFrame(at: path)?.size else { return }
        let middle = CGRect(x: size.width / 2, y: size.height / 2, width: 0, height: 0)
        _ = drop.land(item, at: path, in: shrinking ? middle : nil)
    }

    // MARK: Moves

    private func move(to place: OutlineTree.Place, in drop: ListDrop) {
        let carried = list?.outline.drags.nodes(of: drop.session.localDragSession, in: 0) ?? []
        let nodes = store.tree.outermost(of: carried)
        guard !areAlready(nodes, at: place) else { return }
        let ids = nodes.map(store.outline.key)
        let home = store.home(at: place)
        // A first child is shown, but a parent that the user has closed stays so.
        if let parent = home.parent, store.tree.firstChild(of: place.parent) == nil { expand(parent) }
        let hadFocus = list?.focus.chosenItem.map { list?.source.dragState(of: $0) == .dragging } == true
        let didChange = makeQuietly(ids.map { .move($0, to: home) }, recordingIn: undoManager)
        if let parent = home.parent, !isExpanded(parent) {
            for item in drop.session.items { land(item, on: parent, shrinking: true, in: drop) }
            if hadFocus, let row = rowID(of: parent) { list?.focus.move(to: row) }
        }
        if didChange { reportChange() }
    }

    private func areAlready(_ nodes: [Node], at place: OutlineTree.Place) -> Bool {
        var next = place
        for node in nodes.reversed() {
            guard store.tree.place(after: node) == next else { return false }
            next = store.tree.place(before: node)
        }
        return true
    }
}
