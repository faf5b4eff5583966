import Foundation

/// Keeps a list's snapshot, and collects the app's changes into batches.
@MainActor final class ListModel {
    private struct Batch {
        var depth = 0
        var changes = ListChanges()
        var isAnimated = true
        var followUps: [@MainActor () -> Void] = []
    }

    private unowned let list: ListView
    private var stored = ListSnapshot()
    private var batch = Batch()
    /// The data source is first asked when something needs its items.
    private(set) var isLoaded = false

    init(list: ListView) { self.list = list }

    var snapshot: ListSnapshot {
        loadIfNeeded()
        return stored
    }

    /// In a batch the data source is ahead of the snapshot, so it must not be asked about positions.
    var isInBatch: Bool { batch.depth > 0 }

    /// Whether the open batch moves or deletes any item.
    var isRearranging: Bool { !batch.changes.moved.isEmpty || !batch.changes.deleted.isEmpty }

    func loadIfNeeded() {
        guard !isLoaded, !isInBatch else { return }
        let counts = list.client.counts
        stored.reload(counts: counts)
        isLoaded = true
    }

    func unload() {
        stored.reload(counts: [])
        isLoaded = false
    }

    // MARK: Batches

    func change(animated: Bool = true, _ edit: (inout ListChanges) -> Void) {
        beginBatch()
        edit(&batch.changes)
        if !animated { batch.isAnimated = false }
        endBatch()
    }

    func beginBatch() { batch.depth += 1 }

    func endBatch() {
        precondition(isInBatch, "endUpdates() has no matching beginUpdates()")
        batch.depth -= 1
        guard !isInBatch else { return }
        let ended = exchange(&batch, with: Batch())
        if isLoaded {
            list.apply(ended.changes, animated: ended.isAnimated)
        } else {
            list.geometry.discard()
        }
        for followUp in ended.followUps { followUp() }
    }

    /// Ends a batch of the list's own. If nothing has come of it, it is no sign that sizes have changed.
    func endBatchIfUsed() {
        let isUnused = batch.depth == 1 && batch.changes.isEmpty && batch.followUps.isEmpty && isLoaded
        if isUnused { batch = Batch() } else { endBatch() }
    }

    /// Runs `action` once the snapshot has caught up with the data source, which may be at once.
    func afterBatch(_ action: @escaping @MainActor () -> Void) {
        if isInBatch { batch.followUps.append(action) } else { action() }
    }

    // MARK: Changing the snapshot. The caller has the list follow each update.

    func apply(_ map: ChangeMap) -> ListUpdate { stored.apply(map) }

    func addPlaceholder(at boundary: Boundary) -> (id: ItemID, update: ListUpdate)? {
        stored.addPlaceholder(at: boundary)
    }

    func removePlaceholder(_ id: ItemID) -> ListUpdate { stored.removePlaceholder(id) }
}
