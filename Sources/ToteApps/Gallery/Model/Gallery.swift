import Synchronization
import Tote
import ToteAppPlatform

/// An open gallery folder: its entries, and what keeps them safe.
@MainActor final class Gallery {
    enum Fault: Equatable {
        case damaged(String)
        case newer(String)
        case inUse
        case readOnly
        case changedElsewhere
        case unsaved(String)

        var message: String {
            switch self {
            case .damaged(let cause): "gallery.json is damaged: \(cause). It has been left as it is."
            case .newer(let cause): "gallery.json is from a newer Tote: \(cause). It has been left as it is."
            case .inUse: "This gallery is open in another window, so it is read-only here."
            case .readOnly: "This gallery’s folder is read-only, so it can’t be changed."
            case .changedElsewhere: "Another program has changed gallery.json, so your latest changes are not saved."
            case .unsaved(let cause): "Your latest changes are not saved: \(cause)"
            }
        }
    }

    private(set) var folder: FilePath
    let pictures = UndoableArray<GalleryEntry>()
    private(set) var fault: Fault? { didSet { if fault != oldValue { onChange() } } }
    /// Whether undo may still need the gallery.
    var isTouched = false
    /// Files that came from another gallery. If undo takes them out, they are not swept: that gallery may not have saved.
    var movedIn: Set<String> = []
    var onChange: () -> Void = {}

    private final class Ahead: Sendable {
        let document = Mutex<GalleryDocument?>(nil)
    }

    private static var ahead: ((FilePath) -> GalleryDocument?)?
    private var lock: FolderLock?
    private var stored = GalleryDocument()
    private var removed: Set<String> = []
    private lazy var saver = Autosaver(file: documentFile) { [weak self] in self?.document }

    /// Starts reading a document on another core, while the toolkit starts up.
    static func readAhead(_ folder: FilePath) {
        let (file, result, done) = (folder.appending("gallery.json"), Ahead(), DispatchSemaphore(value: 0))
        let modified = file.modified
        Thread.detachNewThread {
            result.document.withLock { $0 = try? StoredJSON.read(GalleryDocument.self, from: file) }
            done.signal()
        }
        ahead = { wanted in
            done.wait()
            return wanted == file && file.modified == modified ? result.document.withLock { $0 } : nil
        }
    }
    init(folder: FilePath) throws {
        guard folder.kind == .folder || !folder.exists else { throw Failure("\(folder.text) is not a folder") }
        try folder.makeFolder()
        self.folder = folder
        pictures.onChange = { [weak self] in self?.didChange(removing: $0) }
        saver.onSave = { [weak self] error in
            self?.fault = error.map {
                $0 is Autosaver<GalleryDocument>.Conflict ? .changedElsewhere : .unsaved($0.cause)
            }
        }
        load()
    }

    var name: String { Self.name(of: folder) }
    var imagesFolder: FilePath { folder.appending("images") }
    var isEditable: Bool { if case .unsaved = fault { true } else { fault == nil } }

    nonisolated static func name(of folder: FilePath) -> String {
        folder.name.hasSuffix(".gallery") ? String(folder.name.dropLast(8)) : folder.name
    }

    /// An entry's file, which must lie inside the folder, links and all.
    func file(of entry: GalleryEntry) throws -> FilePath {
        guard let relative = entry.file else { throw Failure("It has not been fetched.") }
        return try resolve(relative)
    }

    @discardableResult func save() async -> Bool { await saver.save() }

    /// Lets another window have the gallery.
    func close() {
        onChange = {}
        (lock, fault) = (nil, .inUse)
    }

    /// Reads the document again. Pictures that were added here and never saved are kept.
    func load() {
        let known = Set(stored.images.compactMap(\.file))
        let unsaved = saver.hasChanges ? pictures.elements.filter { $0.file.map { !known.contains($0) } ?? false } : []
        lock = lock ?? FolderLock(folder)
        saver.forgetChanges()
        // Half of a move between galleries must not be undone alone.
        if isTouched { pictures.list?.undoManager?.removeAllActions() }
        var found: Fault? = lock == nil ? .inUse : folder.isWritable ? nil : .readOnly
        do {
            stored = try readDocument()
        } catch {
            stored = GalleryDocument()
            found =
                error is StoredJSON.Newer ? .newer(error.localizedDescription) : .damaged(error.localizedDescription)
        }
        let named = unsaved.isEmpty ? [] : Set(stored.images.compactMap(\.file))
        pictures.reset(to: stored.images + unsaved.filter { !named.contains($0.file ?? "") })
        (removed, fault) = ([], found)
        if found == nil {
            if !documentFile.exists || !unsaved.isEmpty || !stored.removed.isEmpty { saver.changed() }
            sweep()
        }
        onChange()
    }

