import Tote

/// A push button, which GTK shows as a `GtkButton`.
///
/// ```swift
/// let add = Button("Add a card", icon: "list-add-symbolic") { print("Clicked") }
/// ```
open class Button: Control {
    /// How much a button stands out.
    ///
    /// A style may be used from any thread.
    public enum Style: Sendable {
        /// The button has the theme's usual frame.
        case standard
        /// The button has no frame until the pointer is over it.
        case plain
        /// The button has the accent colour, which marks what the user most likely wants.
        case prominent
        /// The button has a warning colour.
        case destructive
    }

    /// The closure that is called on the main actor each time that the button is clicked.
    public var action: @MainActor () -> Void

    /// The name of an icon in the theme, which shows before the title, or nil for no icon.
    public var icon: String? { didSet { if icon != oldValue { contentDidChange() } } }

    /// How much the button stands out.
    public var style: Style { didSet { if style != oldValue { contentDidChange() } } }

    /// Whether the button looks pressed in, as the chosen one of several tabs does. A click does not change it.
    public var isSelected = false { didSet { backing?.viewDidChange(.state) } }

    /// Makes a button with a title, an icon, or both.
    ///
    /// - Parameters:
    ///   - title: The text, or nil for none. A button without a title needs an `accessibilityLabel`.
    ///   - icon: The name of an icon in the theme, such as `list-add-symbolic`, or nil for none.
    ///   - style: How much the button stands out.
    ///   - action: Called on the main actor each time that the button is clicked.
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
