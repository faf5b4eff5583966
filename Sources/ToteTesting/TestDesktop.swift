@_exported import Tote

/// A desktop with no display, for testing drags. It runs the same engine as the real host, on a clock of its own.
///
/// ```swift
/// let desktop = TestDesktop()
/// desktop.window.addSubview(source)
/// desktop.window.addSubview(destination)
/// desktop.drag(source).move(to: destination).drop()
/// try await desktop.settle()
/// ```
@MainActor public final class TestDesktop {
    /// Waiting took more than 20 real seconds.
    public struct Timeout: Error, CustomStringConvertible {
        /// What did not happen.
        public let description: String
    }

    private static let frameInterval: TimeInterval = 1 / 60
    /// An animation is surely over this long after its end.
    private static let animationMargin: TimeInterval = 0.01
    private static let patience = Duration.seconds(20)
    /// Other tests may hold the main queue for longer than that, so a wait also gets this many turns of it.
    private static let leastTurns = 1000
    /// A wait spins for this many turns of the main queue, and then sleeps between turns to let other threads work.
    private static let eagerTurns = 16
    private static let pauseBetweenTurns = Duration.microseconds(200)
    /// Completions hop to the main queue, and may start more loads there, so one quiet turn proves nothing.
    private static let quietTurnsNeeded = 4

    /// The window to put views in.
    public let window: Window
    /// Whether things take time to move. False acts as the desktop setting that turns animations off.
    public var animates: Bool {
        get { clock.animates }
        set { clock.animates = newValue }
    }

    package let engine: Engine
    package let host = TestHost()
    let heldLoads = HeldLoads()
    private let clock = TestClock()
    private var nextFinger = 0

    /// Makes a desktop with one empty window.
    public init(size: CGSize = CGSize(width: 800, height: 600)) {
        engine = Engine(clock: clock)
        window = Window(engine: engine, frame: CGRect(origin: .zero, size: size))
        window.dragHost = host
        window.pasteboard = Pasteboard()
        host.window = window
    }

    /// The progress that a slow drop is showing, if any. Cancelling it is pressing Cancel.
    public var shownProgress: Progress? { host.shownProgress.last }

    /// The failures that the user has been shown, oldest first.
    public var shownErrors: [String] { host.shownErrors }

    /// What a screen reader has been told, oldest first.
    public var announcements: [String] { host.announcements }

    /// Whether Ctrl is held, which forces a copy.
    public var isControlHeld: Bool {
        get { engine.forcesCopy }
        set { engine.forcesCopy = newValue }
    }

    /// Lets time pass, a frame at a time.
    public func advance(by interval: TimeInterval) {
        layOutLists(in: window)
        let end = clock.now + interval
        repeat {
            clock.advance(to: min(clock.now + Self.frameInterval, end))
            _ = window.renderFrame()
        } while clock.now < end
    }

    /// Lets the animations that are under way end.
    public func finishAnimations() { advance(by: Motion.duration + Self.animationMargin) }

    /// Waits for every drop's loads but those that are held, and then finishes the animations.
    public func settle() async throws {
        try await finishLoads()
        finishAnimations()
        try await finishLoads()
    }

    /// Waits for every drop's loads but those that are held. The clock stands still.
    public func finishLoads() async throws {
        var quietTurns = 0
        try await wait(for: "the loads to end") {
            quietTurns = hasOnlyHeldLoads ? quietTurns + 1 : 0
            return quietTurns >= Self.quietTurnsNeeded
        }
    }

    private var hasOnlyHeldLoads: Bool {
        let heldCount = heldLoads.count
        guard heldCount > 0 else { return engine.transfers.allSatisfy(\.isOnlyLent) }
        let runningCount = engine.transfers.reduce(0) { $0 + $1.gate.loadCount }
        return runningCount <= heldCount
    }

    /// Runs the main actor's other work until a condition holds. The clock stands still.
    public func wait(for what: String = "a condition", until condition: @MainActor () -> Bool) async throws {
        let deadline = ContinuousClock.now + Self.patience
        for turn in 0... {
            if condition() { return }
            let hasHadItsChance = turn >= Self.leastTurns && ContinuousClock.now >= deadline
            if hasHadItsChance { throw Timeout(description: "Timed out waiting for \(what).") }
            if turn > Self.eagerTurns { try await Task.sleep(for: Self.pauseBetweenTurns) }
            await withCheckedContinuation { next in DispatchQueue.main.async { next.resume() } }
        }
    }

    /// Presses on a view, in its middle unless a point of it is given. Nothing lifts until time passes or it moves.
    public func press(_ view: View, at point: CGPoint? = nil, with input: TestDrag.Input = .pointer) -> TestDrag {
        nextFinger += 1
        let contact: ContactID = input == .pointer ? .pointer : .touch(nextFinger)
        let drag = TestDrag(desktop: self, contact: contact, at: locate(point, in: view))
        engine.press(drag.contact, at: drag.point, in: window)
        return drag
    }

    /// Presses on a view and holds until it has lifted.
    public func lift(_ view: View, at point: CGPoint? = nil, with input: TestDrag.Input = .pointer) -> TestDrag {
        let drag = press(view, at: point, with: input)
        advance(by: engine.thresholds.holdDelay)
        finishAnimations()
        return drag
    }

    /// Lifts a view and starts to move it.
    public func drag(_ view: View, at point: CGPoint? = nil, with input: TestDrag.Input = .pointer) -> TestDrag {
        let drag = input == .pointer ? press(view, at: point) : lift(view, at: point, with: input)
        let slop = Thresholds().slop(for: drag.contact)
        return drag.move(by: CGPoint(x: slop, y: 0))
    }

    /// Taps a view with another finger, which adds its items to a drag. Returns whether it did.
    @discardableResult public func tap(_ view: View, at point: CGPoint? = nil) -> Bool {
        let countBefore = engine.drags.flatMap(\.items).count
        let finger = press(view, at: point, with: .finger)
        engine.release(finger.contact)
        return engine.drags.flatMap(\.items).count > countBefore
    }

    /// A point of a view, or else its middle, in the window's coordinates.
    func locate(_ point: CGPoint?, in view: View) -> CGPoint {
        layOutLists(in: window)
        return view.convert(point ?? view.bounds.midpoint, to: nil)
    }

    /// A toolkit lays out what comes on screen. Here nothing tells a list that it has been put in the window.
    private func layOutLists(in view: View) {
        (view as? ListView)?.layoutIfNeeded()
        for subview in view.subviews where !subview.isHidden { layOutLists(in: subview) }
    }
}
