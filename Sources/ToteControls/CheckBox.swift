import Tote

/// A box that is on or off: on GTK, a `GtkCheckButton`. Its title keeps to one line; for text that wraps, put a `Label`
/// beside a check box that has none.
open class CheckBox: Control {
    /// Whether the box is ticked. Setting it does not call ``onChange``, so a recycled cell may do so freely.
    public var isOn: Bool { didSet { if isOn != oldValue { backing?.viewDidChange(.state) } } }

    /// Called with the new value when the user has changed it.
    public var onChange: @MainActor (Bool) -> Void

    /// Makes a check box.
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
