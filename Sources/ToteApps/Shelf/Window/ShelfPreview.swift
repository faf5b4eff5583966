import ToteAppPlatform
import ToteGTK

/// A large look at one item: its picture, its colour, its words, or what its folder holds.
@MainActor final class ShelfPreview {
    private enum Look: Sendable {
        case picture(FilePath)
        case color(Color)
        case words(String)
        case icon(of: FilePath)
        case gone
    }

    /// In bytes.
    nonisolated private static let longestText = 16 << 10
    nonisolated private static let longestListing = 200
    private static let pictureSide: CGFloat = 768
    private static let iconSize = 128

    let page: Widget
    /// Nil while it is closed.
    private(set) var item: ShelfItem?
    private let title = Text().leading().shortened().styled("heading")
    private let detail = Text().leading().shortened().styled("caption", "dim-label")
    private let stage = Bin().expanding()
    private let back: Button
    private var loading: Task<Void, Never>?

    init(onClose: @escaping () -> Void) {
        back = Button(tr("Close the Preview"), icon: "go-previous-symbolic", action: onClose)
        let words = Box.column(title, detail).aligned(.fill, .center).expanding(down: false)
        let bar = Box.row(spacing: 6, back.styled("flat").aligned(.center, .center), words).padded(6, 6)
        page = Box.column(bar, stage).describe(tr("Preview"))
    }

    func show(_ item: ShelfItem, in shelf: FilePath) {
        self.item = item
        title.text = item.shownTitle
        detail.text = item.originalFile?.text ?? item.shownDetail
        loading?.cancel()
        loading = Task {
            let widget = await widget(for: Self.look(of: item, in: shelf))
            if !Task.isCancelled { stage.show(widget) }
        }
    }

    func takeFocus() { back.focus() }

    func close() {
        item = nil
        loading?.cancel()
        stage.show(nil)
    }

    private func widget(for look: Look) async -> Widget {
        switch look {
        case .picture(let file):
            let side = Self.pictureSide * stage.scale
            guard let pixels = try? await Thumbnails.shared.pixels(of: file, side: side, keepOnDisk: false) else {
                return await widget(for: .icon(of: file))
            }
            let picture = PixelsView(fills: true).describe(file.name).styled("card").clipped()
            picture.show(pixels)
            return AspectFrame(picture, widthToHeight: pixels.size.width / pixels.size.height).padded(10, 4)
        case .color(let color):
            let swatch = View()
            swatch.backgroundColor = color
            swatch.cornerRadius = 12
            return Box.column(Widget(swatch).expanding()).padded(10, 4)
        case .words(let words):
            return Scroller(Text(words).leading().wrapped().aligned(.fill, .start).padded(14, 6))
        case .icon(let file):
            let icon = Icon(size: Self.iconSize)
            icon.show(fileNamed: file.name, isFolder: file.kind == .folder)
            return icon
        case .gone:
            let description = tr("It has been moved, renamed or deleted.")
            return EmptyState(icon: "dialog-warning-symbolic", title: tr("The File Is Gone"), description: description)
                .styled("compact")
        }
    }

    @concurrent private static func look(of item: ShelfItem, in shelf: FilePath) async -> Look {
        if item.isGone(in: shelf) { return .gone }
        if let file = item.mainFile(in: shelf) { return look(of: file) }
        if let shade = item.shade { return .color(shade) }
        if let address = item.link(in: shelf) { return .words(String(address.prefix(longestText))) }
        guard let part = item.part(conformingTo: .text) ?? item.parts.first else { return .gone }
        return item.file(of: part, in: shelf).map(look) ?? .gone
    }

    nonisolated private static func look(of file: FilePath) -> Look {
        if file.kind == .folder { return listing(of: file) }
        if file.isNamedLikePicture { return .picture(file) }
        guard let start = try? file.read(limit: longestText), isText(start) else { return .icon(of: file) }
        let type = ContentType.utf8PlainText.identifier
        guard let words = try? String.object(withItemProviderData: start, typeIdentifier: type) else {
            return .icon(of: file)
        }
        let isCut = (file.size ?? 0) > start.count
        return .words(isCut ? words + "…" : words)
    }

    nonisolated private static func isText(_ start: Data) -> Bool {
        guard let mimeType = try? PictureFile(start).mimeType else { return false }
        return mimeType.hasPrefix("text/") || ContentType(mimeType: mimeType)?.conforms(to: .text) == true
    }

    nonisolated private static func listing(of folder: FilePath) -> Look {
        let names = folder.readableChildren.filter { !$0.isHidden }.map(\.name)
        guard !names.isEmpty else { return .icon(of: folder) }
        let leftOut = names.count - longestListing
        let ending = leftOut > 0 ? [tr("…and {1} more", count: leftOut)] : []
        return .words((names.prefix(longestListing) + ending).joined(separator: "\n"))
    }
}
