import Tote

/// A pointer or finger that is down on a ``TestDesktop``.
@MainActor public final class TestDrag {
    /// What the user drags with.
    public enum Input: Sendable {
        /// The mouse. There is only one.
        case pointer
        /// A new finger.
        case finger
    }

    package let contact: ContactID
    private(set) var point: CGPoint
    private let desktop: TestDesktop

    init(desktop: TestDesktop, contact: ContactID, at point: CGPoint) {
        self.desktop = desktop
        self.contact = contact
        self.point = point
    }

    /// The session, while items are moving.
    public var session: (any DragSession)? { drag }

    /// What would happen if the user let go now.
    public var operation: DropOperation { drag?.operation ?? .cancel }

    package var drag: Drag? { desktop.engine.drag(for: contact) }

    /// Moves over a view: to its middle, unless a point of it is given.
    @discardableResult public func move(to view: View, at point: CGPoint? = nil) -> Self {
        move(by: desktop.locate(point, in: view).subtracting(self.point))
    }

    /// Moves by a distance.
    @discardableResult public func move(by distance: CGPoint) -> Self {
        point = point.adding(distance)
        desktop.engine.move(contact, to: point)
        return self
    }

    /// Lets go, and returns what came of it. The animations and loads have only begun.
    @discardableResult public func drop() -> DropOperation {
        let drag = drag
        desktop.engine.release(contact)
        return drag?.outcome ?? .cancel
    }

    /// Presses Escape.
    public func cancel() { desktop.engine.cancel(contact) }

    /// Lets go over another app, and returns the items as a Tote app there would see them.
    /// A restricted drag is cancelled instead, and gives none.
    public func dropInAnotherApp() async throws -> [ItemProvider] {
        guard let drag else { return [] }
        desktop.engine.forget(contact)
        drag.moveOutside(operation: .copy)
        guard drag.operation == .copy else {
            drag.release()
            return []
        }
        drag.dropOutside()
        defer { drag.didTransfer() }
        return try await ForeignDrag.cross(drag.items.map(\.sourceProvider))
    }
}
