/// Whether the shelf's window shows, and why.
enum ShelfPresence: Equatable {
    /// If the user has sent it away, it does not stay after a drag for the sake of its old items.
    case away(isDismissed: Bool)
    /// It has come for a drag, and has been given nothing yet.
    case visiting(wasDismissed: Bool)
    /// It has come by itself, and stays for its items.
    case holding
    /// The user has asked for it.
    case called

    enum Event {
        case dragBegan
        case received
        /// No drag is under way, and nothing is arriving.
        case fellQuiet(isEmpty: Bool)
        case call
        case dismiss
        case toggle
    }

    var isShown: Bool {
        if case .away = self { false } else { true }
    }

    func after(_ event: Event) -> ShelfPresence {
        switch (self, event) {
        case (_, .call), (.away, .toggle): .called
        case (_, .dismiss), (_, .toggle): .away(isDismissed: true)
        case (.away(let isDismissed), .dragBegan): .visiting(wasDismissed: isDismissed)
        case (.visiting, .received): .holding
        case (.visiting(wasDismissed: true), .fellQuiet): .away(isDismissed: true)
        case (.visiting, .fellQuiet(isEmpty: false)): .holding
        case (.visiting, .fellQuiet(isEmpty: true)), (.holding, .fellQuiet(isEmpty: true)): .away(isDismissed: false)
        case (_, .dragBegan), (_, .received), (_, .fellQuiet): self
        }
    }
}
