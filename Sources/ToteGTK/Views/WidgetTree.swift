import Tote
internal import ToteGTKSupport

/// What a widget's `measure` answers, for one orientation.
typealias SizeRequest = (minimum: Int32, natural: Int32)

extension UnsafeMutablePointer<GtkWidget> {
    var parent: WidgetPointer? { gtk_widget_get_parent(self) }

    /// The widget and those around it, up to its window or popover.
    var lineage: [WidgetPointer] {
        Array(sequence(first: self) { isInstance($0, of: gtk_native_get_type()) ? nil : $0.parent })
    }

    var children: [WidgetPointer] {
        guard let first = gtk_widget_get_first_child(self) else { return [] }
        return Array(sequence(first: first) { gtk_widget_get_next_sibling($0) })
    }

    /// The window or popover that shows the widget.
    var native: WidgetPointer? { gtk_widget_get_native(self).map { cast($0) } }

    /// The widget that has the keyboard focus in this one's window.
    var focusOfRoot: WidgetPointer? { gtk_widget_get_root(self).flatMap(gtk_root_get_focus) }

    var tooltip: String? { gtk_widget_get_tooltip_text(self).map(String.init(cString:)) }

    /// Whether it is the very widget in which text is selected and typed, and not one around that.
    var isTextEditor: Bool { [gtk_text_get_type(), gtk_text_view_get_type()].contains { isInstance(self, of: $0) } }

    var isReadOnlyText: Bool { isTextEditor && !property("editable", of: self) }

    var size: CGSize { CGSize(width: Int(gtk_widget_get_width(self)), height: Int(gtk_widget_get_height(self))) }

    /// The border box, in another widget's coordinates.
    func bounds(in other: WidgetPointer) -> CGRect? {
        var rect = graphene_rect_t()
        guard gtk_widget_compute_bounds(self, other, &rect) != 0 else { return nil }
        return CGRect(rect)
    }

    /// Where its own coordinates start, in another widget's.
    func origin(in other: WidgetPointer) -> CGPoint {
        var zero = graphene_point_t()
        var point = graphene_point_t()
        _ = gtk_widget_compute_point(self, other, &zero, &point)
        return CGPoint(x: CGFloat(point.x), y: CGFloat(point.y))
    }

    /// The deepest widget at a point of this one that takes input.
    func pick(at point: CGPoint) -> WidgetPointer? {
        gtk_widget_pick(self, point.x, point.y, GtkPickFlags(rawValue: 0))
    }

    /// `other` is the size in the other orientation, or negative if that is open.
    func measure(_ orientation: GtkOrientation, for other: Int32 = -1) -> SizeRequest {
        var minimum: Int32 = 0
        var natural: Int32 = 0
        gtk_widget_measure(self, orientation, other, &minimum, &natural, nil, nil)
        return (minimum, natural)
    }

    /// Never smaller than the widget can be.
    func allocate(_ frame: CGRect) {
        let width = Swift.max(Int32(frame.width.rounded()), measure(GTK_ORIENTATION_HORIZONTAL).minimum)
        let height = Swift.max(Int32(frame.height.rounded()), measure(GTK_ORIENTATION_VERTICAL, for: width).minimum)
        // A row of a long list can lie farther away than GTK's floats can tell.
        let farthest: CGFloat = 1e6
        let top = frame.minY.rounded().clamped(from: -farthest, to: farthest)
        var origin = graphene_point_t(x: Float(frame.minX.rounded()), y: Float(top))
        gtk_widget_allocate(self, width, height, -1, gsk_transform_translate(nil, &origin))
    }

    func controllers(of type: GType) -> [Ref] {
        let list = Ref(taking: gtk_widget_observe_controllers(self))
        var found: [Ref] = []
        for index in 0..<g_list_model_get_n_items(cast(list.pointer)) {
            guard let item = g_list_model_get_item(cast(list.pointer), index) else { continue }
            let controller = Ref(taking: item)
            if isInstance(controller.pointer, of: type) { found.append(controller) }
        }
        return found
    }

    func hasActiveController(of type: GType) -> Bool {
        controllers(of: type).contains {
            gtk_event_controller_get_propagation_phase(cast($0.pointer)) != GTK_PHASE_NONE
        }
    }

    /// The first of the theme's named colours that exists.
    func themeColor(_ names: String...) -> Color? {
        var color = GdkRGBA()
        for name in names {
            let exists = gtk_style_context_lookup_color(gtk_widget_get_style_context(self), name, &color) != 0
            if exists { return Color(color) }
        }
        return nil
    }

    var accentColor: Color { themeColor("accent_bg_color", "theme_selected_bg_color") ?? .systemBlue }
}

extension CGRect {
    init(_ rect: graphene_rect_t) {
        self.init(
            x: CGFloat(rect.origin.x), y: CGFloat(rect.origin.y), width: CGFloat(rect.size.width),
            height: CGFloat(rect.size.height))
    }

    var graphene: graphene_rect_t {
        graphene_rect_t(
            origin: graphene_point_t(x: Float(minX), y: Float(minY)),
            size: graphene_size_t(width: Float(width), height: Float(height)))
    }
}

extension Color {
    init(_ rgba: GdkRGBA) {
        self.init(
            red: CGFloat(rgba.red), green: CGFloat(rgba.green), blue: CGFloat(rgba.blue), alpha: CGFloat(rgba.alpha))
    }

    var rgba: GdkRGBA { GdkRGBA(red: Float(red), green: Float(green), blue: Float(blue), alpha: Float(alpha)) }
}
