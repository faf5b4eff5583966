import ToteAppPlatform
import ToteGTK

/// `tote tour`.
@MainActor final class TourWindow {
    private let window = AppWindow(title: "Tote Tour", width: 900, height: 620, adwaita: true)
    private let undo = Button("Undo", icon: "edit-undo-symbolic")
    private let redo = Button("Redo", icon: "edit-redo-symbolic")
    private let summary = Text().wrapped(centered: true).styled("dim-label").padded(24, 14)
    private let stage = Bin().expanding()
    private let sidebarToggle = Toggle(Icon("sidebar-show-symbolic")).explained("Pages")
    private lazy var header = HeaderBar(start: [sidebarToggle], end: [undo, redo])
    private lazy var tabs = makeTabs()
    private lazy var split = makeSplit()
    /// The pages that have been shown. Each keeps its state while another one shows.
    private var viewsByPageID: [String: View] = [:]

    static func run(_ words: [[UInt8]]) throws -> Int32 {
        let names = TourPage.all.map(\.id).joined(separator: ", ")
        let arguments = try Arguments(
            words, command: "tote tour", operands: "[PAGE]", summary: "See what the library can do.",
            epilogue: "Pages: \(names).", options: [])
        let wanted = arguments.operands.map { String(decoding: $0, as: UTF8.self) }.joined(separator: " ")
        let wantedIndex = TourPage.all.firstIndex { $0.id == wanted }
        if wantedIndex == nil, !wanted.isEmpty {
            throw Failure("the tour has no page “\(wanted)”; it has \(names)")
        }
        try App.start(id: "org.tote.Tour", name: "Tote Tour", adwaita: true)
        App.addStyle(AppStyle.css)
        let tour = TourWindow(pageIndex: wantedIndex ?? 0)
        return withExtendedLifetime(tour) { App.run() }
    }

    private init(pageIndex: Int) {
        undo.action = { [unowned self] in undoManager?.undo() }
        redo.action = { [unowned self] in undoManager?.redo() }
        window.setContent(split)
        window.shortcut("<Control>q|<Control>w") { App.quit() }
        window.onClose {
            App.quit()
            return false
        }
        tabs[pageIndex].choose()
        window.present()
    }

    /// That of the page which shows.
    private var undoManager: UndoManager? { window.view.undoManager }

    private func makeTabs() -> [Toggle] {
        var tabs: [Toggle] = []
        for page in TourPage.all {
            let label = Box.row(spacing: 12, Icon(page.icon), Text(page.title).leading())
            let tab = Toggle(label, group: tabs.first) { [unowned self] in show(page) }
            tab.describe(page.title).styled("flat", "page")
            tabs.append(tab)
        }
        return tabs
    }

    private func makeSplit() -> SplitView {
        let tabList = Box.column(spacing: 2, tabs).padded(6, 6)
        tabList.view.isSpringLoaded = true
        let scroller = Scroller(tabList).expanding(across: false)
        let galleryButton = Button("Open the Gallery") { Self.openGallery() }.padded(12, 12)
        let sideHeader = HeaderBar("Tote")
        let sidebar = Box.column(sideHeader, scroller, galleryButton).sized(width: 200).expanding(across: false)
        let content = Box.column(header, summary, stage).sized(width: 360)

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
        split.closeIfFolded()
        updateUndoButtons()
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
