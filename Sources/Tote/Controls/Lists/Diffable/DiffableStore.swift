import Foundation

/// A data source that tells its list of every change by itself, moves included.
@MainActor protocol SnapshotSource: AnyObject {
    /// Returns whether the drop was a move to a place in an outline, which the source has dealt with.
    func reorderOutline(for drop: ListDrop) -> Bool
}

extension ListView {
    /// Nil unless a diffable data source feeds the list.
    var snapshotSource: (any SnapshotSource)? {
        let table = self as? TableView
        let collection = self as? CollectionView
        return table?.dataSource as? any SnapshotSource ?? collection?.dataSource as? any SnapshotSource
    }
}

/// Holds a diffable data source's contents, and keeps its list in step with them.
@MainActor final class DiffableStore<Section: Hashable, Item: Hashable> {
    typealias Contents = DiffableContents<Section, Item>
    typealias Snapshot = Contents.Snapshot

    /// When several applies are shown as one, the later case wins.
    enum Manner: Comparable {
        case animated, immediate, reload

        init(animated: Bool) { self = animated ? .animated : .immediate }
    }

    /// What the list has yet to be told.
    private struct Update {
        var manner = Manner.animated
        var refilledItems: Set<Item> = []
        var refillsEverything = false
        var completions: [() -> Void] = []
    }

    /// What the app has applied.
    private(set) var latest = Contents()
    /// Counts the applies.
    private(set) var version = 0
    /// What the list is given. It lacks the children of folded items, and lags while an update waits.
    private(set) var shown = Contents()
    weak var owner: (any SnapshotSource)?
    private weak var target: ListView?
    /// The expanded items that a drag has collapsed, which the app is not to notice.
    private var folded: Set<Item> = []
    private var waiting: Update?
    /// What the list showed when its open batch began.
    private var batchStart: Snapshot?

    init(list: ListView) { target = list }

    /// Nil while the list has another data source.
    var list: ListView? { target?.snapshotSource === owner ? target : nil }

    /// The item for a cell that the list asks for.
    func requireItem(at path: IndexPath) -> Item {
        guard let item = item(at: path) else {
            fatalError("The snapshot has no item \(path.item) in section \(path.section).")
        }
        return item
    }

    func item(at path: IndexPath) -> Item? { path.count == 2 ? shown.item(at: Position(path)) : nil }

    // MARK: Applying

    func apply(_ snapshot: Snapshot, _ manner: Manner, completion: (() -> Void)?) {
        change(manner, marks: snapshot.marks, completion: completion) { $0.replace(with: snapshot) }
    }

    func change(
        _ manner: Manner, marks: Snapshot.Marks = Snapshot.Marks(), completion: (() -> Void)? = nil,
        edit: (inout Contents) -> Void
    ) {
        edit(&latest)
        version += 1
        var update = waiting ?? Update()
        update.manner = max(update.manner, manner)
        update.refilledItems.formUnion(marks.reloadedItems.union(marks.reconfiguredItems))
        if !marks.reloadedSections.isEmpty { update.refillsEverything = true }
        if let completion { update.completions.append(completion) }
        waiting = update
        showWhenListIsFree()
    }

    /// A list that is filling a cell or asking for a size is in the middle of reading its items.
    private var isListBusy: Bool {
        guard let list else { return false }
        return list.isLayingOut || list.geometry.isAnswering
    }

    private func showWhenListIsFree() {
        guard isListBusy else {
            if let update = waiting.take() { show(update) }
            return
        }
        let retry: @MainActor () -> Void = { self.showWhenListIsFree() }
        if let clock = list?.window?.clock { clock.after(0, retry) } else { DispatchQueue.main.async(execute: retry) }
    }

    private func show(_ update: Update) {
        let old = exchange(&shown, with: latest)
        folded = folded.filter { latest.section(containing: $0) != nil }
        for item in folded { shown.setExpanded(false, item) }
        let complete: @MainActor () -> Void = { for completion in update.completions { completion() } }
        guard let list else { return complete() }
        list.itemKeeper = self
        let waitsForAnimation = update.manner == .animated && list.window != nil && !update.completions.isEmpty
        if update.manner == .reload {
            list.reloadData()
        } else {
            let afterAnimation: (Bool) -> Void = { _ in complete() }
            list.performBatchUpdates(
                { announce(update, since: old, to: list) }, completion: waitsForAnimation ? afterAnimation : nil)
        }
        if !waitsForAnimation { list.model.afterBatch(complete) }
    }

    /// A batch holds one set of changes, so a second apply in it replaces those of the first.
    private func announce(_ update: Update, since old: Contents, to list: ListView) {
        // An app's move method that has got this far is implemented, although it may have called `super`.
        list.didUseDefault = false
        guard list.model.isLoaded else { return }
        list.model.change(animated: update.manner == .animated) { changes in
            let start = changes.isEmpty ? old.snapshot : batchStart ?? old.snapshot
            let refilled = changes.reloaded + update.refilledItems.compactMap(start.position)
            changes = ListChanges(from: start, to: shown.snapshot)
            changes.reloaded = refilled
            batchStart = start
        }
        list.model.afterBatch { [self] in
            batchStart = nil
            if !shown.outlines.isEmpty { list.outline.shapeDidChange() }
            // Reloading only the sections would cost their items their identities, and with those their selection.
            guard update.refillsEverything else { return }
            list.cells.refreshAll()
            list.geometry.invalidate()
        }
    }

    // MARK: Expanding

    /// It costs only the rows that come or go.
    func setExpanded(_ isExpanded: Bool, _ item: Item) {
        folded.remove(item)
        latest.setExpanded(isExpanded, item)
        showExpanded(isExpanded, item)
    }

    func setFolded(_ isFolded: Bool, _ item: Item) {
        if isFolded { folded.insert(item) } else { folded.remove(item) }
        showExpanded(!isFolded && latest.isExpanded(item), item)
    }

    private func showExpanded(_ isExpanded: Bool, _ item: Item) {
        guard let list, !list.model.isInBatch, !isListBusy, waiting == nil else { return change(.animated) { _ in } }
        let oldRows = shownDescendants(of: item)
        shown.setExpanded(isExpanded, item)
        let newRows = shownDescendants(of: item)
        // The arrow turns even if no row comes or goes.
        guard oldRows.count != newRows.count else { return list.setNeedsLayout() }
        list.model.change { changes in
            changes.deleted = oldRows
            changes.inserted = newRows
        }
    }

    private func shownDescendants(of item: Item) -> [Position] {
        guard let found = shown.outlineItem(for: item), let tree = shown.outline(at: found.section)?.tree else {
            return []
        }
        return tree.rows(of: found.node).dropFirst().map { Position(found.section, $0) }
    }
}

extension DiffableStore: ItemKeys {
    func key(at position: Position) -> AnyHashable? {
        guard list != nil, let item = shown.item(at: position) else { return nil }
        return AnyHashable(item)
    }

    func positions(of keys: Set<AnyHashable>) -> [AnyHashable: Position] {
        var positions: [AnyHashable: Position] = [:]
        for key in keys { positions[key] = (key as? Item).flatMap(shown.position) }
        return positions
    }
}
