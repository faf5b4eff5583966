import Foundation
internal import ToteGTKSupport

/// The library gtk4-layer-shell, which is found at run time, since Debian 12 does not have it.
@MainActor enum LayerShell {
    enum Edge: Int32, CaseIterable { case left, right, top, bottom }

    enum KeyboardMode: Int32 {
        case none = 0
        case onDemand = 2
    }

    private static let libraryName = "libgtk4-layer-shell.so.0"
    /// Holds the user's own `LD_PRELOAD` while the process begins anew.
    private static let restartMark = "TOTE_USERS_PRELOAD"
    private static let overlayLayer: Int32 = 3
    private static let library = dlopen(libraryName, RTLD_LAZY)

    static var isInstalled: Bool { library != nil }

    /// Ask only once the display is open.
    static var isSupported: Bool {
        let ask: @convention(c) () -> gboolean = function("gtk_layer_is_supported")
        return ask() != 0
    }

    /// The library works by taking libwayland's calls, so it must be loaded before that, when the process begins.
    static func loadFirst() throws {
        let environment = ProcessInfo.processInfo.environment
        if let users = environment[restartMark] {
            setEnvironment(restartMark, to: nil)
            setEnvironment("LD_PRELOAD", to: users.isEmpty ? nil : users)
            return
        }
        let users = environment["LD_PRELOAD"] ?? ""
        setEnvironment(restartMark, to: users)
        setEnvironment("LD_PRELOAD", to: "\(libraryName) \(users)")
        execv(App.executable.cString, CommandLine.unsafeArgv)
        throw App.executable.failure()
    }

    /// Puts a window that has not shown yet above all others.
    static func adopt(_ window: WidgetPointer, named name: String) {
        let adopt: @convention(c) (gpointer) -> Void = function("gtk_layer_init_for_window")
        let setName: @convention(c) (gpointer, UnsafePointer<CChar>) -> Void = function("gtk_layer_set_namespace")
        let setLayer: @convention(c) (gpointer, Int32) -> Void = function("gtk_layer_set_layer")
        adopt(window)
        setName(window, name)
        setLayer(window, overlayLayer)
    }

    /// Ties the window to the edges that have a margin, and to no others.
    static func anchor(_ window: WidgetPointer, margins: [Edge: Int]) {
        let setAnchor: @convention(c) (gpointer, Int32, gboolean) -> Void = function("gtk_layer_set_anchor")
        let setMargin: @convention(c) (gpointer, Int32, Int32) -> Void = function("gtk_layer_set_margin")
        for edge in Edge.allCases {
            setAnchor(window, edge.rawValue, flag(margins[edge] != nil))
            setMargin(window, edge.rawValue, Int32(margins[edge] ?? 0))
        }
    }

    /// With nil, the compositor chooses.
    static func put(_ window: WidgetPointer, on monitor: Monitor?) {
        let setMonitor: @convention(c) (gpointer, OpaquePointer?) -> Void = function("gtk_layer_set_monitor")
        setMonitor(window, monitor?.pointer)
    }

    static func setKeyboardMode(_ mode: KeyboardMode, of window: WidgetPointer) {
        let setMode: @convention(c) (gpointer, Int32) -> Void = function("gtk_layer_set_keyboard_mode")
        setMode(window, mode.rawValue)
    }

    private static func function<Function>(_ name: String) -> Function {
        unsafeBitCast(dlsym(library, name), to: Function.self)
    }
}
