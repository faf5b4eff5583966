import ToteAppPlatform
import ToteGTK

/// A picture in the grid, or a spinner or an error in its place.
final class GalleryTile: CollectionViewCell {
    private let picture = Picture(fills: true)
    private let face: Widget
    private let notice = Bin()
    private var loading: Task<Void, Never>?
    private var wanted: GalleryEntry?
    private weak var grid: GalleryGrid?
    private var loadedStep: CGFloat = 0

    required init(frame: CGRect) {
        face = Overlay(picture, notice).styled("tile").clipped()
        super.init(frame: frame)
        contentView.fill(with: face)
    }

    /// Nil shows a placeholder.
    func show(_ entry: GalleryEntry?, in grid: GalleryGrid) {
        let failure = entry.flatMap { grid.failures[$0.id] }
        let isWaiting = failure == nil && entry?.file == nil
        loading?.cancel()
        picture.show(nil)
        (wanted, self.grid, loadedStep) = (failure == nil && !isWaiting ? entry : nil, grid, 0)
        face.styled("waiting", if: isWaiting).styled("failed", if: failure != nil)
        accessibilityLabel = entry.map { failure == nil ? $0.title : "Error: \($0.title)" } ?? "Loading"
        notice.isVisible = isWaiting || failure != nil
        if let entry, let failure {
            let retry = Button("Retry") { [weak grid] in grid?.collector.retry(entry) }
            let words = Box.column(
                spacing: 6, Text("☹️").styled("title-1"), Text("Error").styled("heading"),
                Text("\(entry.title): \(failure)").wrapped(lines: 3, centered: true).styled("caption"),
                retry.aligned(.center))
            notice.show(words.aligned(.fill, .center).padded(10, 0).explained(failure))
        } else {
            notice.show(isWaiting ? Widget(ActivityIndicatorView()) : nil)
        }
        load(width: grid.tileWidth)
    }

    override func layoutSubviews() { load(width: grid?.tileWidth ?? 0) }

    override func didEndDisplaying() {
        loading?.cancel()
        picture.show(nil)
        notice.show(nil)
        wanted = nil
    }

    private func load(width: CGFloat) {
        guard let entry = wanted, let grid, case let step = Thumbnails.step(for: width * face.scale),
            step > loadedStep
        else { return }
        loadedStep = step
        loading?.cancel()
        let file = Result { try grid.gallery.file(of: entry) }
        if let known = (try? file.get()).flatMap({ Thumbnails.shared.cached($0, width: step) }) {
            return picture.show(known)
        }
        // Reuse cancels the task, so a late result can never reach another entry's cell.
        loading = Task { [weak self, weak grid] in
            do {
                let pixels = try await Thumbnails.shared.pixels(of: file.get(), width: step)
                if !Task.isCancelled { self?.picture.show(pixels) }
            } catch {
                if !Task.isCancelled { grid?.setFailure(error.cause, of: entry) }
            }
        }
    }
}
