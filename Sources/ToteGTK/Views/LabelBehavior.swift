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

    /// Whether the text decides how much room the label gets.
    private var sizesItself: Bool {
        guard let view else { return false }
        return isPlacedByGTK || view.fillsSuperview
    }

    override func viewDidChange(_ change: ViewChange) {
        guard case .content = change, let label = view as? Label else { return super.viewDidChange(change) }
        if label.isFocusable { setAccessibleName(of: widget, to: label.spokenName) }
        setStyle(label.style)
        face.update()
        if sizesItself { gtk_widget_queue_resize(widget) }
    }

    private func setStyle(_ new: Label.Style) {
        guard new != style else { return }
        if let name = Self.classNames[style] { gtk_widget_remove_css_class(face.widget, name) }
        if let name = Self.classNames[new] { gtk_widget_add_css_class(face.widget, name) }
        style = new
    }

    override func contentSize(within width: CGFloat) -> CGSize? {
        let limit = width < CGFloat(Int32.max) ? Int32(max(width, 1)) : -1
        let size = face.size(forWidth: limit)
        return CGSize(width: Int(size.width), height: Int(size.height))
    }

    override func measure(_ orientation: GtkOrientation, for other: Int32) -> SizeRequest {
        guard sizesItself else { return (0, 0) }
        guard orientation == GTK_ORIENTATION_VERTICAL else { return (0, face.size(forWidth: -1).width) }
        let height = face.size(forWidth: other).height
        let needsAllLines = isPlacedByGTK && other >= 0
        return (needsAllLines ? height : 0, height)
    }

    override func allocate(_ size: CGSize) {
        face.widget.allocate(CGRect(origin: .zero, size: size))
        super.allocate(size)
    }
}
