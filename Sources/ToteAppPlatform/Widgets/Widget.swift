import ToteGTK
internal import ToteGTKSupport

/// A GTK widget. The modifiers return the widget, so that a tree reads as one expression.
@MainActor public class Widget {
    public enum Alignment {
        case fill, start, end, center

        fileprivate var gtkAlign: GtkAlign {
            switch self {
            case .fill: GTK_ALIGN_FILL
            case .start: GTK_ALIGN_START
            case .end: GTK_ALIGN_END
            case .center: GTK_ALIGN_CENTER
            }
        }
    }

    private let ref: Ref

    init(_ pointer: WidgetPointer) { ref = Ref(pointer) }

    /// The widget of a Tote view.
    public init(_ view: View) { ref = Ref(view.widgetPointer) }

    var pointer: WidgetPointer { cast(ref.pointer) }

    public var view: View { View.of(pointer) }

    public var isVisible: Bool {
        get { gtk_widget_get_visible(pointer) != 0 }
        set { gtk_widget_set_visible(pointer, flag(newValue)) }
    }

    public var isEnabled: Bool {
        get { gtk_widget_get_sensitive(pointer) != 0 }
        set { gtk_widget_set_sensitive(pointer, flag(newValue)) }
    }

    public var size: CGSize {
        CGSize(width: Int(gtk_widget_get_width(pointer)), height: Int(gtk_widget_get_height(pointer)))
    }

    /// The width that it would like to have.
    public var naturalWidth: Int {
        var width: Int32 = 0
        let anyHeight: Int32 = -1
        gtk_widget_measure(pointer, GTK_ORIENTATION_HORIZONTAL, anyHeight, nil, &width, nil, nil)
        return Int(width)
    }

    public var scale: CGFloat { CGFloat(gtk_widget_get_scale_factor(pointer)) }

    public func focus() { gtk_widget_grab_focus(pointer) }

    /// A focus that is inside already stays where it is.
    public func takeFocusInside() {
        guard let root = gtk_widget_get_root(pointer) else { return }
        if let focus = gtk_root_get_focus(root), gtk_widget_is_ancestor(focus, pointer) != 0 { return }
        gtk_widget_child_focus(pointer, GTK_DIR_TAB_FORWARD)
    }

    /// Gives the name for assistive tools.
    @discardableResult public func describe(_ name: String) -> Self {
        setAccessibleName(of: pointer, to: name)
        return self
    }

    /// Adds CSS classes, or removes them if `isOn` is false.
    @discardableResult public func styled(_ classes: String..., if isOn: Bool = true) -> Self {
        for name in classes {
            if isOn {
                gtk_widget_add_css_class(pointer, name)
            } else {
                gtk_widget_remove_css_class(pointer, name)
            }
        }
        return self
    }

    @discardableResult public func padded(_ horizontal: Int, _ vertical: Int) -> Self {
        set("margin-start", horizontal)
        set("margin-end", horizontal)
        set("margin-top", vertical)
        set("margin-bottom", vertical)
        return self
    }

    @discardableResult public func expanding(across: Bool = true, down: Bool = true) -> Self {
        set("hexpand", across).set("vexpand", down)
    }

    @discardableResult public func aligned(_ across: Alignment, _ down: Alignment = .fill) -> Self {
        gtk_widget_set_halign(pointer, across.gtkAlign)
        gtk_widget_set_valign(pointer, down.gtkAlign)
        return self
    }

    /// Sets the smallest size. A side that is left out keeps its natural length.
    @discardableResult public func sized(width: Int? = nil, height: Int? = nil) -> Self {
        let natural = -1
        return set("width-request", width ?? natural).set("height-request", height ?? natural)
    }

    @discardableResult public func clipped() -> Self {
        gtk_widget_set_overflow(pointer, GTK_OVERFLOW_HIDDEN)
        return self
    }

    /// Lets the pointer through to what is behind.
    @discardableResult public func passive() -> Self { set("can-target", false) }

    /// A click leaves the focus where it is.
    @discardableResult public func leavingFocus() -> Self { set("focus-on-click", false) }

    /// Puts a layer of an ``Overlay`` at a frame.
    public func place(at frame: CGRect) {
        aligned(.start, .start).sized(width: Int(frame.width), height: Int(frame.height))
        set("margin-start", Int(frame.minX))
        set("margin-top", Int(frame.minY))
    }

    /// Nil takes it away.
    public func setTooltip(_ text: String?) { gtk_widget_set_tooltip_text(pointer, text) }

    /// Gives a tooltip, and the same name to assistive tools.
    @discardableResult public func explained(_ text: String) -> Self { describe(text).set("tooltip-text", text) }

    @discardableResult func set(_ name: String, _ value: some PropertyValue) -> Self {
        setProperty(name, of: pointer, to: value)
        return self
    }

    func on(_ signal: String, _ action: @escaping () -> Void) { connect(pointer, signal) { _ in action() } }
}

/// The bits of `GBindingFlags`.
enum Binding {
    static let bidirectional: UInt32 = 1
    static let syncCreate: UInt32 = 2
    static let invertBoolean: UInt32 = 4
}

extension View {
    /// Covers the view with a widget.
    public func fill(with widget: Widget) {
        let content = widget.view
        content.fillsSuperview = true
        addSubview(content)
    }
}
