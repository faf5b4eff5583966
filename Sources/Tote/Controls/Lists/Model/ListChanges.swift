import Foundation

/// One batch. Deletions, reloads and the sources of moves are in the old indices; the rest are in the new.
struct ListChanges {
    var deleted: [Slot] = []
    var inserted: [Slot] = []
    var moved: [(from: Slot, to: Slot)] = []
    var reloaded: [Slot] = []
    var deletedSections = IndexSet()
    var insertedSections = IndexSet()
    /// These are among the deleted and the inserted too.
    var reloadedSections = IndexSet()
    var movedSections: [(from: Int, to: Int)] = []
    var isAnimated = true
}

/// Where a batch takes each slot.
struct ListChangeMap {
    struct Inconsistency: Error {
        let message: String
    }

    /// The removals and insertions of one run of indices, both sorted.
    private struct Shift {
        var removed: [Int] = []
        var inserted: [Int] = []

        /// How many of the indices before `old` stay.
        func rank(_ old: Int) -> Int { old - removed.partitionPoint { $0 >= old } }

        func position(ofRank rank: Int) -> Int { rank + inserted.indices.partitionPoint { inserted[$0] - $0 > rank } }

        func map(_ old: Int) -> Int? { rank(old) == rank(old + 1) ? nil : position(ofRank: rank(old)) }
    }

    private var sections: [Int?] = []
    /// By old section.
    private var shifts: [Shift] = []
    private var moves: [Slot: Slot] = [:]

    /// For a change that is known to be right.
    init(inserting slot: Slot, sectionCount: Int) {
        sections = Array(0..<sectionCount)
        shifts = (0..<sectionCount).map { Shift(inserted: $0 == slot.section ? [slot.item] : []) }
    }

    init(_ changes: ListChanges, from old: [Int], to new: [Int]) throws(Inconsistency) {
        let sectionShift = Shift(
            removed: (changes.deletedSections + changes.movedSections.map(\.from)).sorted(),
            inserted: (changes.insertedSections + changes.movedSections.map(\.to)).sorted())
        try Self.check(sectionShift, old: old.count, new: new.count, of: "The list", noun: "section")
        sections = old.indices.map { section in
            changes.movedSections.first { $0.from == section }?.to ?? sectionShift.map(section)
        }
        // As in UIKit, naming a deletion twice is harmless.
        let (removals, insertions) = (
            Set(changes.deleted) + changes.moved.map(\.from), changes.inserted + changes.moved.map(\.to)
        )
        if let stray = removals.first(where: { !old.indices.contains($0.section) })
            ?? insertions.first(where: { !new.indices.contains($0.section) })
        {
            throw Inconsistency(
                message:
                    "The update names section \(stray.section), but there were \(old.count) sections and are now \(new.count)."
            )
        }
        let (removed, inserted) = (
            Dictionary(grouping: removals, by: \.section), Dictionary(grouping: insertions, by: \.section)
        )
        for (section, target) in sections.enumerated() {
            let shift = Shift(
                removed: removed[section]?.map(\.item).sorted() ?? [],
                inserted: target.flatMap { inserted[$0] }?.map(\.item).sorted() ?? [])
            if let target {
                try Self.check(shift, old: old[section], new: new[target], of: "Section \(target)", noun: "item")
            }
            shifts.append(shift)
        }
        moves = Dictionary(changes.moved.map { ($0.from, $0.to) }) { first, _ in first }
    }

    func section(_ old: Int) -> Int? { sections.indices.contains(old) ? sections[old] : nil }

    /// Nil if the item was deleted.
    func slot(_ old: Slot) -> Slot? {
        moves[old]
            ?? section(old.section).flatMap { section in shifts[old.section].map(old.item).map { Slot(section, $0) } }
    }

    /// The new place of the boundary before `old`.
    func boundary(_ old: Slot) -> Slot? {
        guard let section = section(old.section) else { return nil }
        let (shift, ahead) = (shifts[old.section], shifts[old.section].rank(old.item))
        return Slot(section, ahead == 0 ? 0 : shift.position(ofRank: ahead - 1) + 1)
    }

    func entry(_ old: ListEntry) -> ListEntry? {
        switch old {
        case .item(let item): slot(item).map(ListEntry.item)
        case .header(let index): section(index).map(ListEntry.header)
        default: old
        }
    }

    private static func check(_ shift: Shift, old: Int, new: Int, of subject: String, noun: String)
        throws(Inconsistency)
    {
        let expected = old - shift.removed.count + shift.inserted.count
        guard expected == new else {
            let sum = "\(old) before, \(shift.inserted.count) inserted, \(shift.removed.count) removed"
            throw Inconsistency(
                message: "\(subject) has \(new) \(noun)s after the update, but should have \(expected) (\(sum)).")
        }
        for (indices, count, verb) in [(shift.removed, old, "removes"), (shift.inserted, new, "inserts")] {
            for (position, index) in indices.enumerated() {
                if !(0..<count).contains(index) {
                    throw Inconsistency(
                        message: "\(subject) has \(count) \(noun)s, but the update \(verb) \(noun) \(index).")
                }
                if position > 0, indices[position - 1] == index {
                    throw Inconsistency(message: "\(subject): the update \(verb) \(noun) \(index) twice.")
                }
            }
        }
    }
}
