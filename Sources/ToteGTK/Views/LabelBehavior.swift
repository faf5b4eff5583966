import Tote
internal import ToteGTKSupport

/// Shows a `Label`.
final class LabelBehavior: ContainerBehavior {
    private static let classNames: [Label.Style: String] = [
        .secondary: "dim-label", .heading: "heading", .title: "title-2",
    ]
    private var style = Label.Style.body
    private let face: LabelFace
    private let transcript = LabelTranscript()

    init(label: Label, widget: WidgetPointer) {
        face = LabelFace(label: label)
        super.init(view: label, widget: widget)
        gtk_widget_set_parent(face.widget, widget)
        gtk_widget_set_parent(transcript.widget, widget)
        connect(widget, "notify::parent") { [weak self, weak label] _ in
            // GTK shows a child again when it gets another parent.
            if label?.isHidden == true { self?.setHidden(true) }
        }
    }

    /// Whether the text decides how much room the label gets.
    private var sizesItself: Bool { view?.isSizedByGTK == true }

    override func setHidden(_ isHidden: Bool) {
        let givesUpItsRoom = isHidden && sizesItself
        gtk_widget_set_visible(widget, flag(!givesUpItsRoom))
        // Unlike `visible`, this asks for no layout of the window, which a recycled cell must not cause.
        if !isPlacedByGTK { gtk_widget_set_child_visible(widget, flag(!isHidden)) }
        var key = GTK_ACCESSIBLE_STATE_HIDDEN
        withValue(isHidden) { gtk_accessible_update_state_value(cast(widget), 1, &key, $0) }
        if !isHidden, let holder = widget.parent { gtk_widget_queue_allocate(holder) }
    }

    override func viewDidChange(_ change: ViewChange) {
        guard case .content = change, let label = view as? Label else { return super.viewDidChange(change) }
        if label.isFocusable { setAccessibleName(of: widget, to: label.spokenName) }
        setStyle(label.style)
        face.update()
        transcript.show(label.text)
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
        transcript.widget.allocate(CGRect(origin: .zero, size: size))
        super.allocate(size)
    }
}

extension View {
    /// Whether what the view's widget asks for decides its size: GTK places it, or a view that it fills.
    var isSizedByGTK: Bool {
        guard let parent else { return true }
        return fillsSuperview && parent.isSizedByGTK
    }
}
