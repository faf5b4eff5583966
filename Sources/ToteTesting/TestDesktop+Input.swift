import Tote

/// A key, for drags, undo and the clipboard by keyboard.
public enum TestKey: Sendable {
    /// The keys that steer a drag.
    case space, enter, escape, tab, up, down, left, right, home, end
    /// A letter, in lower case.
    case letter(Character)
}

extension TestDesktop {
    /// The view that keys go to. Focusing a list focuses its current cell.
    public var focus: View? {
        get { host.focus }
        set { host.focus = newValue }
    }

    /// Presses keys, one after another, as the real host routes them.
    public func type(_ keys: TestKey..., control: Bool = false, shift: Bool = false) {
        for key in keys { route(Key(key.name, control: control, shift: shift)) }
    }

    /// A key goes to a drag first, then to the list around the focus, and last to the window's commands.
    private func route(_ key: Key) {
        defer { advance(by: 0) }
        if engine.steer(by: key, in: window) { return }
        let aroundFocus = sequence(first: focus ?? window, next: \.superview)
        let list = aroundFocus.lazy.compactMap { $0 as? ListView }.first
        let wasHandled = list?.handle(key) == true
        if !wasHandled { _ = window.perform(key) }
    }

    /// Clicks a list's cell, which selects it.
    public func click(_ cell: ListCell, control: Bool = false, shift: Bool = false) {
        (cell.superview as? ListView)?.click(at: cell.center, control: control, shift: shift)
        advance(by: 0)
    }
}

extension ListView {
    /// What a screen reader calls each cell that shows, in order, placeholders included.
    public var shownNames: [String] { shownCells.map { $0.spokenName ?? "" } }
}

extension TestKey {
    fileprivate var name: Key.Name {
        switch self {
        case .space: .space
        case .enter: .enter
        case .escape: .escape
        case .tab: .tab
        case .up: .up
        case .down: .down
        case .left: .left
        case .right: .right
        case .home: .home
        case .end: .end
        case .letter(let letter): .letter(letter)
        }
    }
}
