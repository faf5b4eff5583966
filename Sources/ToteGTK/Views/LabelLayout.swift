internal import GTKSupport
import Tote

/// Shows a `Label` with a `GtkLabel`.
final class LabelLayout: ContainerLayout {
    private static let classNames: [Label.Style: String] = [
        .secondary: "dim-label", .heading: "heading", .title: "title-2",
    ]
    private var style = Label.Style.body
    private let text: WidgetPointer = gtk_label_new(nil)

    init(label: Label, widget: WidgetPointer) {
        super.init(view: label, widget: widget)
        gtk_widget_set_parent(text, widget)
        gtk_label_set_wrap_mode(cast(text), PANGO_WRAP_WORD_CHAR)
    }

    override func viewDidChange(_ change: ViewChange) {
        guard case .content = change, let label = view as? Label else { return super.viewDidChange(change) }
        let isCentered = label.textAlignment == .center
        gtk_label_set_text(cast(text), label.text ?? "")
        if label.isFocusable { setAccessibleName(of: widget, to: label.spokenName) }
        gtk_label_set_xalign(cast(text), isCentered ? 0.5 : label.textAlignment == .trailing ? 1 : 0)
        if case let old = exchange(&style, with: label.style), old != style {
            Self.classNames[old].map { gtk_widget_remove_css_class(text, $0) }
            Self.classNames[style].map { gtk_widget_add_css_class(text, $0) }
        }
        gtk_label_set_justify(cast(text), isCentered ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT)
        gtk_label_set_single_line_mode(cast(text), flag(label.numberOfLines == 1))
        gtk_label_set_wrap(cast(text), flag(label.numberOfLines != 1))
        gtk_label_set_lines(cast(text), label.numberOfLines > 1 ? Int32(clamping: label.numberOfLines) : -1)
        gtk_label_set_ellipsize(cast(text), label.numberOfLines == 0 ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END)
        guard label.textColor != nil || gtk_label_get_attributes(cast(text)) != nil else { return }
        let attributes = pango_attr_list_new()
        if let color = label.textColor {
            let parts = [color.red, color.green, color.blue, color.alpha].map {
                guint16($0.clamped(from: 0, to: 1) * 65535)
            }
            pango_attr_list_insert(attributes, pango_attr_foreground_new(parts[0], parts[1], parts[2]))
            pango_attr_list_insert(attributes, pango_attr_foreground_alpha_new(max(parts[3], 1)))
        }
        gtk_label_set_attributes(cast(text), attributes)
        pango_attr_list_unref(attributes)
    }

    override func measure(_ orientation: GtkOrientation, for other: Int32) -> (minimum: Int32, natural: Int32) {
        guard orientation == GTK_ORIENTATION_VERTICAL, other >= 0 else { return (0, text.measure(orientation).natural) }
        let height = text.measure(orientation, for: max(other, text.measure(GTK_ORIENTATION_HORIZONTAL).minimum))
            .natural
        return (view?.parent == nil ? height : 0, height)
    }

    override func allocate(_ size: CGSize) {
        text.allocate(CGRect(origin: .zero, size: size))
        super.allocate(size)
    }
}
