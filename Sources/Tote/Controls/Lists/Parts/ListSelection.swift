import Foundation

/// The selected items of a list.
@MainActor final class ListSelection {
    /// What choosing an item does to the rest.
    enum Choice {
        case replacing
        /// With Ctrl.
        case toggling
        /// With Shift.
        case extending
        /// With both.
        case addingRange

        init(control: Bool, shift: Bool) {
            switch (control, shift) {
            case (false, false): self = .replacing
            case (true, false): self = .toggling
            case (false, true): self = .extending
            case (true, true): self = .addingRange
            }
        }

        var spansRange: Bool { self == .extending || self == .addingRange }
        var keepsOthers: Bool { self == .toggling || self == .addingRange }
    }

    private unowned let list: ListView
    private(set) var ids: Set<ItemID> = [] { didSet { list.setNeedsLayout() } }
    /// Where a range begins.
    private var anchor: ItemID?

    init(list: ListView) { self.list = list }

    var isEmpty: Bool { ids.isEmpty }

    func contains(_ id: ItemID) -> Bool { ids.contains(id) }

    /// In order.
    var paths: [IndexPath] { bookmarks(ids).map(\.position.path) }

    func follow(_ update: ListUpdate) {
        ids.subtract(update.removed)
        if update.didRemoveSections { ids = ids.filter(list.snapshot.contains) }
        if let id = anchor, !list.snapshot.contains(id) { anchor = nil }
    }

    // MARK: The app's changes, of which the delegate is not told

    func add(_ id: ItemID) {
        if isEmpty { anchor = id }
        ids.insert(id)
    }

    func remove(_ id: ItemID) { ids.remove(id) }

    func clear() {
        ids = []
        anchor = nil
    }

    // MARK: The user's changes

    /// `previous` is the item that had the focus, where a range begins if nothing else says.
    func choose(_ id: ItemID, by choice: Choice, comingFrom previous: ItemID?) {
        if choice.spansRange, list.allowsMultipleSelection {
            let range = items(between: anchor ?? previous ?? id, and: id).filter(isSelectable)
            return change(to: choice.keepsOthers ? range.union(ids) : range)
        }
        let isDeselecting = choice.keepsOthers && ids.contains(id)
        if let permitted = isDeselecting ? id : itemToSelect(for: id) { chooseOne(permitted, by: choice) }
    }

    private func chooseOne(_ id: ItemID, by choice: Choice) {
        anchor = id
        let wasSelected = ids.contains(id)
        let toggles = choice.keepsOthers && (list.allowsMultipleSelection || wasSelected)
        let chosen = bookmarks([id])
        change(to: toggles ? ids.symmetricDifference([id]) : [id])
        // As in UIKit, each tap on an item is reported, although it was selected already.
        if wasSelected, !choice.keepsOthers { report(chosen, isSelected: true) }
    }

    func chooseAll() {
        let snapshot = list.snapshot
        guard let first = snapshot.firstPosition, let last = snapshot.lastPosition else { return }
        let all = snapshot.positions(from: first, through: last).compactMap(snapshot.item)
        change(to: Set(all.filter(isSelectable)))
    }

    func chooseNothing() { change(to: []) }

    private func isSelectable(_ id: ItemID) -> Bool { ids.contains(id) || itemToSelect(for: id) == id }

    private func itemToSelect(for id: ItemID) -> ItemID? {
        guard list.client.hasDelegate, let path = list.path(of: id) else { return id }
        let permitted = list.client.pathToSelect(for: path)
        return permitted == path ? id : permitted.flatMap(list.item(at:))
    }

    private func items(between one: ItemID, and other: ItemID) -> Set<ItemID> {
        let snapshot = list.snapshot
        guard let start = snapshot.position(of: one), let end = snapshot.position(of: other) else { return [other] }
        return Set(snapshot.positions(from: min(start, end), through: max(start, end)).compactMap(snapshot.item))
    }

    private func change(to new: Set<ItemID>) {
        let old = exchange(&ids, with: new)
        let deselected = bookmarks(old.subtracting(new))
        let selected = bookmarks(new.subtracting(old))
        report(deselected, isSelected: false)
        report(selected, isSelected: true)
    }

    /// Each position is found only when it is needed, since the delegate may change the list as it hears of each item.
    private func report(_ items: [Bookmark], isSelected: Bool) {
        let client = list.client
        for item in items {
            guard let position = item.position(in: list.snapshot) else { continue }
            client.didChangeSelection(of: position.path, isSelected: isSelected)
        }
    }

    /// In order.
    private func bookmarks(_ ids: Set<ItemID>) -> [Bookmark] { list.snapshot.bookmarks(ids) }
}
