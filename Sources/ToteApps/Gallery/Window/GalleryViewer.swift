import ToteAppPlatform
import ToteGTK

/// One picture of a grid at a time, with its origin and its note.
@MainActor final class GalleryViewer {
    /// What the viewer leaves to its window.
    struct Commands {
        let close: () -> Void
        let editNote: (Tile) -> Void
        let openOrigin: (Tile) -> Void
    }

    private static let longestOrigin = 2000
    private static let longestNote = 400

    /// The viewer with its header.
    let page: Widget
    /// The picture, and the buttons over it.
    let stage: Widget
    private(set) var index = 0
    /// Nil while it is closed.
    private(set) var tile: Tile?

    private let commands: Commands
    private let header: HeaderBar
    private let body: Widget
    private let picture = ViewerPicture()
    private let note = Text().leading().wrapped()
    private let origin = Text().leading().shortened().styled("caption", "dim-label")
    private let previous = Button(tr("Previous Picture"), icon: "go-previous-symbolic")
    private let next = Button(tr("Next Picture"), icon: "go-next-symbolic")
    private let editNote = Button(tr("Edit the Note"), icon: "document-edit-symbolic")
    // Translators: The origin is the web page or the file that a picture came from.
    private let openOrigin = Button(tr("Open the Origin"), icon: "adw-external-link-symbolic")
    private let zoomOut = Button(tr("Zoom Out"), icon: "zoom-out-symbolic")
    private let zoomIn = Button(tr("Zoom In"), icon: "zoom-in-symbolic")
    private var grid: TileGrid?

    init(_ commands: Commands) {
        self.commands = commands
        header = HeaderBar(start: [Button(tr("Back"), icon: "go-previous-symbolic", action: commands.close)])
        previous.styled("osd", "circular").aligned(.start, .center).padded(12, 12)
        next.styled("osd", "circular").aligned(.end, .center).padded(12, 12)
        stage = Overlay(picture.scroller, previous, next).expanding()
        let captions = Box.column(spacing: 2, note, origin).expanding(down: false).aligned(.fill, .center).padded(6, 0)
        let buttons = [editNote, openOrigin, zoomOut, zoomIn].map { $0.styled("flat").aligned(.center, .center) }
        let footer = Box.row(spacing: 4, [captions] + buttons).padded(6, 6)
        body = Box.column(stage, footer).styled("viewer").expanding()
        page = Box.column(header, body)
        picture.onFailure = { [origin] message in origin.text = message }
        connectControls()
    }

    func open(_ index: Int, of grid: TileGrid) {
        self.grid = grid
        show(index)
        takeFocus()
    }

    func takeFocus() { picture.scroller.focus() }

    func close() {
        picture.show(nil)
        tile = nil
        grid = nil
    }

    /// Keeps to its picture when the grid has changed. If that has gone, the next one shows.
    func followGrid() {
        guard let grid, let tile else { return }
        guard grid.count > 0 else { return commands.close() }
        let isInPlace = index < grid.count && grid.tile(at: index).entry.id == tile.entry.id
        let found = isInPlace ? index : grid.index(of: tile.entry.id)
        show(found ?? min(index, grid.count - 1))
    }

    func copyPicture() { picture.copy() }

    func show(_ wanted: Int) {
        guard let grid, (0..<grid.count).contains(wanted) else { return }
        let shown = grid.tile(at: wanted)
        tile = shown
        index = wanted
        previous.isVisible = wanted > 0
        next.isVisible = wanted < grid.count - 1
        note.text = Self.excerpt(of: shown.entry.note ?? "")
        note.isVisible = shown.entry.note != nil
        origin.text = String((shown.originText ?? tr("Origin unknown")).prefix(Self.longestOrigin))
        editNote.isEnabled = shown.gallery.isEditable
        openOrigin.isEnabled = shown.originToOpen != nil
        // Translators: The number of the picture that shows, and that of all the pictures.
        header.setTitle(shown.entry.title, subtitle: tr("{1} of {2}", wanted + 1, grid.count))
        picture.show(shown)
    }

    /// GTK 4.8 mismeasures a very short text in a label that could do this itself.
    private static func excerpt(of note: String) -> String {
        let oneLine = note.replacing("\n", with: " ")
        return oneLine.count > longestNote ? oneLine.prefix(longestNote) + "…" : oneLine
    }

    private func connectControls() {
        let zoomStep = ViewerPicture.zoomStep
        connect(previous, keys: "Left|Page_Up") { [unowned self] in show(index - 1) }
        connect(next, keys: "Right|Page_Down") { [unowned self] in show(index + 1) }
        connect(zoomIn, keys: "plus|equal|<Control>plus|<Control>equal") { [picture] in picture.zoom(by: zoomStep) }
        connect(zoomOut, keys: "minus|<Control>minus") { [picture] in picture.zoom(by: 1 / zoomStep) }
        connect(openOrigin, keys: "o") { [unowned self] in tile.map(commands.openOrigin) }
        connect(editNote, keys: "n") { [unowned self] in tile.map(commands.editNote) }
        page.shortcut("Home", early: true) { [unowned self] in show(0) }
        page.shortcut("End", early: true) { [unowned self] in show((grid?.count ?? 0) - 1) }
        page.shortcut("<Control>c", early: true) { [unowned self] in copyPicture() }
    }

    private func connect(_ button: Button, keys: String, action: @escaping () -> Void) {
        // A button that is hidden at the last picture must not take the focus with it.
        button.leavingFocus().action = action
        // Early, or the scroller would take the arrow keys.
        page.shortcut(keys, early: true, action)
    }
}
