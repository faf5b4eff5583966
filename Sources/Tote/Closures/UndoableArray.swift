import Foundation

/// An array that keeps the first section of a list in step with it, and makes each change a step of undo.
///
/// Changes name their elements by identity, so they stay right when others come between them and their undo.
@MainActor public final class UndoableArray<Element: Identifiable> {
    /// The elements.
    public private(set) var elements: [Element]
    /// The table or collection that shows them. Its undo manager records the changes.
    public weak var list: ListView? {
        didSet {
            if oldValue?.itemKeeper === self { oldValue?.itemKeeper = nil }
            list?.itemKeeper = self
            lastingManager = LastingUndoManager()
        }
    }
    /// Called after every change, with the elements that it took out.
    public var onChange: (@MainActor (_ removed: [Element]) -> Void)?

    /// What one drop has committed, so that undoing thousands of items is one change.
    private final class Arrivals {
        weak var step: OpenStep?
        var ids: Set<Element.ID> = []

        init(step: OpenStep?) { self.step = step }
    }

    /// Where an element stood among those that a change left alone.
    struct Home {
        let element: Element
        let index: Int
        /// How many of them were ahead of it.
        let rank: Int
        /// The last of those. A drop that commits late shifts the ranks, but not this.
        let neighbour: Element.ID?
    }

    /// An element, and the index that it is to have in the end.
    private struct Placement {
        let index: Int
        let element: Element
    }

    /// Where the elements that the next change names may well be, ascending. It spares a search of a long array.
    var likelyIndices: [Int] = []
    private var arrivals: Arrivals?
    private var lastingManager = LastingUndoManager()
    private lazy var history = UndoHistory(of: ObjectIdentifier(self))

    /// Makes an array. The elements' ids must differ.
    public init(_ elements: [Element] = []) { self.elements = elements }

    /// Puts elements side by side, so that the first has `index`. Those that are here already move.
    public func place(_ elements: [Element], at index: Int) {
        if placeQuietly(elements, at: index) { onChange?([]) }
    }

    /// Takes elements out.
    public func remove(_ ids: Set<Element.ID>) { remove(ids, recordingIn: undoManager) }

    /// Puts an element in a placeholder's place, and returns where that is. Nil if the placeholder is gone.
    @discardableResult public func commit(_ element: Element, to placeholder: DropPlaceholderContext) -> IndexPath? {
        var landed: IndexPath?
        placeholder.commitInsertion { path in
            elements.insert(element, at: path.item)
            arrivalsOfCurrentStep().ids.insert(element.id)
            landed = path
        }
        if landed != nil { onChange?([]) }
        return landed
    }

    /// Replaces the element of the same id. It is no step of undo. Returns whether there was one.
    @discardableResult public func update(_ element: Element) -> Bool {
        guard let index = elements.firstIndex(where: { $0.id == element.id }) else { return false }
        var changes = ListChanges()
        changes.reloaded = [Position(0, index)]
        make(changes) { $0[index] = element }
        onChange?([])
        return true
    }

    /// Replaces several elements in one pass. It is no step of undo, and elements that are not here are passed over.
    public func update(contentsOf newer: [Element]) {
        let newerByID = Dictionary(newer.map { ($0.id, $0) }) { _, last in last }
        let indices = indices(of: Set(newerByID.keys))
        guard !indices.isEmpty else { return }
        var changes = ListChanges()
        changes.reloaded = indices.map { Position(0, $0) }
        make(changes) { elements in
            for index in indices { elements[index] = newerByID[elements[index].id] ?? elements[index] }
        }
        onChange?([])
    }

    /// Starts afresh: the list is reloaded, and every step of undo that changed the array is forgotten.
    public func reset(to elements: [Element]) {
        self.elements = elements
        forgetUndo()
        list?.reloadData()
    }

    var undoManager: UndoManager? { lastingManager.current(for: list) }

    func noteUndoManager() { _ = undoManager }

    // MARK: Changes that leave the call of `onChange` to the caller

    /// Returns whether anything changed.
    func placeQuietly(_ elements: [Element], at index: Int) -> Bool {
        let placements = zip(index..., elements).map { Placement(index: $0, element: $1) }
        return place(placements, recordingIn: undoManager)
    }

    /// For elements that are known not to be here, so that the array need not be searched for them.
    func insertQuietly(_ new: [Element], at wanted: Int) {
        let index = wanted.clamped(from: 0, to: elements.count)
        var changes = ListChanges()
        changes.inserted = new.indices.map { Position(0, index + $0) }
        make(changes) { $0.insert(contentsOf: new, at: index) }
        let ids = Set(new.map(\.id))
        record(in: undoManager) { array, manager in
            array.likelyIndices = Array(index..<index + ids.count)
            array.remove(ids, recordingIn: manager)
        }
    }

    /// `sources` gives each new element's old index, if it had one. It is no step of undo.
    func replaceQuietly(with new: [Element], sources: [Int?]) {
        make(ListChanges(oldCount: elements.count, sources: sources)) { $0 = new }
        // Any element may have a new look and a new size.
        list?.cells.refreshAll()
        list?.geometry.invalidate()
    }

    func forgetUndo() { history.forget() }

    // MARK: Steps of undo

