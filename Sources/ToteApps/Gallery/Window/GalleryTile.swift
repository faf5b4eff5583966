import ToteAppPlatform
import ToteGTK

/// A picture in the grid, or a spinner or an error in its place.
final class GalleryTile: CollectionViewCell {
    private enum Content {
        /// A placeholder has no entry.
        case waiting(for: GalleryEntry?)
        case failed(GalleryEntry, cause: String)
        case picture(GalleryEntry)
    }

    private let picture = PixelsView(fills: true)
    private let face: Widget
    private let notice = Bin()
    private weak var grid: GalleryGrid?
    /// The entry whose picture is to show.
    private var wanted: GalleryEntry?
    /// The width of the thumbnail that shows, or is being decoded.
    private var thumbnailWidth: CGFloat = 0
    private var decoding: Task<Void, Never>?

    required init(frame: CGRect) {
        face = Overlay(picture, notice).styled("tile").clipped()
        super.init(frame: frame)
        contentView.fill(with: face)
    }

    /// Nil shows a placeholder.
    func show(_ entry: GalleryEntry?, in grid: GalleryGrid) {
        self.grid = grid
        clear()
        let content = Self.content(for: entry, in: grid)
        switch content {
        case .waiting(let entry):
            accessibilityLabel = entry?.title ?? "Loading"
            showNotice(Widget(ActivityIndicatorView()), style: "waiting")
        case .failed(let entry, let cause):
            accessibilityLabel = "Error: \(entry.title)"
            showNotice(makeError(of: entry, cause: cause, in: grid), style: "failed")
        case .picture(let entry):
            accessibilityLabel = entry.title
            showNotice(nil, style: nil)
            wanted = entry
            updateThumbnail()
        }
    }

    override func layoutSubviews() { updateThumbnail() }

    override func didEndDisplaying() {
        clear()
        notice.show(nil)
    }

    private static func content(for entry: GalleryEntry?, in grid: GalleryGrid) -> Content {
        guard let entry else { return .waiting(for: nil) }
        if let cause = grid.failures[entry.id] { return .failed(entry, cause: cause) }
        return entry.file == nil ? .waiting(for: entry) : .picture(entry)
    }

    private func clear() {
        decoding?.cancel()
        picture.show(nil)
        wanted = nil
        thumbnailWidth = 0
    }

    private func showNotice(_ widget: Widget?, style: String?) {
        for name in ["waiting", "failed"] { face.styled(name, if: name == style) }
        notice.isVisible = widget != nil
        notice.show(widget)
    }

    private func makeError(of entry: GalleryEntry, cause: String, in grid: GalleryGrid) -> Widget {
        let frown = Text("☹️").styled("title-1")
        let heading = Text("Error").styled("heading")
        let explanation = Text("\(entry.title): \(cause)").wrapped(lines: 3, centered: true).styled("caption")
        let retry = Button("Retry") { [weak grid] in grid?.fetcher.retry(entry) }
        let words = Box.column(spacing: 6, frown, heading, explanation, retry.aligned(.center))
        return words.aligned(.fill, .center).padded(10, 0).explained(cause)
    }

    /// A tile that grows gets a larger thumbnail. One that shrinks keeps what it has.
    private func updateThumbnail() {
        guard let entry = wanted, let grid else { return }
        let width = Thumbnails.step(for: grid.tileWidth * face.scale)
        guard width > thumbnailWidth else { return }
        thumbnailWidth = width
        decoding?.cancel()
        // An error is reported from the task, since the grid must not reload a cell while it lays that out.
        let file = Result { try grid.gallery.file(of: entry) }
        if case .success(let file) = file, let known = Thumbnails.shared.cached(file, width: width) {
            picture.show(known)
            return
        }
        // Reuse cancels the task, so a late result can never reach another entry's cell.
        decoding = Task { [weak self, weak grid] in
            do {
                let pixels = try await Thumbnails.shared.pixels(of: file.get(), width: width)
                if !Task.isCancelled { self?.picture.show(pixels) }
            } catch {
                if !Task.isCancelled { grid?.setFailure(error.cause, of: entry) }
            }
        }
    }
}
