import Tote
internal import ToteGTKSupport

/// A list's widgets: a scrolled window, for kinetic scrolling and the scroll bar, around a canvas that holds the cells.
final class ListBehavior: ContainerBehavior {
    /// How long the scroll bar may stay behind an auto-scroll.
    private static let longestLag: TimeInterval = 0.5

    private let canvas: WidgetPointer
    private let adjustment: UnsafeMutablePointer<GtkAdjustment>
    /// While it is set, a change of the adjustment is our own and not the user's.
    private var isAllocating = false
    /// How far the adjustment is behind an auto-scroll.
    private var lag: CGFloat = 0
    private var catchUp: Alarm?
    private var list: ListView? { view as? ListView }

    static func makeWidget(for list: ListView) -> Ref {
        let scroller: WidgetPointer = gtk_scrolled_window_new()
        _ = ListBehavior(list: list, scroller: scroller)
        return Ref(scroller)
    }

    private init(list: ListView, scroller: WidgetPointer) {
        StyleSheet.install()
        canvas = ToteGTKSupport.makeWidget(ScrollableWidget.type, role: GTK_ACCESSIBLE_ROLE_LIST)
        adjustment = gtk_scrolled_window_get_vadjustment(cast(scroller))
        super.init(view: list, widget: scroller)
        CustomWidget.behaviors[canvas] = self
        gtk_widget_set_overflow(canvas, GTK_OVERFLOW_HIDDEN)
        gtk_widget_set_hexpand(scroller, 1)
        gtk_widget_set_vexpand(scroller, 1)
        gtk_widget_set_focusable(scroller, 0)
        gtk_scrolled_window_set_policy(cast(scroller), GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC)
        gtk_scrolled_window_set_child(cast(scroller), canvas)
        connect(adjustment, "value-changed") { [weak self] _ in self?.followAdjustment() }
        connect(canvas, "direction-changed") { [weak list] _ in list?.layoutSubviews() }
        connect(canvas, "map") { [weak list] _ in list?.layoutSubviews() }
        addClicks()
        addKeys()
    }

    override var holder: WidgetPointer { canvas }

    override func viewDidChange(_ change: ViewChange) {
        switch change {
        case .scrolling:
            let didFollow = followAutoScroll()
            if !didFollow { refresh() }
        case .accessibility: setAccessibleName(of: canvas, to: view?.accessibilityLabel)
        default: super.viewDidChange(change)
        }
    }

    override func measure(_ orientation: GtkOrientation, for other: Int32) -> SizeRequest { (0, 0) }

    override func allocate(_ size: CGSize) {
        guard let list else { return }
        isAllocating = true
        defer { isAllocating = false }
        if size != self.size {
            self.size = size
            list.didResize(to: size)
            list.layoutIfNeeded()
            updateAdjustment()
            requestAnotherLayout()
        }
        placeSubviews(in: size)
    }

    /// Cells that come and go during GTK's layout can leave a widget around them marked for a layout that never comes.
    private func requestAnotherLayout() {
        schedule { [kept = Ref(canvas)] in
            let canvas: WidgetPointer = cast(kept.pointer)
            for widget in canvas.lineage.reversed() { gtk_widget_queue_resize(widget) }
        }
    }

    private func followAdjustment() {
        guard !isAllocating else { return }
        let offset = gtk_adjustment_get_value(adjustment).rounded() + lag
        lag = 0
        list?.contentOffset.y = offset
        list?.layoutIfNeeded()
    }

    private func refresh() {
        sortChildren()
        updateAdjustment()
        if !isAllocating { gtk_widget_queue_allocate(canvas) }
    }

    /// Moves the cells without a layout of the window, which costs round trips on X11. That waits for as long as the
    /// scroll bar's slider would not move by a pixel, up to ``longestLag``. Returns whether it did.
    private func followAutoScroll() -> Bool {
        guard let list, list.isAutoScrolling, list.contentSize.height == gtk_adjustment_get_upper(adjustment) else {
            return false
        }
        lag = list.contentOffset.y - gtk_adjustment_get_value(adjustment).rounded()
        let sliderStays = abs(lag) * size.height < list.contentSize.height
        guard sliderStays else { return false }
        placeSubviews(in: size)
        gtk_widget_queue_draw(canvas)
        if catchUp == nil {
            catchUp = GLibClock.shared.after(Self.longestLag) { [weak self] in
                self?.catchUp = nil
                self?.refresh()
            }
        }
        return true
    }

    private func updateAdjustment() {
        guard let list else { return }
        lag = 0
        let wasAllocating = isAllocating
        isAllocating = true
        defer { isAllocating = wasAllocating }
        let offset = list.contentOffset.y
        let page = size.height
        let upper = max(list.contentSize.height, page)
        let isUpToDate =
            gtk_adjustment_get_value(adjustment).rounded() == offset && gtk_adjustment_get_upper(adjustment) == upper
            && gtk_adjustment_get_page_size(adjustment) == page
        // Setting the value that it has already would stop a kinetic scroll.
        guard !isUpToDate else { return }
        let arrowStep = page / 10
        let pageStep = page * 0.9
        gtk_adjustment_configure(adjustment, offset, 0, upper, arrowStep, pageStep, page)
    }

    /// Screen readers go by the order of the widgets. A recycled cell is one widget out of place, so only it moves.
    private func sortChildren() {
        let wanted = list?.shownViews.map(\.widget) ?? []
        let shown = Set(wanted)
        let current = canvas.children.filter(shown.contains)
        guard current != wanted else { return }
        for case .insert(let index, let child, _) in wanted.difference(from: current).insertions {
            let previous = index == 0 ? nil : wanted[index - 1]
            gtk_widget_insert_after(child, canvas, previous)
        }
    }

    private func addClicks() {
        let clicks: OpaquePointer = gtk_gesture_click_new()
        // On release, so that a press can still drag the whole selection.
        connect(clicks, "released") { [weak self] signal in
            guard let list = self?.list else { return }
            let modifiers = gtk_event_controller_get_current_event_state(clicks)
            let isTap = gtk_gesture_single_get_current_sequence(clicks) != nil
            let isDoubleClick = signal.int(1) == 2
            list.click(
                at: signal.point(2).adding(list.contentOffset), control: modifiers.has(GDK_CONTROL_MASK),
                shift: modifiers.has(GDK_SHIFT_MASK), isPrimary: isTap || isDoubleClick)
        }
        gtk_widget_add_controller(canvas, clicks)
    }

    private func addKeys() {
        canvas.handleEvents(in: GTK_PHASE_BUBBLE) { [weak self] event in
            guard let list = self?.list, gdk_event_get_event_type(event) == GDK_KEY_PRESS else { return false }
            guard let key = Key(event), let focus = list.widget.focusOfRoot else { return false }
            // A button in a cell keeps its own keys.
            guard WidgetBacking.view(of: focus) is ListCell else { return false }
            return list.handle(key)
        }
    }
}
