import Tote

/// A push button: on GTK, a `GtkButton`.
///
/// ```swift
/// let add = Button("Add a card", icon: "list-add-symbolic") { addCard() }
/// ```
open class Button: Control {
    /// How much a button stands out.
    public enum Style: Sendable {
        /// With the theme's usual frame.
        case standard
        /// With no frame until the pointer is over it.
        case plain
        /// In the accent colour, for what the user most likely wants.
        case prominent
        /// In a warning colour.
        case destructive
    }

    /// Called at each click.
    public var action: @MainActor () -> Void

    /// The name of one of the theme's icons, which shows before the title.
    public var icon: String? { didSet { if icon != oldValue { contentDidChange() } } }

    /// How much the button stands out.
    public var style: Style { didSet { if style != oldValue { contentDidChange() } } }

    /// Whether the button looks pressed in, as the chosen one of several tabs does. A click does not change it.
    public var isSelected = false { didSet { backing?.viewDidChange(.state) } }

    /// Makes a button with a title, an icon, or both.
    public init(
        _ title: String? = nil, icon: String? = nil, style: Style = .standard,
        action: @escaping @MainActor () -> Void = {}
    ) {
        self.icon = icon
        self.style = style
        self.action = action
        super.init(title: title)
    }

    package override var isOpen: Bool { isSelected }

    override func didClick() { action() }
}
