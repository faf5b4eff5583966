import Tote
import ToteAppPlatform

/// An open gallery: its entries, and what keeps them safe. An ordinary folder is a gallery that can't be changed.
@MainActor final class Gallery {
    private(set) var folder: GalleryFolder
    private(set) var entries: [GalleryEntry] = []
    private(set) var fault: Fault? {
        didSet {
            if fault != oldValue { onChange() }
        }
    }
    /// Why entries show the error tile.
    private(set) var failures: [GalleryEntry.ID: String] = [:]
    /// Set for an ordinary folder.
    private(set) var listing: FolderListing?
    let undoManager = UndoManager()
    /// The step that was made last, until it is undone.
    private(set) weak var latestStep: GalleryStep?
    /// For the grid, which must hear first.
    var onEntriesChange: (GalleryChange) -> Void = { _ in }
    /// For any change: of the entries, the name, the fault or the history.
    var onChange: () -> Void = {}
    var onNotice: (String) -> Void = { _ in }
    /// Called when the rest of a long document has joined its beginning.
    var onOpened: () -> Void = {}

    private let trash: Trash
    private var lock: FolderLock?
    /// The document as it is to be saved, but for its entries.
    private var stored = GalleryDocument()
    /// The steps that it takes part in. Undo managers don't retain them.
    private var steps: [ObjectIdentifier: GalleryStep] = [:]
    private var arrivalsUnderWay = 0
    private var sweeping: Task<Void, Never>?
    private lazy var saver = Autosaver(file: folder.document) { [weak self] in self?.document }

    /// What has been read of the document already.
    enum HeadStart {
        /// It spares decoding the document, if it still is what the file holds.
        case whole(DocumentReading?)
        /// It shows, but can't be changed, until the rest has been read in the background.
        case beginning(DocumentBeginning)
    }

    init(folder path: FilePath, from headStart: HeadStart = .whole(nil), trash: Trash = .system) throws {
        try path.requireExistence()
        guard path.kind == .folder else { throw Failure(tr(error: "{1} is not a folder", path.text)) }
        folder = GalleryFolder(path)
        self.trash = trash
        undoManager.groupsByEvent = false
        if folder.isOrdinary {
            listing = FolderListing(of: path, for: self)
            return
        }
        saver.onSave = { [weak self] in self?.didTrySaving(error: $0) }
        switch headStart {
        case .whole(let reading): reread(reading)
        case .beginning(let beginning): openGradually(from: beginning)
        }
    }

    var name: String { folder.name }
    var isOrdinary: Bool { listing != nil }
    var hasUnsavedChanges: Bool { saver.hasChanges }

    /// Whether undo, a save or a picture on its way may still need the gallery.
    var isNeeded: Bool {
        let hasHistory = !steps.isEmpty || undoManager.canUndo || undoManager.canRedo
        return hasHistory || !saver.isSaved || arrivalsUnderWay > 0 || sweeping != nil
    }

    var isEditable: Bool {
        switch fault {
        // The next save may well work.
        case nil, .unsaved: !isOrdinary
        case .damaged, .newer, .inUse, .readOnly, .changedElsewhere, .opening, .leaving: false
        }
    }

    /// Why it can't be changed.
    var obstacle: String {
        fault?.message ?? tr("“{1}” is an ordinary folder, which Tote shows but never changes.", name)
    }

    func file(of entry: GalleryEntry) throws -> FilePath {
        if let location = entry.location { return location }
        guard let relative = entry.file else { throw Failure(tr(error: "It has not been fetched.")) }
        return try folder.file(at: relative)
    }

    func index(of id: GalleryEntry.ID) -> Int? { entries.firstIndex { $0.id == id } }

    @discardableResult func save() async -> Bool { await saver.save() }

    /// Lets another window have the gallery.
    func close() {
        onChange = {}
        forgetHistory()
        listing?.stop()
        lock = nil
        fault = .inUse
    }

    // MARK: Changing the entries

    /// For ``GalleryStep``, which records the reversal.
    func make(_ edit: GalleryEdit) -> (change: GalleryChange, reversal: GalleryEdit)? {
        guard let (change, reversal) = entries.make(edit) else { return nil }
        if case .insert(let runs) = reversal { stored.removed.formUnion(runs.flatMap(\.entries).compactMap(\.file)) }
        if case .insert(let runs) = edit { stored.removed.subtract(runs.flatMap(\.entries).compactMap(\.file)) }
        saver.changed()
        announce(change)
        return (change, reversal)
    }

    /// It is no step of undo. Returns whether the entry is still there.
    func update(_ id: GalleryEntry.ID, _ change: (inout GalleryEntry) -> Void) -> Bool {
        guard let index = index(of: id) else { return false }
        change(&entries[index])
        saver.changed()
        announce(.updated(index))
        return true
    }

    /// For ``FolderListing``.
    func show(_ listed: [GalleryEntry], as change: GalleryChange) {
        entries = listed
        announce(change)
    }

    /// The stored ratio is left alone: the failure may pass.
    func setFailure(_ cause: String?, of entry: GalleryEntry) {
        failures[entry.id] = cause
        if let index = index(of: entry.id) { announce(.updated(index)) }
    }

    private func announce(_ change: GalleryChange) {
        onEntriesChange(change)
        onChange()
    }

    // MARK: The history

    func keep(_ step: GalleryStep) {
        steps[ObjectIdentifier(step)] = step
        latestStep = step
        onChange()
    }

    func forget(_ step: GalleryStep) {
        undoManager.removeAllActions(withTarget: step)
        steps[ObjectIdentifier(step)] = nil
        if latestStep === step { latestStep = nil }
        onChange()
    }

