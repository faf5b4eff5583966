import Foundation

/// One batch, as an app describes it. Deletions, reloads and the sources of moves are in the old positions; the rest
/// are in the new.
package struct ListChanges {
    package var deleted: [Position] = []
    package var inserted: [Position] = []
    package var moved: [(from: Position, to: Position)] = []
    package var reloaded: [Position] = []
    package var deletedSections = IndexSet()
    package var insertedSections = IndexSet()
    /// Their items are all new, as if the sections were deleted and inserted.
    package var reloadedSections = IndexSet()
    package var movedSections: [(from: Int, to: Int)] = []
    /// The insertions that take the place of a placeholder.
    package var filled: [Position: ItemID] = [:]

    package init() {}

    /// The fewest changes that turn the first section's `oldCount` items into new ones. `sources` gives each new
    /// item's old index, or nil if it had none.
    package init(oldCount: Int, sources: [Int?]) {
        let survivors = sources.compactMap(\.self)
        let staying = Self.longestAscendingRun(in: survivors)
        let kept = Set(survivors)
        deleted = (0..<oldCount).filter { !kept.contains($0) }.map { Position(0, $0) }
        for (index, source) in sources.enumerated() {
            guard let source else {
                inserted.append(Position(0, index))
                continue
            }
            if !staying.contains(source) { moved.append((Position(0, source), Position(0, index))) }
        }
    }

    package var isEmpty: Bool {
        let changesItems = !(deleted.isEmpty && inserted.isEmpty && moved.isEmpty && reloaded.isEmpty)
        return !changesItems && !changesSections
    }

    var changesSections: Bool {
        !(deletedSections.isEmpty && insertedSections.isEmpty && reloadedSections.isEmpty && movedSections.isEmpty)
    }

    /// Adds changes of items that belong to the same batch.
    package mutating func addItemChanges(_ other: ListChanges) {
        deleted += other.deleted
        inserted += other.inserted
        moved += other.moved
        reloaded += other.reloaded
    }

    /// The most numbers that are in order already, whatever lies between them. It is found by patience sorting.
    package static func longestAscendingRun(in numbers: [Int]) -> Set<Int> {
        // For each length, the index of the least number that ends a run of that length.
        var ends: [Int] = []
        var previous = [Int?](repeating: nil, count: numbers.count)
        for (index, number) in numbers.enumerated() {
            let length = ends.partitionPoint { numbers[$0] > number }
            if length > 0 { previous[index] = ends[length - 1] }
            if length == ends.count { ends.append(index) } else { ends[length] = index }
        }
        guard let last = ends.last else { return [] }
        return Set(sequence(first: last) { previous[$0] }.map { numbers[$0] })
    }
}
