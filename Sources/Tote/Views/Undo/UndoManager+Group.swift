extension UndoManager {
    /// One registered way to reverse a change.
    struct Action {
        /// Later registrations have higher numbers.
        let number: Int
        /// It outlasts the target, whose steps are removed when it goes.
        let targetID: ObjectIdentifier
        weak var target: AnyObject?
        let run: @MainActor () -> Void
    }

    /// The actions of one step, oldest first.
    @MainActor final class Group {
        private struct Link {
            weak var step: OpenStep?
        }

        var name = ""
        var actions: [Action] = []
        /// The numbers of the actions in each group that was begun and ended inside this one, oldest first.
        private(set) var nested: [Range<Int>] = []
        /// Set when a part of a drop has been forgotten, so that the rest is not recorded.
        private(set) var isForgotten = false
        private var links: [Link] = []

        /// The drops that may still add to the group. There are several only if the app has grouped them.
        var steps: [OpenStep] { links.compactMap(\.step) }

        /// A drop can be undone while it loads, although it has changed nothing yet.
        var isUndoable: Bool { !actions.isEmpty || steps.contains(where: \.isLoading) }

        /// Whether it holds nothing, and nothing is on its way.
        var isVacant: Bool { actions.isEmpty && steps.isEmpty }

        /// The latest nested group, unless something has been registered since its end.
        var lastNested: Range<Int>? {
            guard let numbers = nested.last else { return nil }
            if let latest = actions.last, latest.number >= numbers.upperBound { return nil }
            return numbers
        }

        func add(_ step: OpenStep) { links.append(Link(step: step)) }

        func remove(_ step: OpenStep) { links.removeAll { $0.step === step } }

        /// The groups inside the new one count as a part of it from now on.
        func addNested(_ numbers: Range<Int>) {
            while let inner = nested.last, inner.lowerBound >= numbers.lowerBound { nested.removeLast() }
            nested.append(numbers)
        }

        /// Moves the actions of the latest nested group into a group of their own.
        func splitOffLastNested() -> Group {
            let numbers = nested.removeLast()
            let part = Group()
            part.name = name
            while let latest = actions.last, numbers.contains(latest.number) {
                part.actions.append(actions.removeLast())
            }
            part.actions.reverse()
            return part
        }

        func forget() {
            actions = []
            isForgotten = !steps.isEmpty
        }
    }
}
