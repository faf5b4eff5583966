import Foundation

// Drops of things other than the editor's own elements: between the elements, or on one.
extension OutlineEditor {
    /// Makes elements from the items of one type.
    struct Importer {
        let type: ObjectIdentifier
        let accepts: @MainActor (DragItem) -> Bool
        let load: @MainActor (DragItem) async throws -> Element?

        init<Value: Transferable>(
            of type: Value.Type, makeElement: @escaping @MainActor (Value) async throws -> Element?
        ) {
            self.type = ObjectIdentifier(type)
            accepts = { $0.canLoad(type) }
            load = { try await makeElement($0.load(type)) }
        }
    }

    /// Gives the items of one type to the element that they were dropped on.
    struct Receiver {
        let type: ObjectIdentifier
        let accepts: @MainActor (DragItem) -> Bool
        let take: @MainActor ([DragItem], Element.ID) async -> Void
    }

    /// Accepts drops of another type between the elements or into a parent, and turns each value into an element.
    ///
    /// ```swift
    /// struct Project: Reorderable {
    ///     let id = UUID()
    ///     var name: String
    /// }
    ///
    /// @MainActor func acceptNames(in editor: OutlineEditor<Project>) {
    ///     editor.dropBetweenElements(for: String.self) { Project(name: $0) }
    /// }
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
        let importer = Importer(of: type, makeElement: makeElement)
        if let index = importers.firstIndex(where: { $0.type == importer.type }) {
            importers[index] = importer
        } else {
            importers.append(importer)
        }
    }

    /// Accepts drops of a type onto an element, as when files are attached to it.
    ///
    /// ```swift
    /// @MainActor func acceptFiles<Element>(in editor: OutlineEditor<Element>) {
    ///     editor.dropOnElement(for: URL.self) { element, files in print(files, "dropped on", element.id) }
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
        let accepts: @MainActor (DragItem) -> Bool = { $0.canLoad(type) }
        let receiver = Receiver(type: ObjectIdentifier(type), accepts: accepts) { [weak self] items, id in
            let values = await items.load(type) { self?.reportFailure($0, of: $1) }
            guard !values.isEmpty, !Task.isCancelled, let element = self?[id] else { return }
            await action(element, values)
        }
        if let index = receivers.firstIndex(where: { $0.type == receiver.type }) {
            receivers[index] = receiver
        } else {
            receivers.append(receiver)
        }
    }

    func canInsert(_ item: DragItem) -> Bool {
        guard !isOwn(item) else { return false }
        if let element = item.localValue as? Element { return node(for: element.id) == nil }
        return importer(for: item) != nil
    }

    func importer(for item: DragItem) -> Importer? {
        let own = Importer(of: Element.self) { $0 }
        return own.accepts(item) ? own : importers.first { $0.accepts(item) }
    }

    /// The outline's own elements are moved, whatever formats they have.
    func canDropOnElement(_ items: [DragItem]) -> Bool {
        !items.contains(where: isOwn) && receivers.contains { items.contains(where: $0.accepts) }
    }

    func dropOnElement(_ id: Element.ID, in drop: ListDrop) {
        var remaining = drop.session.items
        for receiver in receivers {
            let accepted = remaining.filter(receiver.accepts)
            guard !accepted.isEmpty else { continue }
            remaining.removeAll(where: receiver.accepts)
            for item in accepted { land(item, on: id, shrinking: true, in: drop) }
            drop.session.keepOpen { await receiver.take(accepted, id) }
        }
    }

    func reportFailure(_ error: any Error, of name: String?) {
        list?.reportTransferError(error, of: name, to: onError)
    }
}
