import Tote
internal import ToteGTKSupport

/// Makes a screen reader speak.
@MainActor struct Announcer {
    private typealias Announce = @convention(c) (UnsafeMutableRawPointer, UnsafePointer<CChar>, Int32) -> Void

    /// In GTK from 4.14 on.
    private static let gtkAnnounce = dlsym(nil, "gtk_accessible_announce").map { unsafeBitCast($0, to: Announce.self) }
    private static let mediumPriority: Int32 = 1
    /// How long an announcement stays a widget's description.
    private static let lifetime: TimeInterval = 3
    private static let focusDelay: TimeInterval = 0.15
    private static let expiry = Attachment<Alarm>("tote-announcement")

    /// A window or a popover.
    let native: WidgetPointer

    func announce(_ text: String) {
        if let gtkAnnounce = Self.gtkAnnounce { return gtkAnnounce(raw(native), text, Self.mediumPriority) }
        let hasLostFocus = native.focusOfRoot.map { gtk_widget_get_mapped($0) == 0 } ?? false
        guard hasLostFocus else { return describeFocus(as: text) }
        // The focused widget has just been removed, as a moved row is, and the next frame finds another.
        _ = GLibClock.shared.after(Self.focusDelay) { [kept = Ref(native)] in
            Announcer(native: cast(kept.pointer)).describeFocus(as: text)
        }
    }

    /// Older GTKs have no event for announcements, but screen readers speak a new description of the focused widget.
    private func describeFocus(as text: String) {
        let focused = native.focusOfRoot ?? native
        Self.describe(focused, as: text)
        let kept = Ref(focused)
        Self.expiry[focused]?.cancel()
        Self.expiry[focused] = GLibClock.shared.after(Self.lifetime) { Self.restoreDescription(of: cast(kept.pointer)) }
    }

    private static func describe(_ widget: WidgetPointer, as text: String) {
        var key = GTK_ACCESSIBLE_PROPERTY_DESCRIPTION
        withValue(text) { gtk_accessible_update_property_value(cast(widget), 1, &key, $0) }
    }

    private static func restoreDescription(of widget: WidgetPointer) {
        gtk_accessible_reset_property(cast(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION)
        if let tooltip = widget.tooltip { describe(widget, as: tooltip) }
    }
}
