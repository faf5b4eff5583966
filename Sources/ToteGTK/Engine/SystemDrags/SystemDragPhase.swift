/// How far one of our drags has come with the display server.
enum SystemDragPhase {
    /// It hovers over one of our windows.
    case inside
    /// It hovers anywhere else.
    case outside
    /// Another program has it, and has yet to say that it has finished.
    case droppedOutside
    case over

    enum Event { case enter, leave, dropOutside, end }

    var isHovering: Bool { self == .inside || self == .outside }

    func after(_ event: Event) -> SystemDragPhase {
        switch (self, event) {
        case (_, .end): .over
        // The server's events can arrive late or twice.
        case (.droppedOutside, _), (.over, _): self
        case (.inside, .enter), (.outside, .enter): .inside
        case (.inside, .leave), (.outside, .leave): .outside
        case (.inside, .dropOutside), (.outside, .dropOutside): .droppedOutside
        }
    }
}
