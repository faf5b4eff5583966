extension UndoManager {
    /// What a manager is doing, which decides where a registration goes.
    package enum Phase: Equatable, Sendable {
        case recording
        case undoing
        case redoing

        package enum Event: Sendable {
            case undo
            case redo
            case finishReplay
        }

        package func after(_ event: Event) -> Phase {
            switch (self, event) {
            case (.recording, .undo): .undoing
            case (.recording, .redo): .redoing
            case (_, .finishReplay): .recording
            // A handler can't start another undo or redo.
            case (.undoing, _), (.redoing, _): self
            }
        }
    }
}
