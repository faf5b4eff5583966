import Tote
internal import ToteGTKSupport

/// Draws a pile's badge around the canvas's zero: a count, a plus, both, or the sign for "forbidden".
@MainActor struct BadgePainter {
    private static let height: CGFloat = 24
    private static let rim: CGFloat = 1.5
    /// On each side of the count.
    private static let padding: CGFloat = 7
    /// What a plus beside the count adds to the width.
    private static let plusRoom: CGFloat = 12
    /// How far the middle of that plus is from the left end.
    private static let plusInset: CGFloat = 11
    private static let lineWidth: CGFloat = 2
    private static let fontSize = 10 * PANGO_SCALE

    private let badge: Pile.Badge
    private let widget: WidgetPointer

    init(_ badge: Pile.Badge, themedLike widget: WidgetPointer) {
        self.badge = badge
        self.widget = widget
    }

    func draw(on canvas: Canvas) {
        if badge.operation == .forbidden {
            drawPlate(width: Self.height, on: canvas)
            drawForbiddenSign(on: canvas)
        } else if badge.count > 1 {
            drawWithCount(on: canvas)
        } else {
            drawPlate(width: Self.height, on: canvas)
            if isCopy { drawPlus(at: .zero, size: 12, on: canvas) }
        }
    }

    private var isCopy: Bool { badge.operation == .copy }

    private var color: Color {
        switch badge.operation {
        case .forbidden: Color(rgb: 0x77767B)
        case .copy: .systemGreen
        default: widget.accentColor
        }
    }

    private func drawWithCount(on canvas: Canvas) {
        let text = Ref(taking: gtk_widget_create_pango_layout(widget, nil))
        let markup = "<span weight='bold' size='\(Self.fontSize)'>\(badge.count)</span>"
        pango_layout_set_markup(cast(text.pointer), markup, -1)
        var textWidth: Int32 = 0
        var textHeight: Int32 = 0
        pango_layout_get_pixel_size(cast(text.pointer), &textWidth, &textHeight)

        // An even width keeps the ends on whole pixels.
        var width = CGFloat(textWidth / 2 * 2) + 2 * Self.padding
        if isCopy { width += Self.plusRoom }
        width = max(width, Self.height)
        drawPlate(width: width, on: canvas)
        if isCopy { drawPlus(at: CGPoint(x: Self.plusInset - width / 2, y: 0), size: 8, on: canvas) }

        let shift = isCopy ? Self.plusInset : 0
        let corner = CGPoint(x: ((shift - CGFloat(textWidth)) / 2).rounded(), y: -CGFloat(textHeight / 2))
        var white = Color.white.rgba
        canvas.transformed(to: corner) { gtk_snapshot_append_layout(canvas.snapshot, cast(text.pointer), &white) }
    }

    private func drawPlate(width: CGFloat, on canvas: Canvas) {
        let plate = CGRect(center: .zero, size: CGSize(width: width, height: Self.height))
        let withRim = plate.insetBy(dx: -Self.rim, dy: -Self.rim)
        canvas.fill(withRim, radius: withRim.height / 2, with: .white)
        canvas.fill(plate, radius: plate.height / 2, with: color)
    }

    private func drawPlus(at center: CGPoint, size: CGFloat, on canvas: Canvas) {
        let across = CGRect(center: center, size: CGSize(width: size, height: Self.lineWidth))
        let down = CGRect(center: center, size: CGSize(width: Self.lineWidth, height: size))
        canvas.fill(across, radius: Self.lineWidth / 2, with: .white)
        canvas.fill(down, radius: Self.lineWidth / 2, with: .white)
    }

    private func drawForbiddenSign(on canvas: Canvas) {
        let ring = CGRect(center: .zero, size: CGSize(width: 14, height: 14))
        let bar = CGRect(center: .zero, size: CGSize(width: ring.width - Self.lineWidth, height: Self.lineWidth))
        canvas.stroke(ring, radius: ring.width / 2, width: Self.lineWidth, with: .white)
        canvas.transformed(to: .zero, by: Transform(rotationAngle: .pi / 4)) { canvas.fill(bar, with: .white) }
    }
}
