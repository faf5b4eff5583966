/// Keeps count of the answers to a drag's receivers. They can outlast the drag, and tell whether its data arrived.
@MainActor final class OutgoingWrites {
    private(set) var failures = 0
    /// Whether content, and not just a description of it, has been written in full.
    private(set) var didServeContent = false
    private var running = 0
    private var waiting: [() -> Void] = []

    var isBusy: Bool { running > 0 }

    func run(isContent: Bool, _ write: () async throws -> Void) async rethrows {
        running += 1
        defer { writeDidEnd() }
        do {
            try await write()
        } catch {
            failures += 1
            throw error
        }
        if isContent { didServeContent = true }
    }

    func whenIdle(_ action: @escaping () -> Void) {
        if isBusy { waiting.append(action) } else { action() }
    }

    /// What a receiver read while the drag hovered says nothing about the drop.
    func forgetServedContent() { didServeContent = false }

    private func writeDidEnd() {
        running -= 1
        guard !isBusy else { return }
        let due = waiting
        waiting = []
        for action in due { action() }
    }
}
