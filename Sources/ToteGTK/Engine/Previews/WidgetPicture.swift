import Tote
internal import ToteGTKSupport

/// What a widget drew last.
final class WidgetPicture: ViewPicture {
    private enum Mode {
        case following
        /// It keeps the picture that it has, or else the first that it gets.
        case frozen
        /// Its view is in no window, and is drawn out of sight. It may still be decoding, so it is never frozen.
        case staged
    }

    private(set) var node: OpaquePointer?
    /// Counts the changes of `node`.
    private(set) var version = 0
    var onChange: (() -> Void)?

    private let view: View
    /// The view's widget, or the one that it is a portrait of.
    private let subject: Ref
    private weak var layer: PreviewLayer?
    private var paintable: Ref?
    private var updates: Connection?
    private var mode = Mode.following

    init(view: View, layer: PreviewLayer) {
        self.view = view
        self.layer = layer
        let widget = (view as? Portrait)?.subject ?? view.widget
        subject = Ref(widget)
        let isInNoWindow = widget.parent == nil && !(view is Window)
        if isInNoWindow {
            mode = .staged
            layer.stage(widget)
        }
        let paintable = Ref(taking: gtk_widget_paintable_new(widget))
        self.paintable = paintable
        updates = connect(paintable.pointer, "invalidate-contents") { [weak self] _ in self?.capture() }
        capture()
    }

    isolated deinit {
        updates?.disconnect()
        if let node { gsk_render_node_unref(node) }
        if mode == .staged { layer?.unstage(cast(subject.pointer)) }
    }

    /// A widget that awaits a redraw has no picture, so this takes effect once it has.
    func freeze() {
        guard mode != .staged else { return }
        mode = .frozen
        guard node != nil else { return }
        updates.take()?.disconnect()
        paintable = nil
    }

    private func capture() {
        guard let drawn = drawWidget() else { return }
        if let node { gsk_render_node_unref(node) }
        if gtk_widget_get_opacity(cast(subject.pointer)) < 1 {
            node = Canvas.record { Self.appendOpaque(drawn, to: $0.snapshot) }
            gsk_render_node_unref(drawn)
        } else {
            node = drawn
        }
        version += 1
        if mode == .frozen { freeze() }
        layer?.setNeedsFrames()
        onChange?()
    }

    /// The caller owns the render node. Nil if the widget shows nothing yet.
    private func drawWidget() -> OpaquePointer? {
        guard let paintable else { return nil }
        let source: OpaquePointer = cast(paintable.pointer)
        let width = Double(gdk_paintable_get_intrinsic_width(source))
        let height = Double(gdk_paintable_get_intrinsic_height(source))
        guard width > 0, height > 0 else { return nil }
        return Canvas.record { gdk_paintable_snapshot(source, $0.snapshot, width, height) }
    }

    /// A source fades while it is dragged, but its preview must not.
    private static func appendOpaque(_ node: OpaquePointer, to snapshot: OpaquePointer) {
        switch gsk_render_node_get_node_type(node) {
        case GSK_OPACITY_NODE:
            gtk_snapshot_append_node(snapshot, gsk_opacity_node_get_child(node))
        case GSK_CLIP_NODE:
            appendOpaque(gsk_clip_node_get_child(node), to: snapshot)
        case GSK_TRANSFORM_NODE:
            gtk_snapshot_transform(snapshot, gsk_transform_node_get_transform(node))
            appendOpaque(gsk_transform_node_get_child(node), to: snapshot)
        default:
            gtk_snapshot_append_node(snapshot, node)
        }
    }
}
