import ToteAppPlatform
import ToteGTK

/// `tote gallery`.
@MainActor final class GalleryWindow {
    let window = AppWindow(title: "Gallery", width: 1040, height: 700, adwaita: true)
    let library: GalleryLibrary
    let trash = GalleryTrash()
    private(set) var grid: GalleryGrid
    /// The galleries that are open: the one that shows, and those that undo may still need.
    var grids: [GalleryGrid] = []
    private(set) lazy var toasts = Toasts(stack)

    private let importer = PictureImporter()
    private let sidebar = GallerySidebar()
    private let banner = Banner()
    private let stage = Bin().expanding()
    private let size = Slider(log(GalleryGrid.tileFractions.lowerBound)...0, step: 0.1).sized(110).explained(
        "Tile Size")
    private let bin = Button("Trash", icon: "user-trash-symbolic").styled("trash")
    private let empty = EmptyState(
        icon: "image-x-generic-symbolic", title: "Drop Pictures Here",
        description: "From a browser, a file manager or another gallery. Pasting works too."
    ).passive()
    private lazy var header = HeaderBar(
        start: [sidebarToggle, Button("Add Pictures", icon: "list-add-symbolic") { [unowned self] in addPictures() }],
        end: [Dispensable(size), bin, makeMenu()])
    private let sidebarToggle = Toggle(Icon("sidebar-show-symbolic")).explained("Galleries")
    private lazy var split = makeSplit()
    private lazy var stack = Stack(split)
    private var viewer: (page: Widget, content: GalleryViewer)?
    private var isViewing = false
    private var failures: [String] = []

    static func run(_ words: [[UInt8]]) throws -> Int32 {
        let summary =
            "Collect and arrange pictures. FOLDER is made if it is absent; a JSON file from the iOS app is imported."
        let arguments = try Arguments(
            words, command: "tote gallery", operands: "[FOLDER]", summary: summary, options: [])
        guard arguments.operands.count <= 1 else { throw Failure("tote gallery opens one folder") }
        let (library, given) = (GalleryLibrary(), arguments.operands.first.map(FilePath.init(bytes:)))
        if let given, given.name.hasSuffix(".json") { try given.requireExistence() }
        if let given, given.kind == .folder { Gallery.readAhead(given) }
        try App.start(id: "org.tote.Gallery", name: "Gallery", adwaita: true)
        App.addStyle(AppStyle.css)
        let folder = try given.map {
            $0.kind != .file
                ? $0
                : $0.name == "gallery.json" && $0.parent.appending("images").exists
                    ? $0.parent : try library.importBare($0)
        }
        return withExtendedLifetime(
            GalleryWindow(try Gallery(folder: folder ?? library.folderToOpen), library: library)
        ) { App.run() }
    }

    private init(_ gallery: Gallery, library: GalleryLibrary) {
        self.library = library
        grid = GalleryGrid(gallery: gallery, importer: importer, undoManager: window.view.undoManager)
        window.setContent(toasts)
        connectControls()
        addShortcuts()
        show(adopt(grid))
        window.present()
    }

    /// Opens a gallery without showing it.
    func grid(for folder: FilePath) -> GalleryGrid? {
        if let known = grids.first(where: { $0.gallery.folder.resolved == folder.resolved }) { return known }
        return attempt {
            adopt(
                GalleryGrid(
                    gallery: try Gallery(folder: folder), importer: importer, undoManager: window.view.undoManager))
        }
    }

    func show(_ next: GalleryGrid) {
        next.tileFraction = grid.tileFraction
        grid = next
        // Letting a gallery go lets another window edit it.
        for idle in grids
        where idle !== next && !idle.gallery.isTouched && !idle.hasActiveDrag && !idle.collector.isBusy {
            idle.gallery.close()
            grids.removeAll { $0 === idle }
        }
        library.didOpen(next.gallery.folder)
        closeViewer()
        stage.show(Widget(next))
        showLibrary()
        refresh()
        next.collector.fetchMissing()
        Task { await next.gallery.save() }
    }

    func showLibrary() { sidebar.show(library.folders, current: grid.gallery.folder) }

    @discardableResult func attempt<Value>(_ work: () throws -> Value) -> Value? {
        do { return try work() } catch { toasts.show(error.localizedDescription) }
        return nil
    }

    func deleteSelection() {
        guard !isViewing else { return }
        trash.delete(grid.selectedEntries.map { DraggedTile(gallery: grid.gallery, entry: $0) })
    }

    func zoom(by factor: Double) { size.value += log(factor) }

    @discardableResult func closeViewer() -> Bool {
        guard isViewing, let viewer else { return false }
        isViewing = false
        viewer.content.close()
        stack.show(split)
        grid.scrollToItem(at: IndexPath(item: viewer.content.index, section: 0), at: [], animated: false)
        Widget(grid).focusInside()
        return true
    }