    private func forgetHistory() {
        for step in steps.values { step.leave(self) }
        undoManager.removeAllActions()
    }

    // MARK: Pictures on their way

    /// Runs work that writes files into `images/`.
    func receive(_ work: () async -> Void) async {
        arrivalsUnderWay += 1
        // The sweep must not take a new file for a removed one of the same name.
        await sweeping?.value
        await work()
        arrivalsUnderWay -= 1
        dropArrivalLogIfSaved()
    }

    /// Makes sure of a folder for new pictures, which a link must not lead out of the gallery.
    func prepareToReceive() throws {
        guard isEditable else { throw Failure(obstacle) }
        guard folder.path.kind == .folder else { throw Failure(tr(error: "The gallery’s folder is gone.")) }
        try folder.images.makeFolder()
        _ = try folder.file(at: GalleryFolder.imagesName)
        try folder.arrivals.begin()
    }

    private func dropArrivalLogIfSaved() {
        let isAllSaved = arrivalsUnderWay == 0 && saver.isSaved && fault == nil
        if isAllSaved { folder.arrivals.file.remove() }
    }

    // MARK: The folder

    private func openGradually(from beginning: DocumentBeginning) {
        lock = FolderLock(folder.path)
        entries = beginning.images
        fault = .opening
        Task {
            var reading = await DocumentReading.inBackground(of: folder)
            // It may have been closed meanwhile.
            guard fault == .opening else { return }
            reading?.document.takeIdentities(from: entries)
            reread(reading)
            onOpened()
        }
    }

    /// Reads the document again. Pictures that were added here and never saved come back from the arrival log.
    func reread(_ earlier: DocumentReading? = nil) {
        if lock == nil { lock = FolderLock(folder.path) }
        forgetHistory()
        var reading = DocumentReading()
        var newFault = accessFault
        do {
            reading = try read(unlessAlike: earlier)
        } catch {
            let cause = error.localizedDescription
            newFault = error is StoredJSON.Newer ? .newer(cause) : .damaged(cause)
        }
        saver.startOver(from: reading.bytes)
        stored = reading.document
        if newFault == nil { finishInterruptedWork() }
        entries = exchange(&stored.images, with: [])
        fault = newFault
        announce(.replaced)
    }

    /// Sets the document aside, and lists what `images/` holds in a new one.
    func rebuild() async throws {
        if lock == nil { lock = FolderLock(folder.path) }
        guard lock != nil else { throw Failure(Fault.inUse.message) }
        let listed = await folder.listImages()
        if folder.document.exists { _ = try folder.path.move(in: folder.document, named: "gallery.old.json") }
        try folder.document.write(StoredJSON.encode(GalleryDocument(images: listed)))
        reread()
    }

    func move(to target: FilePath) async throws {
        try await comeToRest()
        guard target != folder.path else { return }
        try folder.path.rename(to: target)
        folder = GalleryFolder(target)
        saver.file = folder.document
        onChange()
    }

    /// Returns whether the folder stays, for files that Tote did not put there.
    func moveToTrash() async throws -> Bool {
        try await comeToRest()
        guard let document else { throw Failure(obstacle) }
        fault = .leaving
        do {
            return try await folder.move(to: trash, with: document)
        } catch {
            fault = nil
            throw error
        }
    }

    /// Waits until nothing is being written to the folder.
    private func comeToRest() async throws {
        await sweeping?.value
        repeat {
            let isSaved = await save()
            guard isSaved, isEditable else { throw Failure(obstacle) }
        } while !saver.isSaved && arrivalsUnderWay == 0
        guard arrivalsUnderWay == 0 else { throw Failure(tr(error: "Pictures are still being added to “{1}”.", name)) }
    }

    private var document: GalleryDocument? {
        guard isEditable else { return nil }
        var document = stored
        document.images = entries
        return document
    }

    private var accessFault: Fault? {
        if lock == nil { return .inUse }
        if !folder.path.isWritable { return .readOnly }
        return nil
    }

    private func read(unlessAlike earlier: DocumentReading?) throws -> DocumentReading {
        if let earlier, earlier.bytes == (try? StoredJSON.bytes(of: folder.document)) { return earlier }
        if folder.document.exists { return try DocumentReading(of: folder) }
        let hasPictures = folder.images.unsortedChildren.contains { !$0.isHidden }
        // A new gallery may have been killed before its first save.
        if hasPictures, !folder.arrivals.file.exists {
            throw Failure(tr(error: "it is missing, although there are pictures"))
        }
        return DocumentReading()
    }

    private func finishInterruptedWork() {
        let wasInterrupted = folder.arrivals.file.exists
        if wasInterrupted { folder.recoverArrivals(into: &stored) }
        if wasInterrupted || !folder.document.exists { saver.changed() }
        guard !stored.removed.isEmpty else { return }
        sweeping = Task { [stored, earlier = sweeping] in
            await earlier?.value
            didSweep(await folder.sweep(stored, to: trash))
        }
    }

    private func didSweep(_ sweep: GalleryFolder.Sweep) {
        sweeping = nil
        stored.removed.subtract(sweep.settled)
        saver.changed()
        guard sweep.keptCount > 0 else { return }
        onNotice(tr("This disk has no trash, so deleted pictures are kept in {1}", folder.refuge.text))
    }

    private func didTrySaving(error: (any Error)?) {
        guard let error else {
            fault = nil
            dropArrivalLogIfSaved()
            return
        }
        fault = error is Autosaver<GalleryDocument>.Conflict ? .changedElsewhere : .unsaved(error.cause)
    }
}
