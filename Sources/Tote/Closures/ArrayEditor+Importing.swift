import Foundation
internal import ToteBase

// Drops of things other than the editor's own elements: between the elements, or on one.
extension ArrayEditor {
    /// Makes elements from the items of one type.
    struct Importer {
        let type: ObjectIdentifier
        let accepts: @MainActor (DragItem) -> Bool
        let load: @MainActor (DragItem) async throws -> Element?
    }

    /// Gives the items of one type to the element that they were dropped on.
    struct Receiver {
        let type: ObjectIdentifier
        let accepts: @MainActor (DragItem) -> Bool
        let take: @MainActor ([DragItem], Element) async -> Void
    }

    /// Accepts drops of another type between the elements, and turns each dropped value into an element.
    ///
    /// ```swift
    /// let list = ReorderableList(["Notes.txt"]) { cell, name in cell.textLabel?.text = name }
    /// list.editor.dropBetweenElements(for: URL.self) { $0.lastPathComponent }
    /// ```
    ///
    /// A placeholder holds each value's place until its element is ready. An item that can be loaded as the element's
    /// own type is taken as that. Any other item goes to the first registered type that it can be loaded as. A second
    /// call for the same type replaces the first.
    ///
    /// - Parameters:
    ///   - type: The type to load the dropped items as, such as `String.self` or `URL.self`.
    ///   - makeElement: A closure that turns a value into an element, or returns nil to leave the value out. It is
    ///     called on the main actor as each value finishes loading. An error that it throws goes to ``onError``.
    public func dropBetweenElements<Value: Transferable>(
        for type: Value.Type = Value.self, makeElement: @escaping @MainActor (Value) async throws -> Element?
    ) {
        let importer = Importer(
            type: ObjectIdentifier(type), accepts: { $0.canLoad(type) },
            load: { try await makeElement($0.load(type)) })
        if let index = importers.firstIndex(where: { $0.type == importer.type }) {
            importers[index] = importer
        } else {
            importers.append(importer)
        }
    }

    func canInsert(_ item: DragItem) -> Bool {
        if item.localValue is Element { return true }
        guard !isFromNestedList(item) else { return false }
        return item.canLoad(Element.self) || importers.contains { $0.accepts(item) }
    }

    func element(from item: DragItem) async throws -> Element? {
        if item.canLoad(Element.self) { return try await item.load(Element.self) }
        return try await importers.first { $0.accepts(item) }?.load(item)
    }

    /// An element that is dragged from a list goes between others, whatever formats it has.
    func canDropOnElement(_ items: [DragItem]) -> Bool {
        guard !receivers.isEmpty, !items.contains(where: { owner(of: $0) != nil || isFromNestedList($0) }) else {
            return false
        }
        return receivers.contains { items.contains(where: $0.accepts) }
    }

    func performOnElement(_ drop: ListDrop) {
        guard let path = drop.destination?.path, let size = list?.restingFrame(at: path)?.size else { return }
        let element = self[path.item]
        let middle = CGRect(x: size.width / 2, y: size.height / 2, width: 0, height: 0)
        list?.undoManager?.setActionName(tr("Drop"))
        var remaining = drop.items.map(\.dragItem)
        for receiver in receivers {
            let accepted = remaining.filter(receiver.accepts)
            guard !accepted.isEmpty else { continue }
            remaining.removeAll(where: receiver.accepts)
            for item in accepted { _ = drop.land(item, at: path, in: middle) }
            drop.session.keepOpen { await receiver.take(accepted, element) }
        }
    }

    /// Whether the item is an element of a list around this one, or inside it. A board's column and its card may share
    /// a format, but neither is meant to become the other.
    private func isFromNestedList(_ item: DragItem) -> Bool {
        guard let list, let source = item.source?.view, source is any ArrayBacked, source !== list else { return false }
        return source.isDescendant(of: list) || list.isDescendant(of: source)
    }
}

extension ArrayEditor where Element: Identifiable {
    /// Accepts drops of a type onto an element, as when files are attached to it.
    ///
    /// ```swift
    /// struct Card: Reorderable {
    ///     let id = UUID()
    ///     var files: [URL] = []
    /// }
    ///
    /// @MainActor func acceptFiles(in list: ReorderableList<Card>) {
    ///     list.editor.dropOnElement(for: URL.self) { [unowned list] card, files in
    ///         list.editor.update(card.id) { $0.files += files }
    ///     }
    /// }
    /// ```
    ///
    /// The element's cell is highlighted while such a drag is over it. The drop stays open until the action returns,
    /// and all that the action changes is one step of undo. An item goes to the first registered type that it can be
    /// loaded as. A second call for the same type replaces the first.
    ///
    /// - Parameters:
    ///   - type: The type to load the dropped items as, such as `String.self` or `URL.self`.
    ///   - action: A closure that is called on the main actor once the values have loaded. It receives the element as
    ///     it is at that time, and the values in order. It is not called if no value loaded, or if the element is gone.
    public func dropOnElement<Value: Transferable>(
        for type: Value.Type = Value.self, action: @escaping @MainActor (Element, [Value]) async -> Void
    ) {
        let take: @MainActor ([DragItem], Element) async -> Void = { [weak self] items, target in
            let values = await items.load(type) { self?.reportFailure($0, of: $1) }
            guard !values.isEmpty, !Task.isCancelled, let element = self?.find(target.id)?.entry.value else { return }
            await action(element, values)
        }
        let receiver = Receiver(type: ObjectIdentifier(type), accepts: { $0.canLoad(type) }, take: take)
        if let index = receivers.firstIndex(where: { $0.type == receiver.type }) {
            receivers[index] = receiver
        } else {
            receivers.append(receiver)
        }
    }
}
