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

    /// Called before it is undone or withdrawn, to stop what would still add to it.
    var onEnd: () -> Void = {}
    let galleries: [Gallery]
    private let name: String
    /// Where it can be undone.
    private let histories: [Gallery]
    private var reversals: [Reversal] = []
    private var state = State.empty

    /// `galleries` are those that it will change, and the one that shows.
    convenience init(_ name: String, in galleries: [Gallery]) {
        var seen: Set<ObjectIdentifier> = []
        let distinct = galleries.filter { seen.insert(ObjectIdentifier($0)).inserted }
        self.init(name, galleries: distinct, histories: distinct)
    }

    private init(_ name: String, galleries: [Gallery], histories: [Gallery]) {
        self.name = name
        self.galleries = galleries
        self.histories = histories
    }

    /// Nil if the edit changes nothing.
    @discardableResult func make(_ edit: GalleryEdit, in gallery: Gallery) -> GalleryChange? {
        guard let (change, reversal) = gallery.make(edit) else { return nil }
        remember(reversal, in: gallery)
        if state == .empty { record() }
        return change
    }

    /// Takes it out of every history.
    func withdraw() {
        guard state == .recorded else { return }
        state = .withdrawn
        onEnd()
        for gallery in galleries { gallery.forget(self) }
    }

    /// The batches of a long import are taken out again in one go.
    private func remember(_ edit: GalleryEdit, in gallery: Gallery) {
        guard case .remove(let ids) = edit, reversals.last?.gallery === gallery,
            case .remove(var earlier) = reversals.last?.edit
        else {
            reversals.append(Reversal(gallery: gallery, edit: edit))
            return
        }
        reversals.removeLast()
        earlier.formUnion(ids)
        reversals.append(Reversal(gallery: gallery, edit: .remove(earlier)))
    }

    private func record() {
        state = .recorded
        for gallery in histories {
            gallery.undoManager.registerUndo(withTarget: self) { [unowned gallery] in $0.reverse(from: gallery) }
            gallery.undoManager.setActionName(name)
        }
        for gallery in galleries { gallery.keep(self) }
    }

    private func reverse(from gallery: Gallery) {
        withdraw()
        // It can be redone only where it was undone. Once redone, it is in every history again.
        let nextHistories = gallery.undoManager.isUndoing ? [gallery] : galleries
        let opposite = GalleryStep(name, galleries: galleries, histories: nextHistories)
        for reversal in reversals.reversed() { opposite.make(reversal.edit, in: reversal.gallery) }
    }
}
