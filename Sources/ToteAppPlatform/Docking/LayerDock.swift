import ToteGTK
internal import ToteGTKSupport

/// Docks a window on a compositor such as sway, which tells a program only of the drags that touch it. So an unseen
/// strip lies along the edge of each monitor.
@MainActor final class LayerDock: Dock {
    private static let stripWidth = 2
    /// The corners stay free for windows' buttons.
    private static let stripMargin = 80
    /// From the strip, a drag gets this long to find the window.
    private static let patience = Duration.seconds(1.5)

    var edge: ScreenEdge { didSet { arrange() } }
    var onDragBegin: () -> Void = {}
    var onDragEnd: () -> Void = {}
    private let window: AppWindow
    private var strips: [AppWindow] = []
    private var waiting: Task<Void, Never>?

    init(_ window: AppWindow, edge: ScreenEdge) {
        self.window = window
        self.edge = edge
        // GTK commits nothing for a window that draws nothing.
        App.addStyle("window.strip { background: alpha(black, 0.01); box-shadow: none; border-radius: 0; }")
        LayerShell.adopt(window.pointer, named: "tote-shelf")
        // Sway would give it the keyboard on showing, so it asks only once the pointer has come without a drag.
        window.onPointerEnter { [pointer = window.pointer] in LayerShell.setKeyboardMode(.onDemand, of: pointer) }
        Monitor.onChange { [unowned self] in arrange() }
        arrange()
    }

    func showQuietly() {
        guard !window.isVisible else { return }
        LayerShell.setKeyboardMode(.none, of: window.pointer)
        window.isVisible = true
    }

    func present() {
        if !window.isVisible { LayerShell.put(window.pointer, on: nil) }
        LayerShell.setKeyboardMode(.onDemand, of: window.pointer)
        window.isVisible = true
    }

    private var side: LayerShell.Edge { edge == .left ? .left : .right }

    private func arrange() {
        LayerShell.anchor(window.pointer, margins: [side: DockKind.margin])
        for strip in strips { gtk_window_destroy(cast(strip.pointer)) }
        strips = Monitor.all.map(makeStrip)
    }

    private func makeStrip(on monitor: Monitor) -> AppWindow {
        let strip = AppWindow(title: tr("Edge of the Shelf"), width: Self.stripWidth, height: 1, adwaita: false)
        strip.styled("strip")
        LayerShell.adopt(strip.pointer, named: "tote-shelf-edge")
        LayerShell.put(strip.pointer, on: monitor)
        LayerShell.anchor(strip.pointer, margins: [side: 0, .top: Self.stripMargin, .bottom: Self.stripMargin])
        strip.onDragOver { [unowned self] isOver in
            if isOver { dragDidEnter(on: monitor) } else { dragDidLeave() }
        }
        strip.isVisible = true
        return strip
    }

    private func dragDidEnter(on monitor: Monitor) {
        waiting?.cancel()
        if !window.isVisible { LayerShell.put(window.pointer, on: monitor) }
        onDragBegin()
    }

    private func dragDidLeave() {
        waiting?.cancel()
        waiting = Task {
            try? await Task.sleep(for: Self.patience)
            if !Task.isCancelled { onDragEnd() }
        }
    }
}
