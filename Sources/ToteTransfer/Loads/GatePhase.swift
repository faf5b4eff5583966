/// The state of a ``LoadGate``.
enum GatePhase: Equatable {
    /// What has begun and not yet ended.
    struct Pending: Equatable {
        var loads = 0
        /// Work other than loads, such as handing their results to the main actor.
        var work = 0
    }

    enum Event {
        case open, extend, close
        case beginLoad, endLoad
        /// A load that the completion of another starts.
        case beginFollowingLoad
        case beginWork, endWork
    }

    /// Loads may start until everyone who holds the gate open has closed it.
    case open(holders: Int, Pending)
    case closed(Pending)

    static let drained = GatePhase.closed(Pending())

    var isOpen: Bool {
        if case .open = self { true } else { false }
    }

    var pending: Pending {
        switch self {
        case .open(_, let pending), .closed(let pending): pending
        }
    }

    func after(_ event: Event) -> GatePhase {
        switch (self, event) {
        case (.closed, .open): .open(holders: 1, pending)
        case (.open(let holders, _), .open), (.open(let holders, _), .extend): .open(holders: holders + 1, pending)
        case (.open(holders: 1, _), .close): .closed(pending)
        case (.open(let holders, _), .close): .open(holders: holders - 1, pending)
        case (.closed, .extend), (.closed, .close), (.closed, .beginLoad): self
        case (.open, .beginLoad), (_, .beginFollowingLoad): changingPending { $0.loads += 1 }
        case (_, .endLoad): changingPending { $0.loads -= 1 }
        case (_, .beginWork): changingPending { $0.work += 1 }
        case (_, .endWork): changingPending { $0.work -= 1 }
        }
    }

    private func changingPending(_ change: (inout Pending) -> Void) -> GatePhase {
        var changed = pending
        change(&changed)
        switch self {
        case .open(let holders, _): return .open(holders: holders, changed)
        case .closed: return .closed(changed)
        }
    }
}
