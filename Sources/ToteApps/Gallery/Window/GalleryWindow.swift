import ToteAppPlatform
import ToteGTK

/// The gallery's window. It puts the parts together, and keeps them in step with the gallery that shows.
@MainActor final class GalleryWindow {
    let window = AppWindow(title: tr("Gallery"), adwaita: true)
    let library: GalleryLibrary
    let galleries: OpenGalleries
    let keeper = PreferenceKeeper<GalleryPreferences>()
    let sidebar = GallerySidebar()
    /// The gallery that shows.
    private(set) var grid: GalleryGrid
    /// Made when a picture is first opened.
    private(set) var viewer: GalleryViewer?
    private(set) lazy var toasts = Toasts(stack)
    private(set) lazy var search = GallerySearch(in: galleries, library: library) { [unowned self] in grid.gallery }
    /// The latest renaming of a gallery. Each waits for the one before it.
    var renaming: Task<Void, Never>?
    /// The step that the toast offers to undo.
    private weak var offeredStep: GalleryStep?

    private let trash = GalleryTrash()
    let banner = Banner()
    private let stage = Bin().expanding()
    /// Its value is the logarithm of the tile size, so that each step changes that by the same factor.
    private let sizeSlider = Slider(
        log(GalleryPreferences.tileSizes.lowerBound)...log(GalleryPreferences.tileSizes.upperBound), step: 0.1)
    // Translators: A noun. Pictures are dragged to this button to delete them.
    private let trashButton = Button(tr("Trash"), icon: "user-trash-symbolic").styled("trash").sized(width: 48)
    private let sidebarToggle = Toggle(Icon("sidebar-show-symbolic")).styled("flat").explained(tr("Galleries"))
    private let searchToggle = Toggle(Icon("system-search-symbolic")).styled("flat").explained(tr("Search"))
    let empty = EmptyState(icon: "", title: "", description: "").passive()
    private lazy var addButton = Button(tr("Add Pictures"), icon: "list-add-symbolic") { [unowned self] in addPictures()
    }
    private lazy var band = BandSelector(on: stage) { [unowned self] in tiles }
    private lazy var importBar = ImportBar { [galleries] in
        for grid in galleries.grids { grid.collector.cancel() }
    }
    private(set) lazy var header = makeHeader()
    private lazy var split = makeSplit()
    private lazy var stack = Stack(split)
    private lazy var failureToast = FailureToast(heading: tr("Not Added"), toasts: toasts, window: window)
    /// The grid that the stage holds.
    private weak var staged: TileGrid?

    init(showing first: GalleryGrid, of galleries: OpenGalleries, library: GalleryLibrary) {
        self.library = library
        self.galleries = galleries
        grid = first
        keeper.follow(window)
        if keeper.preferences.isMaximized { window.maximize() }
        window.onResize { [keeper, unowned window] in keeper.preferences.isMaximized = window.isMaximized }
        window.setContent(Box.column(toasts.expanding(), importBar.widget))
        galleries.onOpen = { [unowned self] opened in adopt(opened) }
        adopt(first)
        connectStage()
        connectSearch()
        connectTrash()
        connectSidebar()
        connectFocus()
        connectQuitting()
        addShortcuts()
        show(first)
        showLibrary()
        window.present()
    }

    /// The tiles that show: the gallery's, or a search's.
    var tiles: TileGrid { search.isActive ? search.results : grid }
    var isViewing: Bool { viewer?.tile != nil }

    // MARK: The parts

    private func makeHeader() -> HeaderBar {
        sizeSlider.sized(width: 110).explained(tr("Tile Size"))
        for control in [sidebarToggle, addButton, sizeSlider, searchToggle, trashButton] { control.leavingFocus() }
        let menu = MenuButton(tr("Main Menu")) { [unowned self] in mainMenu }
        return HeaderBar(
            start: [sidebarToggle, addButton, Dispensable(sizeSlider)], end: [searchToggle, trashButton, menu])
    }

