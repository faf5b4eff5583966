import Foundation

extension ListView {
    /// Asks the data source for everything again. Placeholders and the selection are discarded.
    public func reloadData() {
        let orphans = contents.allPlaceholders
        for record in orphans { record.position = nil }
        defer { for record in orphans { record.vanish() } }
        for view in exchange(&display.views, with: [:]).values { retire(view, fading: false) }
        (contents, hasLoaded, selection) = (ListContents(), false, ListSelection())
        _ = loadedContents
        source.forgetPlaces()
        invalidateGeometry()
        destination.contentsDidChange(nil)
    }

    /// Animates several changes as one. Batches nest.
    ///
    /// Deletions and the sources of moves use the indices from before the batch; insertions and the targets of moves
    /// use those from after it. If the data source's counts then differ from what the changes add up to, the program
    /// stops with a message that names the section and both counts.
    public func performBatchUpdates(_ updates: () -> Void, completion: ((Bool) -> Void)? = nil) {
        beginBatch()
        batch.completions += completion.map { [$0] } ?? []
        updates()
        endBatch()
    }

    /// Moves a section.
    public func moveSection(_ section: Int, toSection newSection: Int) {
        change { $0.movedSections.append((section, newSection)) }
    }

    func dataSourceDidChange() {
        hasLoaded ? reloadData() : invalidateGeometry()
        hasLoaded = false
    }

    func change(animated: Bool = true, _ edit: (inout ListChanges) -> Void) {
        beginBatch()
        edit(&batch.changes)
        batch.changes.isAnimated = batch.changes.isAnimated && animated
        endBatch()
    }

    func reload(sections: IndexSet, animated: Bool) {
        change(animated: animated) {
            $0.deletedSections.formUnion(sections)
            $0.insertedSections.formUnion(sections)
            $0.reloadedSections.formUnion(sections)
        }
    }

    func beginBatch() { batch.depth += 1 }

    func endBatch() {
        precondition(batch.depth > 0, "endUpdates() has no matching beginUpdates()")
        batch.depth -= 1
        guard batch.depth == 0 else { return }
        let (changes, _, completions) = exchange(&batch, with: (ListChanges(), 0, []))
        if hasLoaded { apply(changes) } else { invalidateGeometry() }
        guard !completions.isEmpty else { return }
        let complete: @MainActor () -> Void = { for completion in completions { completion(true) } }
        if let clock = window?.clock {
            clock.after(clock.animationDuration, complete)
        } else {
            DispatchQueue.main.async(execute: complete)
        }
    }

    func add(_ record: PlaceholderRecord, before slot: Slot) {
        _ = loadedContents
        contents.add(record, before: slot)
        display.arrivals[.placeholder(record)] = .some(nil)
        invalidateGeometry(animated: true)
        destination.contentsDidChange(nil, keepingPlaces: true)
    }

    func remove(_ record: PlaceholderRecord) -> Bool {
        guard record.position != nil else { return false }
        contents.remove(record, committed: false)
        record.vanish()
        if let view = display.views.removeValue(forKey: .placeholder(record)) { retire(view, fading: true) }
        invalidateGeometry(animated: true)
        destination.contentsDidChange(nil, keepingPlaces: true)
        return true
    }

    func commit(_ record: PlaceholderRecord, updates: (IndexPath) -> Void) -> Bool {
        guard let slot = record.position else { return false }
        record.onRemove = nil
        precondition(batch.depth == 0, "A placeholder can't be committed inside a batch of updates")
        if let step = record.step { step.run { updates(slot.path) } } else { updates(slot.path) }
        // The block has reloaded the list, which took the new item in.
        guard record.position != nil else { return true }
        let counts = client.counts()
        let (expected, found) = (
            contents.counts[slot.section] + 1, counts.indices.contains(slot.section) ? counts[slot.section] : 0
        )
        precondition(
            found == expected,
            "Section \(slot.section) has \(found) items after commitInsertion, but should have \(expected).")
        contents.remove(record, committed: true)
        record.vanish()
        let old = display.views.removeValue(forKey: .placeholder(record))
        follow(ListChangeMap(inserting: slot, sectionCount: counts.count), animated: true)
        display.arrivals[.item(slot)] = .some(old?.presentedFrame)
        if let old { retire(old, fading: true) }
        return true
    }

    private func apply(_ changes: ListChanges) {
        let counts = client.counts()
        let map: ListChangeMap
        do { map = try ListChangeMap(changes, from: contents.counts, to: counts) } catch {
            fatalError("Inconsistent list update. \(error.message)")
        }
        for slot in changes.reloaded {
            if let view = display.views.removeValue(forKey: .item(slot)) { retire(view, fading: false) }
        }
        let orphans = contents.apply(map, counts: counts)
        source.forgetPlaces(in: changes.reloadedSections)
        follow(map, animated: changes.isAnimated)
        for slot in changes.inserted { display.arrivals[.item(slot)] = .some(nil) }
        // This runs the app's code, which must find the list whole.
        for record in orphans { record.vanish() }
    }

    /// Carries everything that names a slot across a change.
    private func follow(_ map: ListChangeMap, animated: Bool) {
        for (entry, view) in exchange(&display.views, with: [:]) {
            if let moved = map.entry(entry) { display.views[moved] = view } else { retire(view, fading: animated) }
        }
        for (entry, frame) in exchange(&display.arrivals, with: [:]).prefix(256) {
            if let moved = map.entry(entry) { display.arrivals[moved] = .some(frame) }
        }
        selection.follow(map)
        source.follow(map)
        invalidateGeometry(animated: animated)
        destination.contentsDidChange(map)
    }
}
