import Tote
internal import ToteGTKSupport

extension Thresholds {
    /// As the user has set them for all GTK apps.
    @MainActor init(of widget: WidgetPointer) {
        self.init()
        let settings: OpaquePointer = gtk_widget_get_settings(widget)
        let holdMilliseconds: Int = property("gtk-long-press-time", of: settings)
        let pixels: Int = property("gtk-dnd-drag-threshold", of: settings)
        holdDelay = TimeInterval(holdMilliseconds) / 1000
        pointerSlop = CGFloat(pixels)
    }
}
