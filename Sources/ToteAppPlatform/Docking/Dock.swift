import Foundation
internal import ToteGTKSupport

public enum ScreenEdge: String, CaseIterable, Codable, Sendable {
    case left, right
}

/// Keeps a window at an edge of the screen and above the others, and notices other apps' drags for it.
@MainActor public protocol Dock: AnyObject {
    var edge: ScreenEdge { get set }
    var onDragBegin: () -> Void { get set }
    /// The drag is over, or at least can no longer be seen.
    var onDragEnd: () -> Void { get set }

    /// Shows the window, and leaves the keyboard where it is.
    func showQuietly()
    /// Shows the window for the user to work in.
    func present()
}

/// The ways in which a program can learn of drags that are not over its windows.
public enum DockKind: Sendable {
    /// X11 tells of each drag. Mutter and KWin tell their Xwayland of Wayland's drags too.
    case x11
    /// A strip along the screen's edge notices a drag that touches it.
    case edgeStrip

    /// How far a docked window stays from the edge, in points.
    static let margin = 12
    /// Parts of the names that those compositors, and others made from them, give their window managers.
    private static let bridgingManagers = ["mutter", "gnome shell", "kwin"]

    /// It throws an error that says what this desktop lacks.
    @MainActor public static func ofThisDesktop() throws -> DockKind {
        let isWayland = ProcessInfo.processInfo.environment["WAYLAND_DISPLAY"]?.isEmpty == false
        guard isWayland else { return .x11 }
        let manager = X11Dock.windowManagerName()?.lowercased() ?? ""
        if bridgingManagers.contains(where: manager.contains) { return .x11 }
        guard LayerShell.isInstalled else {
            throw GLibError(
                tr(
                    error: """
                        on this desktop, noticing a drag needs the library gtk4-layer-shell, which is not installed \
                        (Debian: libgtk4-layer-shell0)
                        """))
        }
        return .edgeStrip
    }

    /// Calls `start`, which opens the display, in the way that this kind needs. The process may begin anew for that.
    @MainActor public func openDisplay(by start: () throws -> Void) throws {
        if self == .edgeStrip { try LayerShell.loadFirst() }
        // Programs that this one starts must not inherit the choice.
        let usersBackend = ProcessInfo.processInfo.environment["GDK_BACKEND"]
        defer { setEnvironment("GDK_BACKEND", to: usersBackend) }
        setEnvironment("GDK_BACKEND", to: self == .x11 ? "x11" : "wayland")
        try start()
        if self == .edgeStrip, !LayerShell.isSupported {
            throw GLibError(tr(error: "this compositor gives no sign of a drag, and lacks the layer-shell protocol"))
        }
    }

    /// Call it before the window has shown.
    @MainActor public func dock(_ window: AppWindow, at edge: ScreenEdge) -> any Dock {
        switch self {
        case .x11: X11Dock(window, edge: edge)
        case .edgeStrip: LayerDock(window, edge: edge)
        }
    }
}

/// Nil removes the variable.
func setEnvironment(_ name: String, to value: String?) {
    if let value { setenv(name, value, 1) } else { unsetenv(name) }
}