    private func makeSplit() -> SplitView {
        let newButton = Button(tr("New Gallery"), icon: "folder-new-symbolic") { [unowned self] in newGallery() }
        let sideHeader = HeaderBar(tr("Galleries"), start: [newButton.leavingFocus()])
        let list = Box.column(Widget(sidebar)).styled("galleries").padded(6, 6).expanding(across: false)
        list.onContextMenu { [unowned self] point in sidebarMenu(at: point) }
        let side = Box.column(sideHeader, list).sized(width: 210).expanding(across: false)
        let content = Box.column(header, search.bar, banner, Overlay(stage, empty, band.rectangle)).sized(width: 400)

        let split = SplitView(sidebar: side, content: content)
        split.bind(sidebarToggle)
        split.share(sidebar: sideHeader, content: header)
        return split
    }

    private func connectStage() {
        sizeSlider.value = log(keeper.preferences.tileSize)
        sizeSlider.onChange { [unowned self] in
            keeper.preferences.tileSize = exp(sizeSlider.value).rounded()
            arrangeTiles()
        }
        stage.onZoom { [unowned self] factor in zoom(by: factor) }
        stage.onContextMenu { [unowned self] point in tileMenu(at: point) }
    }

    private func connectSearch() {
        let results = search.results
        prepare(results)
        results.onRetry = { [galleries] tile in galleries.grid(of: tile.gallery)?.fetcher.retry(tile.entry) }
        results.onPaste = { [unowned self] providers in
            search.end()
            grid.collector.add(providers)
        }
        search.bar.bind(searchToggle)
        window.onTyping { [unowned self] typed in
            // By itself, the space bar picks a tile up.
            let isForSearch = !isViewing && (typed != " " || search.bar.isOpen)
            if isForSearch { search.bar.open(typing: typed) }
            return isForSearch
        }
        search.bar.onLeave { [unowned self] in
            if tiles.selectedIndices.isEmpty, tiles.count > 0 { tiles.select([0]) }
            Widget(tiles).takeFocusInside()
        }
        search.onChange = { [unowned self] in
            refresh()
            guard !search.bar.isOpen else { return }
            closeUnneededGalleries()
            if !isViewing { Widget(grid).takeFocusInside() }
        }
    }

    private func connectTrash() {
        trashButton.action = { [unowned self] in
            if chosenTiles.isEmpty {
                toasts.show(tr("Drag pictures here to delete them"))
            } else {
                deleteChosenTiles()
            }
        }
        let drops = DropInteraction(delegate: trash)
        drops.allowsSimultaneousDropSessions = true
        trashButton.view.addInteraction(drops)
        trash.onTarget = { [unowned self] isTargeted in trashButton.styled("targeted", if: isTargeted) }
        trash.onDrop = { [unowned self] dropped in delete(dropped) }
    }

    private func connectSidebar() {
        sidebar.onChoose = { [unowned self] folder in
            if folder != grid.gallery.folder.path { showGallery(in: folder) }
            split.closeIfFolded()
        }
        sidebar.onDrop = { [unowned self] items, folder, isMove, session in
            send(items, to: folder, moving: isMove, from: session)
        }
    }

    private func connectFocus() {
        let homes: () -> [Widget] = { [unowned self] in
            guard let viewer, isViewing else { return [stage, search.bar, Widget(sidebar)] }
            return [viewer.stage]
        }
        window.onStrayFocus(outside: homes) { [unowned self] in
            if isViewing { viewer?.takeFocus() } else { Widget(tiles).takeFocusInside() }
        }
    }

    private func connectQuitting() {
        window.onClose { [unowned self] in
            quit()
            return false
        }
        App.onTermination { [unowned self] in quit(asking: false) }
    }

    private func prepare(_ tiles: TileGrid) {
        tiles.register(GalleryTile.self, forCellWithReuseIdentifier: TileGrid.reuseIdentifier)
        tiles.configure = { [unowned tiles] cell, tile in (cell as? GalleryTile)?.show(tile, in: tiles) }
        tiles.screenScale = { [window] in window.scale }
        tiles.onOpen = { [unowned self] index in openViewer(at: index) }
    }

