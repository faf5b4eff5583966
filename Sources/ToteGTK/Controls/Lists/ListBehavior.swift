import Tote
internal import ToteGTKSupport

/// A list's widgets: a scrolled window, for kinetic scrolling and the scroll bar, around a canvas that holds the cells.
final class ListBehavior: ContainerBehavior {
    private let canvas: WidgetPointer
    private let scrolling: ListScrolling
    private var isAllocating = false
    private var list: ListView? { view as? ListView }

    static func makeWidget(for list: ListView) -> Ref {
        let scroller: WidgetPointer = gtk_scrolled_window_new()
        _ = ListBehavior(list: list, scroller: scroller)
        return Ref(scroller)
    }

    private init(list: ListView, scroller: WidgetPointer) {
        StyleSheet.install()
        canvas = ToteGTKSupport.makeWidget(ScrollableWidget.type, role: GTK_ACCESSIBLE_ROLE_LIST)
        scrolling = ListScrolling(list: list, scroller: scroller)
        super.init(view: list, widget: scroller)
        CustomWidget.behaviors[canvas] = self
        gtk_widget_add_css_class(canvas, "tote-list")
        gtk_widget_set_overflow(canvas, GTK_OVERFLOW_HIDDEN)
        gtk_widget_set_hexpand(scroller, 1)
        gtk_widget_set_vexpand(scroller, 1)
        gtk_widget_set_focusable(scroller, 0)
        gtk_scrolled_window_set_child(cast(scroller), canvas)
        connect(canvas, "direction-changed") { [weak list] _ in list?.layoutSubviews() }
        connect(canvas, "map") { [weak list] _ in list?.layoutSubviews() }
        addClicks()
        addKeys()
        showWhenTabbedTo()
        SidewaysGestures.add(to: canvas, of: list)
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
            scrolling.update()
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

    private func refresh() {
        sortChildren()
        keepPlaceInFocusChain()
        scrolling.update()
        if !isAllocating { gtk_widget_queue_allocate(canvas) }
    }

    /// A scrolled window swallows Tab if nothing in it takes the focus, so an empty list takes that itself.
    private func keepPlaceInFocusChain() {
        guard let list else { return }
        if list.hasItems, gtk_widget_is_focus(canvas) != 0 { list.passFocusToItem() }
        gtk_widget_set_focusable(canvas, flag(!list.hasItems))
    }

    /// Moves the cells without a layout of the window, which costs round trips on X11. Returns whether it did.
    private func followAutoScroll() -> Bool {
        guard list?.isAutoScrolling == true, scrolling.lagBehind(catchingUp: { [weak self] in self?.refresh() }) else {
            return false
        }
        placeSubviews(in: size)
        gtk_widget_queue_draw(canvas)
        return true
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
        var counter = ClickCounter()
        // On release, so that a press can still drag the whole selection.
        connect(clicks, "released") { [weak self] signal in
            guard let list = self?.list else { return }
            let point = signal.point(2).adding(list.contentOffset)
            guard !list.hasNestedList(at: point) else { return }
            let modifiers = gtk_event_controller_get_current_event_state(clicks)
            let isTap = gtk_gesture_single_get_current_sequence(clicks) != nil
            let isDoubleClick = counter.count(clickAt: signal.point(2), in: clicks) == 2
            list.click(
                at: point, control: modifiers.has(GDK_CONTROL_MASK),
                shift: modifiers.has(GDK_SHIFT_MASK), isPrimary: isTap || isDoubleClick)
        }
        gtk_widget_add_controller(canvas, clicks)
    }

    private func showWhenTabbedTo() {
        let focus: OpaquePointer = gtk_event_controller_focus_new()
        connect(focus, "enter") { [weak self] _ in
            guard let self, let root = gtk_widget_get_root(canvas) else { return }
            // A click must not move what it is on.
            let isByKeyboard = gtk_window_get_focus_visible(cast(root)) != 0
            if isByKeyboard { schedule { [weak list] in list?.scrollIntoSight() } }
        }
        gtk_widget_add_controller(canvas, focus)
    }

    private func addKeys() {
        canvas.handleEvents(in: GTK_PHASE_BUBBLE) { [weak self] event in
            guard let list = self?.list, gdk_event_get_event_type(event) == GDK_KEY_PRESS else { return false }
            guard let key = Key(event), let focus = list.widget.focusOfRoot else { return false }
            // A button or a list in a cell keeps its own keys.
            guard let cell = WidgetBacking.view(of: focus) as? ListCell, cell.parent === list else { return false }
            return list.handle(key)
        }
    }
}
