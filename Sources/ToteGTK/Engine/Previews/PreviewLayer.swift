import Tote
internal import ToteGTKSupport

/// Draws previews and marks over a window. It is the window's child only while it has something to do.
final class PreviewLayer: WidgetBehavior {
    /// Far to the left of any window.
    private static let stageOrigin = CGPoint(x: -30000, y: 0)

    private let native: NativeWindow
    /// Nil where previews can't leave their window.
    private let overflow: PreviewOverflow?
    private var layer: WindowCover?
    private var tick: guint?

    init(native: NativeWindow, overflow: PreviewOverflow?) {
        self.native = native
        self.overflow = overflow
    }

    var widget: WidgetPointer? { layer?.widget }

    var isBackstage: Bool { true }

    func setNeedsFrames() {
        guard tick == nil, gtk_widget_get_mapped(native.widget) != 0 else { return }
        let callback: GtkTickCallback = { _, _, data in
            guard let data else { return G_SOURCE_REMOVE }
            let frame = UserData<() -> Bool>.peek(data)
            return flag(frame())
        }
        let frame: () -> Bool = { [weak self] in
            guard let self else { return false }
            return renderFrame()
        }
        tick = gtk_widget_add_tick_callback(native.widget, callback, UserData.retain(frame), releaseUserData)
    }

    /// Gives a widget that is in no window a place out of sight, where GTK styles and draws it.
    func stage(_ child: WidgetPointer) {
        attach()
        if let widget { gtk_widget_set_parent(child, widget) }
    }

    func unstage(_ child: WidgetPointer) {
        guard let widget, child.parent == widget else { return }
        gtk_widget_unparent(child)
        setNeedsFrames()
    }

    func detach() {
        if let tick { gtk_widget_remove_tick_callback(native.widget, tick) }
        tick = nil
        overflow?.stop()
        removeWidget()
    }

    func measure(_ orientation: GtkOrientation, for other: Int32) -> SizeRequest { (0, 0) }

    func allocate(_ size: CGSize) {
        for child in widget?.children ?? [] {
            let size = WidgetBacking.view(of: child)?.frame.size ?? .zero
            child.allocate(CGRect(origin: Self.stageOrigin, size: size))
        }
    }

    func draw(on canvas: Canvas) {
        guard let widget, let window = native.window else { return }
        drawStagedWidgets(of: widget)
        let painter = PreviewPainter(widget: native.widget, parts: overflow?.remainingParts ?? .everything)
        for mark in window.marks.values where mark.view?.window === window { painter.draw(mark, on: canvas) }
        painter.drawPreviews(of: window, on: canvas)
    }

    /// Only a widget that has been drawn has a picture to take. What they draw here is thrown away.
    private func drawStagedWidgets(of widget: WidgetPointer) {
        let unseen = Canvas.record { canvas in
            for child in widget.children { gtk_widget_snapshot_child(widget, child, canvas.snapshot) }
        }
        if let unseen { gsk_render_node_unref(unseen) }
    }

    private var hasAnythingToDraw: Bool {
        if let widget, !widget.children.isEmpty { return true }
        guard let window = native.window else { return false }
        return !window.sprites.isEmpty || !window.piles.isEmpty || !window.marks.isEmpty
    }

    /// Returns whether another frame is needed.
    private func renderFrame() -> Bool {
        let isMoving = native.window?.renderFrame() == true
        overflow?.update()
        if hasAnythingToDraw { attach() } else { removeWidget() }
        if let widget { gtk_widget_queue_draw(widget) }
        let needsAnotherFrame = isMoving || overflow?.needsAnotherFrame == true
        if !needsAnotherFrame { tick = nil }
        return needsAnotherFrame
    }

    private func attach() {
        guard layer == nil, gtk_widget_get_frame_clock(native.widget) != nil else { return }
        let widget = makeWidget(CustomWidget.type, role: GTK_ACCESSIBLE_ROLE_PRESENTATION)
        CustomWidget.behaviors[widget] = self
        gtk_widget_set_can_target(widget, 0)
        gtk_widget_set_can_focus(widget, 0)
        layer = WindowCover(widget, over: native) { [window = native.widget] _ in
            CGRect(origin: .zero, size: window.size)
        }
    }

    private func removeWidget() {
        guard let layer = layer.take() else { return }
        layer.remove()
        CustomWidget.behaviors[layer.widget] = nil
    }
}
