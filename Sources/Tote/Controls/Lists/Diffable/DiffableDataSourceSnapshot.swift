import Foundation

/// The sections and items of a list at one moment, each named by an identifier.
///
/// ```swift
/// var snapshot = DiffableDataSourceSnapshot<String, Int>()
/// snapshot.appendSections(["Primes"])
/// snapshot.appendItems([2, 3, 5])
/// ```
///
/// Adding an item that is already in the snapshot moves it. The program stops, with a message that names the
/// identifier, if you add an item twice in one call, add a section twice, or describe a place by an identifier that is
/// not in the snapshot.
///
/// Lookups are hashed, and appending takes time only for what is appended. Any other change takes time in proportion to
/// the sections that it touches, so pass all the items in one call.
///
/// A snapshot is a value that you can build on any thread. It is `Sendable` if its identifiers are.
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

    /// The identifiers of the sections, in order.
    public private(set) var sectionIdentifiers: [SectionIdentifierType] = []
    var marks = Marks()
    /// A transaction's snapshots keep the parents and the hidden items too, so that applying one restores those.
    var outlines: [SectionIdentifierType: DiffableDataSourceSectionSnapshot<ItemIdentifierType>] = [:]
    private var sectionIndices: [SectionIdentifierType: Int] = [:]
    private var itemsBySection: [SectionIdentifierType: [ItemIdentifierType]] = [:]
    private var places: [ItemIdentifierType: Place] = [:]

    /// Creates an empty snapshot.
    public init() {}

    // MARK: Reading

    /// The number of items in all the sections together.
    public var numberOfItems: Int { places.count }
    /// The number of sections.
    public var numberOfSections: Int { sectionIdentifiers.count }
    /// The identifiers of the items of all the sections, in order.
    public var itemIdentifiers: [ItemIdentifierType] { sectionIdentifiers.flatMap(itemIdentifiers(inSection:)) }
    /// The sections that have been passed to ``reloadSections(_:)``, in the snapshot's order.
    public var reloadedSectionIdentifiers: [SectionIdentifierType] {
        sectionIdentifiers.filter(marks.reloadedSections.contains)
    }
    /// The items that have been passed to ``reloadItems(_:)``, in the snapshot's order.
    public var reloadedItemIdentifiers: [ItemIdentifierType] { inOrder(marks.reloadedItems) }
    /// The items that have been passed to ``reconfigureItems(_:)``, in the snapshot's order.
    public var reconfiguredItemIdentifiers: [ItemIdentifierType] { inOrder(marks.reconfiguredItems) }

    /// Returns the number of items in a section.
    ///
    /// - Parameter identifier: The section, which must be in the snapshot.
    public func numberOfItems(inSection identifier: SectionIdentifierType) -> Int {
        itemIdentifiers(inSection: identifier).count
    }

    /// Returns the identifiers of a section's items, in order.
    ///
    /// - Parameter identifier: The section, which must be in the snapshot.
    public func itemIdentifiers(inSection identifier: SectionIdentifierType) -> [ItemIdentifierType] {
        requireSection(identifier)
        return itemsBySection[identifier, default: []]
    }

    /// Returns the section that contains an item, or nil if the item is not in the snapshot.
    ///
    /// - Parameter identifier: The item to look for.
    public func sectionIdentifier(containingItem identifier: ItemIdentifierType) -> SectionIdentifierType? {
        places[identifier]?.section
    }

    /// Returns an item's index in ``itemIdentifiers``, which counts through all the sections.
    ///
    /// - Parameter identifier: The item to look for.
    /// - Returns: Nil if the item is not in the snapshot.
    public func indexOfItem(_ identifier: ItemIdentifierType) -> Int? {
        guard let position = position(of: identifier) else { return nil }
        let countsAhead = sectionIdentifiers.prefix(position.section).map(numberOfItems(inSection:))
        return countsAhead.reduce(position.item, +)
    }

    /// Returns the index of a section, or nil if the section is not in the snapshot.
    ///
    /// - Parameter identifier: The section to look for.
    public func indexOfSection(_ identifier: SectionIdentifierType) -> Int? { sectionIndices[identifier] }

    func position(of item: ItemIdentifierType) -> Position? {
        guard let place = places[item], let section = sectionIndices[place.section] else { return nil }
        return Position(section, place.index)
    }

    // MARK: Changing items

    /// Adds items at the end of a section.
    ///
    /// - Parameters:
    ///   - identifiers: The items to add, in order. Any that are already in the snapshot are moved.
    ///   - sectionIdentifier: The section, or nil for the last one. The program stops if there is no such section.
    public mutating func appendItems(
        _ identifiers: [ItemIdentifierType], toSection sectionIdentifier: SectionIdentifierType? = nil
    ) {
        guard let section = sectionIdentifier ?? sectionIdentifiers.last else {
            fatalError("The snapshot has no section to append items to. Call appendSections(_:) first.")
        }
        deleteItems(identifiers)
        insert(identifiers, at: numberOfItems(inSection: section), in: section)
    }

    /// Adds items just before another item, in that item's section.
    ///
    /// - Parameters:
    ///   - identifiers: The items to add, in order. Any that are already in the snapshot are moved.
    ///   - beforeIdentifier: An item that is in the snapshot and is not one of those to add.
    public mutating func insertItems(
        _ identifiers: [ItemIdentifierType], beforeItem beforeIdentifier: ItemIdentifierType
    ) { insert(identifiers, beside: beforeIdentifier, offset: 0) }

    /// Adds items just after another item, in that item's section.
    ///
    /// - Parameters:
    ///   - identifiers: The items to add, in order. Any that are already in the snapshot are moved.
    ///   - afterIdentifier: An item that is in the snapshot and is not one of those to add.
    public mutating func insertItems(_ identifiers: [ItemIdentifierType], afterItem afterIdentifier: ItemIdentifierType)
    { insert(identifiers, beside: afterIdentifier, offset: 1) }

    /// Removes items from the snapshot.
    ///
    /// - Parameter identifiers: The items to remove. Any that are not in the snapshot are ignored.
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

    /// Removes every item, and also every section.
    public mutating func deleteAllItems() { self = Self() }

    /// Moves an item to just before another item.
    ///
    /// - Parameters:
    ///   - identifier: The item to move, which must be in the snapshot.
    ///   - toIdentifier: The item that will follow it, which may be in another section.
    public mutating func moveItem(_ identifier: ItemIdentifierType, beforeItem toIdentifier: ItemIdentifierType) {
        let item = storedItem(identifier)
        if item != toIdentifier { insertItems([item], beforeItem: toIdentifier) }
    }

    /// Moves an item to just after another item.
    ///
    /// - Parameters:
    ///   - identifier: The item to move, which must be in the snapshot.
    ///   - toIdentifier: The item that it will follow, which may be in another section.
    public mutating func moveItem(_ identifier: ItemIdentifierType, afterItem toIdentifier: ItemIdentifierType) {
        let item = storedItem(identifier)
        if item != toIdentifier { insertItems([item], afterItem: toIdentifier) }
    }

    /// Marks items so that their cells are requested and measured again when the snapshot is applied.
    ///
    /// - Parameter identifiers: The items whose content has changed. They must be in the snapshot.
    public mutating func reloadItems(_ identifiers: [ItemIdentifierType]) {
        marks.reloadedItems.formUnion(identifiers.map(storedItem))
    }

    /// Marks items in the same way as ``reloadItems(_:)``.
    ///
    /// With either method, an item keeps its cell if the cell provider dequeues the same kind of cell.
    ///
    /// - Parameter identifiers: The items whose content has changed. They must be in the snapshot.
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
    ///
    /// - Parameter identifiers: The sections to add, in order. None of them may be in the snapshot already.
    public mutating func appendSections(_ identifiers: [SectionIdentifierType]) {
        insertSections(identifiers, at: numberOfSections)
    }

    /// Adds empty sections just before another section.
    ///
    /// - Parameters:
    ///   - identifiers: The sections to add, in order. None of them may be in the snapshot already.
    ///   - toIdentifier: The section that will follow them, which must be in the snapshot.
    public mutating func insertSections(
        _ identifiers: [SectionIdentifierType], beforeSection toIdentifier: SectionIdentifierType
    ) { insertSections(identifiers, at: requireSection(toIdentifier)) }

    /// Adds empty sections just after another section.
    ///
    /// - Parameters:
    ///   - identifiers: The sections to add, in order. None of them may be in the snapshot already.
    ///   - toIdentifier: The section that they will follow, which must be in the snapshot.
    public mutating func insertSections(
        _ identifiers: [SectionIdentifierType], afterSection toIdentifier: SectionIdentifierType
    ) { insertSections(identifiers, at: requireSection(toIdentifier) + 1) }

    /// Removes sections, together with their items.
    ///
    /// - Parameter identifiers: The sections to remove. Any that are not in the snapshot are ignored.
    public mutating func deleteSections(_ identifiers: [SectionIdentifierType]) {
        for section in identifiers {
            sectionIndices[section] = nil
            for item in itemsBySection.removeValue(forKey: section) ?? [] { places[item] = nil }
        }
        sectionIdentifiers.removeAll(where: Set(identifiers).contains)
        renumberSections(from: 0)
    }

    /// Moves a section, together with its items, to just before another section.
    ///
    /// - Parameters:
    ///   - identifier: The section to move, which must be in the snapshot.
    ///   - toIdentifier: The section that will follow it, which must be in the snapshot.
    public mutating func moveSection(
        _ identifier: SectionIdentifierType, beforeSection toIdentifier: SectionIdentifierType
    ) { moveSection(from: requireSection(identifier), before: requireSection(toIdentifier)) }

    /// Moves a section, together with its items, to just after another section.
    ///
    /// - Parameters:
    ///   - identifier: The section to move, which must be in the snapshot.
    ///   - toIdentifier: The section that it will follow, which must be in the snapshot.
    public mutating func moveSection(
        _ identifier: SectionIdentifierType, afterSection toIdentifier: SectionIdentifierType
    ) { moveSection(from: requireSection(identifier), before: requireSection(toIdentifier) + 1) }

    /// Marks sections so that their cells, headers and footers are requested and measured again when the snapshot is
    /// applied.
    ///
    /// - Parameter identifiers: The sections whose content has changed. They must be in the snapshot.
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
