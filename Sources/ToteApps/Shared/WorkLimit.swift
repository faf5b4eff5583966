/// Lets a few jobs run at a time. Urgent ones go first, and cancelled ones never start.
@MainActor final class WorkLimit {
    private var free: Int
    private var urgent: [CheckedContinuation<Void, Never>] = []
    private var patient: ArraySlice<CheckedContinuation<Void, Never>> = []

    init(_ count: Int) { free = count }

    func run<Value>(isUrgent: Bool = false, _ job: @MainActor () async throws -> Value) async throws -> Value {
        if free > 0 {
            free -= 1
        } else {
            await withCheckedContinuation { isUrgent ? urgent.append($0) : patient.append($0) }
        }
        defer {
            if let next = urgent.isEmpty ? patient.popFirst() : urgent.removeFirst() {
                next.resume()
            } else {
                free += 1
            }
        }
        try Task.checkCancellation()
        return try await job()
    }
}
