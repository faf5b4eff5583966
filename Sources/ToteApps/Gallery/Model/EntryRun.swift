/// Entries that stand side by side, and their place among the others.
struct EntryRun {
    var entries: [GalleryEntry]
    /// The entry ahead of them. It holds their place when others come and go.
    var neighbour: GalleryEntry.ID?
    /// How many other entries are ahead of them. It counts if there is no neighbour.
    var rank: Int
}

extension [GalleryEntry] {
    /// Returns where the entries were: as runs, and as ascending indices.
    mutating func takeOut(_ ids: Set<GalleryEntry.ID>) -> (runs: [EntryRun], indices: [Int]) {
        let taken = indices.filter { ids.contains(self[$0].id) }
        var runs: [EntryRun] = []
        for (takenAhead, index) in taken.enumerated() {
            let rank = index - takenAhead
            if runs.last?.rank != rank {
                let neighbour = index > 0 ? self[index - 1].id : nil
                runs.append(EntryRun(entries: [], neighbour: neighbour, rank: rank))
            }
            runs[runs.count - 1].entries.append(self[index])
        }
        removeAll { ids.contains($0.id) }
        return (runs, taken)
    }

    /// Returns the entries' new indices, ascending.
    mutating func putIn(_ runs: [EntryRun]) -> [Int] {
        let placed = zip(ranks(of: runs), runs).sorted { $0.0 < $1.0 }
        guard let firstRank = placed.first?.0 else { return [] }
        // What is ahead of the first run is not touched, so that adding at the end costs next to nothing.
        var rest = Array(self[firstRank...])[...]
        removeLast(rest.count)
        var inserted: [Int] = []
        for (rank, run) in placed {
            let ahead = rank - (count - inserted.count)
            self += rest.prefix(ahead)
            rest = rest.dropFirst(ahead)
            inserted += count..<count + run.entries.count
            self += run.entries
        }
        self += rest
        return inserted
    }

    private func ranks(of runs: [EntryRun]) -> [Int] {
        func isAtItsRank(_ run: EntryRun) -> Bool {
            indices.contains(run.rank - 1) && self[run.rank - 1].id == run.neighbour
        }

        // Only the neighbours that have shifted need be searched for.
        let sought = Set(runs.filter { !isAtItsRank($0) }.compactMap(\.neighbour))
        var rankAfter: [GalleryEntry.ID: Int] = [:]
        if !sought.isEmpty {
            for index in indices where sought.contains(self[index].id) { rankAfter[self[index].id] = index + 1 }
        }
        return runs.map { run in
            if let neighbour = run.neighbour, let rank = rankAfter[neighbour] { return rank }
            return run.rank.clamped(to: 0...count)
        }
    }
}
