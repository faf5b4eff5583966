/// Lets a few jobs run at a time. Urgent ones go first, and one that is cancelled while it waits gives up at once.
@MainActor final class WorkLimit {
    @MainActor private final class Waiter {
        var continuation: CheckedContinuation<Bool, Never>?

        /// Returns false if it has been answered already.
        @discardableResult func answer(hasTurn: Bool) -> Bool {
            guard let waiting = exchange(&continuation, with: nil) else { return false }
            waiting.resume(returning: hasTurn)
            return true
        }
    }

    private var freeTurns: Int
    /// Slices, since thousands may wait and a slice gives up its first element at no cost.
    private var urgent: ArraySlice<Waiter> = []
    private var patient: ArraySlice<Waiter> = []

    init(_ count: Int) { freeTurns = count }

    func run<Value>(isUrgent: Bool = false, _ job: @MainActor () async throws -> Value) async throws -> Value {
        let hasTurn = await takeTurn(isUrgent: isUrgent)
        guard hasTurn else { throw CancellationError() }
        defer { passTurnOn() }
        try Task.checkCancellation()
        return try await job()
    }

    private func takeTurn(isUrgent: Bool) async -> Bool {
        if freeTurns > 0 {
            freeTurns -= 1
            return true
        }
        let waiter = Waiter()
        if isUrgent {
            urgent.append(waiter)
        } else {
            patient.append(waiter)
        }
        return await withTaskCancellationHandler {
            await withCheckedContinuation { waiter.continuation = $0 }
        } onCancel: {
            Task { await waiter.answer(hasTurn: false) }
        }
    }

    private func passTurnOn() {
        while let next = urgent.popFirst() ?? patient.popFirst() {
            if next.answer(hasTurn: true) { return }
        }
        freeTurns += 1
    }
}
