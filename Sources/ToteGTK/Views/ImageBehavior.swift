import Tote
internal import ToteGTKSupport

/// Shows an `ImageView`, decoding off the main thread at the size that is shown.
final class ImageBehavior: ContainerBehavior {
    /// The view may grow by this factor before its picture is decoded again.
    private static let tolerableGrowth: CGFloat = 1.25
    /// In pixels. A graphics card may take no larger texture.
    private nonisolated static let longestSide: CGFloat = 8192

    private var shown: (paintable: Ref, size: CGSize)?
    private var decoding: Task<Void, Never>?
    private var decodedSide: CGFloat = 0

    override func viewDidChange(_ change: ViewChange) {
        if case .content = change {
            decoding?.cancel()
            shown = nil
            decodedSide = 0
            decode(for: widget.size)
        }
        super.viewDidChange(change)
    }

    override func allocate(_ size: CGSize) {
        super.allocate(size)
        decode(for: size)
    }

    override func drawContent(on canvas: Canvas, in bounds: CGRect) {
        guard let shown, let view = view as? ImageView else { return }
        let fills = view.contentMode == .scaleAspectFill
        let scale = fills ? 1 / bounds.size.scale(toFit: shown.size) : shown.size.scale(toFit: bounds.size)
        let size = CGSize(width: shown.size.width * scale, height: shown.size.height * scale)
        let rect = CGRect(center: bounds.midpoint, size: size)
        canvas.clipped(to: bounds, radius: 0, if: fills) { canvas.draw(shown.paintable, in: rect) }
    }

    private func decode(for size: CGSize) {
        let side = max(size.width, size.height) * CGFloat(gtk_widget_get_scale_factor(widget))
        guard let image = (view as? ImageView)?.image, side > decodedSide * Self.tolerableGrowth else { return }
        decodedSide = side
        decoding?.cancel()
        decoding = Task { [weak self] in
            let decoded = await Self.texture(of: image, side: side)
            guard let self, !Task.isCancelled else { return }
            shown = decoded.map { (paintable(for: $0.texture), $0.size) }
            gtk_widget_queue_draw(widget)
        }
    }

    @concurrent private static func texture(of image: Image, side: CGFloat) async -> (texture: Ref, size: CGSize)? {
        guard !Task.isCancelled else { return nil }
        // Only a drawing gains from being decoded larger than it is stored.
        let largestScale: CGFloat = image.contentType == .svg ? .infinity : 1
        let bitmap = try? Bitmap(data: image.data) { stored in
            let toCoverView = side / max(min(stored.width, stored.height), 1)
            let toFitTexture = longestSide / max(stored.width, stored.height, 1)
            return min(toCoverView, toFitTexture, largestScale)
        }
        guard let bitmap else { return nil }
        return (bitmap.makeTexture(), bitmap.size)
    }
}
