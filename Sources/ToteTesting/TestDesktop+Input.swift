import Tote

/// A key that a test can press, in order to drag, undo or use the clipboard by keyboard.
///
/// It may be used from any thread.
public enum TestKey: Sendable {
    /// One of the keys that steer a drag.
    case space, enter, escape, tab, up, down, left, right, home, end
    /// The key of a letter, which is given in lower case.
    case letter(Character)
}

extension TestDesktop {
    /// The view that has the keyboard focus, or nil if none has. Focusing a list focuses its current cell.
    public var focus: View? {
        get { host.focus }
        set { host.focus = newValue }
    }

    /// Presses keys one after another, and routes them as a real desktop does.
    ///
    /// A key goes first to a drag that is under way, then to the list around the focus, and last to the window's
    /// commands.
    ///
    /// - Parameters:
    ///   - keys: The keys, in the order in which they are pressed.
    ///   - control: Whether Ctrl is held for each of the keys.
    ///   - shift: Whether Shift is held for each of the keys.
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

    /// Clicks the middle of a list's cell, which selects it.
    ///
    /// - Parameters:
    ///   - cell: A cell that its list is showing. For any other cell, nothing is clicked.
    ///   - control: Whether Ctrl is held during the click.
    ///   - shift: Whether Shift is held during the click.
    public func click(_ cell: ListCell, control: Bool = false, shift: Bool = false) {
        (cell.superview as? ListView)?.click(at: cell.center, control: control, shift: shift)
        advance(by: 0)
    }
}

extension ListView {
    /// What a screen reader calls each cell that shows, in order.
    ///
    /// Placeholders, the cells that stand in for items that are still loading, are included.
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
