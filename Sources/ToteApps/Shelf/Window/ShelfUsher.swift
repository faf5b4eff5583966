import ToteAppPlatform

/// Shows and hides the shelf's window, as ``ShelfPresence`` says.
@MainActor final class ShelfUsher {
    /// A drop reaches the window a moment after the button has gone up.
    private static let pauseAfterDrag = Duration.milliseconds(500)
    /// A drag that has just left the window may be back at once.
    private static let pauseAfterHover = Duration.seconds(1.5)
    /// As long as a toast stays, with its Undo or its word of a failure.
    private static let pauseAfterEmptying = Duration.seconds(6)

    /// Nil unless the window comes by itself.
    let dock: (any Dock)?
    var isEmpty: () -> Bool = { true }
    var isReceiving: () -> Bool = { false }
    private let window: AppWindow
    private var presence = ShelfPresence.away(isDismissed: false)
    private var isDragUnderWay = false
    private var isDragOverWindow = false
    private var leaving: Task<Void, Never>?

    init(for window: AppWindow, dock: (any Dock)?) {
        self.window = window
        self.dock = dock
        guard let dock else { return }
        dock.onDragBegin = { [unowned self] in
            isDragUnderWay = true
            leaving?.cancel()
            handle(.dragBegan)
        }
        dock.onDragEnd = { [unowned self] in
            isDragUnderWay = false
            considerLeaving(after: Self.pauseAfterDrag)
        }
        window.onDragOver { [unowned self] isOver in
            if isOver { isDragOverWindow = true } else { dragDidLeave() }
        }
        // On X11 a drag that is dropped does not leave, so a drop or the free pointer must stand for that.
        window.onPointerEnter { [unowned self] in
            if isDragOverWindow { dragDidLeave() }
        }
    }

    func handle(_ event: ShelfPresence.Event) {
        if case .received = event { isDragOverWindow = false }
        presence = presence.after(event)
        switch (presence, event) {
        case (.away, _):
            window.isVisible = false
            isDragOverWindow = false
        case (.called, .call), (.called, .toggle):
            if let dock { dock.present() } else { window.raise() }
        default:
            dock?.showQuietly()
        }
    }

    /// Call it when the items have changed, or a drop has ended.
    func shelfDidChange() {
        if dock != nil, presence.isShown, isEmpty() { considerLeaving(after: Self.pauseAfterEmptying) }
    }

    private func dragDidLeave() {
        isDragOverWindow = false
        considerLeaving(after: Self.pauseAfterHover)
    }

    /// Whatever holds it up calls this again when it ends.
    private func considerLeaving(after pause: Duration) {
        leaving?.cancel()
        leaving = Task {
            try? await Task.sleep(for: pause)
            let isHeldUp = isDragUnderWay || isDragOverWindow || isReceiving()
            if !Task.isCancelled, !isHeldUp { handle(.fellQuiet(isEmpty: isEmpty())) }
        }
    }
}
