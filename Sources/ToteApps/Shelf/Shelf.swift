import Tote
import ToteAppPlatform

/// The shelf's items and their folder.
@MainActor final class Shelf {
    let folder: FilePath
    let inbox: ShelfInbox
    let items = UndoableArray<ShelfItem>()
    var onChange: () -> Void = {}
    var onFailure: (String) -> Void = { _ in }
    private(set) var fault: String? { didSet { onChange() } }
    private let lock: FolderLock
    private let trash: Trash
    private lazy var saver = Autosaver(file: documentFile) { [weak self] in self?.document }
    private var reading: Task<Void, Never>?

    /// Nil if a shelf is running already.
    init?(folder: FilePath, trash: Trash = .system) throws {
        inbox = ShelfInbox(of: folder)
        try inbox.folder.makeFolder()
        guard let lock = FolderLock(folder) else { return nil }
        self.folder = folder
        self.lock = lock
        self.trash = trash
        saver.onSave = { [weak self] in self?.didTrySaving(error: $0) }
        do {
            try readDocument()
        } catch let newer as StoredJSON.Newer {
            throw Failure("cannot open \(documentFile.text): \(newer.localizedDescription)")
        } catch {
            let aside = try setAside()
            fault = "shelf.json was damaged: \(error.localizedDescription). The old shelf is in \(aside.text)."
        }
        items.onChange = { [weak self] _ in
            self?.saver.changed()
            self?.onChange()
        }
    }

    static func post(_ files: [FilePath], to folder: FilePath) throws {
        try ShelfInbox(of: folder).post(files)
    }

    @discardableResult func save() async -> Bool { await saver.save() }

    /// Takes in what was posted. A letter is deleted only once its files have been saved to the shelf.
    @discardableResult func readInbox(onCall: @escaping () -> Void = {}) -> Task<Void, Never> {
        // One reading follows another, so that no letter is taken twice.
        let task = Task { [earlier = reading] in
            await earlier?.value
            for file in inbox.letterFiles {
                guard let letter = inbox.letter(in: file) else { continue }
                await add(letter.files.compactMap(FilePath.init(url:)))
                let isSaved = await save()
                if isSaved { file.remove() }
                if letter.files.isEmpty { onCall() }
            }
        }
        reading = task
        return task
    }

    /// A temporary file that is rewritten and added again has two rows. The earlier one falls back on its spare copy.
    func detachEarlierVersions(of arrived: [ShelfItem]) {
        let copiedFiles = Set(arrived.filter { !$0.parts.isEmpty }.compactMap(\.original))
        guard !copiedFiles.isEmpty else { return }
        let arrivedIDs = Set(arrived.map(\.id))
        for var item in items.elements where !arrivedIDs.contains(item.id) {
            guard let original = item.original, copiedFiles.contains(original) else { continue }
            guard let file = FilePath(url: original), !item.isCurrentReference(to: file, in: folder) else { continue }
            item.original = nil
            items.update(item)
        }
    }

    private var documentFile: FilePath { folder.appending("shelf.json") }
    private var itemsFolder: FilePath { folder.appending("items") }
    private var document: ShelfDocument { ShelfDocument(items: items.elements) }

    private func readDocument() throws {
        // Items without a document are a damaged shelf, not a new one.
        let isNew = !documentFile.exists && itemsFolder.readableChildren.isEmpty
        if isNew { return }
        let data = try StoredJSON.bytes(of: documentFile)
        let stored = try StoredJSON.decode(ShelfDocument.self, from: data)
        saver.startOver(from: data)
        items.reset(to: stored.items)
        sweep()
    }

    /// The items go aside with the document, so that a later sweep can't take them. Returns where they are.
    private func setAside() throws -> FilePath {
        let aside = folder.appending("damaged-\(UUID().uuidString.prefix(8))")
        try aside.makeFolder()
        for part in [itemsFolder, documentFile] where part.exists {
            _ = try aside.move(in: part, named: part.name)
        }
        return aside
    }

    private func didTrySaving(error: (any Error)?) {
        fault = error.map { "The shelf is not saved: \($0.cause)" }
        guard error is Autosaver<ShelfDocument>.Conflict else { return }
        // The running shelf is the one that the user sees, so another program's version is kept beside it.
        let otherVersion = try? folder.move(in: documentFile, named: "shelf.other.json")
        if otherVersion != nil { saver.changed() }
    }

    private func add(_ files: [FilePath]) async {
        var arrived: [ShelfItem] = []
        for file in files {
            let isOnShelf = items.elements.contains { $0.isCurrentReference(to: file, in: folder) }
            if isOnShelf { continue }
            do {
                let item = try await ShelfItem.keeping(file, in: folder)
                arrived.append(item)
            } catch {
                onFailure(error.localizedDescription)
            }
        }
        items.place(arrived, at: items.elements.count)
        detachEarlierVersions(of: arrived)
    }

    /// What was removed stays for undo until the next start, and then goes to the trash in one folder.
    private func sweep() {
        let kept = Set(items.elements.map(\.id))
        let removed = itemsFolder.readableChildren.filter { child in
            // A folder with any other name is not the shelf's to remove.
            guard let id = UUID(uuidString: child.name) else { return false }
            return !kept.contains(id)
        }
        guard !removed.isEmpty else { return }
        // On a disk that has no trash, this is where they stay.
        let heap = folder.appending("Removed from the shelf")
        try? heap.makeFolder()
        for child in removed { _ = try? heap.move(in: child, named: child.name) }
        try? trash.take(heap)
    }
}
