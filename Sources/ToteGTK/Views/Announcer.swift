import Tote
internal import ToteGTKSupport

/// Makes a screen reader speak.
@MainActor struct Announcer {
    private typealias Announce = @convention(c) (UnsafeMutableRawPointer, UnsafePointer<CChar>, Int32) -> Void

    /// In GTK from 4.14 on.
    private static let gtkAnnounce = dlsym(nil, "gtk_accessible_announce").map { unsafeBitCast($0, to: Announce.self) }
    private static let mediumPriority: Int32 = 1

    /// A window or a popover.
    let native: WidgetPointer

    func announce(_ text: String) {
        if let gtkAnnounce = Self.gtkAnnounce { return gtkAnnounce(raw(native), text, Self.mediumPriority) }
        // Older GTKs have no such event, but screen readers speak a new description of the focused widget.
        let focused = gtk_widget_get_root(native).flatMap(gtk_root_get_focus) ?? native
        var key = GTK_ACCESSIBLE_PROPERTY_DESCRIPTION
        withValue(text) { gtk_accessible_update_property_value(cast(focused), 1, &key, $0) }
        let widget = Ref(focused)
        Self.expiry[focused]?.cancel()
        Self.expiry[focused] = GLibClock.shared.after(3) {
            gtk_accessible_reset_property(cast(widget.pointer), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION)
            let tooltip = gtk_widget_get_tooltip_text(cast(widget.pointer)).map(String.init(cString:))
            if let tooltip {
                withValue(tooltip) { gtk_accessible_update_property_value(cast(widget.pointer), 1, &key, $0) }
            }
        }
    }

    private static let expiry = Attachment<Alarm>("tote-announcement")
}
