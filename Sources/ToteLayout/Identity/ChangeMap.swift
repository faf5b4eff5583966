import Foundation

/// The way from one snapshot to the next. Every change becomes one, whatever its source, once it is known to add up.
package struct ChangeMap {
    package struct Inconsistency: Error {
        package let message: String
    }

    package enum SectionSource: Equatable {
        case old(Int)
        /// The count leaves out the items that move in.
        case new(count: Int)
    }

    enum ItemSource {
        case new
        case moved(from: Position)
        case placeholder(ItemID)
    }

    struct Insertion {
        let position: Position
        let source: ItemSource
    }

    /// The old positions of all that is deleted or moved, ascending.
    let removals: [Position]
    /// Ascending.
    private(set) var insertions: [Insertion] = []
    let reloaded: [Position]
    /// By new section.
    private(set) var sectionSources: [SectionSource] = []
    let changesSections: Bool
    /// By old section.
    private let newSections: [Int?]
    /// By old section.
    private var shifts: [IndexShift] = []
    private let moveSources: Set<Position>

    /// `old` and `new` are the counts of the sections' items.
    package init(_ changes: ListChanges, from old: [Int], to new: [Int]) throws(Inconsistency) {
        newSections = try Self.newSections(for: changes, oldCount: old.count, newCount: new.count)
        changesSections = changes.changesSections
        reloaded = changes.reloaded
        moveSources = Set(changes.moved.map(\.from))
        // As in UIKit, naming a deletion twice is harmless.
        removals = (Set(changes.deleted) + changes.moved.map(\.from)).sorted()
        let arrivals = Self.insertions(for: changes)
        let strayRemoval = removals.first { !old.indices.contains($0.section) }
        let strayArrival = arrivals.first { !new.indices.contains($0.position.section) }
        if let stray = strayRemoval ?? strayArrival?.position {
            let counts = "there were \(old.count) sections and are now \(new.count)"
            throw Inconsistency(message: "The update names section \(stray.section), but \(counts).")
        }
        shifts = try Self.shifts(removals, arrivals, newSections: newSections, from: old, to: new)
        place(arrivals, among: new)
    }

    var removesSections: Bool { newSections.contains(nil) }

    func isMoved(_ old: Position) -> Bool { moveSources.contains(old) }

    /// The new position of the boundary before `old`. Nil if its section is gone.
    package func boundary(before old: Position) -> Position? {
        guard newSections.indices.contains(old.section), let section = newSections[old.section] else { return nil }
        return Position(section, shifts[old.section].newBoundary(before: old.item))
    }

    /// A new section comes with its items, so only those that move there are inserted.
    private mutating func place(_ arrivals: [Insertion], among counts: [Int]) {
        sectionSources = counts.map { .new(count: $0) }
        for case (let old, let section?) in newSections.enumerated() { sectionSources[section] = .old(old) }
        for arrival in arrivals {
            let section = arrival.position.section
            if case .new(let count) = sectionSources[section] {
                guard case .moved = arrival.source, count > 0 else { continue }
                sectionSources[section] = .new(count: count - 1)
            }
            insertions.append(arrival)
        }
    }

    private static func newSections(for changes: ListChanges, oldCount: Int, newCount: Int) throws(Inconsistency)
        -> [Int?]
    {
        let deleted = changes.deletedSections.union(changes.reloadedSections)
        let inserted = changes.insertedSections.union(changes.reloadedSections)
        let shift = IndexShift(
            removed: (deleted + changes.movedSections.map(\.from)).sorted(),
            inserted: (inserted + changes.movedSections.map(\.to)).sorted())
        try shift.check(old: oldCount, new: newCount, of: "The list", noun: "section")
        var sections = (0..<oldCount).map(shift.newIndex)
        for move in changes.movedSections { sections[move.from] = move.to }
        return sections
    }

    private static func insertions(for changes: ListChanges) -> [Insertion] {
        let added = changes.inserted.map { position in
            Insertion(position: position, source: changes.filled[position].map(ItemSource.placeholder) ?? .new)
        }
        let moved = changes.moved.map { Insertion(position: $0.to, source: .moved(from: $0.from)) }
        return (added + moved).sorted { $0.position < $1.position }
    }

    private static func shifts(
        _ removals: [Position], _ arrivals: [Insertion], newSections: [Int?], from old: [Int], to new: [Int]
    ) throws(Inconsistency) -> [IndexShift] {
        var shifts = old.map { _ in IndexShift() }
        for removal in removals { shifts[removal.section].removed.append(removal.item) }
        let arrivalsBySection = Dictionary(grouping: arrivals.map(\.position), by: \.section)
        for case (let section, let target?) in newSections.enumerated() {
            shifts[section].inserted = arrivalsBySection[target]?.map(\.item) ?? []
            try shifts[section].check(old: old[section], new: new[target], of: "Section \(target)", noun: "item")
        }
        return shifts
    }
}
