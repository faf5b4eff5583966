import ToteAppPlatform
import ToteGTK

/// One page of the tour.
struct TourPage {
    let id: String
    let title: String
    let icon: String
    let summary: String
    let make: @MainActor () -> View

    @MainActor static let all = [
        TourPage(
            id: "hello", title: "Hello World", icon: "face-smile-symbolic",
            summary: "Drag the red square to the field, to the green label, or into any other app.",
            make: HelloPage.init),
        TourPage(
            id: "person", title: "Person", icon: "avatar-default-symbolic",
            summary: "A type of your own. Drag a card to the label, here or in a second tour.", make: PersonPage.init),
        TourPage(
            id: "images", title: "Image Views", icon: "image-x-generic-symbolic",
            summary: "Move the picture between the frames, hold Ctrl to copy it, or bring one from a browser.",
            make: ImagesPage.init),
        TourPage(
            id: "previews", title: "Previews", icon: "starred-symbolic",
            summary: "Previews have shapes, and choose where they land. Drop a shape in the jar, or anywhere else.",
            make: PreviewsPage.init),
        TourPage(
            id: "timestamps", title: "Timestamps", icon: "document-open-recent-symbolic",
            summary: "Add rows, reorder them, and trade them with other apps as text.", make: TimestampsPage.init),
        TourPage(
            id: "places", title: "Places", icon: "mark-location-symbolic",
            summary: "Reorder the names, or trade them with a notes app. Space picks one up from the keyboard.",
            make: PlacesPage.init),
        TourPage(
            id: "board", title: "Board", icon: "view-dual-symbolic",
            summary: "Three lists that trade cards. Select several with Ctrl or Shift.", make: BoardPage.init),
        TourPage(
            id: "grid", title: "Grid", icon: "view-grid-symbolic",
            summary: "Placeholders keep their place while items load, however long that takes.", make: GridPage.init),
        TourPage(
            id: "text", title: "Text", icon: "format-text-italic-symbolic",
            summary: "Select some words and drag them: within a control they move, elsewhere they are copied.",
            make: TextPage.init),
        TourPage(
            id: "million", title: "A Million Rows", icon: "view-list-symbolic",
            summary: "Hold a row near the top or bottom edge to scroll.", make: MillionPage.init),
        TourPage(
            id: "touch", title: "Many Fingers", icon: "input-touchpad-symbolic",
            summary: "Hold a fruit to lift it, and tap others to add them. Each finger can carry its own drag.",
            make: TouchPage.init),
        TourPage(
            id: "spring", title: "Spring Loading", icon: "go-jump-symbolic",
            summary: "Hold any drag over a tab, the expander or a page in the sidebar, and it opens.",
            make: SpringPage.init),
    ]
}

/// `tote tour`.
@MainActor final class TourWindow {
    private let window = AppWindow(title: "Tote Tour", width: 900, height: 620, adwaita: true)
    private let undo = Button("Undo", icon: "edit-undo-symbolic")
    private let redo = Button("Redo", icon: "edit-redo-symbolic")
    private let summary = Text().wrapped(centered: true).styled("dim-label").padded(24, 14)
    private let stage = Bin().expanding()
    private let header: HeaderBar
    private var split: SplitView?
    private var pages: [String: View] = [:]

    static func run(_ words: [[UInt8]]) throws -> Int32 {
        let names = TourPage.all.map(\.id).joined(separator: ", ")
        let arguments = try Arguments(
            words, command: "tote tour", operands: "[PAGE]", summary: "See what the library can do.",
            epilogue: "Pages: \(names).", options: [])
        let wanted = arguments.operands.map { String(decoding: $0, as: UTF8.self) }.joined(separator: " ")
        guard wanted.isEmpty || TourPage.all.contains(where: { $0.id == wanted }) else {
            throw Failure("the tour has no page “\(wanted)”; it has \(names)")
        }
        try App.start(id: "org.tote.Tour", name: "Tote Tour", adwaita: true)
        App.addStyle(AppStyle.css)
        return withExtendedLifetime(TourWindow(first: wanted)) { App.run() }
    }

    private init(first: String) {
        let sidebarToggle = Toggle(Icon("sidebar-show-symbolic")).explained("Pages")
        header = HeaderBar(start: [sidebarToggle], end: [undo, redo])
        var tabs: [Toggle] = []
        for page in TourPage.all {
            let label = Box.row(spacing: 12, Icon(page.icon), Text(page.title).leading())
            tabs.append(
                Toggle(label, group: tabs.first) { [unowned self] in show(page) }.describe(page.title).styled(
                    "flat", "page"))
        }
        let list = Box(down: true, spacing: 2, tabs).padded(6, 6)
        list.view.isSpringLoaded = true
        let gallery = Button("Open the Gallery") {
            do { try Command.launch("gallery") } catch { Command.warn(error.localizedDescription) }
        }
        let sideHeader = HeaderBar("Tote")
        let split = SplitView(
            sidebar: Box.column(sideHeader, Scroller(list).expanding(across: false), gallery.padded(12, 12)).sized(200)
                .expanding(across: false), content: Box.column(header, summary, stage).sized(360))
        split.bind(sidebarToggle)
        split.share(sidebar: sideHeader, content: header)
        self.split = split
        undo.action = { [unowned self] in window.view.undoManager?.undo() }
        redo.action = { [unowned self] in window.view.undoManager?.redo() }
        window.setContent(split)
        window.shortcut("<Control>q|<Control>w") { App.quit() }
        window.onClose {
            App.quit()
            return false
        }
        tabs[TourPage.all.firstIndex { $0.id == first } ?? 0].choose()
        window.present()
    }

    private func show(_ page: TourPage) {
        let view = pages[page.id] ?? page.make()
        if pages.updateValue(view, forKey: page.id) == nil {
            view.undoManager = UndoManager()
            view.undoManager?.onChange = { [unowned self] in updateButtons() }
        }
        window.view.undoManager = view.undoManager
        header.setTitle(page.title)
        summary.text = page.summary
        stage.show(Widget(view))
        split?.closeIfFolded()
        updateButtons()
    }

    private func updateButtons() {
        (undo.isEnabled, redo.isEnabled) = (
            window.view.undoManager?.canUndo ?? false, window.view.undoManager?.canRedo ?? false
        )
    }
}

/// A page whose views have fixed frames, on a stage in its middle.
class FixedPage: View {
    let stage: View

    init(width: CGFloat, height: CGFloat) {
        stage = View(frame: CGRect(x: 0, y: 0, width: width, height: height))
        super.init()
        addSubview(stage)
    }

    override func layoutSubviews() {
        stage.frame.origin = CGPoint(
            x: max((bounds.width - stage.frame.width) / 2, 0), y: max((bounds.height - stage.frame.height) / 3, 0))
    }
}
