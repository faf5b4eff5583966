import Foundation

/// A cell that the data source knows nothing of.
@MainActor final class PlaceholderRecord: Hashable {
    /// The item that it stands before. Nil once it is gone.
    var position: Slot?
    let reuseIdentifier: String
    let size: CGSize?
    let update: (ListCell) -> Void
    let previewParameters: (ListCell) -> DragPreviewParameters?
    var step: OpenStep?
    var onRemove: (@MainActor () -> Void)?

    init(
        reuseIdentifier: String, size: CGSize?, update: @escaping (ListCell) -> Void,
        previewParameters: @escaping (ListCell) -> DragPreviewParameters?
    ) {
        (self.reuseIdentifier, self.size, self.update, self.previewParameters) = (
            reuseIdentifier, size, update, previewParameters
        )
    }

    /// Makes the commit part of a step of undo, and undoing that step the end of the placeholder.
    func join(_ step: OpenStep?, in list: ListView?) {
        self.step = step
        step?.add(placeholder: self) { [weak list] in _ = list?.remove(self) }
    }

    func vanish() {
        position = nil
        onRemove.take()?()
        step.take()?.forget(placeholder: self)
    }

    nonisolated static func == (left: PlaceholderRecord, right: PlaceholderRecord) -> Bool { left === right }

    nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// What a list shows, and the translation between the data source's slots and the shown ones.
@MainActor struct ListContents {
    private(set) var counts: [Int]
    /// For each section, in the order shown.
    private var placeholders: [[PlaceholderRecord]]

    init(counts: [Int] = []) { (self.counts, placeholders) = (counts, counts.map { _ in [] }) }

    var allPlaceholders: [PlaceholderRecord] { placeholders.flatMap(\.self) }

    func contains(_ slot: Slot) -> Bool {
        counts.indices.contains(slot.section) && (0..<counts[slot.section]).contains(slot.item)
    }

    func shownCount(in section: Int) -> Int { counts[section] + placeholders[section].count }

    func shown(_ slot: Slot) -> Slot {
        Slot(
            slot.section, slot.item + placeholders[slot.section].partitionPoint { ($0.position?.item ?? 0) > slot.item }
        )
    }

    func shown(_ entry: ListEntry) -> Slot? {
        switch entry {
        case .item(let slot): contains(slot) ? shown(slot) : nil
        case .placeholder(let record):
            record.position.flatMap { at in
                placeholders[at.section].firstIndex(of: record).map { Slot(at.section, at.item + $0) }
            }
        default: nil
        }
    }

    func entry(at shown: Slot) -> ListEntry {
        let (list, ahead) = (placeholders[shown.section], placeholdersAhead(of: shown))
        if ahead < list.count, (list[ahead].position?.item ?? 0) + ahead == shown.item {
            return .placeholder(list[ahead])
        }
        return .item(Slot(shown.section, shown.item - ahead))
    }

    /// Counts the real items ahead of a shown slot.
    func insertionSlot(at shown: Slot) -> Slot { Slot(shown.section, shown.item - placeholdersAhead(of: shown)) }

    /// The item `distance` steps on, through sections, stopping at either end.
    func slot(_ distance: Int, after slot: Slot) -> Slot? {
        var index = (counts[..<slot.section].reduce(0, +) + slot.item + distance).clamped(
            from: 0, to: counts.reduce(0, +) - 1)
        for (section, count) in counts.enumerated() {
            if index < count { return Slot(section, index) }
            index -= count
        }
        return nil
    }

    mutating func add(_ record: PlaceholderRecord, before wanted: Slot) {
        guard counts.indices.contains(wanted.section) else { return }
        let slot = Slot(wanted.section, wanted.item.clamped(from: 0, to: counts[wanted.section]))
        record.position = slot
        placeholders[slot.section].insert(record, at: shown(slot).item - slot.item)
    }

    /// Takes a placeholder out, and counts an item in its place if it was `committed`.
    mutating func remove(_ record: PlaceholderRecord, committed: Bool) {
        guard let section = record.position?.section, let index = placeholders[section].firstIndex(of: record) else {
            return
        }
        placeholders[section].remove(at: index)
        guard committed else { return }
        counts[section] += 1
        for later in placeholders[section][index...] { later.position?.item += 1 }
    }

    /// A placeholder stays right after the nearest item ahead of it that stays. Returns those whose section is gone.
    mutating func apply(_ map: ListChangeMap, counts: [Int]) -> [PlaceholderRecord] {
        let records = allPlaceholders
        self = ListContents(counts: counts)
        for record in records {
            record.position = record.position.flatMap(map.boundary)
            if let section = record.position?.section { placeholders[section].append(record) }
        }
        return records.filter { $0.position == nil }
    }

    private func placeholdersAhead(of shown: Slot) -> Int {
        let list = placeholders[shown.section]
        return list.indices.partitionPoint { (list[$0].position?.item ?? 0) + $0 >= shown.item }
    }
}
