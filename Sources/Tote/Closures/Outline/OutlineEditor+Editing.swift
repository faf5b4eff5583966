import Foundation

// Changes name their elements by identity, so they stay right when others come between them and their undo.
extension OutlineEditor {
    /// Adds an element after a parent's last child as a step of undo.
    ///
    /// - Parameters:
    ///   - element: The element to add, with its descendants. The program stops if any of their identifiers is already
    ///     in the tree.
    ///   - parent: The identifier of the parent, or nil to add a root. Nothing happens if the parent is gone, and the
    ///     program stops if its children are nil.
    public func append(_ element: Element, to parent: Element.ID? = nil) {
        insert(contentsOf: [element], at: .max, in: parent)
    }

    /// Inserts elements among a parent's children as one step of undo.
    ///
    /// - Parameters:
    ///   - elements: The elements to insert, with their descendants. The program stops if an identifier would occur
    ///     twice in the tree.
    ///   - index: The index that the first of them gets among the children. An index past the last child means the end.
    ///   - parent: The identifier of the parent, or nil to insert among the roots. Nothing happens if the parent is
    ///     gone, and the program stops if its children are nil.
    public func insert(contentsOf elements: [Element], at index: Int, in parent: Element.ID? = nil) {
        if let id = repeatedID(in: elements) { fatalError(RepeatedID(id).description) }
        guard let place = place(at: index, in: parent) else { return }
        let home = store.home(at: place)
        make(elements.map { .insert($0, at: home) }, recordingIn: undoManager)
    }

    /// Removes an element and its descendants as a step of undo.
    ///
    /// - Parameter id: The identifier of the element. Nothing happens if the element is gone.
    public func remove(_ id: Element.ID) { make([.remove(id)], recordingIn: undoManager) }

    /// Edits one element as a step of undo.
    ///
    /// ```swift
    /// struct Project: Reorderable {
    ///     let id = UUID()
    ///     var name: String
    /// }
    ///
    /// @MainActor func rename(_ project: Project, in editor: OutlineEditor<Project>) {
    ///     editor.update(project.id) { $0.name = "Garden" }
    /// }
    /// ```
    ///
    /// Undoing the step puts the element back as it was, but leaves its children alone.
    ///
    /// The program stops if the edit changes the element's `id` or its children, so change each child by its own
    /// identifier. The edit may turn nil children into an empty array, and back. The program also stops if the elements
    /// are objects. For those, name the property with ``update(_:_:edit:)``.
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
    /// Undoing the step puts back only that property. The program stops if the edit changes the element's `id` or its
    /// children.
    ///
    /// - Parameters:
    ///   - id: The identifier of the element.
    ///   - property: The key path of the property to change.
    ///   - edit: A closure that changes the property's value. It is called before this method returns, unless the
    ///     element is gone.
    public func update<Value>(
        _ id: Element.ID, _ property: WritableKeyPath<Element, Value>, edit: (inout Value) -> Void
    ) {
        guard var element = self[id] else { return }
        let oldValue = element[keyPath: property]
        let oldChildren = store.children.read(element) ?? []
        edit(&element[keyPath: property])
        let keepsChildren = oldChildren.isUnchangedCopy(of: store.children.read(element) ?? [])
        guard element.id == id, keepsChildren else {
            fatalError("update(_:) changed the id or the children of \(id). Insert, remove or update the children.")
        }
        replace(element, property, formerly: oldValue, recordingIn: undoManager)
    }

    private func replace<Value>(
        _ element: Element, _ property: WritableKeyPath<Element, Value>, formerly oldValue: Value,
        recordingIn manager: UndoManager?
    ) {
        guard let node = node(for: element.id) else { return }
        store.replace(node, with: element)
        record(in: manager) { [id = element.id] editor, manager in
            guard var element = editor[id] else { return }
            let undoneValue = exchange(&element[keyPath: property], with: oldValue)
            editor.replace(element, property, formerly: undoneValue, recordingIn: manager)
        }
        shapeDidChange()
        reportChange()
    }

    private func place(at index: Int, in parent: Element.ID?) -> OutlineTree.Place? {
        guard let parent else { return store.tree.place(at: index, in: nil) }
        guard let node = node(for: parent) else { return nil }
        guard store.canHaveChildren(node) else {
            fatalError("Nothing can be inserted in \(parent), since its children are nil.")
        }
        return store.tree.place(at: index, in: node)
    }

    // MARK: Making edits

    /// The first id among new elements and their descendants that is here already, or that they have twice.
    func repeatedID(in elements: [Element]) -> Element.ID? {
        var seen: Set<Element.ID> = []
        var repeated: Element.ID?
        store.walk(elements) { element, _ in
            let isNew = node(for: element.id) == nil && seen.insert(element.id).inserted
            if !isNew, repeated == nil { repeated = element.id }
            return isNew
        }
        return repeated
    }

    func make(_ edits: [OutlineEdit<Element>], recordingIn manager: UndoManager?) {
        if makeQuietly(edits, recordingIn: manager) { reportChange() }
    }

    /// It leaves the call of `reportChange` to the caller, and returns whether anything has changed.
    func makeQuietly(_ edits: [OutlineEdit<Element>], recordingIn manager: UndoManager?) -> Bool {
        let ids = edits.map(\.id)
        let oldRows = store.rows(ofBranches: ids)
        let undoing = edits.compactMap { store.make($0) }
        guard !undoing.isEmpty else { return false }
        record(in: manager) { editor, manager in editor.make(undoing.reversed(), recordingIn: manager) }
        announce { $0 = Self.changes(from: oldRows, to: store.rows(ofBranches: ids)) }
        shapeDidChange()
        return true
    }

    private static func changes(from oldRows: [Element.ID: Int], to newRows: [Element.ID: Int]) -> ListChanges {
        var changes = ListChanges()
        for (id, row) in oldRows where newRows[id] == nil { changes.deleted.append(Position(0, row)) }
        for (id, row) in newRows {
            if let oldRow = oldRows[id] {
                changes.moved.append((Position(0, oldRow), Position(0, row)))
            } else {
                changes.inserted.append(Position(0, row))
            }
        }
        return changes
    }
}

struct RepeatedID: LocalizedError, CustomStringConvertible {
    let description: String

    init(_ id: some Hashable) { description = "The ids in an outline must all differ, but \(id) would occur twice." }

    var errorDescription: String? { description }
}
