/// A key press that Tote may care about.
package struct Key: Equatable, Sendable {
    package enum Name: Hashable, Sendable {
        case escape, enter, space, tab, up, down, left, right, home, end, pageUp, pageDown
        case letter(Character)
    }

    package let name: Name
    package let control: Bool
    package let shift: Bool

    package init(_ name: Name, control: Bool = false, shift: Bool = false) {
        self.name = name
        self.control = control
        self.shift = shift
    }

    package var isUndo: Bool { self == Key(.letter("z"), control: true) }

    package var isRedo: Bool { self == Key(.letter("z"), control: true, shift: true) }
}
