import Foundation

/// A list's placeholders, and their commits.
///
/// A commit's block should only put the item in the model. Apps also announce it, or make other changes beside it, so
/// each batch that ends inside the block is examined for what has become of the item.
@MainActor final class ListPlaceholders {
    private struct Commit {
        let placeholder: Placeholder
        /// Where the block was told to put the item.
        let position: Position
        var batches: [ListChanges] = []
    }

    /// What a batch inside a commit's block has to do with the committed item.
    private enum BatchRole {
        /// The item went into the model before it, unannounced.
        case followsTheItem
        case announcesTheItem(at: Position)
        /// The item is still to come, or is one of the batch's insertions at some other place.
        case leavesTheItemOpen
    }

    private unowned let list: ListView
    private var waiting: [ItemID: Placeholder] = [:]
    /// The commit whose block is running.
    private var commit: Commit?

    init(list: ListView) { self.list = list }

    var isEmpty: Bool { waiting.isEmpty }

    var ids: [ItemID] { Array(waiting.keys) }

    subscript(id: ItemID) -> Placeholder? { waiting[id] }

    func contains(_ id: ItemID) -> Bool { waiting[id] != nil }

    /// Where its item would be inserted now. Nil if it is gone.
    func position(of placeholder: Placeholder) -> Position? {
        guard let id = placeholder.id, contains(id) else { return nil }
        return list.snapshot.position(of: id)
    }

    // MARK: Coming and going

    /// It finds no place in a section that does not exist, or in a step that has been undone.
    func add(_ placeholder: Placeholder, at position: Position, step: OpenStep?) {
        guard step?.isAborted != true, let boundary = list.snapshot.boundary(at: position) else {
            return placeholder.end()
        }
        if placeholder.size == nil, placeholder.expectedSize == nil {
            placeholder.expectedSize = list.sizes.usualSize(at: position)
        }
        guard let (id, update) = list.model.addPlaceholder(at: boundary) else { return placeholder.end() }
        waiting[id] = placeholder
        placeholder.wait(as: id, in: step) { [weak list] in list?.placeholders.remove(placeholder) }
        list.cells.announce(placeholder: id)
        list.follow(update, animated: true)
    }

    /// Returns false if it was gone already.
    @discardableResult func remove(_ placeholder: Placeholder) -> Bool {
        guard let id = placeholder.id, contains(id) else { return false }
        list.follow(list.model.removePlaceholder(id), animated: true)
        return true
    }

    /// Lets go of those that an update has removed or filled. The caller ends them.
    func takeEnded(by update: ListUpdate) -> [Placeholder] {
        guard !isEmpty else { return [] }
        var ended = update.removed + update.filled
        if update.didRemoveSections { ended += waiting.keys.filter { !list.snapshot.contains($0) }.sorted() }
        return ended.compactMap { waiting.removeValue(forKey: $0) }
    }

    /// Oldest first. The caller ends them.
    func takeAll() -> [Placeholder] { waiting.keys.sorted().compactMap { waiting.removeValue(forKey: $0) } }

    // MARK: Committing

    /// Returns false, without running `updates`, if the placeholder is gone.
    func commit(_ placeholder: Placeholder, updates: (IndexPath) -> Void) -> Bool {
        // The block of an enclosing commit may have put its own item in the model by now.
        if let commit, surplus(for: commit) == 1 { insertItem(of: commit) }
        guard let position = position(of: placeholder) else { return false }
        precondition(!list.model.isInBatch, "A placeholder can't be committed inside a batch of updates")
        placeholder.beginCommit()
        let enclosing = exchange(&commit, with: Commit(placeholder: placeholder, position: position))
        if let step = placeholder.step { step.run { updates(position.path) } } else { updates(position.path) }
        if let finished = exchange(&commit, with: enclosing) { finish(finished) }
        return true
    }

    /// The changes to make for a batch that has ended, perhaps inside a commit's block. `counts` are the data source's.
    func reconcileCommit(with changes: ListChanges, counts: [Int]) -> ListChanges {
        commit?.batches.append(changes)
        guard let commit, let id = commit.placeholder.id, let place = position(of: commit.placeholder) else {
            return changes
        }
        switch role(of: changes, counts: counts, in: commit, placeholderAt: place) {
        case .followsTheItem:
            insertItem(of: commit)
            return changes
        case .announcesTheItem(let position):
            var reconciled = changes
            reconciled.filled[position] = id
            return reconciled
        case .leavesTheItemOpen:
            return changes
        }
    }

    private func role(of changes: ListChanges, counts: [Int], in commit: Commit, placeholderAt place: Position)
        -> BatchRole
    {
        // If the batch does not add up by itself, the new item is what it has left out.
        guard let map = try? ChangeMap(changes, from: list.snapshot.counts, to: counts) else { return .followsTheItem }
        let likelyPositions = [map.boundary(before: place), commit.position].compactMap(\.self)
        guard let announced = likelyPositions.first(where: changes.inserted.contains) else { return .leavesTheItemOpen }
        return .announcesTheItem(at: announced)
    }

    private func finish(_ commit: Commit) {
        let isWaiting = position(of: commit.placeholder) != nil
        let isItemUnannounced = surplus(for: commit) == 1
        let wasAnnouncedElsewhere = surplus(for: commit) == 0 && commit.batches.contains { !$0.inserted.isEmpty }
        if isItemUnannounced {
            insertItem(of: commit)
        } else if isWaiting {
            // Unlike a precondition, this keeps its message in a release build.
            guard wasAnnouncedElsewhere else { fatalError(mismatch(in: commit.position.section)) }
            remove(commit.placeholder)
        }
        // Whether a batch counted the new item in its indices can only be guessed, and no cell may show the wrong one.
        if !commit.batches.isEmpty { list.cells.refreshAll() }
    }

    private func mismatch(in section: Int) -> String {
        let found = list.client.presentCount(in: section)
        let expected = list.snapshot.count(in: section) + 1
        return "Section \(section) has \(found) items after commitInsertion, but should have \(expected)."
    }

    /// How many more items the model has than the list knows of.
    private func surplus(for commit: Commit) -> Int {
        let section = commit.position.section
        return list.client.presentCount(in: section) - list.snapshot.count(in: section)
    }

    private func insertItem(of commit: Commit) {
        var changes = ListChanges()
        changes.inserted = [commit.position]
        changes.filled[commit.position] = commit.placeholder.id
        var counts = list.snapshot.counts
        counts[commit.position.section] += 1
        list.apply(changes, resultingIn: counts, animated: true)
    }
}
