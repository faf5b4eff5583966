import ToteAppPlatform
import ToteGTK

/// `tote gallery`.
@MainActor final class GalleryWindow {
    let window = AppWindow(title: "Gallery", width: 1040, height: 700, adwaita: true)
    let library: GalleryLibrary
    /// The gallery that shows.
    private(set) var grid: GalleryGrid
    /// The galleries that are open: the one that shows, and those that undo may still need.
    private(set) var grids: [GalleryGrid] = []
    private(set) lazy var toasts = Toasts(stack)

    private let importer = PictureImporter()
    private let trash = GalleryTrash()
    private let sidebar = GallerySidebar()
    private let banner = Banner()
    private let stage = Bin().expanding()
    /// Its value is the logarithm of the tile fraction, so that each step changes the size by the same factor.
    private let sizeSlider = Slider(log(GalleryGrid.tileFractions.lowerBound)...0, step: 0.1)
    private let trashButton = Button("Trash", icon: "user-trash-symbolic").styled("trash").sized(width: 48)
    private let sidebarToggle = Toggle(Icon("sidebar-show-symbolic")).explained("Galleries")
    private let empty = EmptyState(
        icon: "image-x-generic-symbolic", title: "Drop Pictures Here",
        description: "From a browser, a file manager or another gallery. Pasting works too.")
    private lazy var header = makeHeader()
    private lazy var split = makeSplit()
    private lazy var stack = Stack(split)
    private lazy var failureToast = FailureToast(toasts: toasts, window: window)
    /// Made when a picture is first opened.
    private lazy var viewer = makeViewer()
    private var isViewing = false

    // MARK: Starting

    static func run(_ words: [[UInt8]]) throws -> Int32 {
        let summary =
            "Collect and arrange pictures. FOLDER is made if it is absent; a JSON file from the iOS app is imported."
        let arguments = try Arguments(
            words, command: "tote gallery", operands: "[FOLDER]", summary: summary, options: [])
        guard arguments.operands.count <= 1 else { throw Failure("tote gallery opens one folder") }
        let given = arguments.operands.first.map(FilePath.init(bytes:))
        if let given {
            // A mistyped file to import must not become a new gallery.
            if given.name.hasSuffix(".json") { try given.requireExistence() }
            if given.kind == .folder { Gallery.readAhead(given) }
        }
        try App.start(id: "org.tote.Gallery", name: "Gallery", adwaita: true)
        App.addStyle(AppStyle.css)

        let library = GalleryLibrary()
        let gallery = try Gallery(folder: folderToOpen(given: given, library: library))
        return withExtendedLifetime(GalleryWindow(gallery, library: library)) { App.run() }
    }

    /// A file is a gallery's own document, or else one to import.
    private static func folderToOpen(given: FilePath?, library: GalleryLibrary) throws -> FilePath {
        guard let given else { return library.folderToOpen }
        guard given.kind == .file else { return given }
        let isOwnDocument = given.name == Gallery.documentName && given.parent.appending("images").exists
        if isOwnDocument { return given.parent }
        return try library.importBare(given)
    }

    private init(_ gallery: Gallery, library: GalleryLibrary) {
        self.library = library
        grid = GalleryGrid(gallery: gallery, importer: importer, undoManager: window.view.undoManager)
        window.setContent(toasts)
        connectSlider()
        connectTrash()
        connectSidebar()
        connectQuitting()
        addShortcuts()
        adopt(grid)
        show(grid)
        window.present()
    }

    var undoManager: UndoManager? { window.view.undoManager }

    private func makeHeader() -> HeaderBar {
        let addButton = Button("Add Pictures", icon: "list-add-symbolic") { [unowned self] in addPictures() }
        sizeSlider.sized(width: 110).explained("Tile Size")
        return HeaderBar(start: [sidebarToggle, addButton], end: [Dispensable(sizeSlider), trashButton, makeMenu()])
    }

    private func makeSplit() -> SplitView {
        let newButton = Button("New Gallery", icon: "folder-new-symbolic") { [unowned self] in newGallery() }
        let sideHeader = HeaderBar("Galleries", start: [newButton])
        let list = Widget(sidebar).styled("galleries").padded(6, 6).expanding(across: false)
        let side = Box.column(sideHeader, list).sized(width: 210).expanding(across: false)
        let content = Box.column(header, banner, Overlay(stage, empty.passive()))

        let split = SplitView(sidebar: side, content: content)
        split.bind(sidebarToggle)
        split.share(sidebar: sideHeader, content: header)
        return split
    }

    private func connectSlider() {
        sizeSlider.value = log(grid.tileFraction)
        sizeSlider.onChange { [unowned self] in grid.tileFraction = exp(sizeSlider.value) }
    }