    /// Sets the document aside, and lists what `images/` holds in a new one.
    func rebuild() async throws {
        lock = lock ?? FolderLock(folder)
        guard lock != nil else { throw Failure(Fault.inUse.message) }
        let entries = await Self.entries(in: imagesFolder)
        if documentFile.exists { _ = try folder.move(in: documentFile, named: "gallery.old.json") }
        try documentFile.write(StoredJSON.encode(GalleryDocument(images: entries)))
        load()
    }

    func rename(to name: String) async throws {
        guard isEditable else { throw Failure(fault?.message ?? "") }
        let target = try GalleryLibrary.folder(named: name, in: folder.parent)
        await save()
        try folder.rename(to: target)
        folder = target
        saver.file = documentFile
        onChange()
    }

    /// The folder for new pictures, which a link must not lead out of the gallery.
    func prepareImagesFolder() throws -> FilePath {
        guard isEditable, folder.kind == .folder else {
            throw Failure(fault?.message ?? "The gallery’s folder is gone.")
        }
        try imagesFolder.makeFolder()
        _ = try resolve("images")
        return imagesFolder
    }

    private var documentFile: FilePath { folder.appending("gallery.json") }

    private var document: GalleryDocument? {
        guard isEditable else { return nil }
        var document = stored
        document.images = pictures.elements
        document.removed = removed.subtracting(pictures.elements.lazy.compactMap(\.file)).sorted()
        return document
    }

    private func readDocument() throws -> GalleryDocument {
        if let document = Self.ahead.take()?(documentFile) { return document }
        if documentFile.exists { return try StoredJSON.read(GalleryDocument.self, from: documentFile) }
        guard (try? imagesFolder.children())?.contains(where: { !$0.name.hasPrefix(".") }) != true else {
            throw Failure("it is missing, although there are pictures")
        }
        return GalleryDocument()
    }

    private func resolve(_ relative: String) throws -> FilePath {
        let file = folder.appending(relative)
        guard !relative.hasPrefix("/"), !relative.contains("\0"), !relative.split(separator: "/").contains(".."),
            file.resolved?.isInside(folder.resolved ?? folder) ?? true
        else {
            throw Failure("Its file, \(relative), is outside the gallery.")
        }
        return file
    }

    private func didChange(removing gone: [GalleryEntry]) {
        isTouched = true
        let isReplaying = pictures.list?.undoManager.map { $0.isUndoing || $0.isRedoing } ?? false
        removed.formUnion(gone.compactMap(\.file).filter { !isReplaying || !movedIn.contains($0) })
        saver.changed()
        onChange()
    }

    /// Only what the document itself lists as removed goes, and to the system's trash where there is one.
    private func sweep() {
        guard !stored.removed.isEmpty else { return }
        let named = Set(pictures.elements.compactMap { $0.file.map(folder.appending) })
        let doomed = stored.removed.compactMap { try? resolve($0) }.filter {
            $0.isInside(imagesFolder) && $0.kind == .file && !named.contains($0)
        }
        for file in doomed where (try? file.moveToTrash()) == nil { file.remove() }
    }

    @concurrent private static func entries(in folder: FilePath) async -> [GalleryEntry] {
        ((try? folder.children()) ?? []).compactMap { file in
            guard !file.name.hasPrefix("."), !file.isLink, let data = try? file.read(limit: Thumbnails.fileLimit),
                let type = PictureFormat.type(of: data)
            else { return nil }
            let size = Image(data: data, contentType: type).size
            return GalleryEntry(
                url: nil, aspectRatio: size.height > 0 ? size.width / size.height : 1, file: "images/\(file.name)")
        }
    }
}
