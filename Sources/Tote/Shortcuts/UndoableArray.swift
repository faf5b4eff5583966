import Foundation

/// An array that keeps the first section of a list in step with it, and makes each change a step of undo.
///
/// Changes name their elements by identity, so they stay right when others come between them and their undo.
@MainActor public final class UndoableArray<Element: Identifiable> {
    /// The elements.
    public private(set) var elements: [Element]
    /// The table or collection that shows them. Its undo manager records the changes.
    public weak var list: ListView?
    /// Called after every change, with the elements that it took out.
    public var onChange: (@MainActor (_ removed: [Element]) -> Void)?

    /// What one drop has committed, so that undoing thousands of items is one change.
    private final class Arrivals {
        weak var step: DropStep?
        var ids: Set<Element.ID> = []

        init(step: DropStep?) { self.step = step }
    }

    private var arrivals: Arrivals?

    /// Makes an array. The elements' ids must differ.
    public init(_ elements: [Element] = []) { self.elements = elements }

    /// Puts elements side by side, so that the first has `index`. Those that are here already move.
    public func place(_ elements: [Element], at index: Int) { place(elements.enumerated().map { (index + $0, $1) }) }

    /// Takes elements out.
    public func remove(_ ids: Set<Element.ID>) {
        let removed = positions(of: ids)
        guard !removed.isEmpty else { return }
        _ = list?.loadedContents
        elements.removeAll { ids.contains($0.id) }
        list?.change { $0.deleted += removed.map { Slot(0, $0.index) } }
        list?.undoManager?.registerUndo(withTarget: self) { $0.place(removed) }
        onChange?(removed.map(\.element))
    }

    /// Puts an element in a placeholder's place, and returns where that is. Nil if the placeholder is gone.
    @discardableResult public func commit(_ element: Element, to placeholder: DropPlaceholderContext) -> IndexPath? {
        var landed: IndexPath?
        placeholder.commitInsertion { path in
            elements.insert(element, at: path.item)
            if arrivals?.step == nil || arrivals?.step !== DropStep.current {
                let batch = Arrivals(step: DropStep.current)
                list?.undoManager?.registerUndo(withTarget: self) { $0.remove(batch.ids) }
                arrivals = batch
            }
            arrivals?.ids.insert(element.id)
            landed = path
        }
        if landed != nil { onChange?([]) }
        return landed
    }

    /// Replaces the element of the same id. It is no step of undo. Returns whether there was one.
    @discardableResult public func update(_ element: Element) -> Bool {
        guard let index = elements.firstIndex(where: { $0.id == element.id }) else { return false }
        elements[index] = element
        list?.change { $0.reloaded.append(Slot(0, index)) }
        onChange?([])
        return true
    }

    /// Starts afresh: the list is reloaded, and the array's steps of undo are forgotten.
    public func reset(to elements: [Element]) {
        self.elements = elements
        list?.undoManager?.removeAllActions(withTarget: self)
        list?.reloadData()
    }

    private func positions(of ids: Set<Element.ID>) -> [(index: Int, element: Element)] {
        elements.indices.filter { ids.contains(elements[$0].id) }.map { ($0, elements[$0]) }
    }

    /// The indices are final ones, and ascend.
    private func place(_ placed: [(index: Int, element: Element)]) {
        let ids = Set(placed.map(\.element.id))
        let before = positions(of: ids)
        let sources = Dictionary(uniqueKeysWithValues: before.map { ($0.element.id, $0.index) })
        guard placed.contains(where: { sources[$0.element.id] != $0.index }) else { return }
        _ = list?.loadedContents
        var (rest, merged, changes) = (elements.filter { !ids.contains($0.id) }[...], [Element](), ListChanges())
        for (index, element) in placed {
            let (ahead, source) = (rest.prefix(max(index - merged.count, 0)), sources[element.id])
            merged += ahead
            rest = rest.dropFirst(ahead.count)
            if let source {
                changes.moved.append((Slot(0, source), Slot(0, merged.count)))
            } else {
                changes.inserted.append(Slot(0, merged.count))
            }
            merged.append(source.map { elements[$0] } ?? element)
        }
        elements = merged + rest
        list?.change { ($0.moved, $0.inserted) = ($0.moved + changes.moved, $0.inserted + changes.inserted) }
        list?.undoManager?.registerUndo(withTarget: self) { array in
            array.remove(ids.subtracting(sources.keys))
            let present = Set(array.positions(of: ids).map(\.element.id))
            array.place(before.filter { present.contains($0.element.id) })
        }
        onChange?([])
    }
}
