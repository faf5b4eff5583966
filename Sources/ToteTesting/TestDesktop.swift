@_exported import Tote

/// A desktop with no display, on which a test performs drags.
///
/// ```swift
/// let source = View(frame: CGRect(x: 0, y: 0, width: 100, height: 100)).draggable("Hello")
/// let destination = View(frame: CGRect(x: 200, y: 0, width: 100, height: 100))
/// destination.dropDestination(for: String.self) { texts, _ in texts == ["Hello"] }
///
/// let desktop = TestDesktop()
/// desktop.window.addSubview(source)
/// desktop.window.addSubview(destination)
/// desktop.drag(source).move(to: destination).drop()
/// try await desktop.settle()
/// ```
///
/// It runs the same drag engine as a real desktop. Its clock stands still until the test advances it.
@MainActor public final class TestDesktop {
    /// The error of a wait that has taken more than 20 real seconds.
    ///
    /// It may be used from any thread.
    public struct Timeout: Error, CustomStringConvertible {
        /// A sentence that says what the test was waiting for.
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

    /// The desktop's one window, to which the test adds its views.
    public let window: Window
    /// Whether animations take time. Setting it to false acts like the desktop setting that turns animations off.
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
    ///
    /// - Parameter size: The size of the window, in points.
    public init(size: CGSize = CGSize(width: 800, height: 600)) {
        engine = Engine(clock: clock)
        window = Window(engine: engine, frame: CGRect(origin: .zero, size: size))
        window.dragHost = host
        window.pasteboard = Pasteboard()
        host.window = window
    }

    /// The progress that a slow drop is showing, or nil if none shows. Cancelling it acts like pressing Cancel.
    public var shownProgress: Progress? { host.shownProgress.last }

    /// The messages of the failures that the user has been shown, oldest first.
    public var shownErrors: [String] { host.shownErrors }

    /// The messages that a screen reader has been given, oldest first.
    public var announcements: [String] { host.announcements }

    /// Whether Ctrl is held, which forces a copy.
    public var isControlHeld: Bool {
        get { engine.forcesCopy }
        set { engine.forcesCopy = newValue }
    }

    /// Advances the desktop's clock one frame at a time, and runs the timers and animations that fall due.
    ///
    /// It does not wait for loads, which run in real time.
    ///
    /// - Parameter interval: The time to pass, in seconds. With zero, one frame is drawn and no time passes.
    public func advance(by interval: TimeInterval) {
        layOutLists(in: window)
        let end = clock.now + interval
        repeat {
            clock.advance(to: min(clock.now + Self.frameInterval, end))
            _ = window.renderFrame()
        } while clock.now < end
    }

    /// Advances the clock far enough for the animations that are under way to end.
    public func finishAnimations() { advance(by: Motion.duration + Self.animationMargin) }

    /// Waits for the loads of every drop, and then finishes the animations.
    ///
    /// It does not wait for the loads of a ``HeldItem``.
    ///
    /// - Throws: ``Timeout`` if the loads have not ended after 20 real seconds, or `CancellationError` if the task is
    ///   cancelled.
    public func settle() async throws {
        try await finishLoads()
        finishAnimations()
        try await finishLoads()
    }

    /// Waits for the loads of every drop, while the desktop's clock stands still.
    ///
    /// It does not wait for the loads of a ``HeldItem``.
    ///
    /// - Throws: ``Timeout`` if the loads have not ended after 20 real seconds, or `CancellationError` if the task is
    ///   cancelled.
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

    /// Lets the main actor do its other work until a condition holds, while the desktop's clock stands still.
    ///
    /// - Parameters:
    ///   - what: What you are waiting for, in words that complete the message “Timed out waiting for …”.
    ///   - condition: Called on the main actor, at once and then after each turn of the main queue, until it returns
    ///     true.
    /// - Throws: ``Timeout`` if the condition does not hold after 20 real seconds, or `CancellationError` if the task
    ///   is cancelled.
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

    /// Presses on a view, and keeps the button or the finger down.
    ///
    /// Nothing is picked up until time passes or the press moves.
    ///
    /// - Parameters:
    ///   - view: A view in the desktop's window.
    ///   - point: A point in the view's own coordinates, or nil for its middle.
    ///   - input: Whether the mouse or another finger is used.
    /// - Returns: The press, which you can go on to move, drop or cancel.
    public func press(_ view: View, at point: CGPoint? = nil, with input: TestDrag.Input = .pointer) -> TestDrag {
        nextFinger += 1
        let contact: ContactID = input == .pointer ? .pointer : .touch(nextFinger)
        let drag = TestDrag(desktop: self, contact: contact, at: locate(point, in: view))
        engine.press(drag.contact, at: drag.point, in: window)
        return drag
    }

    /// Presses on a view and holds still until it has lifted, which means that its items are picked up.
    ///
    /// - Parameters:
    ///   - view: A view in the desktop's window.
    ///   - point: A point in the view's own coordinates, or nil for its middle.
    ///   - input: Whether the mouse or another finger is used.
    /// - Returns: The press, which you can go on to move, drop or cancel.
    public func lift(_ view: View, at point: CGPoint? = nil, with input: TestDrag.Input = .pointer) -> TestDrag {
        let drag = press(view, at: point, with: input)
        advance(by: engine.thresholds.holdDelay)
        finishAnimations()
        return drag
    }

    /// Picks up a view's items, and moves them a few points so that the drag begins.
    ///
    /// - Parameters:
    ///   - view: A view in the desktop's window.
    ///   - point: A point in the view's own coordinates, or nil for its middle.
    ///   - input: Whether the mouse or another finger is used. A finger first holds still, which advances the clock.
    /// - Returns: The drag, which you can go on to move, drop or cancel.
    public func drag(_ view: View, at point: CGPoint? = nil, with input: TestDrag.Input = .pointer) -> TestDrag {
        let drag = input == .pointer ? press(view, at: point) : lift(view, at: point, with: input)
        let slop = Thresholds().slop(for: drag.contact)
        return drag.move(by: CGPoint(x: slop, y: 0))
    }

    /// Taps a view with another finger, which adds the view's items to a drag that is under way.
    ///
    /// - Parameters:
    ///   - view: A view in the desktop's window.
    ///   - point: A point in the view's own coordinates, or nil for its middle.
    /// - Returns: Whether a drag has gained any items.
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
