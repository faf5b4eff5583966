import Tote

/// A mouse button or a finger that is held down on a ``TestDesktop``, and the drag that it carries.
@MainActor public final class TestDrag {
    /// What the user drags with.
    ///
    /// It may be used from any thread.
    public enum Input: Sendable {
        /// The mouse, of which there is only one.
        case pointer
        /// A finger. Each press uses another one.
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

    /// The session, which is the object that describes the drag to its source. It is nil unless items are moving.
    public var session: (any DragSession)? { drag }

    /// The operation that would be performed if the user let go at this moment.
    public var operation: DropOperation { drag?.operation ?? .cancel }

    package var drag: Drag? { desktop.engine.drag(for: contact) }

    /// Moves the pointer or the finger over a view, in one step.
    ///
    /// - Parameters:
    ///   - view: A view in the desktop's window.
    ///   - point: A point in the view's own coordinates, or nil for its middle.
    /// - Returns: The drag itself, so that calls can be chained.
    @discardableResult public func move(to view: View, at point: CGPoint? = nil) -> Self {
        move(by: desktop.locate(point, in: view).subtracting(self.point))
    }

    /// Moves the pointer or the finger by a distance, in one step.
    ///
    /// - Parameter distance: The distance in points, with `x` to the right and `y` downwards.
    /// - Returns: The drag itself, so that calls can be chained.
    @discardableResult public func move(by distance: CGPoint) -> Self {
        point = point.adding(distance)
        desktop.engine.move(contact, to: point)
        return self
    }

    /// Lets go of the drag where it is.
    ///
    /// The drop's animations and loads have only begun when this returns. Call ``TestDesktop/settle()`` to wait for
    /// them.
    ///
    /// - Returns: The operation that came of the drop, which is `.cancel` if nothing was being dragged.
    @discardableResult public func drop() -> DropOperation {
        let drag = drag
        desktop.engine.release(contact)
        return drag?.outcome ?? .cancel
    }

    /// Cancels the drag, as pressing Escape does.
    public func cancel() { desktop.engine.cancel(contact) }

    /// Lets go of the drag over another Tote app.
    ///
    /// A drag that is restricted to its own app is cancelled instead.
    ///
    /// - Returns: The items as the other app sees them. The array is empty if the drag was cancelled or had not begun.
    /// - Throws: `ItemProviderError` if the description of the items can't be read.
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
