import Foundation

extension ListView {
    /// Asks the data source for everything again.
    ///
    /// The selection is discarded, and so are the placeholders that you have inserted. A drag under way finds its items
    /// again as ``DataSourceModelAssociation`` describes.
    public func reloadData() {
        guard ownsItsItems, !model.isInBatch, client.counts == snapshot.counts else { return startAfresh() }
        selection.clear()
        cells.refreshAll()
        geometry.invalidate()
    }

    /// Makes several insertions, deletions and moves as one animated change.
    ///
    /// Deletions and the sources of moves use the indices from before the batch. Insertions and the destinations of
    /// moves use the indices from after it. If the data source's counts then differ from what the changes add up to,
    /// the program stops with a message that names the section and both counts.
    ///
    /// Batches may be nested, and take effect when the outermost one ends. An empty batch makes the list ask for its
    /// sizes again.
    ///
    /// - Parameters:
    ///   - updates: A closure that tells the list about the changes. It is called before this method returns.
    ///   - completion: A closure that is called later on the main actor, when the animation is over. Its argument is
    ///     always true.
    public func performBatchUpdates(_ updates: () -> Void, completion: ((Bool) -> Void)? = nil) {
        model.beginBatch()
        if let completion { model.afterBatch { [self] in afterAnimation { completion(true) } } }
        updates()
        model.endBatch()
    }

    /// Tells the list about a section that you have moved in the data source.
    ///
    /// - Parameters:
    ///   - section: The index that the section had, counted before the change or before the whole batch.
    ///   - newSection: The index that it has, counted after the change or after the whole batch.
    public func moveSection(_ section: Int, toSection newSection: Int) {
        model.change { $0.movedSections.append((section, newSection)) }
    }

    func dataSourceDidChange() {
        if model.isLoaded { startAfresh() }
        // The new data source may not have its items yet.
        model.unload()
        geometry.discard()
    }

    /// Forgets every identity.
    func startAfresh() {
        source.willForgetItems { _ in true }
        let orphans = placeholders.takeAll()
        let oldAim = keyboardAim.position
        sideways.keepingOffsets { measures.keepingSizes(where: { _ in true }, during: reloadModel) }
        selection.clear()
        focus.clear()
        keyboardAim.recover(at: oldAim)
        moves.follow(nil)
        outline.follow(nil)
        cells.retireAll()
        destination.contentsDidChange()
        for placeholder in orphans { placeholder.end() }
    }

    private func reloadModel() {
        model.unload()
        geometry.discard()
        model.loadIfNeeded()
    }

    /// Makes the changes of a batch that has ended.
    func apply(_ announced: ListChanges, animated: Bool) {
        let counts = client.counts
        let changes = placeholders.reconcileCommit(with: announced, counts: counts)
        apply(changes, resultingIn: counts, animated: animated)
        // As in UIKit, a batch with nothing in it is the way to say that sizes have changed.
        if changes.isEmpty { geometry.invalidate(animated: animated) }
    }

    func apply(_ changes: ListChanges, resultingIn counts: [Int], animated: Bool) {
        let map: ChangeMap
        do {
            map = try ChangeMap(changes, from: snapshot.counts, to: counts)
        } catch {
            fatalError("Inconsistent list update. \(error.message)")
        }
        // If their items go, these two stay where the items were.
        let oldFocus = focus.position
        let oldAim = keyboardAim.position
        let update = apply(map, reloading: changes.reloadedSections)
        focus.recover(at: oldFocus.flatMap(map.boundary))
        keyboardAim.recover(at: oldAim.flatMap(map.boundary) ?? oldAim)
        follow(update, animated: animated)
    }

    private func apply(_ map: ChangeMap, reloading sections: IndexSet) -> ListUpdate {
        guard !sections.isEmpty else { return model.apply(map) }
        source.willForgetItems(where: sections.contains)
        // Only a new layout takes over the sizes that are kept.
        if measures.isInUse { geometry.discard() }
        return measures.keepingSizes(where: sections.contains) { model.apply(map) }
    }

    /// Tells every part what has become of the snapshot.
    func follow(_ update: ListUpdate, animated: Bool) {
        let ended = placeholders.takeEnded(by: update)
        measures.follow(update)
        sideways.follow(update)
        geometry.follow(update)
        selection.follow(update)
        moves.follow(update)
        outline.follow(update)
        destination.contentsDidChange()
        // These two run the app's code, which must find the list whole.
        cells.follow(update, animated: animated)
        for placeholder in ended { placeholder.end() }
    }

    private func afterAnimation(_ action: @escaping @MainActor () -> Void) {
        guard let clock = window?.clock else { return DispatchQueue.main.async(execute: action) }
        clock.after(clock.animationDuration, action)
    }
}
