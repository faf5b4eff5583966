import Foundation

/// The outermost view of a window, which has all the window's other views inside it.
///
/// You don't make windows of this type. Tote makes one for each window that holds a view, and ``View/window`` returns
/// it. Each has an undo manager of its own. Like every view, it belongs to the main actor.
public final class Window: View {
    /// A list inside a cell asks for its layout during that of the list around it, and must not wait a frame.
    private static let layoutRounds = 4

    package let clock: any HostClock
    package internal(set) weak var host: (any WindowHost)?
    let overlay: any WindowOverlay
    /// The feedback that the host draws over the views, by who shows it.
    package var marks: [ObjectIdentifier: Mark] = [:] { didSet { host?.setNeedsFrames() } }
    /// The view that takes undo and paste while no view has the focus.
    weak var standInForFocus: View?
    private var viewsToLayOut: Set<View> = []
    private var frameActions: [ObjectIdentifier: @MainActor () -> Bool] = [:]

    init(clock: any HostClock, overlay: any WindowOverlay, frame: CGRect) {
        self.clock = clock
        self.overlay = overlay
        super.init(frame: frame)
        undoManager = UndoManager()
    }

    override var managesOwnFocus: Bool { true }

    /// Advances what moves by itself, and returns whether another frame is needed.
    package func renderFrame() -> Bool {
        runFrameActions()
        for _ in 0..<Self.layoutRounds where !viewsToLayOut.isEmpty { layOutViews() }
        return !viewsToLayOut.isEmpty || !frameActions.isEmpty || overlay.isMoving(over: self)
    }

    /// Has the view laid out before the toolkit's own layout, which must not be disturbed once it has begun.
    func setNeedsLayout(_ view: View) {
        viewsToLayOut.insert(view)
        host?.setNeedsFrames()
    }

    /// Runs `action` on every frame until it returns false. Each owner has one action at a time.
    func eachFrame(for owner: ObjectIdentifier, _ action: @escaping @MainActor () -> Bool) {
        frameActions[owner] = action
        host?.setNeedsFrames()
    }

    private func layOutViews() {
        let due = exchange(&viewsToLayOut, with: [])
        for view in due {
            view.layOutIfDue()
            view.layOutBeforeFrame()
        }
    }

    private func runFrameActions() {
        let due = exchange(&frameActions, with: [:])
        for (owner, action) in due {
            let goesOn = action()
            let wasReplaced = frameActions[owner] != nil
            if goesOn, !wasReplaced { frameActions[owner] = action }
        }
    }
}

/// What is drawn over a window's views, and moves by itself.
@MainActor protocol WindowOverlay: AnyObject {
    /// Whether it needs another frame.
    func isMoving(over window: Window) -> Bool
}

/// What a host does for one of its windows.
@MainActor package protocol WindowHost: AnyObject {
    /// Asks for calls to `Window.renderFrame()` until it returns false.
    func setNeedsFrames()
    /// Tells a screen reader.
    func announce(_ text: String)
    /// The view that has the keyboard focus, or the nearest around the widget that has.
    var focus: View? { get set }
    /// Every view on screen, in reading order.
    var visibleViews: [View] { get }
}
