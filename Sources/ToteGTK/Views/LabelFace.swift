import Tote
internal import ToteGTKSupport

/// Draws a label's text. A `GtkLabel` would have the whole window laid out again for each recycled cell.
final class LabelFace: WidgetBehavior {
    /// Pango counts in 1,024ths of a pixel, in 32 bits.
    private static let widestLine: Int32 = 1 << 20
    private static let largestFontSize: CGFloat = 4096

    /// A stack asks for a few widths again and again, and a resized window for ever new ones.
    private static let mostRememberedSizes = 8

    /// Assistive tools get the text from a ``LabelTranscript`` instead.
    let widget = makeWidget(CustomWidget.type, role: GTK_ACCESSIBLE_ROLE_NONE)
    private weak var label: Label?
    private var sizesByWidth: [Int32: (width: Int32, height: Int32)] = [:]
    /// The theme's font, as it was when those sizes were found.
    private var measuredFont: guint?
    private let pangoLayout: Ref
    private var text: OpaquePointer { cast(pangoLayout.pointer) }

    init(label: Label) {
        self.label = label
        pangoLayout = Ref(taking: gtk_widget_create_pango_layout(widget, nil))
        pango_layout_set_wrap(text, PANGO_WRAP_WORD_CHAR)
        CustomWidget.behaviors[widget] = self
    }

    func update() {
        guard let label else { return }
        pango_layout_set_text(text, label.text ?? "", -1)
        pango_layout_set_single_paragraph_mode(text, flag(label.numberOfLines == 1))
        pango_layout_set_ellipsize(text, label.numberOfLines > 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE)
        // A negative height counts lines.
        pango_layout_set_height(text, -Int32(clamping: max(label.numberOfLines, 1)))
        setFont(label.chosenFont)
        sizesByWidth = [:]
        gtk_widget_queue_draw(widget)
    }

    /// What the description leaves out, such as the family, stays as the theme has it.
    private func setFont(_ font: LabelFont?) {
        guard let font else { return pango_layout_set_font_description(text, nil) }
        let description = pango_font_description_new()
        defer { pango_font_description_free(description) }
        let size = font.pointSize.clamped(from: 1, to: Self.largestFontSize)
        pango_font_description_set_absolute_size(description, size * CGFloat(PANGO_SCALE))
        pango_font_description_set_weight(description, PangoWeight(rawValue: numericCast(font.weight.rawValue)))
        pango_font_description_set_style(description, font.isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
        if let family = font.family { pango_font_description_set_family(description, family) }
        pango_layout_set_font_description(text, description)
    }

    /// A negative width is no limit.
    func size(forWidth limit: Int32) -> (width: Int32, height: Int32) {
        if let known = sizesByWidth[limit] { return known }
        if sizesByWidth.isEmpty {
            catchUpWithStyle()
            measuredFont = themeFont
        }
        if sizesByWidth.count == Self.mostRememberedSizes { sizesByWidth = [:] }
        let size = layOut(inWidth: limit)
        sizesByWidth[limit] = size
        return size
    }

    /// GTK gives a widget its new font only in the next frame, but a cell is measured as soon as it is filled.
    private func catchUpWithStyle() {
        let current = Ref(taking: gtk_widget_create_pango_context(widget))
        let font = pango_context_get_font_description(cast(current.pointer))
        pango_context_set_font_description(pango_layout_get_context(text), font)
    }

    /// It is a hash, since it is only compared.
    private var themeFont: guint {
        pango_font_description_hash(pango_context_get_font_description(pango_layout_get_context(text)))
    }

    /// Has the label measured again if the theme has given it another font.
    private func followThemeFont() {
        guard let measuredFont, measuredFont != themeFont else { return }
        self.measuredFont = nil
        sizesByWidth = [:]
        schedule { [weak label] in label?.invalidateIntrinsicContentSize() }
    }

    private func layOut(inWidth limit: Int32) -> (width: Int32, height: Int32) {
        var width: Int32 = 0
        var height: Int32 = 0
        pango_layout_set_width(text, limit < 0 ? -1 : min(limit, Self.widestLine) * PANGO_SCALE)
        pango_layout_get_pixel_size(text, &width, &height)
        return (width, height)
    }

    func measure(_ orientation: GtkOrientation, for other: Int32) -> SizeRequest { (0, 0) }

    func allocate(_ size: CGSize) {}

    func draw(on canvas: Canvas) {
        guard let label else { return }
        followThemeFont()
        let spareHeight = gtk_widget_get_height(widget) - layOut(inWidth: gtk_widget_get_width(widget)).height
        pango_layout_set_alignment(text, alignment(of: label))
        var color = label.textColor?.rgba ?? themeColor
        canvas.transformed(to: CGPoint(x: 0, y: Int(max(spareHeight, 0) / 2))) {
            gtk_snapshot_append_layout(canvas.snapshot, text, &color)
        }
    }

    private var themeColor: GdkRGBA {
        var color = GdkRGBA()
        gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color)
        return color
    }

    private func alignment(of label: Label) -> PangoAlignment {
        if label.textAlignment == .center { return PANGO_ALIGN_CENTER }
        let isMirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL
        let isAtRight = (label.textAlignment == .trailing) != isMirrored
        // Pango swaps left and right for a line that runs against the widget.
        let direction = pango_layout_line_get_resolved_direction(pango_layout_get_line_readonly(text, 0))
        let isSwapped = (direction == PANGO_DIRECTION_RTL) != isMirrored
        return isAtRight != isSwapped ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT
    }
}
