/// How far a system drag's visit to a window has come.
enum IncomingDragPhase {
    /// Tote answers the source.
    case hovering
    /// It is over a control that has a drop target of the app's own, which answers instead.
    case leftToGTK
    /// It has left, or has been dropped.
    case over

    enum Event {
        case move(isOverAppsTarget: Bool)
        case end
    }

    func after(_ event: Event) -> IncomingDragPhase {
        switch (self, event) {
        case (.over, _), (_, .end): .over
        case (_, .move(isOverAppsTarget: true)): .leftToGTK
        case (_, .move(isOverAppsTarget: false)): .hovering
        }
    }
}
