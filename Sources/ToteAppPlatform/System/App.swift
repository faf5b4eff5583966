internal import CToteAdwaita
@_exported import ToteFiles
import ToteGTK
internal import ToteGTKSupport

/// The process's life with GTK.
@MainActor public enum App {
    /// Nil until the app is told to quit.
    private static var status: Int32?

    /// Takes the user's locale, as GTK would, and finds the catalogues beside the program. Call it before any `tr`.
    public static func useUsersLanguage() {
        setlocale(LC_ALL, "")
        Translation.bind(toPrefix: executable.parent.parent)
    }

    /// Opens the display. `adwaita` costs start-up time, so the terminal commands go without.
    public static func start(id: String, idOnWayland: String? = nil, name: String, adwaita: Bool) throws {
        g_set_prgname(id)
        g_set_application_name(name)
        guard gtk_init_check() != 0 else {
            throw GLibError(tr(error: "cannot open a display: neither WAYLAND_DISPLAY nor DISPLAY leads to one"))
        }
        if let idOnWayland, !isOnX11 { g_set_prgname(idOnWayland) }
        if adwaita { adw_init() }
        gtk_window_set_default_icon_name(id)
        Desktop.attach()
    }

    /// Ask only once the display is open.
    static var isOnX11: Bool {
        gdk_display_get_default().map { isInstance($0, of: gdk_x11_display_get_type()) } == true
    }

    public static func addStyle(_ css: String) {
        let provider = Ref(taking: gtk_css_provider_new())
        gtk_css_provider_load_from_data(cast(provider.pointer), css, -1)
        gtk_style_context_add_provider_for_display(
            gdk_display_get_default(), cast(provider.pointer), guint(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION))
    }

    /// Runs until ``quit(status:)``. `program` is never released, since widgets and timers may call it to the end.
    public static func run(_ program: AnyObject) -> Int32 {
        _ = Unmanaged.passRetained(program)
        while status == nil { g_main_context_iteration(nil, 1) }
        // The other app must hear that its drop is finished.
        gdk_display_sync(gdk_display_get_default())
        return status ?? 0
    }

    /// Runs `work` to its end, for a command that has no window.
    public static func runWithoutDisplay<Value>(_ work: @escaping @MainActor () async throws -> Value) throws -> Value {
        var result: Result<Value, any Error>?
        Task {
            do {
                result = .success(try await work())
            } catch {
                result = .failure(error)
            }
        }
        while true {
            if let result { return try result.get() }
            _ = RunLoop.main.run(mode: .default, before: .distantFuture)
        }
    }

    /// The program's own file, whatever link it was called by.
    public static let executable: FilePath = {
        let link = FilePath("/proc/self/exe")
        return link.resolved ?? link
    }()

    /// The first status that is given counts.
    public static func quit(status: Int32 = 0) {
        if self.status == nil { self.status = status }
        g_main_context_wakeup(nil)
    }

    /// Runs `action` from the main loop on SIGTERM, SIGINT and SIGHUP.
    public static func onTermination(_ action: @escaping () -> Void) {
        let callback: GSourceFunc = { data in
            if let data {
                let action = UserData<() -> Void>.peek(data)
                action()
            }
            let runsAgain = false
            return flag(runsAgain)
        }
        for signal in [SIGTERM, SIGINT, SIGHUP] {
            g_unix_signal_add(signal, callback, UserData.retain(action))
        }
    }

    /// Shows a file in the user's file manager, selected if that can be asked for.
    public static func reveal(_ file: FilePath) async throws {
        try file.requireExistence()
        do {
            try await askFileManager(toShow: file)
        } catch {
            try open(file.parent.url)
        }
    }

    private static func askFileManager(toShow file: FilePath) async throws {
        guard let connection = try checked({ g_bus_get_sync(G_BUS_TYPE_SESSION, nil, $0) }) else { return }
        let bus = Ref(taking: connection)
        let service = "org.freedesktop.FileManager1"
        let files = withCStrings([file.uri]) { g_variant_new_strv($0, -1) }
        let startupID = g_variant_new_string("")
        let usualTimeout: Int32 = -1
        let reply = try await awaitGIO {
            g_dbus_connection_call(
                cast(bus.pointer), service, "/org/freedesktop/FileManager1", service, "ShowItems",
                g_variant_new_tuple([files, startupID], 2), nil, GDBusCallFlags(rawValue: 0), usualTimeout, $0, $1, $2)
        } finish: {
            g_dbus_connection_call_finish(cast(bus.pointer), $0, $1)
        }
        g_variant_unref(reply)
    }

    /// Opens a file or link in the user's app for it.
    public static func open(_ url: URL) throws {
        try checked { g_app_info_launch_default_for_uri(url.absoluteString, nil, $0) }
    }
}
