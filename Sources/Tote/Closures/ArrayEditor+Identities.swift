import Foundation

// An element that has left this editor is looked for in those that it could have moved to.
extension ArrayEditor where Element: Identifiable {
    /// Edits one element as a step of undo.
    ///
    /// ```swift
    /// struct Card: Reorderable {
    ///     let id = UUID()
    ///     var isDone = false
    /// }
    ///
    /// @MainActor func toggle(_ card: Card, in editor: ArrayEditor<Card>) {
    ///     editor.update(card.id) { $0.isDone.toggle() }
    /// }
    /// ```
    ///
    /// Undoing the step puts the whole element back as it was, and leaves the other elements alone. The edit and its
    /// undo follow an element that has moved to another list, if that list has ``movesFromOtherLists`` set and has the
    /// same undo manager. They do nothing if the element is gone.
    ///
    /// The program stops if the elements are objects. For those, name the property with ``update(_:_:edit:)``.
    ///
    /// - Parameters:
    ///   - id: The identifier of the element.
    ///   - edit: A closure that changes the element. It is called before this method returns, unless the element is
    ///     gone.
    public func update(_ id: Element.ID, edit: (inout Element) -> Void) {
        guard !(Element.self is AnyClass) else {
            fatalError("\(Element.self) is a class, so undo needs the edited property: update(id, \\.property) { … }")
        }
        update(id, \.self, edit: edit)
    }

    /// Edits one property of one element as a step of undo.
    ///
    /// ```swift
    /// struct Card: Reorderable {
    ///     let id = UUID()
    ///     var isDone = false
    /// }
    ///
    /// @MainActor func toggle(_ card: Card, in editor: ArrayEditor<Card>) {
    ///     editor.update(card.id, \.isDone) { $0.toggle() }
    /// }
    /// ```
    ///
    /// Undoing the step puts back only that property. The element is found in the same way as by ``update(_:edit:)``.
    ///
    /// - Parameters:
    ///   - id: The identifier of the element.
    ///   - property: The key path of the property to change.
    ///   - edit: A closure that changes the property's value. It is called before this method returns, unless the
    ///     element is gone.
    public func update<Value>(
        _ id: Element.ID, _ property: WritableKeyPath<Element, Value>, edit: (inout Value) -> Void
    ) {
        guard var value = find(id)?.entry.value[keyPath: property] else { return }
        // The closure works on a copy, so it is free to read the editor.
        edit(&value)
        assign(value, to: property, of: id, recordingIn: array.undoManager)
    }

    /// Removes one element as a step of undo.
    ///
    /// The element is found in the same way as by ``update(_:edit:)``, even if it has moved to another list.
    ///
    /// - Parameter id: The identifier of the element. Nothing happens if the element is gone.
    public func remove(_ id: Element.ID) {
        guard let (editor, entry) = find(id) else { return }
        editor.array.remove([entry.id])
    }

    func find(_ id: Element.ID) -> (editor: ArrayEditor, entry: Entry)? {
        if let entry = entry(for: id) { return (self, entry) }
        guard let manager = array.undoManager else { return nil }
        for case let other as ArrayEditor in MovingEditors.all {
            guard other.movesFromOtherLists, other.array.undoManager === manager else { continue }
            if let entry = other.entry(for: id) { return (other, entry) }
        }
        return nil
    }

    private func entry(for id: Element.ID) -> Entry? { entries.first { $0.value.id == id } }

    private func assign<Value>(
        _ value: Value, to property: WritableKeyPath<Element, Value>, of id: Element.ID,
        recordingIn manager: UndoManager?
    ) {
        guard let (editor, entry) = find(id) else { return }
        let oldValue = entry.value[keyPath: property]
        entry.value[keyPath: property] = value
        editor.array.record(in: manager) { [weak editor, newID = entry.value.id] _, manager in
            editor?.assign(oldValue, to: property, of: newID, recordingIn: manager)
        }
        editor.array.update(entry)
    }
}

/// The editors that have taken to moving elements from other lists, oldest first.
@MainActor enum MovingEditors {
    private struct Member {
        weak var editor: AnyObject?
    }

    private static var members: [Member] = []

    static var all: [AnyObject] { members.compactMap(\.editor) }

    static func add(_ editor: AnyObject) {
        members.removeAll { $0.editor == nil || $0.editor === editor }
        members.append(Member(editor: editor))
    }
}
