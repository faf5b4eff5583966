import Tote
import ToteAppPlatform

/// The shelf's items, kept in step with its folder.
@MainActor final class Shelf {
    let folder: FilePath
    let items = UndoableArray<ShelfItem>()
    var onChange: () -> Void = {}
    /// A save has worked after one that failed.
    var onRecovery: () -> Void = {}
    var onFailure: (String) -> Void = { _ in }
    private(set) var fault: String? { didSet { onChange() } }
    private var lock: FolderLock?
    private lazy var saver = Autosaver(file: stored.documentFile) { [weak self] in self?.document }
    private var nextArrival = 1

    /// Nil if a shelf is running already. Other processes are kept out by the inbox's turn, which the caller holds.
    init?(folder: FilePath, trash: Trash = .system) throws {
        try folder.makeFolder()
        guard let lock = FolderLock(folder) else { return nil }
        self.folder = folder
        self.lock = lock
        saver.onSave = { [weak self] in self?.didTrySaving(error: $0) }
        let posts = ShelfInbox(of: folder).read()
        // They were meant for a window that has gone.
        for (file, letter) in posts where letter == .show || letter == .toggle { file.remove() }
        let waiting = Set(posts.flatMap(\.letter.items).map(\.id))
        do {
            try readDocument(besides: waiting, trash: trash)
        } catch let newer as StoredJSON.Newer {
            throw stored.refusal(of: newer)
        } catch {
            let aside = try stored.setAside(allBut: waiting)
            fault = tr("shelf.json was damaged: {1}. The old shelf is in {2}.", error.localizedDescription, aside.text)
        }
        items.onChange = { [weak self] _ in
            self?.saver.changed()
            self?.onChange()
        }
    }

    /// Lets another process open the shelf. Nothing is saved after this.
    func close() { lock = nil }

    var isSaved: Bool { saver.isSaved }

    /// Returns whether all that has changed is on the disk.
    @discardableResult func save() async -> Bool {
        if await saver.save() { return true }
        // A conflict is set aside by the first try.
        return await saver.save()
    }

    /// Numbers for items in the order of their coming, whichever of them is ready first.
    func reserveArrivals(_ count: Int) -> Range<Int> {
        defer { nextArrival += count }
        return nextArrival..<nextArrival + count
    }

    func append(_ arrived: [ShelfItem]) {
        items.place(arrived, at: items.elements.count)
        detachEarlierVersions(of: arrived)
    }

    /// The first takes the placeholder's place, and the others follow it.
    func commit(_ arrived: [ShelfItem], to placeholder: DropPlaceholderContext) {
        guard let first = arrived.first else {
            placeholder.deletePlaceholder()
            return
        }
        guard let path = items.commit(first, to: placeholder) else { return }
        if arrived.count > 1 { items.place(Array(arrived.dropFirst()), at: path.row + 1) }
        detachEarlierVersions(of: arrived)
    }

    /// It is a step of undo. A blank label gives the item its own name back.
    func rename(_ id: UUID, to label: String?) {
        guard var item = items.elements.first(where: { $0.id == id }) else { return }
        let earlier = item.label
        item.rename(to: label)
        guard item.label != earlier else { return }
        items.update(item)
        let history = items.list?.undoManager
        history?.registerUndo(withTarget: self) { $0.rename(id, to: earlier) }
        history?.setActionName(tr("Rename", context: "undo step"))
    }

    /// A temporary file that is rewritten and added again has two rows. The earlier one falls back on its spare copy.
    private func detachEarlierVersions(of arrived: [ShelfItem]) {
        let latest = arrived.filter { !$0.parts.isEmpty }.lastByOriginal
        guard !latest.isEmpty else { return }
        let detached = items.elements.compactMap { item -> ShelfItem? in
            guard !item.parts.isEmpty, let original = item.original, let newer = latest[original] else { return nil }
            guard item.id != newer.id, !item.isSameVersion(as: newer, in: folder) else { return nil }
            var item = item
            item.original = nil
            return item
        }
        if !detached.isEmpty { items.update(contentsOf: detached) }
    }

    private var stored: ShelfFolder { ShelfFolder(path: folder) }
    private var document: ShelfDocument? { lock == nil ? nil : ShelfDocument(items: items.elements) }

    private func readDocument(besides waiting: Set<UUID>, trash: Trash) throws {
        guard let (document, data) = try stored.readDocument(besides: waiting) else {
            // Killed during its first drop, a shelf without a document would pass for a damaged one.
            return saver.changed()
        }
        saver.startOver(from: data)
        items.reset(to: document.items)
        let lastArrival = document.items.compactMap(\.arrival).max() ?? 0
        nextArrival = min(lastArrival, .max / 2) + 1
        stored.sweep(allBut: waiting.union(document.items.map(\.id)), into: trash)
    }

    private func didTrySaving(error: (any Error)?) {
        if fault != nil, error == nil { onRecovery() }
        fault = error.map { tr("The shelf is not saved: {1}", $0.cause) }
        guard error is Autosaver<ShelfDocument>.Conflict else { return }
        // The running shelf is the one that the user sees, so another program's version is kept beside it.
        let otherVersion = try? folder.move(in: stored.documentFile, named: "shelf.other.json")
        if otherVersion != nil { saver.changed() }
    }
}
