import ToteAppPlatform
import ToteGTK
import ToteTour

/// `tote tour`.
@MainActor final class TourWindow {
    private let window = AppWindow(title: tr("Tote Tour"), width: 1020, height: 680, adwaita: true)
    private let undo = Button(tr("Undo"), icon: "edit-undo-symbolic")
    private let redo = Button(tr("Redo"), icon: "edit-redo-symbolic")
    private let summary = Text().wrapped(centered: true).styled("dim-label").padded(24, 14)
    private let stage = Bin().expanding()
    private let sourcePane = SourcePane()
    // Translators: The button that shows the source code of a page.
    private lazy var sourceButton = Button(tr("Source")) { [unowned self] in toggleSource() }
    private let sidebarToggle = Toggle(Icon("sidebar-show-symbolic")).explained(tr("Pages"))
    private lazy var header = HeaderBar(start: [sidebarToggle, sourceButton], end: [undo, redo])
    private lazy var tabsByPageID = makeTabs()
    private lazy var split = makeSplit()
    private var shownPage: TourPage?
    private var showsSource = false
    /// The pages that have been shown. Each keeps its state while another one shows.
    private var viewsByPageID: [String: View] = [:]

    static func run(_ words: [[UInt8]]) throws -> Int32 {
        let names = TourPage.all.map(\.id).joined(separator: ", ")
        let arguments = try Arguments(
            words, command: "tote tour", operands: tr("[PAGE]"), summary: tr("See what the library can do."),
            epilogue: tr("Pages: {1}.", names), options: [])
        let wanted = arguments.operands.map { String(decoding: $0, as: UTF8.self) }.joined(separator: " ")
        let wantedPage = TourPage.all.first { $0.id == wanted }
        if wantedPage == nil, !wanted.isEmpty {
            throw Failure(tr(error: "the tour has no page “{1}”; it has {2}", wanted, names))
        }
        try App.start(id: "org.tote.Tour", name: tr("Tote Tour"), adwaita: true)
        App.addStyle(AppStyle.css)
        let tour = TourWindow(showing: wantedPage ?? TourPage.all[0])
        return App.run(tour)
    }

    private init(showing page: TourPage) {
        undo.action = { [unowned self] in undoManager?.undo() }
        redo.action = { [unowned self] in undoManager?.redo() }
        window.setContent(split)
        window.shortcut("<Control>q|<Control>w") { App.quit() }
        window.shortcut("<Control>u") { [unowned self] in toggleSource() }
        window.onClose {
            App.quit()
            return false
        }
        tabsByPageID[page.id]?.choose()
        window.present()
    }

    /// That of the page which shows.
    private var undoManager: UndoManager? { window.view.undoManager }

    private func makeTabs() -> [String: Toggle] {
        var tabs: [String: Toggle] = [:]
        for page in TourPage.all {
            let label = Box.row(spacing: 10, Icon(page.icon, size: 14), Text(page.title).leading())
            let tab = Toggle(label, group: tabs.values.first) { [unowned self] in show(page) }
            tabs[page.id] = tab.describe(page.title).styled("flat", "page")
        }
        return tabs
    }

    private func makeChapter(_ chapter: TourPage.Chapter) -> Widget {
        let heading = Text(chapter.title).leading().styled("caption-heading", "dim-label").padded(10, 4)
        let tabs = chapter.pages.compactMap { tabsByPageID[$0.id] }
        return Box.column(spacing: 1, [heading] + tabs).styled("chapter", chapter.style)
    }

    private func makeSplit() -> SplitView {
        let tabList = Box.column(spacing: 8, TourPage.chapters.map(makeChapter)).padded(6, 6)
        tabList.view.isSpringLoaded = true
        let scroller = Scroller(tabList).expanding(across: false)
        let galleryButton = Button(tr("Open the Gallery")) { Self.openGallery() }.padded(12, 12)
        let sideHeader = HeaderBar("Tote")
        let sidebar = Box.column(sideHeader, scroller, galleryButton).sized(width: 200).expanding(across: false)
        let content = Box.column(header, summary, stage, sourcePane.widget).sized(width: 360)

        let split = SplitView(sidebar: sidebar, content: content)
        split.bind(sidebarToggle)
        split.share(sidebar: sideHeader, content: header)
        return split
    }

    private static func openGallery() {
        do {
            try Command.launch("gallery")
        } catch {
            Command.warn(error.localizedDescription)
        }
    }

    private func show(_ page: TourPage) {
        let view = view(for: page)
        window.view.undoManager = view.undoManager
        header.setTitle(page.title)
        summary.text = page.summary
        stage.show(Widget(view))
        shownPage = page
        updateSource()
        split.closeIfFolded()
        updateUndoButtons()
    }

    private func toggleSource() {
        showsSource.toggle()
        updateSource()
    }

    /// The source takes the page's place, and stays on from page to page.
    private func updateSource() {
        sourceButton.setTitle(showsSource ? tr("Page") : tr("Source"))
        summary.isVisible = !showsSource
        stage.isVisible = !showsSource
        sourcePane.widget.isVisible = showsSource
        if showsSource, let shownPage { sourcePane.show(shownPage.sourceFiles) }
    }

    private func view(for page: TourPage) -> View {
        if let known = viewsByPageID[page.id] { return known }
        let view = page.make()
        // Undo must not change a page that can't be seen, so each has its own history.
        view.undoManager = UndoManager()
        view.undoManager?.onChange = { [unowned self] in updateUndoButtons() }
        viewsByPageID[page.id] = view
        return view
    }

    private func updateUndoButtons() {
        undo.isEnabled = undoManager?.canUndo == true
        redo.isEnabled = undoManager?.canRedo == true
    }
}
