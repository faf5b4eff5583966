import Tote

/// One step of undo.
///
/// Each gallery has a history of its own. A step is in the history of every gallery that takes part in it, as both ends
/// of a move do. Undoing it in one of them takes it out of the others.
@MainActor final class GalleryStep {
    private struct Reversal {
        let gallery: Gallery
        var edit: GalleryEdit
    }

    private enum State {
        /// It has changed nothing yet, and is in no history.
        case empty
        case recorded
        case withdrawn
    }

    let name: String
    /// Called before it is undone or withdrawn, to stop what would still add to it.
    var onEnd: () -> Void = {}
    private let changed: [Gallery]
    /// The gallery that showed, if the step does not change that. The user expects to undo it there too.
    private var onlooker: Gallery?
    private var reversals: [Reversal] = []
    /// For each picture that has moved, its entry in the other gallery, both ways.
    private var twins: [GalleryEntry.ID: GalleryEntry.ID] = [:]
    /// Set for a step that is only to be redone, which can be only where it was undone.
    private var soleHistory: Gallery?
    private var state = State.empty

    /// `changed` are the galleries that it will change.
    init(_ name: String, in changed: [Gallery], shown: Gallery? = nil) {
        var seen: Set<ObjectIdentifier> = []
        self.name = name
        self.changed = changed.filter { seen.insert(ObjectIdentifier($0)).inserted }
        if let shown, !seen.contains(ObjectIdentifier(shown)) { onlooker = shown }
    }

    var galleries: [Gallery] { changed + [onlooker].compactMap(\.self) }

    /// Nil if the edit changes nothing.
    @discardableResult func make(_ edit: GalleryEdit, in gallery: Gallery) -> GalleryChange? {
        guard let (change, reversal) = gallery.make(edit) else { return nil }
        let didMerge = mergeIntoLastReversal(reversal, in: gallery)
        if !didMerge { reversals.append(Reversal(gallery: gallery, edit: reversal)) }
        if state == .empty { record() }
        return change
    }

    /// Says that two entries are the same picture, before and after a move.
    func pair(_ one: GalleryEntry.ID, with other: GalleryEntry.ID) {
        twins[one] = other
        twins[other] = one
    }

    /// For a gallery that is closed or read anew. Half of a move must not be undone alone, so the other half goes too.
    func leave(_ gallery: Gallery) {
        guard gallery === onlooker, gallery !== soleHistory else { return withdraw() }
        onlooker = nil
        gallery.forget(self)
    }

    private func withdraw() {
        guard state == .recorded else { return }
        state = .withdrawn
        onEnd()
        for gallery in galleries { gallery.forget(self) }
    }

    /// The batches of a long import are taken out again in one go.
    private func mergeIntoLastReversal(_ edit: GalleryEdit, in gallery: Gallery) -> Bool {
        guard case .remove(let ids) = edit, reversals.last?.gallery === gallery else { return false }
        guard case .remove(var earlier) = reversals.last?.edit else { return false }
        reversals.removeLast()
        earlier.formUnion(ids)
        reversals.append(Reversal(gallery: gallery, edit: .remove(earlier)))
        return true
    }

    private func record() {
        state = .recorded
        let histories = soleHistory.map { [$0] } ?? galleries
        for gallery in histories {
            gallery.undoManager.registerUndo(withTarget: self) { [unowned gallery] in $0.reverse(from: gallery) }
            gallery.undoManager.setActionName(name)
        }
        for gallery in galleries { gallery.keep(self) }
    }

    // MARK: Undoing and redoing

    private func reverse(from gallery: Gallery) {
        withdraw()
        let opposite = GalleryStep(name, in: changed, shown: onlooker)
        opposite.twins = twins
        if gallery.undoManager.isUndoing { opposite.soleHistory = gallery }
        let leaving = leavingTwins()
        for reversal in reversals.reversed() {
            opposite.make(reversal.edit.takingNotes(from: leaving), in: reversal.gallery)
        }
        if !twins.isEmpty { Task { await opposite.keepPicturesUnlessSaved() } }
    }

    /// The entries that the reversal takes away, each under the identity of the one that comes back in its place.
    private func leavingTwins() -> [GalleryEntry.ID: GalleryEntry] {
        var leaving: [GalleryEntry.ID: GalleryEntry] = [:]
        for reversal in reversals where !twins.isEmpty {
            guard case .remove(let ids) = reversal.edit else { continue }
            for entry in reversal.gallery.entries where ids.contains(entry.id) {
                if let twin = twins[entry.id] { leaving[twin] = entry }
            }
        }
        return leaving
    }

    /// If a gallery can't be saved with the pictures that have moved to it, they come back to where they were as well.
    private func keepPicturesUnlessSaved() async {
        var areAllSaved = true
        for reversal in reversals {
            guard case .remove = reversal.edit else { continue }
            let isSaved = await reversal.gallery.save()
            if !isSaved { areAllSaved = false }
        }
        guard !areAllSaved, state == .recorded else { return }
        withdraw()
        for reversal in reversals {
            if case .insert = reversal.edit { _ = reversal.gallery.make(reversal.edit) }
        }
    }
}

extension GalleryEdit {
    /// A picture that moves back brings the note that it has now.
    fileprivate func takingNotes(from twins: [GalleryEntry.ID: GalleryEntry]) -> GalleryEdit {
        guard case .insert(var runs) = self, !twins.isEmpty else { return self }
        for run in runs.indices {
            for (index, entry) in runs[run].entries.enumerated() {
                if let twin = twins[entry.id], twin.note != entry.note { runs[run].entries[index].note = twin.note }
            }
        }
        return .insert(runs)
    }
}
