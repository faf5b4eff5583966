internal import ToteGTKSupport

/// GTK's targets hold on to a drop until its leave comes, and ignore the next drop, so a window gets new ones. KWin 5.27
/// and 6.3 send no leave after a drop. On X11 it comes with the next drag, and is lost if the window has hidden since.
@MainActor enum StaleDropTargets {
    private static let rootWindowFormat = "application/x-rootwindow-drop"

    static func replace(around receiver: DropReceiver) {
        receiver.replaceTarget()
        let native = receiver.native
        for target in native.widget.controllers(of: gtk_drop_target_async_get_type()) {
            guard let formats = gtk_drop_target_async_get_formats(cast(target.pointer)),
                ContentProvider.names(in: formats) == [rootWindowFormat]
            else { continue }
            gtk_widget_add_controller(native.widget, makeRootWindowTarget(for: formats))
            gtk_widget_remove_controller(native.widget, cast(target.pointer))
        }
    }

    /// For the targets of widgets, such as a text view's, that saw the drag but not its drop.
    static func reset(under point: CGPoint, in native: NativeWindow) {
        let targets = native.widgets(at: point).flatMap { $0.controllers(of: gtk_drop_target_get_type()) }
        for target in targets { gtk_drop_target_reject(cast(target.pointer)) }
    }

    /// Every `GtkWindow` has one, by which a tab that is let go over it becomes a window. A stale one prints warnings.
    private static func makeRootWindowTarget(for formats: OpaquePointer) -> OpaquePointer {
        let target: OpaquePointer = gtk_drop_target_async_new(gdk_content_formats_ref(formats), GDK_ACTION_MOVE)
        connect(target, "drop") { signal in
            gdk_drop_finish(signal.pointer(1).map(OpaquePointer.init), GDK_ACTION_MOVE)
            signal.reply(true)
        }
        return target
    }
}
