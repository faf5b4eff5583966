import ToteAppPlatform
import ToteGTK

/// One picture at a time, zoomable, with its origin.
@MainActor final class GalleryViewer {
    let widget: Widget
    var onShow: (_ title: String, _ subtitle: String) -> Void = { _, _ in }
    private(set) var index = 0

    private let picture = Picture(fills: false)
    private let scroller: Scroller
    private let origin = Text().shortened().styled("caption")
    private let previous = Button("Previous Picture", icon: "go-previous-symbolic").styled("osd", "circular").aligned(
        .start, .center
    ).padded(12, 12)
    private let next = Button("Next Picture", icon: "go-next-symbolic").styled("osd", "circular").aligned(.end, .center)
        .padded(12, 12)
    private var gallery: Gallery?
    private var loading: Task<Void, Never>?
    private var zoom: CGFloat = 1
    private var decodedSide: CGFloat = 0

    init() {
        scroller = Scroller(picture, across: true).pannable()
        let zoomOut = Button("Zoom Out", icon: "zoom-out-symbolic").styled("flat")
        let zoomIn = Button("Zoom In", icon: "zoom-in-symbolic").styled("flat")
        let open = Button("Open the Origin", icon: "web-browser-symbolic").styled("flat")
        widget = Box.column(
            Overlay(scroller, previous, next).expanding(),
            Box.row(spacing: 4, origin.leading().expanding(down: false).padded(6, 0), open, zoomOut, zoomIn).padded(
                6, 6)
        ).styled("viewer")
        let actions: [(Button, String, () -> Void)] = [
            (previous, "Left|Page_Up", { [unowned self] in step(-1) }),
            (next, "Right|Page_Down", { [unowned self] in step(1) }),
            (zoomIn, "plus|equal|<Control>plus|<Control>equal", { [unowned self] in zoom(by: 1.5) }),
            (zoomOut, "minus|<Control>minus", { [unowned self] in zoom(by: 1 / 1.5) }),
            (open, "o", { [unowned self] in openOrigin() }),
        ]
        for (button, keys, action) in actions {
            button.action = action
            widget.onKey(keys, early: true) {
                action()
                return true
            }
        }
        scroller.onZoom { [unowned self] in zoom(by: $0) }
        scroller.onClick { [unowned self] count, _ in if count == 2 { zoom(by: zoom > 1 ? 0 : 2.5) } }
    }

    func show(_ index: Int, of gallery: Gallery) {
        let entries = gallery.pictures.elements
        guard entries.indices.contains(index) else { return }
        (self.gallery, self.index, decodedSide) = (gallery, index, 0)
        (previous.isVisible, next.isVisible) = (index > 0, index < entries.count - 1)
        let address = entries[index].url
        origin.text =
            address.flatMap { URL(string: $0) }.flatMap(FilePath.init(url:))?.text ?? address.map {
                String($0.prefix(2000))
            } ?? "Origin unknown"
        picture.show(nil)
        picture.describe(entries[index].title)
        onShow(entries[index].title, "\(index + 1) of \(entries.count)")
        zoom(by: 0)
        scroller.focus()
    }

    func close() {
        loading?.cancel()
        picture.show(nil)
        gallery = nil
    }

    private var entry: GalleryEntry? { gallery?.pictures.elements.dropFirst(index).first }

    private func step(_ distance: Int) { gallery.map { show(index + distance, of: $0) } }

    private func openOrigin() {
        // Another kind of address could start any program.
        guard let url = entry?.url.flatMap({ URL(string: $0) }),
            let target = url.isWeb
                ? url : FilePath(url: url).flatMap({ $0.parent.kind == .folder ? $0.parent.url : nil })
        else { return }
        do { try App.open(target) } catch { origin.text = error.localizedDescription }
    }

    private func zoom(by factor: CGFloat) {
        guard let entry, let gallery else { return }
        zoom = min(max(zoom * factor, 1), 12)
        let room = scroller.size
        let width = min(room.width, room.height * entry.shape) * zoom
        let size = zoom == 1 ? .zero : CGSize(width: width, height: width / entry.shape)
        picture.sized(Int(size.width), Int(size.height))
        scroller.keepMiddle(for: size)
        let side = (zoom > 1.5 ? 6144 : 2560) * min(widget.scale, 1.5)
        guard side > decodedSide else { return }
        decodedSide = side
        loading?.cancel()
        loading = Task {
            do {
                let pixels = try await Thumbnails.shared.cores.run(isUrgent: true) {
                    try await Self.decode(gallery.file(of: entry), side: side)
                }
                if !Task.isCancelled { picture.show(pixels) }
            } catch {
                if !Task.isCancelled { origin.text = "\(entry.title): \(error.cause)" }
            }
        }
    }

    @concurrent private static func decode(_ file: FilePath, side: CGFloat) async throws -> Pixels {
        try Pixels(decoding: file.read(limit: Thumbnails.fileLimit), width: side, longest: side)
    }
}
