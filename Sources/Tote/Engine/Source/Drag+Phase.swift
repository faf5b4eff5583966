extension Drag {
    /// How far a drag has come.
    package enum Phase: Equatable, Sendable {
        /// The items are rising, and the contact has yet to move.
        case lifting
        /// It is moving over this app.
        case inside
        /// It is moving over another app, which would perform the operation, or over nothing.
        case outside(DropOperation)
        /// The contact ended before it moved, so no session ever began.
        case lowered
        case ended(DropOperation)

        package enum Event: Sendable {
            case begin
            case moveInside
            case moveOutside(DropOperation)
            case lower
            case end(DropOperation)
        }

        package func after(_ event: Event) -> Phase {
            switch (self, event) {
            case (.lifting, .begin): .inside
            case (.lifting, .lower): .lowered
            case (.outside, .moveInside): .inside
            case (.inside, .moveOutside(let operation)), (.outside, .moveOutside(let operation)): .outside(operation)
            case (.inside, .end(let operation)), (.outside, .end(let operation)): .ended(operation)
            // Events can come late or twice, since any delegate may end the drag from inside its callback.
            default: self
            }
        }

        package var isMoving: Bool {
            switch self {
            case .inside, .outside: true
            case .lifting, .lowered, .ended: false
            }
        }

        package var isOver: Bool {
            switch self {
            case .lowered, .ended: true
            case .lifting, .inside, .outside: false
            }
        }
    }
}
