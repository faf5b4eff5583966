import ToteAppPlatform
import ToteGTK

/// The window of `tote shelf`.
@MainActor final class ShelfWindow {
    /// A shelf may run for weeks.
    private static let levelsOfUndo = 200

    let window = AppWindow(title: tr("Shelf"), adwaita: true)
    let keeper = PreferenceKeeper<ShelfPreferences>()
    let table: ShelfTable
    let results: ShelfResults
    let usher: ShelfUsher
    let searchBar = SearchBar(prompt: tr("Search the shelf"))
    let toasts: Toasts
    let intakeBar: IntakeBar
    let pileBar: PileBar
    private(set) lazy var preview = ShelfPreview { [unowned self] in closePreview() }
    var isQuitting = false

    private let reader: InboxReader
    private let banner = Banner()
    private let pages = Stack()
    private let tablePage: Widget
    private let resultsPage: Widget
    private let empty = EmptyState(
        icon: "document-save-symbolic", title: tr("Drop Anything"),
        description: tr("Gather files, pictures, text, links and colours, and drag them out together."))
    private let noResults = EmptyState(icon: "system-search-symbolic", title: tr("Nothing Found"), description: "")
    private lazy var failureToast = FailureToast(heading: tr("What Failed"), toasts: toasts, window: window)
    private var failureCount = 0
    private var inboxWatch: FolderWatch?

    /// With a `dockKind`, the window stays hidden until a drag starts.
    init(_ shelf: Shelf, dockKind: DockKind?) {
        table = ShelfTable(shelf: shelf)
        results = ShelfResults(shelf: shelf)
        reader = InboxReader(for: shelf)
        intakeBar = IntakeBar(for: table.intake)
        pileBar = PileBar(for: [table, results])
        tablePage = Overlay(Widget(table), empty.styled("compact").passive())
        resultsPage = Overlay(Widget(results), noResults.styled("compact").passive())
        toasts = Toasts(pages.expanding())
        keeper.follow(window)
        window.keepOnTop()
        usher = ShelfUsher(for: window, dock: dockKind?.dock(window, at: keeper.preferences.edge))

        for page in [tablePage, resultsPage, preview.page] { pages.add(page) }
        window.setContent(Box.column(makeHeader(), banner, searchBar, toasts, intakeBar.widget, pileBar.widget))
        for rows in [table, results] { connect(rows) }
        connectWindow()
        connectKeys()
        connectShelf()
        refresh()
        if dockKind == nil { usher.handle(.call) }
    }

    var shelf: Shelf { table.shelf }

    var isSearching: Bool { !SearchText.words(in: searchBar.text).isEmpty }

    /// The rows that show, or would without the preview.
    var rows: ShelfRows { isSearching ? results : table }

    // MARK: Setting up

    private func makeHeader() -> HeaderBar {
        let paste = Button(tr("Paste"), icon: "edit-paste-symbolic") { [unowned self] in self.paste() }
        let search = Toggle(Icon("system-search-symbolic")).styled("flat").explained(tr("Search"))
        searchBar.bind(search)
        let menu = MenuButton(tr("Main Menu")) { [unowned self] in mainMenu }
        let header = HeaderBar(start: [paste.leavingFocus(), search.leavingFocus()], end: [menu])
            .withWholeTitle(tr("Shelf"))
        return usher.dock == nil ? header : header.closingOnly()
    }

    private func connect(_ rows: ShelfRows) {
        rows.register(ShelfCell.self, forCellReuseIdentifier: ShelfRows.reuseIdentifier)
        rows.configure = { [unowned self] cell, item in
            guard let cell = cell as? ShelfCell else { return }
            guard let item else { return cell.showPlaceholder() }
            cell.show(item, in: shelf.folder, watching: window.isVisible) { [unowned self] in remove([item.id]) }
        }
        rows.onGoneItems = { [unowned self] count in
            toasts.show(
                tr("{1} file is gone, and is left out", plural: "{1} files are gone, and are left out", count: count))
        }
        rows.onDelivery = { [unowned self] ids in didDeliver(ids) }
        rows.onActivate = { [unowned self] item in activate(item) }
    }

