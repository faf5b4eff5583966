import Tote
internal import ToteGTKSupport

/// Shows a `Label`.
final class LabelBehavior: ContainerBehavior {
    private static let classNames: [Label.Style: String] = [
        .secondary: "dim-label", .heading: "heading", .title: "title-2",
    ]
    private var style = Label.Style.body
    private let face: LabelFace

    init(label: Label, widget: WidgetPointer) {
        face = LabelFace(label: label)
        super.init(view: label, widget: widget)
        gtk_widget_set_parent(face.widget, widget)
    }

    private var sizesItself: Bool { view.map { $0.parent == nil || $0.fillsSuperview } ?? false }

    override func viewDidChange(_ change: ViewChange) {
        guard case .content = change, let label = view as? Label else { return super.viewDidChange(change) }
        if label.isFocusable { setAccessibleName(of: widget, to: label.spokenName) }
        if case let old = exchange(&style, with: label.style), old != style {
            Self.classNames[old].map { gtk_widget_remove_css_class(face.widget, $0) }
            Self.classNames[style].map { gtk_widget_add_css_class(face.widget, $0) }
        }
        face.update()
        if sizesItself { gtk_widget_queue_resize(widget) }
    }

    override func measure(_ orientation: GtkOrientation, for other: Int32) -> (minimum: Int32, natural: Int32) {
        guard let view, sizesItself else { return (0, 0) }
        guard orientation == GTK_ORIENTATION_VERTICAL else { return (0, face.size(forWidth: -1).width) }
        let height = face.size(forWidth: other).height
        return (view.parent == nil && other >= 0 ? height : 0, height)
    }

    override func allocate(_ size: CGSize) {
        face.widget.allocate(CGRect(origin: .zero, size: size))
        super.allocate(size)
    }
}