    func remove(_ ids: Set<Element.ID>, recordingIn manager: UndoManager?) {
        let removed = homes(of: ids)
        guard !removed.isEmpty else { return }
        var changes = ListChanges()
        changes.deleted = removed.map { Position(0, $0.index) }
        make(changes) { $0.remove(atAscending: removed.map(\.index)) }
        record(in: manager) { array, manager in array.restore(removed, recordingIn: manager) }
        onChange?(removed.map(\.element))
    }

    /// Puts elements back after their old neighbours, or at their old ranks if those are gone.
    func restore(_ homes: [Home], recordingIn manager: UndoManager?) {
        let restored = Set(homes.map(\.element.id))
        let neighbours = Set(homes.compactMap(\.neighbour))
        let others = elements.lazy.filter { !restored.contains($0.id) }
        var rankAfter: [Element.ID: Int] = [:]
        for (rank, other) in zip(1..., others) where neighbours.contains(other.id) { rankAfter[other.id] = rank }
        let ranked = homes.map { home in
            (rank: home.neighbour.flatMap { rankAfter[$0] } ?? home.rank, element: home.element)
        }
        let placements = ranked.sorted { $0.rank < $1.rank }.enumerated().map { restoredAhead, next in
            Placement(index: next.rank + restoredAhead, element: next.element)
        }
        if place(placements, recordingIn: manager) { onChange?([]) }
    }

    /// The indices ascend. Returns whether anything changed.
    private func place(_ placements: [Placement], recordingIn manager: UndoManager?) -> Bool {
        let ids = Set(placements.map(\.element.id))
        let oldHomes = homes(of: ids)
        let oldIndices = Dictionary(uniqueKeysWithValues: oldHomes.map { ($0.element.id, $0.index) })
        guard placements.contains(where: { oldIndices[$0.element.id] != $0.index }) else { return false }
        let (settled, changes) = settle(placements, oldIndices: oldIndices)
        make(changes) { elements in
            elements.remove(atAscending: oldHomes.map(\.index))
            elements.insert(settled.map(\.element), atAscending: settled.map(\.index))
        }
        likelyIndices = settled.map(\.index)
        let inserted = ids.subtracting(oldIndices.keys)
        record(in: manager) { array, manager in
            array.remove(inserted, recordingIn: manager)
            // What has been taken out since must not come back.
            let present = Set(array.homes(of: ids).map(\.element.id))
            array.restore(oldHomes.filter { present.contains($0.element.id) }, recordingIn: manager)
        }
        return true
    }

    /// The placements as they can be made: none lies past the end, and no two have the same index.
    private func settle(_ placements: [Placement], oldIndices: [Element.ID: Int]) -> ([Placement], ListChanges) {
        let otherCount = elements.count - oldIndices.count
        var settled: [Placement] = []
        var changes = ListChanges()
        for placement in placements {
            let earliest = (settled.last?.index ?? -1) + 1
            let index = placement.index.clamped(from: earliest, to: otherCount + settled.count)
            if let oldIndex = oldIndices[placement.element.id] {
                // The one that is here may be newer than the one that a step of undo remembers.
                settled.append(Placement(index: index, element: elements[oldIndex]))
                changes.moved.append((Position(0, oldIndex), Position(0, index)))
            } else {
                settled.append(Placement(index: index, element: placement.element))
                changes.inserted.append(Position(0, index))
            }
        }
        return (settled, changes)
    }

    /// Ascending.
    func indices(of ids: Set<Element.ID>) -> [Int] {
        let confirmed = likelyIndices.filter { elements.indices.contains($0) && ids.contains(elements[$0].id) }
        if confirmed.count == ids.count { return confirmed }
        return elements.indices.filter { ids.contains(elements[$0].id) }
    }

    func homes(of ids: Set<Element.ID>) -> [Home] {
        var homes: [Home] = []
        var neighbour: Element.ID?
        for index in indices(of: ids) {
            let startsRun = homes.last?.index != index - 1
            if startsRun, index > 0 { neighbour = elements[index - 1].id }
            homes.append(Home(element: elements[index], index: index, rank: index - homes.count, neighbour: neighbour))
        }
        return homes
    }

    private func arrivalsOfCurrentStep() -> Arrivals {
        if let arrivals, let step = arrivals.step, step === OpenStep.current { return arrivals }
        let batch = Arrivals(step: OpenStep.current)
        record(in: undoManager) { array, manager in array.remove(batch.ids, recordingIn: manager) }
        arrivals = batch
        return batch
    }

    func record(in manager: UndoManager?, undo: @escaping @MainActor (UndoableArray, UndoManager?) -> Void) {
        guard let manager else { return }
        history.add(manager)
        manager.registerUndo(withTarget: self) { [weak manager] in undo($0, manager) }
    }

    /// Edits the array, and tells the list how.
    private func make(_ changes: ListChanges, edit: (inout [Element]) -> Void) {
        // The list must have counted the elements as they were.
        list?.model.loadIfNeeded()
        edit(&elements)
        if !changes.isEmpty { list?.model.change { $0.addItemChanges(changes) } }
    }
}

extension UndoableArray: ItemKeys {
    func key(at position: Position) -> AnyHashable? {
        guard position.section == 0, elements.indices.contains(position.item) else { return nil }
        return elements[position.item].id
    }

    func positions(of keys: Set<AnyHashable>) -> [AnyHashable: Position] {
        let ids = Set(keys.compactMap { $0.base as? Element.ID })
        return Dictionary(homes(of: ids).map { ($0.element.id, Position(0, $0.index)) }) { first, _ in first }
    }
}
