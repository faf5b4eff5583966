import Foundation

// An element that has left this editor is looked for in those that it could have moved to.
extension ArrayEditor where Element: Identifiable {
    /// Edits one element, as a step of undo, which puts the whole element back as it was and leaves the others alone.
    ///
    /// ```swift
    /// editor.update(card.id) { $0.isDone.toggle() }
    /// ```
    ///
    /// The edit and its undo follow an element that has moved to another list with ``movesFromOtherLists`` and the same
    /// undo manager. They do nothing if it is gone. For an object, name the property: ``update(_:_:edit:)``.
    public func update(_ id: Element.ID, edit: (inout Element) -> Void) {
        guard !(Element.self is AnyClass) else {
            fatalError("\(Element.self) is a class, so undo needs the edited property: update(id, \\.property) { … }")
        }
        update(id, \.self, edit: edit)
    }

    /// Edits one property of one element, as a step of undo, which puts back only that property.
    ///
    /// ```swift
    /// editor.update(card.id, \.isDone) { $0.toggle() }
    /// ```
    public func update<Value>(
        _ id: Element.ID, _ property: WritableKeyPath<Element, Value>, edit: (inout Value) -> Void
    ) {
        guard var value = find(id)?.entry.value[keyPath: property] else { return }
        // The closure works on a copy, so it is free to read the editor.
        edit(&value)
        assign(value, to: property, of: id, recordingIn: array.undoManager)
    }

    /// Removes one element, as a step of undo. It is followed as by ``update(_:edit:)``.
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