    private func connectTrash() {
        trashButton.action = { [unowned self] in
            if grid.selectedEntries.isEmpty {
                toasts.show("Drag pictures here to delete them")
            } else {
                deleteSelection()
            }
        }
        let drops = DropInteraction(delegate: trash)
        drops.allowsSimultaneousDropSessions = true
        trashButton.view.addInteraction(drops)
        trash.onTarget = { [unowned self] isTargeted in trashButton.styled("targeted", if: isTargeted) }
        trash.didDelete = { [unowned self] count in
            let undo: TitledAction = ("Undo", { [unowned self] in undoManager?.undo() })
            toasts.show("\(counted(count, "picture")) deleted", button: undo)
        }
        // The toast's Undo must never undo something else.
        undoManager?.onChange = { [unowned self] in
            if undoManager?.undoActionName != "Delete" { toasts.dismiss(ifButtonIs: "Undo") }
        }
    }

    private func connectSidebar() {
        sidebar.grid = { [unowned self] folder in grid(for: folder) }
        sidebar.onChoose = { [unowned self] folder in
            if folder != grid.gallery.folder { showGallery(in: folder) }
            split.closeIfFolded()
        }
    }

    private func connectQuitting() {
        window.onClose { [unowned self] in
            quit()
            return false
        }
        App.onTermination { [unowned self] in quit(asking: false) }
    }

    // MARK: Open galleries

    func showGallery(in folder: FilePath) {
        if let grid = grid(for: folder) { show(grid) }
    }

    func showLibrary() { sidebar.show(library.folders, current: grid.gallery.folder) }

    /// Lets another window edit the gallery.
    func close(_ gallery: Gallery) {
        gallery.close()
        grids.removeAll { $0.gallery === gallery }
    }

    /// Opens a gallery without showing it. Nil after a failure, which the user is told of.
    private func grid(for folder: FilePath) -> GalleryGrid? {
        if let known = grids.first(where: { $0.gallery.folder.resolved == folder.resolved }) { return known }
        do {
            let gallery = try Gallery(folder: folder)
            let opened = GalleryGrid(gallery: gallery, importer: importer, undoManager: undoManager)
            adopt(opened)
            return opened
        } catch {
            toasts.show(error.localizedDescription)
            return nil
        }
    }

    private func adopt(_ new: GalleryGrid) {
        grids.append(new)
        new.register(GalleryTile.self, forCellWithReuseIdentifier: "tile")
        new.configure = { [unowned new] cell, entry in (cell as? GalleryTile)?.show(entry, in: new) }
        new.onOpen = { [unowned self] index in openViewer(at: index) }
        new.gallery.onChange = { [unowned self] in refresh() }
        new.collector.onActivity = { [unowned self] in refresh() }
        new.collector.onFailure = { [unowned self] name, cause in failureToast.add("\(name): \(cause)") }
        let pastedTypes = PictureLead.acceptedTypes.map(\.identifier)
        new.pasteConfiguration = PasteConfiguration(acceptableTypeIdentifiers: pastedTypes)
        new.onPaste = { [unowned new] providers in new.collector.add(providers) }
        Widget(new).onZoom { [unowned self] factor in zoom(by: factor) }
    }

    private func show(_ next: GalleryGrid) {
        next.tileFraction = grid.tileFraction
        grid = next
        for other in grids where other !== next && !other.isNeeded {
            close(other.gallery)
        }
        library.didOpen(next.gallery.folder)
        closeViewer()
        stage.show(Widget(next))
        showLibrary()
        refresh()
        next.fetcher.fetchMissing()
        Task { await next.gallery.save() }
    }

    // MARK: The gallery that shows

    func deleteSelection() {
        guard !isViewing else { return }
        let tiles = grid.selectedEntries.map { DraggedTile(gallery: grid.gallery, entry: $0) }
        trash.delete(tiles)
    }

    func zoom(by factor: Double) { sizeSlider.value += log(factor) }

    private func refresh() {
        let gallery = grid.gallery
        let arriving = grid.collector.pending
        let subtitle =
            arriving > 0 ? "Adding \(counted(arriving, "picture"))…" : counted(grid.entries.count, "picture")
        header.setTitle(gallery.name, subtitle: subtitle)
        window.setTitle(gallery.name)
        empty.isVisible = grid.entries.isEmpty && arriving == 0 && gallery.isEditable
        refreshBanner()
    }

    /// The fault of a gallery that does not show matters too, if the user has changed that gallery.
    private func refreshBanner() {
        let shown = grid.gallery
        let touched = grids.map(\.gallery).filter(\.isTouched)
        for gallery in [shown] + touched {
            guard let fault = gallery.fault else { continue }
            let message = gallery === shown ? fault.message : "\(gallery.name): \(fault.message)"
            banner.show(message, button: remedy(for: gallery))
            return
        }
        banner.show(nil)
    }

    // MARK: The viewer

    /// Returns whether it was open.
    @discardableResult func closeViewer() -> Bool {
        guard isViewing else { return false }
        isViewing = false
        viewer.close()
        stack.show(split)
        grid.scrollToItem(at: IndexPath(item: viewer.index, section: 0), at: [], animated: false)
        Widget(grid).focusInside()
        return true
    }

    private func openViewer(at index: Int) {
        isViewing = true
        stack.show(viewer.page)
        viewer.show(index, of: grid.gallery)
    }

    private func makeViewer() -> GalleryViewer {
        let viewer = GalleryViewer(onBack: { [unowned self] in closeViewer() })
        stack.add(viewer.page)
        return viewer
    }
}
