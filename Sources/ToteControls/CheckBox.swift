import Tote

/// A box that is on or off, which GTK shows as a `GtkCheckButton`.
///
/// Its title keeps to one line. For text that wraps, put a `Label` beside a check box that has no title.
open class CheckBox: Control {
    /// Whether the box is ticked.
    ///
    /// Setting it does not call ``onChange``, so you can set it freely when you fill a reused cell of a list.
    public var isOn: Bool { didSet { if isOn != oldValue { backing?.viewDidChange(.state) } } }

    /// The closure that is called on the main actor after a click has changed ``isOn``, with the value that it then
    /// has.
    public var onChange: @MainActor (Bool) -> Void

    /// Makes a check box.
    ///
    /// - Parameters:
    ///   - title: The text beside the box, or nil for none. A box without a title needs an `accessibilityLabel`.
    ///   - isOn: Whether the box starts out ticked.
    ///   - onChange: Called on the main actor after each click, with whether the box is then ticked.
    public init(_ title: String? = nil, isOn: Bool = false, onChange: @escaping @MainActor (Bool) -> Void = { _ in }) {
        self.isOn = isOn
        self.onChange = onChange
        super.init(title: title)
    }

    package override var isOpen: Bool { isOn }

    override func didClick() {
        isOn.toggle()
        onChange(isOn)
    }
}
