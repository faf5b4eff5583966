import Foundation
import Testing
import ToteLayout
import ToteTestSupport

/// A snapshot beside the plain arrays that it must agree with.
private struct Twin {
    var snapshot: ListSnapshot
    var sections: [[ItemID]]
    var placeholders: Set<ItemID> = []

    init(counts: [Int]) {
        let snapshot = ListSnapshot(counts: counts)
        self.snapshot = snapshot
        sections = counts.enumerated().map { section, count in
            (0..<count).compactMap { snapshot.item(at: Position(section, $0)) }
        }
    }

    var items: [[ItemID]] { sections.map { $0.filter { !placeholders.contains($0) } } }

    func shownIndex(of position: Position) -> Int {
        let next = items[position.section].dropFirst(position.item).first
        return sections[position.section].firstIndex { $0 == next } ?? sections[position.section].count
    }

    func randomBoundary(_ random: inout SeededRandom) -> Position {
        let section = random.below(sections.count)
        return Position(section, random.below(items[section].count + 1))
    }

    mutating func addPlaceholder(_ random: inout SeededRandom) throws {
        let position = randomBoundary(&random)
        let added = snapshot.addPlaceholder(at: try #require(snapshot.boundary(at: position)))
        let id = try #require(added?.id)
        sections[position.section].insert(id, at: shownIndex(of: position))
        placeholders.insert(id)
    }

    mutating func fillPlaceholder() throws {
        guard let id = placeholders.min(), let position = snapshot.position(of: id) else { return }
        var changes = ListChanges()
        changes.inserted = [position]
        changes.filled = [position: id]
        placeholders.remove(id)
        #expect(try apply(changes).filled == [id])
    }

    /// Deletes some items, moves one and inserts one, in one batch.
    mutating func changeItems(_ random: inout SeededRandom) throws {
        let all = items.enumerated().flatMap { section, ids in ids.indices.map { Position(section, $0) } }
        let taken = all.shuffled(using: &random).prefix(random.below(3))
        let takenIDs = taken.map { items[$0.section][$0.item] }
        for section in sections.indices { sections[section].removeAll(where: takenIDs.contains) }
        var changes = ListChanges()
        changes.deleted = Array(taken.dropFirst())
        let target = randomBoundary(&random)
        let shown = shownIndex(of: target)
        var counts = items.map(\.count)
        counts[target.section] += 1
        if let source = taken.first { changes.moved = [(source, target)] } else { changes.inserted = [target] }
        let update = snapshot.apply(try ChangeMap(changes, from: snapshot.counts, to: counts))
        sections[target.section].insert(try #require(takenIDs.first ?? update.inserted.first), at: shown)
        #expect(Set(update.removed) == Set(takenIDs.dropFirst()) && !update.removed.contains(where: snapshot.contains))
    }

    mutating func moveSection(_ random: inout SeededRandom) throws {
        var changes = ListChanges()
        let move = (from: random.below(sections.count), to: random.below(sections.count))
        changes.movedSections = [move]
        sections.insert(sections.remove(at: move.from), at: move.to)
        _ = try apply(changes)
    }

    mutating func apply(_ changes: ListChanges) throws -> ListUpdate {
        snapshot.apply(try ChangeMap(changes, from: snapshot.counts, to: items.map(\.count)))
    }

    var agrees: Bool {
        let shownAgree = sections.enumerated().allSatisfy { section, ids in
            ids.enumerated().allSatisfy { index, id in
                let shown = Position(section, index)
                return snapshot.id(atShown: shown) == id && snapshot.shownPosition(of: id) == shown
            }
        }
        let itemsAgree = items.enumerated().allSatisfy { section, ids in
            ids.enumerated().allSatisfy { index, id in
                let position = Position(section, index)
                return snapshot.item(at: position) == id && snapshot.position(of: id) == position
            }
        }
        return shownAgree && itemsAgree && snapshot.counts == items.map(\.count)
    }
}

@Suite struct SnapshotTests {
    @Test(arguments: 1...4) func identitiesFollowRandomChangesAsInAPlainArray(seed: Int) throws {
        var random = SeededRandom(seed)
        var twin = Twin(counts: [300, 0, 5])
        for step in 0..<120 {
            switch random.below(8) {
            case 0, 1: try twin.addPlaceholder(&random)
            case 2: try twin.fillPlaceholder()
            case 3: try twin.moveSection(&random)
            default: try twin.changeItems(&random)
            }
            try #require(twin.agrees, "step \(step)")
        }
    }

    @Test func noIdentityOutlivesAReload() throws {
        var snapshot = ListSnapshot(counts: [3])
        let old = try #require(snapshot.item(at: Position(0, 1)))
        snapshot.reload(counts: [3])
        #expect(snapshot.position(of: old) == nil && snapshot.item(at: Position(0, 1)) != nil)
    }

    @Test func anItemMovesOutOfADeletedSectionIntoANewOne() throws {
        var snapshot = ListSnapshot(counts: [2, 1])
        let ids = [Position(0, 0), Position(0, 1), Position(1, 0)].compactMap(snapshot.item)
        var changes = ListChanges()
        changes.deletedSections = [0]
        changes.insertedSections = [1]
        changes.moved = [(Position(0, 1), Position(1, 2))]
        _ = snapshot.apply(try ChangeMap(changes, from: [2, 1], to: [1, 4]))
        #expect(ids.map(snapshot.position) == [nil, Position(1, 2), Position(0, 0)] && snapshot.counts == [1, 4])
    }

    @Test func aBatchThatInsertsAtOneIndexTwiceIsRefusedWithTheReason() {
        var changes = ListChanges()
        changes.inserted = [Position(0, 1), Position(0, 1)]
        let error = #expect(throws: ChangeMap.Inconsistency.self) { try ChangeMap(changes, from: [2], to: [4]) }
        #expect(error?.message == "Section 0: the update inserts item 1 twice.")
    }

    @Test(arguments: [
        ("ABA", "BA", [1, 2]), ("ABA", "AB", [0, 1]), ("xABAy", "zBAw", [nil, 2, 3, nil]),
        ("AAB", "xAAB", [nil, 0, 1, 2]), ("ABC", "CBA", [2, 1, 0]), ("A", "AA", [0, nil]),
    ])
    func equalValuesAreToldApartByTheirNeighbours(old: String, new: String, sources: [Int?]) {
        #expect(Matching(from: Array(old), to: Array(new)).sources == sources)
    }

    @Test func replacingAnArrayMovesAsFewItemsAsItCan() {
        let changes = ListChanges(oldCount: 5, sources: [1, 2, nil, 4, 0])
        #expect(changes.moved.map(\.from.item) == [0] && changes.moved.map(\.to.item) == [4])
        #expect(changes.deleted == [Position(0, 3)] && changes.inserted == [Position(0, 2)])
    }
}
