import Tote
internal import ToteGTKSupport

/// A list's widgets: a scrolled window, for kinetic scrolling and the scroll bar, around a canvas that holds the cells.
final class ListBehavior: ContainerBehavior {
    private let canvas: WidgetPointer
    private let adjustment: UnsafeMutablePointer<GtkAdjustment>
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
        connect(adjustment, "value-changed") { [weak self] _ in
            guard let self, !isAllocating else { return }
            self.list?.contentOffset.y = gtk_adjustment_get_value(adjustment).rounded() + exchange(&lag, with: 0)
            self.list?.layoutIfNeeded()
        }
        connect(canvas, "direction-changed") { [weak list] _ in list?.layoutSubviews() }
        connect(canvas, "map") { [weak list] _ in list?.layoutSubviews() }
        addClicks()
        addKeys()
    }

    override var holder: WidgetPointer { canvas }

    override func viewDidChange(_ change: ViewChange) {
        switch change {
        case .scrolling:
            if !followAutoScroll() { refresh() }
        case .accessibility: setAccessibleName(of: canvas, to: view?.accessibilityLabel)
        default: super.viewDidChange(change)
        }
    }

    override func measure(_ orientation: GtkOrientation, for other: Int32) -> (minimum: Int32, natural: Int32) {
        (0, 0)
    }

    override func allocate(_ size: CGSize) {
        guard let list else { return }
        isAllocating = true
        defer { isAllocating = false }
        if exchange(&self.size, with: size) != size {
            list.didResize(to: size)
            list.layoutIfNeeded()
            updateAdjustment()
            // Cells that come and go during GTK's layout can leave a widget around them marked for a layout that never comes.
            schedule { [canvas = Ref(canvas)] in
                (cast(canvas.pointer) as WidgetPointer).lineage.reversed().forEach(gtk_widget_queue_resize)
            }
        }
        placeSubviews(in: size)
    }

    private func refresh() {
        sortChildren()
        updateAdjustment()
        if !isAllocating { gtk_widget_queue_allocate(canvas) }
    }

    /// Moves the cells without a layout of the window, which costs round trips on X11. That waits for as long as the
    /// scroll bar's slider would not move by a pixel, up to half a second.
    private func followAutoScroll() -> Bool {
        guard let list, list.isAutoScrolling, list.contentSize.height == gtk_adjustment_get_upper(adjustment) else {
            return false
        }
        lag = list.contentOffset.y - gtk_adjustment_get_value(adjustment).rounded()
        guard abs(lag) * size.height < list.contentSize.height else { return false }
        placeSubviews(in: size)
        gtk_widget_queue_draw(canvas)
        catchUp =
            catchUp
            ?? GLibClock.shared.after(0.5) { [weak self] in
                self?.catchUp = nil
                self?.refresh()
            }
        return true
    }

    private func updateAdjustment() {
        guard let list else { return }
        lag = 0
        let wasBusy = exchange(&isAllocating, with: true)
        defer { isAllocating = wasBusy }
        // Setting the value that it has already would stop a kinetic scroll.
        let (value, upper) = (gtk_adjustment_get_value(adjustment), max(list.contentSize.height, size.height))
        if value.rounded() != list.contentOffset.y || gtk_adjustment_get_upper(adjustment) != upper
            || gtk_adjustment_get_page_size(adjustment) != size.height
        {
            gtk_adjustment_configure(
                adjustment, list.contentOffset.y, 0, upper, size.height / 10, size.height * 0.9, size.height)
        }
    }

    /// Screen readers go by the order of the widgets. A recycled cell is one widget out of place, so only it moves.
    private func sortChildren() {
        let wanted = list?.shownViews.map(\.widget) ?? []
        let ranks = Dictionary(wanted.enumerated().map { ($1, $0) }) { first, _ in first }
        let current = canvas.children.filter { ranks[$0] != nil }
        guard current != wanted else { return }
        for case .insert(let index, let child, _) in wanted.difference(from: current).insertions {
            gtk_widget_insert_after(child, canvas, index == 0 ? nil : wanted[index - 1])
        }
    }

    private func addClicks() {
        let clicks: OpaquePointer = gtk_gesture_click_new()
        // On release, so that a press can still drag the whole selection.
        connect(clicks, "released") { [weak self] signal in
            guard let list = self?.list else { return }
            let state = gtk_event_controller_get_current_event_state(clicks).rawValue
            let isTap = gtk_gesture_single_get_current_sequence(clicks) != nil
            list.click(
                at: CGPoint(x: signal.double(2), y: signal.double(3)).adding(list.contentOffset),
                control: state & GDK_CONTROL_MASK.rawValue != 0,
                shift: state & GDK_SHIFT_MASK.rawValue != 0, isPrimary: isTap || signal.int(1) == 2)
        }
        gtk_widget_add_controller(canvas, clicks)
    }

    private func addKeys() {
        let keys: OpaquePointer = gtk_event_controller_legacy_new()
        connect(keys, "event") { [weak self] signal in
            guard let list = self?.list, let event: OpaquePointer = signal.pointer(1).map({ cast($0) }),
                gdk_event_get_event_type(event) == GDK_KEY_PRESS, let key = Key(event)
            else { return signal.reply(false) }
            // A button in a cell keeps its own keys.
            let focus = gtk_widget_get_root(list.widget).flatMap(gtk_root_get_focus)
            signal.reply(focus.flatMap(WidgetBacking.view) is ListCell && list.handle(key))
        }
        gtk_widget_add_controller(canvas, keys)
    }
}
