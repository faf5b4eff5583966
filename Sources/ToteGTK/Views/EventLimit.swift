import Tote
internal import ToteGTKSupport

/// From GTK 4.18 on, a dialog that lies inside its window keeps its events from the window's controllers.
@MainActor enum EventLimit {
    private typealias Getter = @convention(c) (UnsafeMutableRawPointer) -> gboolean

    private static let getter = dlsym(nil, "gtk_widget_get_limit_events").map { unsafeBitCast($0, to: Getter.self) }

    static func isSet(on widget: WidgetPointer) -> Bool { getter.map { $0(raw(widget)) != 0 } ?? false }

    /// Lets a window's controller see into such dialogs. It then sees its popovers' events too, and must leave those.
    static func lift(for controller: OpaquePointer) {
        gtk_event_controller_set_propagation_limit(controller, GTK_LIMIT_NONE)
    }
}
