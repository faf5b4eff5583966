import Tote
internal import ToteGTKSupport

/// Keeps `Theme.isDark` true of the desktop.
@MainActor enum ThemeWatch {
    private static var isWatching = false

    /// It does nothing until the display is open.
    static func start() {
        guard !isWatching, let settings = gtk_settings_get_default() else { return }
        isWatching = true
        for name in ["gtk-theme-name", "gtk-application-prefer-dark-theme"] {
            connect(settings, "notify::\(name)", after: true) { _ in update() }
        }
        update()
    }

    /// A theme can be chosen in many ways, so its colour is asked for, and not its name.
    private static func update() {
        let label = Ref(gtk_label_new(nil)!)
        let probe: WidgetPointer = cast(label.pointer)
        guard let paper = probe.themeColor("window_bg_color", "theme_bg_color") else { return }
        Theme.isDark = (paper.red + paper.green + paper.blue) / 3 < 0.5
    }
}
