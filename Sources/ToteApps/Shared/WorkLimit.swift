/// Lets a few jobs run at a time. Urgent ones go first, and cancelled ones never start.
@MainActor final class WorkLimit {
    private typealias Waiter = CheckedContinuation<Void, Never>

    private var freeTurns: Int
    private var urgent: [Waiter] = []
    /// A slice, since thousands may wait here and it gives up its first element at no cost.
    private var patient: ArraySlice<Waiter> = []

    init(_ count: Int) { freeTurns = count }

    func run<Value>(isUrgent: Bool = false, _ job: @MainActor () async throws -> Value) async throws -> Value {
        await takeTurn(isUrgent: isUrgent)
        defer { passTurnOn() }
        try Task.checkCancellation()
        return try await job()
    }

    private func takeTurn(isUrgent: Bool) async {
        if freeTurns > 0 {
            freeTurns -= 1
            return
        }
        await withCheckedContinuation { (waiter: Waiter) in
            if isUrgent {
                urgent.append(waiter)
            } else {
                patient.append(waiter)
            }
        }
    }

    private func passTurnOn() {
        if !urgent.isEmpty {
            urgent.removeFirst().resume()
        } else if !patient.isEmpty {
            patient.removeFirst().resume()
        } else {
            freeTurns += 1
        }
    }
}
