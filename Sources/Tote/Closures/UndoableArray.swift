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
        weak var step: OpenStep?
        var ids: Set<Element.ID> = []

        init(step: OpenStep?) { self.step = step }
    }

    /// Where an element stood among those that a change left alone.
    private struct Home {
        let element: Element
        /// How many of them were ahead of it.
        let rank: Int
        /// The last of those. A drop that commits late shifts the ranks, but not this.
        let neighbour: Element.ID?
    }

    private var arrivals: Arrivals?
    private lazy var history = UndoHistory(of: ObjectIdentifier(self))

    /// Makes an array. The elements' ids must differ.
    public init(_ elements: [Element] = []) { self.elements = elements }

    /// Puts elements side by side, so that the first has `index`. Those that are here already move.
    public func place(_ elements: [Element], at index: Int) {
        place(elements.enumerated().map { (index + $0, $1) }, recordingIn: list?.undoManager)
    }

    /// Takes elements out.
    public func remove(_ ids: Set<Element.ID>) { remove(ids, recordingIn: list?.undoManager) }

    func remove(_ ids: Set<Element.ID>, recordingIn manager: UndoManager?) {
        let removed = homes(of: ids)
        guard !removed.isEmpty else { return }
        _ = list?.loadedContents
        elements.removeAll { ids.contains($0.id) }
        list?.change { $0.deleted += removed.enumerated().map { Slot(0, $1.rank + $0) } }
        record(in: manager) { $0.restore(removed, recordingIn: $1) }
        onChange?(removed.map(\.element))
    }

    /// Puts an element in a placeholder's place, and returns where that is. Nil if the placeholder is gone.
    @discardableResult public func commit(_ element: Element, to placeholder: DropPlaceholderContext) -> IndexPath? {
        var landed: IndexPath?
        placeholder.commitInsertion { path in
            elements.insert(element, at: path.item)
            if arrivals?.step == nil || arrivals?.step !== OpenStep.current {
                let batch = Arrivals(step: OpenStep.current)
                record(in: list?.undoManager) { $0.remove(batch.ids, recordingIn: $1) }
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

    /// Starts afresh: the list is reloaded, and every step of undo that changed the array is forgotten.
    public func reset(to elements: [Element]) {
        self.elements = elements
        history.forget()
        list?.reloadData()
    }

    private func record(in manager: UndoManager?, undo: @escaping @MainActor (UndoableArray, UndoManager?) -> Void) {
        guard let manager else { return }
        history.add(manager)
        manager.registerUndo(withTarget: self) { [weak manager] in undo($0, manager) }
    }

    private func homes(of ids: Set<Element.ID>) -> [Home] {
        var homes: [Home] = []
        var neighbour: Element.ID?
        for (index, element) in elements.enumerated() {
            if ids.contains(element.id) {
                homes.append(Home(element: element, rank: index - homes.count, neighbour: neighbour))
            } else {
                neighbour = element.id
            }
        }
        return homes
    }

    private func restore(_ homes: [Home], recordingIn manager: UndoManager?) {
        let (ids, neighbours) = (Set(homes.map(\.element.id)), Set(homes.compactMap(\.neighbour)))
        var ranks: [Element.ID: Int] = [:]
        for (index, element) in elements.lazy.filter({ !ids.contains($0.id) }).enumerated()
        where neighbours.contains(element.id) { ranks[element.id] = index + 1 }
        let ranked = homes.map { (rank: $0.neighbour.flatMap { ranks[$0] } ?? $0.rank, element: $0.element) }
        place(ranked.sorted { $0.rank < $1.rank }.enumerated().map { ($1.rank + $0, $1.element) }, recordingIn: manager)
    }

    /// The indices are final ones, and ascend.
    private func place(_ placed: [(index: Int, element: Element)], recordingIn manager: UndoManager?) {
        let ids = Set(placed.map(\.element.id))
        let before = homes(of: ids)
        let sources = Dictionary(uniqueKeysWithValues: before.enumerated().map { ($1.element.id, $1.rank + $0) })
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
        record(in: manager) { array, manager in
            array.remove(ids.subtracting(sources.keys), recordingIn: manager)
            let present = Set(array.homes(of: ids).map(\.element.id))
            array.restore(before.filter { present.contains($0.element.id) }, recordingIn: manager)
        }
        onChange?([])
    }
}