    private func adopt(_ opened: GalleryGrid) {
        prepare(opened)
        opened.gallery.onChange = { [unowned self, unowned gallery = opened.gallery] in
            search.galleryDidChange(gallery)
            refresh()
        }
        opened.gallery.onNotice = { [unowned self] message in toasts.show(message) }
        opened.onRestore = { [unowned self, unowned opened] index in
            if opened === tiles { viewer?.show(index) }
        }
        opened.onTakeBack = { [unowned self, unowned opened] count in
            guard opened === grid else { return }
            toasts.show(
                tr(
                    "Undone: {1} picture taken out of {2}", plural: "Undone: {1} pictures taken out of {2}",
                    count: count, opened.gallery.name))
        }
        opened.collector.onActivity = { [unowned self] in refresh() }
        opened.collector.onFailure = { [unowned self] name, cause in failureToast.add("\(name): \(cause)") }
        opened.collector.onFinish = { [unowned self] finished in didFinish(finished) }
    }

    // MARK: What shows

    func showGallery(in folder: FilePath) {
        attempt { try show(galleries.open(folder)) }
        // Its folder may have gone since the sidebar was filled.
        showLibrary()
    }

    func showLibrary() { sidebar.show(library.folders, current: grid.gallery.folder.path) }

    func zoom(by factor: Double) { sizeSlider.value += log(factor) }

    func arrangeTiles() {
        tiles.arrange(keeper.preferences.arrangement, tileSize: keeper.preferences.tileSize)
    }

    /// The toast goes when the step is no longer the one that Undo would reverse.
    func offerToUndo(_ step: GalleryStep, saying message: String) {
        // A slow drop has its place in the history from its start, so later steps may lie above it.
        let isOnTop = step === grid.gallery.latestStep && step.name == grid.gallery.undoManager.undoActionName
        guard isOnTop else { return toasts.show(message) }
        offeredStep = step
        let undo: TitledAction = (tr("Undo"), { [unowned self] in grid.gallery.undoManager.undo() })
        toasts.show(message, button: undo)
    }

    private func show(_ next: GalleryGrid) {
        closeViewer()
        grid = next
        // Ctrl+Z must mean this gallery wherever the focus is.
        window.view.undoManager = next.gallery.undoManager
        library.didOpen(next.gallery.folder.path)
        search.end()
        closeUnneededGalleries()
        refresh()
        next.fetcher.fetchMissing()
    }

    /// Tiles that are dragged out of a search's results still need their galleries.
    private func closeUnneededGalleries() {
        guard !search.results.hasActiveDrag else { return }
        galleries.closeUnneeded(except: [grid.gallery] + search.galleries)
    }

    private func refresh() {
        let gallery = grid.gallery
        if staged !== tiles {
            band.end()
            stage.show(Widget(tiles))
            arrangeTiles()
            staged = tiles
        }
        addButton.isEnabled = gallery.isEditable
        importBar.show(galleries.imports)
        let isOfferOutdated = offeredStep == nil || offeredStep !== gallery.latestStep || grid.collector.isBusy
        if isOfferOutdated { toasts.dismiss(ifButtonIs: tr("Undo")) }
        showStatus()
        viewer?.followGrid()
    }

    // MARK: The viewer

    func openViewer(at index: Int) {
        let viewer = self.viewer ?? makeViewer()
        self.viewer = viewer
        stack.show(viewer.page)
        viewer.open(index, of: tiles)
    }

    /// Returns whether it was open.
    @discardableResult func closeViewer() -> Bool {
        guard let viewer, isViewing else { return false }
        viewer.close()
        stack.show(split)
        tiles.select([viewer.index])
        tiles.reveal(viewer.index)
        Widget(tiles).takeFocusInside()
        return true
    }

    private func makeViewer() -> GalleryViewer {
        let commands = GalleryViewer.Commands(
            close: { [unowned self] in closeViewer() },
            editNote: { [unowned self] tile in editNote(of: tile) },
            openOrigin: { [unowned self] tile in openOrigin(of: tile) })
        let viewer = GalleryViewer(commands)
        viewer.stage.onContextMenu { [unowned self] point in (pictureMenu(for: chosenTiles), point ?? .zero) }
        stack.add(viewer.page)
        return viewer
    }
}
