/// A change to a gallery's entries. It names them by identity, so it stays right when other changes come first.
enum GalleryEdit {
    case insert([EntryRun])
    case remove(Set<GalleryEntry.ID>)
    /// Only the entries that are still there move.
    case move([EntryRun])
    case setNote(String?, of: GalleryEntry.ID)
}

/// What has become of the indices, as a collection view wants to hear it.
enum GalleryChange {
    case inserted([Int])
    case removed([Int])
    case moved([(from: Int, to: Int)])
    case updated(Int)
    /// Many entries have other shapes.
    case reshaped
    case replaced
}

extension [GalleryEntry] {
    /// Nil if it changes nothing.
    mutating func make(_ edit: GalleryEdit) -> (change: GalleryChange, reversal: GalleryEdit)? {
        switch edit {
        case .insert(let runs):
            let inserted = putIn(runs)
            if inserted.isEmpty { return nil }
            return (.inserted(inserted), .remove(Set(inserted.map { self[$0].id })))
        case .remove(let ids):
            let (runs, removed) = takeOut(ids)
            if removed.isEmpty { return nil }
            return (.removed(removed), .insert(runs))
        case .move(let runs):
            return move(runs)
        case .setNote(let note, let id):
            guard let index = firstIndex(where: { $0.id == id }), self[index].note != note else { return nil }
            let old = self[index].note
            self[index].note = note
            return (.updated(index), .setNote(old, of: id))
        }
    }

    private mutating func move(_ runs: [EntryRun]) -> (change: GalleryChange, reversal: GalleryEdit)? {
        let (homes, oldIndices) = takeOut(Set(runs.flatMap(\.entries).map(\.id)))
        // The entries that were here may be newer than those that the edit remembers.
        var present: [GalleryEntry.ID: (entry: GalleryEntry, index: Int)] = [:]
        for (entry, index) in zip(homes.flatMap(\.entries), oldIndices) { present[entry.id] = (entry, index) }
        // A drag may hold a picture twice, from a search's results and from its gallery.
        var unplaced = present
        var current = runs
        for index in current.indices {
            current[index].entries = runs[index].entries.compactMap { unplaced.removeValue(forKey: $0.id)?.entry }
        }
        let moves = putIn(current).map { (from: present[self[$0].id]?.index ?? $0, to: $0) }
        if moves.allSatisfy({ $0.from == $0.to }) { return nil }
        return (.moved(moves), .move(homes))
    }
}
