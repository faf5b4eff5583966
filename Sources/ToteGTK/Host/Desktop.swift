@_exported import Tote
internal import ToteBase
internal import ToteGTKSupport

/// The functions that connect Tote to GTK and run a simple app.
///
/// Call them on the main thread. A call from another thread ends the program.
@MainActor public enum Desktop {
    /// Nil on any other backend of GDK, where drags stay in their windows. Ask only once the display is open.
    static let server: (any DisplayServer)? = {
        guard let display = gdk_display_get_default() else { return nil }
        return X11Display(display) ?? WaylandDisplay(display)
    }()
    private static var isAttached = false

    /// Makes main-actor tasks and timers run under GLib's main loop, and lets items convert pictures and zip folders.
    ///
    /// Tote calls it when the first view gets a widget. Call it yourself only if you need these things sooner. Calling
    /// it again does no harm.
    public static func attach() {
        MainLoop.requireMainThread("Desktop.attach")
        attachAsGuest()
        MainLoop.join()
    }

    /// All that Tote itself needs. A program in another language has no use for Foundation's run loop, which replaces
    /// GLib's poll function and wakes it now and then.
    static func attachAsGuest() {
        // The display may not have been open at the first call.
        ThemeWatch.start()
        guard !isAttached else { return }
        isAttached = true
        WidgetBacking.factory = DesktopFactory()
        MainLoop.joinMainQueue()
        Pasteboard.general.host = GDKPasteboard { server }
        TransferServices.gdk.install()
        Task { await FileTransferPortal.discover() }
    }

    /// Shows a view in a window, and returns when the window is closed.
    ///
    /// This is for programs that have no GTK code of their own. It runs GLib's main loop until then. Don't call it from
    /// a block of `DispatchQueue.main`, since drops would wait for that block. If no display can be opened, the program
    /// prints a message and exits with status 1.
    ///
    /// - Parameters:
    ///   - title: The title of the window.
    ///   - size: The size that the window starts with, in points.
    ///   - content: Makes the view that fills the window. It is called once on the main actor, after GTK has started
    ///     and before the window shows.
    public static func run(title: String, size: CGSize = CGSize(width: 480, height: 480), content: () -> View) {
        let window = makeWindow(title: title, size: size)
        gtk_window_set_child(cast(window), content().widget)
        runUntilClosed(window)
    }

    /// Shows a controller's view in a window, and returns when the window is closed.
    ///
    /// It runs GLib's main loop until then. Don't call it from a block of `DispatchQueue.main`, since drops would wait
    /// for that block. If no display can be opened, the program prints a message and exits with status 1.
    ///
    /// - Parameters:
    ///   - controller: The controller, whose title and buttons show in the header bar.
    ///   - size: The size that the window starts with, in points.
    public static func run(_ controller: ViewController, size: CGSize = CGSize(width: 480, height: 480)) {
        let window = makeWindow(title: controller.title ?? ProcessInfo.processInfo.processName, size: size)
        let header = HeaderBar(of: window, showing: controller.navigationItem)
        controller.expectedSize = size
        gtk_window_set_child(cast(window), controller.view.widget)
        withExtendedLifetime(header) { runUntilClosed(window) }
    }

    private static func makeWindow(title: String, size: CGSize) -> WidgetPointer {
        MainLoop.requireMainThread("Desktop.run")
        guard gtk_init_check() != 0 else {
            FileHandle.standardError.write(Data((tr(error: "{1}: cannot open a display", title) + "\n").utf8))
            exit(1)
        }
        attach()
        let window: WidgetPointer = gtk_window_new()
        gtk_window_set_title(cast(window), title)
        gtk_window_set_default_size(cast(window), Int32(size.width), Int32(size.height))
        return window
    }

    private static func runUntilClosed(_ window: WidgetPointer) {
        var isOpen = true
        connect(window, "unrealize") { _ in isOpen = false }
        gtk_window_present(cast(window))
        warnIfMainQueueIsBlocked()
        while isOpen { g_main_context_iteration(nil, 1) }
    }

    /// Says why nothing will arrive, if the caller is a block of the main queue and is about to run a loop.
    private static func warnIfMainQueueIsBlocked() {
        let warning = schedule(after: 5, priority: G_PRIORITY_LOW) {
            tote_warn(
                "Desktop.run was called from a block of the main queue, which stops all drops. Call it from main.")
        }
        DispatchQueue.main.async {
            if let source = g_main_context_find_source_by_id(nil, warning) { g_source_destroy(source) }
        }
    }
}
