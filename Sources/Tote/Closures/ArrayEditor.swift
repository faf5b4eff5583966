import Foundation

/// The array behind a ``ReorderableList`` or a ``ReorderableGrid``, with its drags, drops and undo.
@MainActor public final class ArrayEditor<Element: Transferable>: AnyArrayEditor {
    private struct Entry: Identifiable {
        let id = UUID()
        let value: Element
    }

    /// Called after every change: by a drop, an undo, or one of the methods here.
    public var onChange: (@MainActor ([Element]) -> Void)?
    /// Called before a reorder, with offsets from before the removal, as in SwiftUI.
    public var onMove: (@MainActor (_ source: IndexSet, _ destination: Int) -> Void)?
    /// Called when a dropped item fails to load.
    public var onError: (@MainActor (any Error) -> Void)?
    /// Whether items from another reorderable list of this app are moved here, rather than copied.
    public var movesFromOtherLists = false

    private let array: UndoableArray<Entry>
    private var entries: [Entry] { array.elements }

    init(_ items: [Element]) {
        array = UndoableArray(items.map { Entry(value: $0) })
        array.onChange = { [weak self] _ in self.map { $0.onChange?($0.items) } }
    }

    var list: ListView? {
        get { array.list }
        set { array.list = newValue }
    }

    /// The elements. Setting them reloads the list, and forgets its undo.
    public var items: [Element] {
        get { entries.map(\.value) }
        set { array.reset(to: newValue.map { Entry(value: $0) }) }
    }

    /// Inserts elements, as a step of undo.
    public func insert(contentsOf elements: [Element], at index: Int) {
        array.place(elements.map { Entry(value: $0) }, at: index)
    }

    /// Removes elements, as a step of undo.
    public func remove(atOffsets offsets: IndexSet) { array.remove(Set(offsets.map { entries[$0].id })) }

    var count: Int { entries.count }

    subscript(index: Int) -> Element { entries[index].value }

    func dragItems(at path: IndexPath) -> [DragItem] {
        let item = DragItem(itemProvider: ItemProvider(transferring: self[path.item]))
        item.localObject = ClosureSource.Ticket(value: self[path.item], id: entries[path.item].id)
        return [item]
    }

    func canHandle(_ session: any DropSession) -> Bool { session.items.contains(where: accepts) }

    func operation(for session: any DropSession) -> DropOperation {
        let movable = session.items.allSatisfy { item in
            owner(of: item).map { $0 === self || movesFromOtherLists } ?? false
        }
        return session.allowsMoveOperation && movable ? .move : .copy
    }

    func perform(_ drop: ListDrop, placeholder: () -> PlaceholderRecord) {
        let (items, index) = (drop.items.map(\.dragItem).filter(accepts), drop.destination?.item ?? count)
        list?.undoManager?.setActionName((drop.operation == .move ? Phrase.move : .drop).text())
        drop.session.progressIndicatorStyle = .none
        if drop.operation == .move { return move(items, to: index, in: drop) }
        let values = items.compactMap { $0.localValue as? Element }
        if values.count == items.count {
            insert(contentsOf: values, at: index)
            return land(items, from: index, in: drop)
        }
        list?.select(nil, scrollPosition: nil)
        for item in items {
            let context = drop.land(item, on: placeholder(), before: IndexPath(item: index, section: 0))
            drop.session.keepOpen { [self] in await commit(context) }
        }
    }

    func giveUp(_ items: [DragItem], recordingIn manager: UndoManager?) {
        array.remove(Set(items.compactMap(id)), recordingIn: manager)
    }

    private func accepts(_ item: DragItem) -> Bool {
        item.localValue is Element || item.itemProvider.canLoadTransferable(type: Element.self)
    }

    private func owner(of item: DragItem) -> ArrayEditor? {
        (item.drag?.sourceOfItem[item]?.view as? any ArrayBacked)?.anyEditor as? ArrayEditor
    }

    private func id(of item: DragItem) -> UUID? { (item.localObject as? ClosureSource.Ticket)?.id as? UUID }

    private func move(_ items: [DragItem], to index: Int, in drop: ListDrop) {
        let carried = Set(items.compactMap(id))
        let own = IndexSet(entries.indices.filter { carried.contains(entries[$0].id) })
        if !own.isEmpty { onMove?(own, own.reduce(index) { $1 < $0 ? $0 + 1 : $0 }) }
        var found: [UUID: Entry] = [:]
        for editor in Dictionary(
            items.compactMap(owner).map { (ObjectIdentifier($0), $0) }, uniquingKeysWith: { first, _ in first }
        ).values {
            for entry in editor.entries where carried.contains(entry.id) { found[entry.id] = entry }
            if editor !== self { editor.giveUp(items, recordingIn: list?.undoManager) }
        }
        let alive = items.filter { id(of: $0).flatMap { found[$0] } != nil }
        array.place(alive.compactMap { id(of: $0).flatMap { found[$0] } }, at: index)
        land(alive, from: index, in: drop)
    }

    private func land(_ items: [DragItem], from index: Int, in drop: ListDrop) {
        list?.select(nil, scrollPosition: nil)
        for (offset, item) in items.enumerated() {
            _ = drop.land(item, .entry(.item(Slot(0, index + offset))))
            list?.select(IndexPath(item: index + offset, section: 0), scrollPosition: nil)
        }
    }

    private func commit(_ context: DropPlaceholderContext) async {
        do {
            let landed = array.commit(Entry(value: try await context.dragItem.load(Element.self)), to: context)
            if let landed { list?.select(landed, scrollPosition: nil) }
        } catch {
            if context.deletePlaceholder(), (error as? CocoaError)?.code != .userCancelled { onError?(error) }
        }
    }
}

@MainActor protocol AnyArrayEditor: AnyObject {
    /// Removes items that have been moved elsewhere. Both halves of a move are undone by the destination's manager.
    func giveUp(_ items: [DragItem], recordingIn manager: UndoManager?)
}

@MainActor protocol ArrayBacked {
    var anyEditor: any AnyArrayEditor { get }
}
