import ToteAppPlatform
import ToteGTK

/// One picture at a time, zoomable, with its origin.
@MainActor final class GalleryViewer {
    /// At 1 the whole picture fits.
    private static let zooms: ClosedRange<CGFloat> = 1...12
    private static let zoomStep: CGFloat = 1.5
    private static let doubleClickZoom: CGFloat = 2.5
    /// How long the picture's longer side is decoded, up to one step of zoom and beyond it.
    private static let fittedSide: CGFloat = 2560
    private static let zoomedSide: CGFloat = 6144
    /// A denser screen gets no more pixels than this, which bounds the memory.
    private static let largestScreenScale: CGFloat = 1.5
    private static let longestOrigin = 2000

    /// The viewer with its header.
    let page: Widget
    private(set) var index = 0

    private let header: HeaderBar
    private let body: Widget
    private let picture = PixelsView(fills: false)
    private let scroller: Scroller
    private let caption = Text().shortened().styled("caption")
    private let previous = Button("Previous Picture", icon: "go-previous-symbolic")
    private let next = Button("Next Picture", icon: "go-next-symbolic")
    private let zoomOut = Button("Zoom Out", icon: "zoom-out-symbolic").styled("flat")
    private let zoomIn = Button("Zoom In", icon: "zoom-in-symbolic").styled("flat")
    private let open = Button("Open the Origin", icon: "web-browser-symbolic").styled("flat")
    private var gallery: Gallery?
    private var decoding: Task<Void, Never>?
    private var zoom: CGFloat = 1
    private var decodedSide: CGFloat = 0

    init(onBack: @escaping () -> Void) {
        header = HeaderBar(start: [Button("Back", icon: "go-previous-symbolic", action: onBack)])
        scroller = Scroller(picture, across: true).pannable()
        previous.styled("osd", "circular").aligned(.start, .center).padded(12, 12)
        next.styled("osd", "circular").aligned(.end, .center).padded(12, 12)
        caption.leading().expanding(down: false).padded(6, 0)
        let stage = Overlay(scroller, previous, next).expanding()
        let footer = Box.row(spacing: 4, caption, open, zoomOut, zoomIn).padded(6, 6)
        body = Box.column(stage, footer).styled("viewer").expanding()
        page = Box.column(header, body)
        connectControls()
    }

    func show(_ index: Int, of gallery: Gallery) {
        let entries = gallery.pictures.elements
        guard entries.indices.contains(index) else { return }
        let entry = entries[index]
        self.gallery = gallery
        self.index = index
        previous.isVisible = index > 0
        next.isVisible = index < entries.count - 1
        caption.text = Self.originText(of: entry)
        header.setTitle(entry.title, subtitle: "\(index + 1) of \(entries.count)")
        picture.show(nil)
        picture.describe(entry.title)
        decodedSide = 0
        setZoom(1)
        scroller.focus()
    }

    func close() {
        decoding?.cancel()
        picture.show(nil)
        gallery = nil
    }

    /// The gallery may have shrunk since the picture was shown.
    private var entry: GalleryEntry? {
        guard let entries = gallery?.pictures.elements, entries.indices.contains(index) else { return nil }
        return entries[index]
    }

    private func connectControls() {
        connect(previous, keys: "Left|Page_Up") { [unowned self] in step(-1) }
        connect(next, keys: "Right|Page_Down") { [unowned self] in step(1) }
        connect(zoomIn, keys: "plus|equal|<Control>plus|<Control>equal") { [unowned self] in zoom(by: Self.zoomStep) }
        connect(zoomOut, keys: "minus|<Control>minus") { [unowned self] in zoom(by: 1 / Self.zoomStep) }
        connect(open, keys: "o") { [unowned self] in openOrigin() }
        scroller.onZoom { [unowned self] factor in zoom(by: factor) }
        scroller.onClick { [unowned self] count, _ in
            if count == 2 { setZoom(zoom > 1 ? 1 : Self.doubleClickZoom) }
        }
    }

    private func connect(_ button: Button, keys: String, action: @escaping () -> Void) {
        button.action = action
        // Early, or the scroller would take the arrow keys.
        body.shortcut(keys, early: true, action)
    }

    private func step(_ distance: Int) {
        if let gallery { show(index + distance, of: gallery) }
    }

    // MARK: The origin

    private static func originText(of entry: GalleryEntry) -> String {
        guard let address = entry.url else { return "Origin unknown" }
        if let url = URL(string: address), let file = FilePath(url: url) { return file.text }
        return String(address.prefix(longestOrigin))
    }

    /// A web page, or the folder that a file was in. Another kind of address could start any program.
    private static func safeOrigin(of entry: GalleryEntry) -> URL? {
        guard let address = entry.url, let url = URL(string: address) else { return nil }
        if url.isWeb { return url }
        guard let folder = FilePath(url: url)?.parent, folder.kind == .folder else { return nil }
        return folder.url
    }

    private func openOrigin() {
        guard let entry, let url = Self.safeOrigin(of: entry) else { return }
        do {
            try App.open(url)
        } catch {
            caption.text = error.localizedDescription
        }
    }

    // MARK: Zooming

    private func zoom(by factor: CGFloat) { setZoom(zoom * factor) }

    private func setZoom(_ wanted: CGFloat) {
        guard let entry, let gallery else { return }
        zoom = wanted.clamped(to: Self.zooms)
        let size = requestedSize(for: entry)
        picture.sized(width: Int(size.width), height: Int(size.height))
        scroller.keepMiddle(for: size)
        sharpen(entry, of: gallery)
    }

    /// A picture that is not zoomed asks for no room, so that it follows the window's size.
    private func requestedSize(for entry: GalleryEntry) -> CGSize {
        guard zoom > 1 else { return .zero }
        let room = scroller.size
        let fittingWidth = min(room.width, room.height * entry.shape)
        let width = fittingWidth * zoom
        return CGSize(width: width, height: width / entry.shape)
    }

    /// Decodes the picture, if the zoom needs more pixels than there are.
    private func sharpen(_ entry: GalleryEntry, of gallery: Gallery) {
        let sideInPoints = zoom > Self.zoomStep ? Self.zoomedSide : Self.fittedSide
        let side = sideInPoints * min(body.scale, Self.largestScreenScale)
        guard side > decodedSide else { return }
        decodedSide = side
        decoding?.cancel()
        decoding = Task {
            do {
                let pixels = try await Thumbnails.shared.cores.run(isUrgent: true) {
                    try await Self.decode(gallery.file(of: entry), side: side)
                }
                if !Task.isCancelled { picture.show(pixels) }
            } catch {
                if !Task.isCancelled { caption.text = "\(entry.title): \(error.cause)" }
            }
        }
    }

    @concurrent private static func decode(_ file: FilePath, side: CGFloat) async throws -> Pixels {
        try Pixels(decoding: file.read(limit: FilePath.pictureSizeLimit), width: side, longest: side)
    }
}
