import ToteAppPlatform
import ToteGTK

/// A picture in the grid, or a spinner or an error in its place.
final class GalleryTile: CollectionViewCell {
    private static let longestTooltip = 400
    /// A smaller tile has no room for an error's words, which its tooltip has too.
    private static let roomForWords: CGFloat = 130

    private let picture = PixelsView(fills: true)
    private let face: Widget
    private let notice = Bin()
    private let noteBadge = Icon("document-edit-symbolic", size: 12).styled("badge").aligned(.end, .end).padded(6, 6)
    private let galleryBadge = Text().shortened().styled("badge", "caption").aligned(.start, .end).padded(6, 6)
    /// The tile whose picture is to show.
    private var wanted: Tile?
    /// The shorter side of the thumbnail that shows, or is being decoded.
    private var thumbnailSide: CGFloat = 0
    private var decoding: Task<Void, Never>?

    required init(frame: CGRect) {
        face = Overlay(picture, notice, galleryBadge, noteBadge).styled("tile").clipped()
        super.init(frame: frame)
        contentView.fill(with: face)
    }

    /// Nil shows a placeholder.
    func show(_ tile: Tile?, in grid: TileGrid) {
        clear()
        noteBadge.isVisible = tile?.entry.note != nil
        galleryBadge.isVisible = grid.spansGalleries
        galleryBadge.text = grid.spansGalleries ? tile?.gallery.name ?? "" : ""
        face.setTooltip(tile.map(Self.tooltip))
        accessibilityLabel = tile?.entry.title ?? tr("Loading")
        if let tile, let cause = tile.failure {
            accessibilityLabel = tr("Error: {1}", tile.entry.title)
            showNotice(makeError(of: tile, cause: cause, in: grid), style: "failed")
        } else if let tile, tile.entry.hasFile {
            showNotice(nil, style: nil)
            wanted = tile
            updateThumbnail(for: grid.thumbnailSide)
        } else {
            showNotice(Widget(ActivityIndicatorView()), style: "waiting")
        }
    }

    override func layoutSubviews() {
        // A little stretching is not seen, and spares most rows a second thumbnail.
        let stretch: CGFloat = 1.25
        updateThumbnail(for: min(frame.width, frame.height) * face.scale / stretch)
    }

    override func didEndDisplaying() {
        clear()
        notice.show(nil)
    }

    private static func tooltip(of tile: Tile) -> String {
        let lines = [tile.entry.title, tile.failure, tile.entry.note].compactMap(\.self)
        return String(lines.joined(separator: "\n").prefix(longestTooltip))
    }

    private func clear() {
        decoding?.cancel()
        picture.show(nil)
        wanted = nil
        thumbnailSide = 0
    }

    private func showNotice(_ widget: Widget?, style: String?) {
        for name in ["waiting", "failed"] { face.styled(name, if: name == style) }
        notice.isVisible = widget != nil
        notice.show(widget)
    }

    private func makeError(of tile: Tile, cause: String, in grid: TileGrid) -> Widget {
        guard grid.tileSize >= Self.roomForWords else { return Icon("dialog-warning-symbolic", size: 24) }
        let heading = Text(tr("Error")).styled("heading")
        let explanation = Text("\(tile.entry.title): \(cause)").wrapped(lines: 3, centered: true).styled("caption")
        let retry = Button(tr("Retry")) { [weak grid] in grid?.onRetry(tile) }
        let words = Box.column(spacing: 6, heading, explanation, retry.aligned(.center))
        return words.aligned(.fill, .center).padded(10, 0)
    }

    /// A tile that grows gets a larger thumbnail. One that shrinks keeps what it has.
    private func updateThumbnail(for pixels: CGFloat) {
        let side = Thumbnails.step(for: pixels)
        guard let tile = wanted, side > thumbnailSide else { return }
        thumbnailSide = side
        decoding?.cancel()
        // An error is reported from the task, since the grid must not reload a cell while it lays that out.
        if let file = try? tile.file(), let known = Thumbnails.shared.cached(file, side: side) {
            picture.show(known)
            return
        }
        // Reuse cancels the task, so a late result can never reach another entry's cell.
        decoding = Task { [weak self] in
            do {
                let pixels = try await Self.thumbnail(of: tile, side: side)
                if !Task.isCancelled { self?.picture.show(pixels) }
            } catch {
                if !Task.isCancelled { tile.gallery.setFailure(error.cause, of: tile.entry) }
            }
        }
    }

    /// The gallery may be renamed while the thumbnail waits for its turn.
    private static func thumbnail(of tile: Tile, side: CGFloat) async throws -> Pixels {
        let folder = tile.gallery.folder
        do {
            return try await Thumbnails.shared.pixels(of: tile.file(), side: side)
        } catch  where tile.gallery.folder != folder {
            return try await thumbnail(of: tile, side: side)
        }
    }
}