    private func adopt(_ new: GalleryGrid) -> GalleryGrid {
        grids.append(new)
        new.register(GalleryTile.self, forCellWithReuseIdentifier: "tile")
        new.configure = { [unowned new] cell, entry in (cell as? GalleryTile)?.show(entry, in: new) }
        new.onOpen = { [unowned self] in openViewer(at: $0) }
        new.gallery.onChange = { [unowned self] in refresh() }
        new.collector.onActivity = { [unowned self] in refresh() }
        new.collector.onFailure = { [unowned self] in report("\($0): \($1)") }
        new.pasteConfiguration = PasteConfiguration(
            acceptableTypeIdentifiers: PictureLead.acceptedTypes.map(\.identifier))
        new.onPaste = { [unowned new] in new.collector.add($0) }
        Widget(new).onZoom { [unowned self] in zoom(by: $0) }
        return new
    }

    private func makeSplit() -> SplitView {
        let sideHeader = HeaderBar(
            "Galleries", start: [Button("New Gallery", icon: "folder-new-symbolic") { [unowned self] in newGallery() }])
        let side = Box.column(sideHeader, Widget(sidebar).styled("galleries").padded(6, 6).expanding(across: false))
            .sized(210).expanding(across: false)
        let split = SplitView(sidebar: side, content: Box.column(header, banner, Overlay(stage, empty)))
        split.bind(sidebarToggle)
        split.share(sidebar: sideHeader, content: header)
        return split
    }

    private func connectControls() {
        size.value = log(grid.tileFraction)
        size.onChange { [unowned self] in grid.tileFraction = exp(size.value) }
        bin.action = { [unowned self] in
            grid.selectedEntries.isEmpty ? toasts.show("Drag pictures here to delete them") : deleteSelection()
        }
        let drops = DropInteraction(delegate: trash)
        drops.allowsSimultaneousDropSessions = true
        bin.sized(48).view.addInteraction(drops)
        trash.onTarget = { [unowned self] in bin.styled("targeted", if: $0) }
        trash.didDelete = { [unowned self] in
            toasts.show("\(counted($0, "picture")) deleted", button: ("Undo", { [unowned self] in undoDeletion() }))
        }
        sidebar.grid = { [unowned self] in grid(for: $0) }
        sidebar.onChoose = { [unowned self] folder in
            if folder != grid.gallery.folder { grid(for: folder).map(show) }
            split.closeIfFolded()
        }
        // The toast's Undo must never undo something else.
        window.view.undoManager?.onChange = { [unowned self] in
            if window.view.undoManager?.undoActionName != "Delete" { toasts.dismiss(ifButtonIs: "Undo") }
        }
        window.onClose { [unowned self] in
            quit()
            return false
        }
        App.onTermination { [unowned self] in quit(asking: false) }
    }

    private func undoDeletion() { window.view.undoManager?.undo() }

    private func refresh() {
        let gallery = grid.gallery
        let arriving = grid.collector.pending
        header.setTitle(
            gallery.name,
            subtitle: arriving > 0 ? "Adding \(counted(arriving, "picture"))…" : counted(grid.entries.count, "picture"))
        window.setTitle(gallery.name)
        empty.isVisible = grid.entries.isEmpty && arriving == 0 && gallery.isEditable
        let troubled = ([grid] + grids.filter(\.gallery.isTouched)).first { $0.gallery.fault != nil }?.gallery
        banner.show(
            troubled.map { ($0 === gallery ? "" : "\($0.name): ") + ($0.fault?.message ?? "") },
            button: troubled.map(remedy))
    }

    private func report(_ failure: String) {
        failures = toasts.isShowing(button: "Details") ? failures + [failure] : [failure]
        let all = failures
        let message = all.count == 1 ? failure : "\(all.count) failed. \(failure)"
        toasts.show(
            String(message.prefix(300)),
            button: (
                "Details",
                { [window] in
                    window.tell(
                        "Not Added",
                        body: all.prefix(30).joined(separator: "\n")
                            + (all.count > 30 ? "\n…and \(all.count - 30) more" : ""))
                }
            ))
    }

    private func openViewer(at index: Int) {
        if viewer == nil {
            let (content, bar) = (
                GalleryViewer(),
                HeaderBar(start: [Button("Back", icon: "go-previous-symbolic") { [unowned self] in closeViewer() }])
            )
            content.onShow = { bar.setTitle($0, subtitle: $1) }
            viewer = (Box.column(bar, content.widget.expanding()), content)
            viewer.map { stack.add($0.page) }
        }
        guard let viewer else { return }
        isViewing = true
        stack.show(viewer.page)
        viewer.content.show(index, of: grid.gallery)
    }
}
