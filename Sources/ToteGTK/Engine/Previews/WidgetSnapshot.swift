import Tote
internal import ToteGTKSupport

/// What a widget drew last.
final class WidgetSnapshot: ViewPicture {
    private(set) var node: OpaquePointer?
    /// Counts the changes of `node`.
    private(set) var version = 0
    var onChange: (() -> Void)?

    private let view: View
    private weak var layer: PreviewLayer?
    private var paintable: Ref?
    private var updates: Connection?
    private var isFrozen = false
    private let isStaged: Bool

    init(view: View, layer: PreviewLayer) {
        (self.view, self.layer, isStaged) = (view, layer, view.widget.parent == nil && !(view is Window))
        if isStaged { layer.stage(view.widget) }
        let paintable = Ref(taking: gtk_widget_paintable_new(view.widget))
        self.paintable = paintable
        updates = connect(paintable.pointer, "invalidate-contents") { [weak self] _ in self?.capture() }
        capture()
    }

    isolated deinit {
        updates?.disconnect()
        node.map(gsk_render_node_unref)
        if isStaged { layer?.unstage(view.widget) }
    }

    /// A widget that awaits a redraw has no picture, so this takes effect once it has. A staged view may still be
    /// decoding its picture, and stays live.
    func freeze() {
        isFrozen = !isStaged
        guard isFrozen, node != nil else { return }
        updates.take()?.disconnect()
        paintable = nil
    }

    private func capture() {
        guard let paintable: OpaquePointer = paintable.map({ cast($0.pointer) }) else { return }
        let (width, height) = (
            Double(gdk_paintable_get_intrinsic_width(paintable)), Double(gdk_paintable_get_intrinsic_height(paintable))
        )
        guard width > 0, height > 0,
            let drawn = Canvas.record({ gdk_paintable_snapshot(paintable, $0.snapshot, width, height) })
        else { return }
        node.map(gsk_render_node_unref)
        node =
            gtk_widget_get_opacity(view.widget) < 1
            ? Canvas.record { Self.appendOpaque(drawn, to: $0.snapshot) } : gsk_render_node_ref(drawn)
        gsk_render_node_unref(drawn)
        version += 1
        if isFrozen { freeze() }
        layer?.setNeedsFrames()
        onChange?()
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
