import Foundation

/// An array that keeps the first section of a list up to date, and records its changes as steps of undo.
///
/// Use it as the model behind a data source of your own. A step remembers elements by their identifiers, so it can
/// still be undone correctly after other changes. This class belongs to the main actor.
@MainActor public final class UndoableArray<Element: Identifiable> {
    /// The elements, in order.
    public private(set) var elements: [Element]
    /// The table or collection that shows the elements. Its undo manager records the changes. It is held weakly.
    public weak var list: ListView? {
        didSet {
            if oldValue?.itemKeeper === self { oldValue?.itemKeeper = nil }
            list?.itemKeeper = self
            lastingManager = LastingUndoManager()
        }
    }
    /// A closure that is called on the main actor after each change, including an undo or a redo.
    ///
    /// It receives the elements that the change removed, which may be none. ``reset(to:)`` does not call it.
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

    /// Creates an array that belongs to no list yet.
    ///
    /// - Parameter elements: The initial elements. Their identifiers must all differ.
    public init(_ elements: [Element] = []) { self.elements = elements }

    /// Inserts or moves elements so that they stand side by side, as one step of undo.
    ///
    /// - Parameters:
    ///   - elements: The elements, in order. One whose identifier is already in the array is moved, and keeps its
    ///     stored value.
    ///   - index: The index that the first of them has after the change.
    public func place(_ elements: [Element], at index: Int) {
        if placeQuietly(elements, at: index) { onChange?([]) }
    }

    /// Removes elements as one step of undo.
    ///
    /// - Parameter ids: The identifiers of the elements. Any that are not in the array are ignored.
    public func remove(_ ids: Set<Element.ID>) { remove(ids, recordingIn: undoManager) }

    /// Inserts an element in the place of a placeholder, as part of the drop's step of undo.
    ///
    /// - Parameters:
    ///   - element: The element that was made from the dropped item.
    ///   - placeholder: The context that you received when you inserted the placeholder.
    /// - Returns: The index path of the element, or nil if the placeholder is gone and nothing was inserted.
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

    /// Replaces the element that has the same identifier, and reloads its cell. This is not a step of undo.
    ///
    /// - Parameter element: The element's current value.
    /// - Returns: Whether the array has an element with that identifier.
    @discardableResult public func update(_ element: Element) -> Bool {
        guard let index = elements.firstIndex(where: { $0.id == element.id }) else { return false }
        var changes = ListChanges()
        changes.reloaded = [Position(0, index)]
        make(changes) { $0[index] = element }
        onChange?([])
        return true
    }

    /// Replaces several elements in one pass, and reloads their cells. This is not a step of undo.
    ///
    /// - Parameter newer: The elements' current values. Any whose identifiers are not in the array are ignored.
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

    /// Replaces all the elements, reloads the list, and forgets every step of undo that changed the array.
    ///
    /// - Parameter elements: The elements to hold from here on. Their identifiers must all differ.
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
