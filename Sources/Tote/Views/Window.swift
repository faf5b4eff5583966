import Foundation

/// The root of a tree of views. The host makes one for each of its windows that holds a view.
public final class Window: View {
    package enum Role { case source, destination }

    package let engine: Engine
    package weak var host: (any WindowHost)?
    /// Previews that are landing or flying home, back to front.
    package private(set) var sprites: [Sprite] = []
    package var marks: [ObjectIdentifier: Mark] = [:] { didSet { host?.setNeedsFrames() } }
    private var viewsToLayOut: Set<View> = []
    private var frameActions: [ObjectIdentifier: @MainActor () -> Bool] = [:]

    package init(engine: Engine, frame: CGRect = .zero) {
        self.engine = engine
        super.init(frame: frame)
        undoManager = UndoManager()
    }

    package var clock: any HostClock { engine.clock }

    /// The piles that this window draws, rather than the display server.
    package var piles: [Pile] { engine.drags.filter { $0.window === self && !$0.isSystemDrag }.map(\.pile) }

    /// Advances what moves by itself, and returns whether another frame is needed.
    package func renderFrame() -> Bool {
        for (owner, action) in exchange(&frameActions, with: [:]) where action() && frameActions[owner] == nil {
            frameActions[owner] = action
        }
        for view in exchange(&viewsToLayOut, with: []) { view.layOutBeforeFrame() }
        return !viewsToLayOut.isEmpty || !frameActions.isEmpty || !sprites.isEmpty || piles.contains(where: \.isMoving)
    }

    /// Lists change their cells before the toolkit's own layout, which must not be disturbed once it has begun.
    func setNeedsLayout(_ view: View) {
        viewsToLayOut.insert(view)
        host?.setNeedsFrames()
    }

    /// Runs `action` on every frame until it returns false. Each owner has one action at a time.
    func eachFrame(for owner: ObjectIdentifier, _ action: @escaping @MainActor () -> Bool) {
        frameActions[owner] = action
        host?.setNeedsFrames()
    }

    /// Shows sprites until their animation is over.
    func show(_ flying: [Sprite]) {
        sprites += flying
        host?.setNeedsFrames()
        clock.after(clock.animationDuration) { [self] in
            sprites.removeAll { sprite in flying.contains { $0 === sprite } }
            host?.setNeedsFrames()
        }
    }

    func interactions<Kind>(_ kind: Kind.Type, at point: CGPoint, for role: Role) -> [Kind] {
        (host?.views(at: point, for: role) ?? []).flatMap { $0.interactions.compactMap { $0 as? Kind } }
    }
}
