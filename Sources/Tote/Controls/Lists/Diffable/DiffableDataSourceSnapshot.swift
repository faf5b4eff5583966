import Foundation

/// A list's sections and items at one moment, named by their identifiers.
///
/// ```swift
/// var snapshot = DiffableDataSourceSnapshot<String, Int>()
/// snapshot.appendSections(["Primes"])
/// snapshot.appendItems([2, 3, 5])
/// ```
///
/// Adding an item that is here already moves it. Naming one twice in a call, adding a section twice, or naming a place by
/// an identifier that is not here stops the program with a message that names it.
///
/// Lookups are hashed, and appending costs only what is appended. Any other call costs up to the length of the sections
/// that it changes, so give it all its items at once.
public struct DiffableDataSourceSnapshot<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
    struct Place {
        let section: SectionIdentifierType
        let index: Int
    }

    /// What the next apply is to fill again. Some of it may have been deleted since.
    struct Marks {
        var reloadedSections: Set<SectionIdentifierType> = []
        var reloadedItems: Set<ItemIdentifierType> = []
        var reconfiguredItems: Set<ItemIdentifierType> = []
    }

    /// The sections, in order.
    public private(set) var sectionIdentifiers: [SectionIdentifierType] = []
    var marks = Marks()
    /// A transaction's snapshots keep the parents and the hidden items too, so that applying one restores those.
    var outlines: [SectionIdentifierType: DiffableDataSourceSectionSnapshot<ItemIdentifierType>] = [:]
    private var sectionIndices: [SectionIdentifierType: Int] = [:]
    private var itemsBySection: [SectionIdentifierType: [ItemIdentifierType]] = [:]
    private var places: [ItemIdentifierType: Place] = [:]

    /// Makes an empty snapshot.
    public init() {}

    // MARK: Reading

    /// How many items there are in all sections.
    public var numberOfItems: Int { places.count }
    /// How many sections there are.
    public var numberOfSections: Int { sectionIdentifiers.count }
    /// The items of all sections, in order.
    public var itemIdentifiers: [ItemIdentifierType] { sectionIdentifiers.flatMap(itemIdentifiers(inSection:)) }
    /// The sections that ``reloadSections(_:)`` has named, in order.
    public var reloadedSectionIdentifiers: [SectionIdentifierType] {
        sectionIdentifiers.filter(marks.reloadedSections.contains)
    }
    /// The items that ``reloadItems(_:)`` has named, in order.
    public var reloadedItemIdentifiers: [ItemIdentifierType] { inOrder(marks.reloadedItems) }
    /// The items that ``reconfigureItems(_:)`` has named, in order.
    public var reconfiguredItemIdentifiers: [ItemIdentifierType] { inOrder(marks.reconfiguredItems) }

    /// How many items a section has.
    public func numberOfItems(inSection identifier: SectionIdentifierType) -> Int {
        itemIdentifiers(inSection: identifier).count
    }

    /// A section's items, in order.
    public func itemIdentifiers(inSection identifier: SectionIdentifierType) -> [ItemIdentifierType] {
        requireSection(identifier)
        return itemsBySection[identifier, default: []]
    }

    /// The section that an item is in, or nil if it is not here.
    public func sectionIdentifier(containingItem identifier: ItemIdentifierType) -> SectionIdentifierType? {
        places[identifier]?.section
    }

    /// An item's index in ``itemIdentifiers``, or nil if it is not here.
    public func indexOfItem(_ identifier: ItemIdentifierType) -> Int? {
        guard let position = position(of: identifier) else { return nil }
        let countsAhead = sectionIdentifiers.prefix(position.section).map(numberOfItems(inSection:))
        return countsAhead.reduce(position.item, +)
    }

    /// A section's index, or nil if it is not here.
    public func indexOfSection(_ identifier: SectionIdentifierType) -> Int? { sectionIndices[identifier] }

    func position(of item: ItemIdentifierType) -> Position? {
        guard let place = places[item], let section = sectionIndices[place.section] else { return nil }
        return Position(section, place.index)
    }

    // MARK: Changing items

    /// Adds items at the end of a section, or of the last one.
    public mutating func appendItems(
        _ identifiers: [ItemIdentifierType], toSection sectionIdentifier: SectionIdentifierType? = nil
    ) {
        guard let section = sectionIdentifier ?? sectionIdentifiers.last else {
            fatalError("The snapshot has no section to append items to. Call appendSections(_:) first.")
        }
        deleteItems(identifiers)
        insert(identifiers, at: numberOfItems(inSection: section), in: section)
    }

    /// Adds items before another.
    public mutating func insertItems(
        _ identifiers: [ItemIdentifierType], beforeItem beforeIdentifier: ItemIdentifierType
    ) { insert(identifiers, beside: beforeIdentifier, offset: 0) }

    /// Adds items after another.
    public mutating func insertItems(_ identifiers: [ItemIdentifierType], afterItem afterIdentifier: ItemIdentifierType)
    { insert(identifiers, beside: afterIdentifier, offset: 1) }

    /// Removes items. Those that are not here are passed over.
    public mutating func deleteItems(_ identifiers: [ItemIdentifierType]) {
        let removed = identifiers.compactMap { places.removeValue(forKey: $0) }
        for (section, removedPlaces) in Dictionary(grouping: removed, by: \.section) {
            let indices = Set(removedPlaces.map(\.index))
            guard let first = indices.min() else { continue }
            let tail = itemIdentifiers(inSection: section).dropFirst(first)
            let kept = tail.indices.filter { !indices.contains($0) }.map { tail[$0] }
            itemsBySection[section]?.replaceSubrange(first..., with: kept)
            renumberItems(from: first, in: section)
        }
    }

    /// Removes every item and, as in UIKit, every section.
    public mutating func deleteAllItems() { self = Self() }

    /// Moves an item to before another, which may be in another section.
    public mutating func moveItem(_ identifier: ItemIdentifierType, beforeItem toIdentifier: ItemIdentifierType) {
        let item = storedItem(identifier)
        if item != toIdentifier { insertItems([item], beforeItem: toIdentifier) }
    }

    /// Moves an item to after another, which may be in another section.
    public mutating func moveItem(_ identifier: ItemIdentifierType, afterItem toIdentifier: ItemIdentifierType) {
        let item = storedItem(identifier)
        if item != toIdentifier { insertItems([item], afterItem: toIdentifier) }
    }

    /// Has the items' cells filled and measured again when the snapshot is applied.
    public mutating func reloadItems(_ identifiers: [ItemIdentifierType]) {
        marks.reloadedItems.formUnion(identifiers.map(storedItem))
    }

    /// The same as ``reloadItems(_:)``: either way, an item keeps its cell if the provider dequeues the same kind.
    public mutating func reconfigureItems(_ identifiers: [ItemIdentifierType]) {
        marks.reconfiguredItems.formUnion(identifiers.map(storedItem))
    }

    /// None of the items may be here.
    mutating func insert(_ items: [ItemIdentifierType], at index: Int, in section: SectionIdentifierType) {
        for (offset, item) in items.enumerated() {
            guard places.updateValue(Place(section: section, index: index + offset), forKey: item) == nil else {
                fatalError("The items of a snapshot must all differ, but \(item) is added twice.")
            }
        }
        itemsBySection[section, default: []].insert(contentsOf: items, at: index)
        renumberItems(from: index + items.count, in: section)
    }

    private mutating func insert(_ items: [ItemIdentifierType], beside neighbour: ItemIdentifierType, offset: Int) {
        if items.contains(neighbour) { fatalError("The item \(neighbour) can't be inserted beside itself.") }
        deleteItems(items)
        let place = place(of: neighbour)
        insert(items, at: place.index + offset, in: place.section)
    }

    private mutating func renumberItems(from first: Int, in section: SectionIdentifierType) {
        let items = itemIdentifiers(inSection: section)
        for index in first..<items.count { places[items[index]] = Place(section: section, index: index) }
    }

    private func place(of item: ItemIdentifierType) -> Place {
        guard let place = places[item] else { fatalError("The snapshot has no item \(item).") }
        return place
    }

    /// An equal identifier may still differ in what its `==` leaves out.
    private func storedItem(_ item: ItemIdentifierType) -> ItemIdentifierType {
        let place = place(of: item)
        return itemIdentifiers(inSection: place.section)[place.index]
    }

    private func inOrder(_ items: Set<ItemIdentifierType>) -> [ItemIdentifierType] {
        items.isEmpty ? [] : itemIdentifiers.filter(items.contains)
    }

    // MARK: Changing sections

    /// Adds empty sections at the end.
    public mutating func appendSections(_ identifiers: [SectionIdentifierType]) {
        insertSections(identifiers, at: numberOfSections)
    }

    /// Adds empty sections before another.
    public mutating func insertSections(
        _ identifiers: [SectionIdentifierType], beforeSection toIdentifier: SectionIdentifierType
    ) { insertSections(identifiers, at: requireSection(toIdentifier)) }

    /// Adds empty sections after another.
    public mutating func insertSections(
        _ identifiers: [SectionIdentifierType], afterSection toIdentifier: SectionIdentifierType
    ) { insertSections(identifiers, at: requireSection(toIdentifier) + 1) }

    /// Removes sections, with their items. Those that are not here are passed over.
    public mutating func deleteSections(_ identifiers: [SectionIdentifierType]) {
        for section in identifiers {
            sectionIndices[section] = nil
            for item in itemsBySection.removeValue(forKey: section) ?? [] { places[item] = nil }
        }
        sectionIdentifiers.removeAll(where: Set(identifiers).contains)
        renumberSections(from: 0)
    }

    /// Moves a section, with its items, to before another.
    public mutating func moveSection(
        _ identifier: SectionIdentifierType, beforeSection toIdentifier: SectionIdentifierType
    ) { moveSection(from: requireSection(identifier), before: requireSection(toIdentifier)) }

    /// Moves a section, with its items, to after another.
    public mutating func moveSection(
        _ identifier: SectionIdentifierType, afterSection toIdentifier: SectionIdentifierType
    ) { moveSection(from: requireSection(identifier), before: requireSection(toIdentifier) + 1) }

    /// Has the sections' cells, headers and footers filled and measured again when the snapshot is applied.
    public mutating func reloadSections(_ identifiers: [SectionIdentifierType]) {
        for section in identifiers { requireSection(section) }
        marks.reloadedSections.formUnion(identifiers)
    }

    private mutating func insertSections(_ sections: [SectionIdentifierType], at index: Int) {
        for section in sections {
            guard sectionIndices.updateValue(index, forKey: section) == nil else {
                fatalError("The sections of a snapshot must all differ, but \(section) is added twice.")
            }
        }
        sectionIdentifiers.insert(contentsOf: sections, at: index)
        renumberSections(from: index)
    }

    private mutating func moveSection(from index: Int, before boundary: Int) {
        let section = sectionIdentifiers.remove(at: index)
        sectionIdentifiers.insert(section, at: boundary > index ? boundary - 1 : boundary)
        renumberSections(from: min(index, boundary))
    }

    private mutating func renumberSections(from first: Int) {
        for index in first..<numberOfSections { sectionIndices[sectionIdentifiers[index]] = index }
    }

    /// Returns its index.
    @discardableResult private func requireSection(_ section: SectionIdentifierType) -> Int {
        guard let index = sectionIndices[section] else { fatalError("The snapshot has no section \(section).") }
        return index
    }
}

extension DiffableDataSourceSnapshot: Sendable where SectionIdentifierType: Sendable, ItemIdentifierType: Sendable {}

extension DiffableDataSourceSnapshot.Place: Sendable where SectionIdentifierType: Sendable {}

extension DiffableDataSourceSnapshot.Marks: Sendable
where SectionIdentifierType: Sendable, ItemIdentifierType: Sendable {}
