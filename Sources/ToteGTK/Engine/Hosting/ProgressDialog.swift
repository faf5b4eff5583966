import Tote
internal import ToteBase
internal import ToteGTKSupport

/// Modal progress for a slow drop.
@MainActor final class ProgressDialog {
    private static let refreshInterval: TimeInterval = 0.1

    private let dialog = Ref(gtk_window_new())
    private let bar: WidgetPointer = gtk_progress_bar_new()
    private let progress: Progress
    private var refresh: Alarm?

    private var window: UnsafeMutablePointer<GtkWindow> { cast(dialog.pointer) }

    init(_ progress: Progress, over widget: WidgetPointer) {
        self.progress = progress
        hideTitleBar()
        gtk_window_set_child(window, makeContent())
        // Translators: Dropped items are on their way from another app.
        gtk_window_set_title(window, tr("Receiving…"))
        gtk_window_set_default_size(window, 300, -1)
        gtk_window_set_resizable(window, 0)
        gtk_window_set_modal(window, 1)
        if let root = gtk_widget_get_root(widget), isInstance(root, of: gtk_window_get_type()) {
            gtk_window_set_transient_for(window, cast(root))
        }
        cancelInsteadOfClosing()
        gtk_window_present(window)
        update()
    }

    func close() {
        refresh.take()?.cancel()
        gtk_window_destroy(window)
    }

    private func hideTitleBar() {
        let empty: WidgetPointer = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)
        gtk_widget_set_visible(empty, 0)
        gtk_window_set_titlebar(window, empty)
    }

    private func makeContent() -> WidgetPointer {
        let title: WidgetPointer = gtk_label_new(tr("Receiving…"))
        gtk_widget_add_css_class(title, "heading")
        let cancel: WidgetPointer = gtk_button_new_with_label(tr("Cancel"))
        connect(cancel, "clicked") { [progress] _ in progress.cancel() }
        let box: WidgetPointer = gtk_box_new(GTK_ORIENTATION_VERTICAL, 16)
        for side in ["top", "bottom", "start", "end"] { setProperty("margin-\(side)", of: box, to: 24) }
        for child in [title, bar, cancel] { gtk_box_append(cast(box), child) }
        return box
    }

    /// The engine closes the dialog once the cancel has taken effect.
    private func cancelInsteadOfClosing() {
        connect(window, "close-request") { [progress] signal in
            progress.cancel()
            signal.reply(true)
        }
        let escape = gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Escape"), gtk_named_action_new("window.close"))
        let shortcuts: OpaquePointer = gtk_shortcut_controller_new()
        gtk_shortcut_controller_add_shortcut(shortcuts, escape)
        gtk_widget_add_controller(cast(window), shortcuts)
    }

    private func update() {
        let fraction = progress.fractionCompleted
        if fraction > 0 {
            gtk_progress_bar_set_fraction(cast(bar), fraction)
        } else {
            gtk_progress_bar_pulse(cast(bar))
        }
        refresh = GLibClock.shared.after(Self.refreshInterval) { [weak self] in self?.update() }
    }
}
