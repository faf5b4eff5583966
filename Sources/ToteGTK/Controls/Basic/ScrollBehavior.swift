import Tote
internal import ToteControls
internal import ToteGTKSupport

/// A scroll view's widgets: a scrolled window, for the bars, the wheel and kinetic scrolling, around a canvas.
final class ScrollBehavior: ContainerBehavior {
    private typealias Adjustment = UnsafeMutablePointer<GtkAdjustment>

    private let canvas: WidgetPointer
    private let horizontal: Adjustment
    private let vertical: Adjustment
    /// While it is set, a change of an adjustment is our own and not the user's.
    private var isAdjusting = false
    private var focusWatch: Connection?
    private var scrollView: ScrollView? { view as? ScrollView }

    init(scrollView: ScrollView) {
        let scroller: WidgetPointer = gtk_scrolled_window_new()
        canvas = makeWidget(ScrollableWidget.type, role: GTK_ACCESSIBLE_ROLE_GROUP)
        horizontal = gtk_scrolled_window_get_hadjustment(cast(scroller))
        vertical = gtk_scrolled_window_get_vadjustment(cast(scroller))
        super.init(view: scrollView, widget: scroller)
        CustomWidget.behaviors[canvas] = self
        gtk_widget_set_overflow(canvas, GTK_OVERFLOW_HIDDEN)
        gtk_scrolled_window_set_child(cast(scroller), canvas)
        gtk_scrolled_window_set_propagate_natural_width(cast(scroller), 1)
        gtk_scrolled_window_set_propagate_natural_height(cast(scroller), 1)
        for adjustment in [horizontal, vertical] {
            connect(adjustment, "value-changed") { [weak self] _ in self?.followAdjustments() }
        }
        connect(canvas, "map") { [weak self] _ in self?.watchFocus() }
        connect(canvas, "unmap") { [weak self] _ in self?.focusWatch?.disconnect() }
        if let text = scrollView.contentView as? TextView { watchCaret(of: text) }
    }

    override var holder: WidgetPointer { canvas }

    override func viewDidChange(_ change: ViewChange) {
        switch change {
        case .scrolling, .content:
            updateAdjustments()
            gtk_widget_queue_allocate(canvas)
        default:
            super.viewDidChange(change)
        }
    }

    override func measure(_ orientation: GtkOrientation, for other: Int32) -> SizeRequest {
        guard let scrollView, scrollView.isSizedByGTK else { return (0, 0) }
        let isWidthKnown = orientation == GTK_ORIENTATION_VERTICAL && other >= 0
        let width = isWidthKnown ? CGFloat(other) : .greatestFiniteMagnitude
        let size = scrollView.sizeThatFits(CGSize(width: width, height: .greatestFiniteMagnitude))
        let length = orientation == GTK_ORIENTATION_VERTICAL ? size.height : size.width
        return (0, Int32(min(length, CGFloat(Int16.max))))
    }

    override func allocate(_ size: CGSize) {
        // Scroll bars that don't overlay the content take room from it, so the canvas has the size that counts.
        self.size = size
        scrollView?.didResize(to: size)
        updateAdjustments()
        placeSubviews(in: size)
    }

    private func followAdjustments() {
        guard !isAdjusting else { return }
        let x = gtk_adjustment_get_value(horizontal).rounded()
        let y = gtk_adjustment_get_value(vertical).rounded()
        scrollView?.contentOffset = CGPoint(x: x, y: y)
    }

    private func updateAdjustments() {
        guard let scrollView else { return }
        isAdjusting = true
        defer { isAdjusting = false }
        update(horizontal, offset: scrollView.contentOffset.x, length: scrollView.contentSize.width, page: size.width)
        update(vertical, offset: scrollView.contentOffset.y, length: scrollView.contentSize.height, page: size.height)
    }

    private func update(_ adjustment: Adjustment, offset: CGFloat, length: CGFloat, page: CGFloat) {
        let upper = max(length, page)
        let isUpToDate =
            gtk_adjustment_get_value(adjustment).rounded() == offset && gtk_adjustment_get_upper(adjustment) == upper
            && gtk_adjustment_get_page_size(adjustment) == page
        // Setting the value that it has already would stop a kinetic scroll.
        guard !isUpToDate else { return }
        let arrowStep = page / 10
        let pageStep = page * 0.9
        gtk_adjustment_configure(adjustment, offset, 0, upper, arrowStep, pageStep, page)
    }

    // MARK: Following the keyboard

    private func watchFocus() {
        guard let root = gtk_widget_get_root(canvas), isInstance(root, of: gtk_window_get_type()) else { return }
        focusWatch = connect(root, "notify::focus-widget") { [weak self] _ in self?.revealFocus() }
    }

    private func revealFocus() {
        guard let focus = canvas.focusOfRoot, gtk_widget_is_ancestor(focus, canvas) != 0 else { return }
        guard let frame = focus.bounds(in: canvas) else { return }
        // What is larger than the scroll view, such as a text view, would jump to its top at every click.
        if frame.width <= size.width, frame.height <= size.height { reveal(frame) }
    }

    private func watchCaret(of text: TextView) {
        connect(gtk_text_view_get_buffer(cast(text.widget)), "notify::cursor-position") { [weak self] _ in
            // The text has its new height only after the next layout.
            schedule(priority: G_PRIORITY_LOW) { self?.revealCaret() }
        }
    }

    private func revealCaret() {
        guard let text = scrollView?.contentView?.widget, gtk_widget_has_focus(text) != 0 else { return }
        guard let frame = text.bounds(in: canvas) else { return }
        var caret = GdkRectangle()
        gtk_text_view_get_cursor_locations(cast(text), nil, &caret, nil)
        var x: Int32 = 0
        var y: Int32 = 0
        gtk_text_view_buffer_to_window_coords(cast(text), GTK_TEXT_WINDOW_WIDGET, caret.x, caret.y, &x, &y)
        let rect = CGRect(x: Int(x), y: Int(y), width: 1, height: Int(caret.height))
        reveal(rect.offsetBy(dx: frame.minX, dy: frame.minY))
    }

    /// The rectangle is in the canvas.
    private func reveal(_ rect: CGRect) {
        guard let scrollView else { return }
        scrollView.scrollRectToVisible(rect.offsetBy(dx: scrollView.contentOffset.x, dy: scrollView.contentOffset.y))
    }
}