    /// The table must be in the window by now, since it uses the window's undo manager.
    private func connectWindow() {
        table.undoManager?.levelsOfUndo = Self.levelsOfUndo
        // The toast's Undo must never undo something else.
        table.undoManager?.onChange = { [unowned self] in toasts.dismiss(ifButtonIs: tr("Undo")) }
        pileBar.connect()
        window.view.addInteraction(DropInteraction(delegate: table))
        window.view.onTransferError { [unowned self] error in report(error.cause) }
        tablePage.onContextMenu { [unowned self] point in contextMenu(at: point) }
        resultsPage.onContextMenu { [unowned self] point in contextMenu(at: point) }
        // Nothing tells of a file whose whole folder has been moved.
        window.onPointerEnter { [unowned self] in rows.refreshVisibleRows() }
        window.onShowOrHide { [unowned self] in
            for rows in [table, results] { rows.refreshVisibleRows() }
        }
        let focusKeepers = { [unowned self] () -> [Widget] in [pages, searchBar] }
        window.onStrayFocus(outside: focusKeepers) { [unowned self] in focusPage() }
        window.onClose { [unowned self] in
            close()
            return false
        }
        App.onTermination { [unowned self] in quit(asking: false) }
        searchBar.onChange { [unowned self] in
            preview.close()
            results.search(for: searchBar.text)
        }
        results.onChange = { [unowned self] in refresh() }
    }

    private func connectShelf() {
        shelf.onChange = { [unowned self] in
            if isSearching { results.search(for: searchBar.text) }
            refresh()
            usher.shelfDidChange()
        }
        shelf.onFailure = { [unowned self] message in report(message) }
        table.onReceive = { [unowned self] in
            usher.handle(.received)
            // The user should see where it lands.
            searchBar.isOpen = false
            closePreview()
        }
        table.onHover = { [empty] isOver in empty.styled("inviting", if: isOver) }
        table.intake.onProgress = { [unowned self] in
            intakeBar.follow()
            empty.isVisible = table.items.isEmpty && !table.intake.isBusy
            if !table.intake.isBusy { usher.shelfDidChange() }
        }
        usher.isEmpty = { [unowned self] in table.items.isEmpty }
        usher.isReceiving = { [unowned self] in table.intake.isBusy }

        reader.onCall = { [unowned self] letter in usher.handle(letter == .toggle ? .toggle : .call) }
        inboxWatch = FolderWatch(ShelfInbox(of: shelf.folder).folder) { [reader] in reader.read() }
        reader.read()
    }

    // MARK: Keeping up

    func refresh() {
        followWithPreview()
        empty.isVisible = table.items.isEmpty && !table.intake.isBusy
        noResults.isVisible = results.items.isEmpty
        pileBar.follow(rows)
        banner.show(shelf.fault)
        pages.show(page)
    }

    func focusPage() {
        if preview.item != nil { preview.takeFocus() } else { page.takeFocusInside() }
    }

    func report(_ failure: String) {
        failureCount += 1
        failureToast.add(failure)
    }

    private var page: Widget {
        if preview.item != nil { return preview.page }
        return isSearching ? resultsPage : tablePage
    }

    /// The previewed item may have been renamed or removed.
    private func followWithPreview() {
        guard let shown = preview.item else { return }
        guard let current = table.items.first(where: { $0.id == shown.id }) else { return preview.close() }
        if current != shown { preview.show(current, in: shelf.folder) }
    }

    private func didDeliver(_ ids: [UUID]) {
        guard keeper.preferences.removesAfterDrag else { return }
        // Items that the receiver did not get are reported only after the delivery, and all then stay.
        Task { [failuresBefore = failureCount] in
            if failureCount == failuresBefore { remove(ids) }
        }
    }
}
