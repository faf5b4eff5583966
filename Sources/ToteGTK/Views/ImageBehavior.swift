import Tote
internal import ToteGTKSupport

/// Shows an `ImageView`, decoding off the main thread at the size that is shown.
final class ImageBehavior: ContainerBehavior {
    private var shown: (paintable: Ref, size: CGSize)?
    private var decoding: Task<Void, Never>?
    private var decodedSide: CGFloat = 0

    override func viewDidChange(_ change: ViewChange) {
        if case .content = change {
            decoding?.cancel()
            (shown, decodedSide) = (nil, 0)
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
        let rect = CGRect(
            center: bounds.midpoint, size: CGSize(width: shown.size.width * scale, height: shown.size.height * scale))
        canvas.clipped(to: bounds, radius: 0, if: fills) { canvas.draw(shown.paintable, in: rect) }
    }

    private func decode(for size: CGSize) {
        let side = max(size.width, size.height) * CGFloat(gtk_widget_get_scale_factor(widget))
        guard let image = (view as? ImageView)?.image, side > decodedSide * 1.25 else { return }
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
        let limit: CGFloat = image.contentType == .svg ? .infinity : 1
        let bitmap = try? Bitmap(data: image.data) {
            min(side / max(min($0.width, $0.height), 1), 8192 / max($0.width, $0.height, 1), limit)
        }
        return bitmap.map { ($0.makeTexture(), $0.size) }
    }
}
