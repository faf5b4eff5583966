import Tote
import ToteAppPlatform

/// An open gallery folder: its entries, and what keeps them safe.
@MainActor final class Gallery {
    nonisolated static let documentName = "gallery.json"
    nonisolated static let folderEnding = ".gallery"

    private(set) var folder: FilePath
    let pictures = UndoableArray<GalleryEntry>()
    private(set) var fault: Fault? {
        didSet {
            if fault != oldValue { onChange() }
        }
    }
    /// Whether undo may still need the gallery.
    var isTouched = false
    /// Files that came from another gallery.
    /// If undo takes them out, they are not swept: that gallery may not have saved.
    var movedIn: Set<String> = []
    var onChange: () -> Void = {}

    private static var documentReadAhead: DocumentReadAhead?
    private var lock: FolderLock?
    /// The document as it was read.
    private var stored = GalleryDocument()
    /// The files of the entries that have been taken out since then.
    private var removed: Set<String> = []
    private lazy var saver = Autosaver(file: documentFile) { [weak self] in self?.document }

    /// Starts reading the document of the gallery that is opened next.
    static func readAhead(_ folder: FilePath) {
        documentReadAhead = DocumentReadAhead(folder.appending(documentName))
    }

    init(folder: FilePath) throws {
        guard folder.kind == .folder || !folder.exists else { throw Failure("\(folder.text) is not a folder") }
        try folder.makeFolder()
        self.folder = folder
        pictures.onChange = { [weak self] in self?.didChange(removing: $0) }
        saver.onSave = { [weak self] in self?.didTrySaving(error: $0) }
        reread()
    }

    var name: String { Self.name(of: folder) }
    var imagesFolder: FilePath { folder.appending("images") }

    var isEditable: Bool {
        switch fault {
        // The next save may well work.
        case nil, .unsaved: true
        case .damaged, .newer, .inUse, .readOnly, .changedElsewhere: false
        }
    }

    nonisolated static func name(of folder: FilePath) -> String {
        guard folder.name.hasSuffix(folderEnding) else { return folder.name }
        return String(folder.name.dropLast(folderEnding.count))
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
        lock = nil
        fault = .inUse
    }

    /// Reads the document again. Pictures that were added here and never saved are kept.
    func reread() {
        let unsaved = unsavedPictures
        takeLock()
        saver.forgetChanges()
        // Half of a move between galleries must not be undone alone.
        if isTouched { pictures.list?.undoManager?.removeAllActions() }

        let newFault: Fault?
        do {
            stored = try readDocument()
            newFault = accessFault
        } catch {
            stored = GalleryDocument()
            let cause = error.localizedDescription
            newFault = error is StoredJSON.Newer ? .newer(cause) : .damaged(cause)
        }
        pictures.reset(to: stored.images + notStored(of: unsaved))
        removed = []
        fault = newFault

        if newFault == nil {
            let needsSaving = !documentFile.exists || !unsaved.isEmpty || !stored.removed.isEmpty
            if needsSaving { saver.changed() }
            sweep()
        }
        onChange()
    }

    /// Sets the document aside, and lists what `images/` holds in a new one.
    func rebuild() async throws {
        takeLock()
        guard lock != nil else { throw Failure(Fault.inUse.message) }
        let entries = await Self.entries(in: imagesFolder)
        if documentFile.exists { _ = try folder.move(in: documentFile, named: "gallery.old.json") }
        try documentFile.write(StoredJSON.encode(GalleryDocument(images: entries)))
        reread()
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

    private var documentFile: FilePath { folder.appending(Self.documentName) }

    private var document: GalleryDocument? {
        guard isEditable else { return nil }
        var document = stored
        document.images = pictures.elements
        // Undo may have brought a removed picture back.
        document.removed = removed.subtracting(pictures.elements.lazy.compactMap(\.file)).sorted()
        return document
    }

    private var accessFault: Fault? {
        if lock == nil { return .inUse }
        if !folder.isWritable { return .readOnly }
        return nil
    }

    private var unsavedPictures: [GalleryEntry] {
        saver.hasChanges ? notStored(of: pictures.elements) : []
    }

    /// The entries that have a file which the stored document does not name.
    private func notStored(of entries: [GalleryEntry]) -> [GalleryEntry] {
        if entries.isEmpty { return [] }
        let storedFiles = Set(stored.images.compactMap(\.file))
        return entries.filter { entry in
            guard let file = entry.file else { return false }
            return !storedFiles.contains(file)
        }
    }

    /// It stays nil while another window has the gallery.
    private func takeLock() {
        if lock == nil { lock = FolderLock(folder) }
    }

    private func readDocument() throws -> GalleryDocument {
        let readAhead = Self.documentReadAhead
        Self.documentReadAhead = nil
        if let document = readAhead?.document(of: documentFile) { return document }
        if documentFile.exists { return try StoredJSON.read(GalleryDocument.self, from: documentFile) }
        let hasPictures = imagesFolder.readableChildren.contains { !$0.isHidden }
        if hasPictures { throw Failure("it is missing, although there are pictures") }
        return GalleryDocument()
    }

    private func resolve(_ relative: String) throws -> FilePath {
        let file = folder.appending(relative)
        let climbs = relative.split(separator: "/").contains("..")
        let isPlainPath = !relative.hasPrefix("/") && !relative.contains("\0") && !climbs
        guard isPlainPath, !leadsOutside(file) else {
            throw Failure("Its file, \(relative), is outside the gallery.")
        }
        return file
    }

    /// Whether a symbolic link takes the path out of the folder. A file that does not exist leads nowhere.
    private func leadsOutside(_ file: FilePath) -> Bool {
        guard let target = file.resolved else { return false }
        return !target.isInside(folder.resolved ?? folder)
    }

    private var isUndoingOrRedoing: Bool {
        guard let undoManager = pictures.list?.undoManager else { return false }
        return undoManager.isUndoing || undoManager.isRedoing
    }

    private func didChange(removing gone: [GalleryEntry]) {
        isTouched = true
        let spared = isUndoingOrRedoing ? movedIn : []
        removed.formUnion(gone.compactMap(\.file).filter { !spared.contains($0) })
        saver.changed()
        onChange()
    }

    private func didTrySaving(error: (any Error)?) {
        guard let error else {
            fault = nil
            return
        }
        fault = error is Autosaver<GalleryDocument>.Conflict ? .changedElsewhere : .unsaved(error.cause)
    }

    /// Only what the document itself lists as removed goes, and to the system's trash where there is one.
    private func sweep() {
        guard !stored.removed.isEmpty else { return }
        let inUse = Set(pictures.elements.compactMap(\.file).map(folder.appending))
        for relative in stored.removed {
            guard let file = try? resolve(relative) else { continue }
            guard file.isInside(imagesFolder), file.kind == .file, !inUse.contains(file) else { continue }
            do {
                try file.moveToTrash()
            } catch {
                file.remove()
            }
        }
    }

    @concurrent private static func entries(in folder: FilePath) async -> [GalleryEntry] {
        folder.readableChildren.filter { !$0.isHidden && !$0.isLink }.compactMap(entry)
    }

    /// Nil if the file is no picture.
    nonisolated private static func entry(for file: FilePath) -> GalleryEntry? {
        guard let data = try? file.read(limit: FilePath.pictureSizeLimit) else { return nil }
        guard let type = PictureFormat.type(of: data) else { return nil }
        let size = Image(data: data, contentType: type).size
        let aspectRatio = size.height > 0 ? size.width / size.height : 1
        return GalleryEntry(url: nil, aspectRatio: aspectRatio, file: "images/\(file.name)")
    }
}
