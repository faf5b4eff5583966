import Tote
internal import ToteGTKSupport

extension UnsafeMutablePointer<GtkWidget> {
    var parent: WidgetPointer? { gtk_widget_get_parent(self) }

    /// The widget and those around it, up to its window or popover.
    var lineage: [WidgetPointer] {
        Array(sequence(first: self) { isInstance($0, of: gtk_native_get_type()) ? nil : $0.parent })
    }

    var children: [WidgetPointer] {
        gtk_widget_get_first_child(self).map { Array(sequence(first: $0) { gtk_widget_get_next_sibling($0) }) } ?? []
    }

    var native: WidgetPointer? { gtk_widget_get_native(self).map { cast($0) } }

    var size: CGSize { CGSize(width: Int(gtk_widget_get_width(self)), height: Int(gtk_widget_get_height(self))) }

    /// The border box, in another widget's coordinates.
    func bounds(in other: WidgetPointer) -> CGRect? {
        var rect = graphene_rect_t()
        return gtk_widget_compute_bounds(self, other, &rect) == 0 ? nil : CGRect(rect)
    }

    func measure(_ orientation: GtkOrientation, for other: Int32 = -1) -> (minimum: Int32, natural: Int32) {
        var (minimum, natural): (Int32, Int32) = (0, 0)
        gtk_widget_measure(self, orientation, other, &minimum, &natural, nil, nil)
        return (minimum, natural)
    }

    /// Never smaller than the widget can be.
    func allocate(_ frame: CGRect) {
        let width = Swift.max(Int32(frame.width.rounded()), measure(GTK_ORIENTATION_HORIZONTAL).minimum)
        let height = Swift.max(Int32(frame.height.rounded()), measure(GTK_ORIENTATION_VERTICAL, for: width).minimum)
        var origin = graphene_point_t(
            x: Float(frame.minX.rounded()), y: Float(frame.minY.rounded().clamped(from: -1e6, to: 1e6)))
        gtk_widget_allocate(self, width, height, -1, gsk_transform_translate(nil, &origin))
    }

    func controllers(of type: GType) -> [Ref] {
        let list = Ref(taking: gtk_widget_observe_controllers(self))
        return (0..<g_list_model_get_n_items(cast(list.pointer))).compactMap { index in
            g_list_model_get_item(cast(list.pointer), index).map(Ref.init(taking:)).flatMap {
                isInstance($0.pointer, of: type) ? $0 : nil
            }
        }
    }

    func hasActiveController(of type: GType) -> Bool {
        controllers(of: type).contains {
            gtk_event_controller_get_propagation_phase(cast($0.pointer)) != GTK_PHASE_NONE
        }
    }

    /// The first of the theme's named colours that exists.
    func themeColor(_ names: String...) -> Color? {
        var color = GdkRGBA()
        guard
            names.contains(where: {
                gtk_style_context_lookup_color(gtk_widget_get_style_context(self), $0, &color) != 0
            })
        else { return nil }
        return Color(
            red: CGFloat(color.red), green: CGFloat(color.green), blue: CGFloat(color.blue), alpha: CGFloat(color.alpha)
        )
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
    var rgba: GdkRGBA { GdkRGBA(red: Float(red), green: Float(green), blue: Float(blue), alpha: Float(alpha)) }
}
