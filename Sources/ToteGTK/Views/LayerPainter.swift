import Tote
internal import ToteGTKSupport

/// Draws a layer's shadow behind a view, and its border in front.
@MainActor struct LayerPainter {
    let layer: ViewLayer
    let bounds: CGRect
    let canvas: Canvas

    /// `isOpaque` says that the view's background covers its bounds.
    func draw(isOpaque: Bool, body: () -> Void) {
        guard let color = layer.shownShadowColor else { return drawWithBorder(body) }
        if let path = layer.shadowPath {
            drawShadow(of: path, in: color)
            drawWithBorder(body)
        } else if isOpaque {
            drawShadowOfBounds(in: color)
            drawWithBorder(body)
        } else {
            castingShadow(in: color) { drawWithBorder(body) }
        }
    }

    private func drawWithBorder(_ body: () -> Void) {
        body()
        guard layer.hasBorder, let color = layer.borderColor else { return }
        canvas.stroke(bounds, radius: layer.cornerRadius, width: layer.borderWidth, with: color)
    }

    /// Renderers have a fast way to draw this one.
    private func drawShadowOfBounds(in color: Color) {
        var outline = Canvas.rounded(bounds, layer.cornerRadius)
        var rgba = color.rgba
        let offset = layer.shadowOffset
        gtk_snapshot_append_outset_shadow(
            canvas.snapshot, &outline, &rgba, Float(offset.width), Float(offset.height), 0, Float(layer.blurRadius))
    }

    private func castingShadow(in color: Color, _ drawing: () -> Void) {
        let offset = layer.shadowOffset
        var shadow = GskShadow(
            color: color.rgba, dx: Float(offset.width), dy: Float(offset.height), radius: Float(layer.blurRadius))
        gtk_snapshot_push_shadow(canvas.snapshot, &shadow, 1)
        drawing()
        gtk_snapshot_pop(canvas.snapshot)
    }

    private func drawShadow(of path: BezierPath, in color: Color) {
        guard !path.bounds.isEmpty else { return }
        canvas.transformed(to: CGPoint(x: layer.shadowOffset.width, y: layer.shadowOffset.height)) {
            gtk_snapshot_push_blur(canvas.snapshot, layer.blurRadius)
            var area = path.bounds.integral.graphene
            let cairo: OpaquePointer = gtk_snapshot_append_cairo(canvas.snapshot, &area)
            setColor(cairo, color)
            trace(path.elements, on: cairo)
            cairo_fill(cairo)
            cairo_destroy(cairo)
            gtk_snapshot_pop(canvas.snapshot)
        }
    }
}

/// Shows a layer on a widget that Tote does not draw, as a style of that widget alone.
@MainActor final class LayerStyle {
    private let widget: WidgetPointer
    private let provider = Ref(taking: gtk_css_provider_new())
    private let usualOverflow: GtkOverflow

    init(for widget: WidgetPointer) {
        self.widget = widget
        usualOverflow = gtk_widget_get_overflow(widget)
        let priority = guint(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION)
        gtk_style_context_add_provider(gtk_widget_get_style_context(widget), cast(provider.pointer), priority)
    }

    /// What the layer does not set stays as the theme has it.
    func show(_ layer: ViewLayer) {
        var rules: [String] = []
        if layer.cornerRadius > 0 { rules.append("border-radius: \(layer.cornerRadius)px;") }
        if layer.hasBorder, let color = layer.borderColor {
            rules.append("border: \(layer.borderWidth)px solid \(css(color));")
        }
        if let color = layer.shownShadowColor {
            let offset = layer.shadowOffset
            rules.append("box-shadow: \(offset.width)px \(offset.height)px \(layer.blurRadius)px \(css(color));")
        }
        gtk_css_provider_load_from_data(cast(provider.pointer), "* { \(rules.joined(separator: " ")) }", -1)
        gtk_widget_set_overflow(widget, layer.masksToBounds ? GTK_OVERFLOW_HIDDEN : usualOverflow)
    }

    private func css(_ color: Color) -> String {
        "rgba(\(color.red * 100)%, \(color.green * 100)%, \(color.blue * 100)%, \(color.alpha))"
    }
}

extension ViewLayer {
    /// GTK's radius spans the whole soft edge, and Core Animation's half of it.
    fileprivate var blurRadius: CGFloat { 2 * max(shadowRadius, 0) }
}
