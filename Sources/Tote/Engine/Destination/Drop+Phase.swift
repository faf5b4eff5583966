extension Drop {
    /// A destination's proposal, with the operation that it comes to in this drag.
    package struct Answer: Equatable, Sendable {
        /// What holds until a destination has answered.
        package static let refusal = Answer(operation: .cancel)

        package let operation: DropOperation
        let isPrecise: Bool
        let prefersFullSizePreview: Bool

        package init(operation: DropOperation, isPrecise: Bool = false, prefersFullSizePreview: Bool = false) {
            self.operation = operation
            self.isPrecise = isPrecise
            self.prefersFullSizePreview = prefersFullSizePreview
        }
    }

    /// The destination that a drag is over, and its latest answer.
    package struct Hover {
        let destination: DropInteraction
        let answer: Answer
    }

    /// How far a drop has come. The hover is nil while the drag is over no destination.
    package enum Phase {
        /// Between two moves.
        case resting(Hover?)
        /// The delegates are being asked about a move, and nothing may ask them again meanwhile.
        case asking(Hover?)
        /// The drag is over, but its destination is still entered, and may yet be exited.
        case closing(Hover)
        /// The last answer stays, for the app's code that runs during the drop and after it.
        case over(Answer)

        package enum Event {
            case beginAsking
            case enter(DropInteraction)
            case answer(Answer)
            case endAsking
            /// The drag leaves its destination, whose answer then no longer holds.
            case exit
            /// The user lets go, or the drag is cancelled.
            case close
            /// The destination of a drag that is over is let go.
            case finishClosing
        }

        package func after(_ event: Event) -> Phase {
            switch (self, event) {
            case (.resting(let hover), .beginAsking): .asking(hover)
            case (.asking(nil), .enter(let destination)): .asking(Hover(destination: destination, answer: .refusal))
            case (.asking(let hover?), .answer(let new)): .asking(Hover(destination: hover.destination, answer: new))
            case (.asking(let hover), .endAsking): .resting(hover)
            case (.resting, .exit): .resting(nil)
            case (.asking, .exit): .asking(nil)
            case (.closing, .exit): .over(.refusal)
            case (.resting(let hover?), .close), (.asking(let hover?), .close): .closing(hover)
            case (.resting(nil), .close), (.asking(nil), .close): .over(.refusal)
            case (.closing(let hover), .finishClosing): .over(hover.answer)
            // A delegate may end the drag while it is being asked, and its answer then comes too late.
            default: self
            }
        }

        package var destination: DropInteraction? {
            switch self {
            case .resting(let hover), .asking(let hover): hover?.destination
            case .closing(let hover): hover.destination
            case .over: nil
            }
        }

        package var answer: Answer {
            switch self {
            case .resting(let hover), .asking(let hover): hover?.answer ?? .refusal
            case .closing(let hover): hover.answer
            case .over(let answer): answer
            }
        }

        package var isAsking: Bool {
            if case .asking = self { return true }
            return false
        }

        package var isOver: Bool {
            switch self {
            case .resting, .asking: false
            case .closing, .over: true
            }
        }
    }
}
