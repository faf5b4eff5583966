import Tote
internal import ToteGTKSupport

/// The rows of a stock container on screen: where they are, what a press takes hold of, and how they make way.
final class StockRows: HostedRows {
    /// Only descendants with this style class lift their row, if it is set.
    var handleClass: String?
    private let widget: WidgetPointer
    private let container: any StockContainer
    private let shifter = RowShifter()
    private var growth: CGFloat = 0
    private var heldScroll: Double?
    /// The widget inside a row that had the focus before a move.
    private var formerFocus: WeakRef?
    /// The rows of the latest layout, which are kept since the app may remove them before they are presented.
    private var measured: [(index: Int, row: Ref)] = []
    private var holder: WidgetPointer { container.holder }

    init(of widget: WidgetPointer, container: any StockContainer) {
        self.widget = widget
        self.container = container
        shifter.isLayoutFinal = { [weak self] in self?.restoreScrollPosition() != true }
        shifter.onStop = { [weak self] in
            self?.heldScroll = nil
            self?.measured = []
            self?.grow(by: 0)
        }
    }

    func stop() { shifter.stop() }

    var canGrow: Bool { container.canGrow }

    // MARK: Places

    var placedRows: PlacedRows {
        let placed = container.placedRows
        if shifter.isActive { measured = placed.map { ($0.index, Ref($0.widget)) } }
        let corner = viewCorner
        let frames = placed.map { row in
            let shift = corner.adding(shifter.offset(of: row.widget))
            return (row.widget.bounds(in: widget) ?? .zero).offsetBy(dx: -shift.x, dy: -shift.y)
        }
        let holderOrigin = holder.origin(in: widget)
        let room = CGRect(origin: holderOrigin.subtracting(corner), size: holder.size)
        let isRightToLeft = gtk_widget_get_direction(holder) == GTK_TEXT_DIR_RTL
        let flow = RowFlow(axis: container.axis, wraps: container.wraps, isRightToLeft: isRightToLeft)
        return PlacedRows(frames: frames, firstIndex: placed.first?.index ?? 0, in: room, flow: flow)
    }

    /// A view's coordinates start at its border, and a widget's inside its padding.
    private var viewCorner: CGPoint { widget.bounds(in: widget)?.origin ?? .zero }

    private func row(at index: Int) -> WidgetPointer? { container.placedRows.first { $0.index == index }?.widget }

    func portrait(ofRowAt index: Int) -> View? { row(at: index).map(Portrait.init) }

    // MARK: Presses

    func grip(at point: CGPoint) -> RowGrip? {
        let under = widget.pick(at: point.adding(viewCorner))?.lineage ?? []
        guard let depth = under.firstIndex(where: { $0.parent == holder }) else { return nil }
        guard let index = container.index(ofRow: under[depth]) else { return nil }
        if let handleClass {
            let isOnHandle = under[...depth].contains { gtk_widget_has_css_class($0, handleClass) != 0 }
            return isOnHandle ? RowGrip(index: index, isHandle: true) : nil
        }
        let isOnControl = under[..<depth].contains { Self.isControl($0, in: under[depth]) }
        return isOnControl ? nil : RowGrip(index: index, isHandle: false)
    }

    /// A button that is most of its row leaves nothing else to take hold of.
    private static func isControl(_ part: WidgetPointer, in row: WidgetPointer) -> Bool {
        let types = [
            gtk_button_get_type(), gtk_check_button_get_type(), gtk_menu_button_get_type(), gtk_entry_get_type(),
            gtk_spin_button_get_type(),
        ]
        guard types.contains(where: { isInstance(part, of: $0) }) else { return false }
        let (own, whole) = (CGRect(part.allocation), CGRect(row.allocation))
        return own.width * own.height < whole.width * whole.height / 2
    }

    // MARK: Making way

    func followLayouts(_ action: @escaping @MainActor () -> Bool) { shifter.start(in: holder, action: action) }

    func present(_ poses: [RowPose]) {
        guard shifter.isActive else { return }
        var offsets: [WidgetPointer: CGPoint] = [:]
        var alphas: [WidgetPointer: CGFloat] = [:]
        let placed: [WidgetPointer] = measured.map { cast($0.row.pointer) }
        for (row, pose) in zip(placed, poses) where row.parent == holder {
            offsets[row] = pose.offset
            if pose.alpha < 1 { alphas[row] = pose.alpha }
        }
        addOffsetsOfOtherChildren(to: &offsets)
        shifter.shift(offsets)
        shifter.fade(alphas)
        // When the pressed row scrolls away, GTK lights up whichever lies where the press was, and leaves it lit.
        guard Engine.shared.drag(for: .pointer) != nil else { return }
        for row in placed { gtk_widget_unset_state_flags(row, GTK_STATE_FLAG_PRELIGHT) }
    }

    func grow(by length: CGFloat) {
        growth = length.rounded()
        container.grow(by: growth)
    }

    /// A header or a fixed child goes with the row after it, and what follows the last row makes room for a new one.
    private func addOffsetsOfOtherChildren(to offsets: inout [WidgetPointer: CGPoint]) {
        let others = container.wraps ? [] : container.otherChildren
        guard !others.isEmpty, let last = measured.last else { return }
        let axis = container.axis
        let isAtEnd = last.index == container.shown.count - 1
        let rows = offsets.map { (start: start(of: $0.key), offset: $0.value) }.sorted { $0.start < $1.start }
        guard let firstStart = rows.first?.start else { return }
        // A list box's headers are its last children wherever they stand, so only their places tell.
        for other in others where offsets[other] == nil {
            let place = start(of: other)
            let isNear = place > firstStart - axis.length(of: widget.native?.size ?? .zero)
            guard isNear else { continue }
            let next = rows.first { $0.start > place }?.offset
            offsets[other] = next ?? axis.point(at: isAtEnd ? growth : 0)
        }
    }

    /// Along the list, as GTK has placed it.
    private func start(of child: WidgetPointer) -> CGFloat {
        let axis = container.axis
        let place = axis.start(of: CGRect(child.allocation)) - axis.coordinate(of: shifter.offset(of: child))
        return axis == .horizontal && gtk_widget_get_direction(holder) == GTK_TEXT_DIR_RTL ? -place : place
    }

    // MARK: Scrolling

    /// A view keeps some row in its place instead, which may be the one that has moved.
    func holdScrollPosition() {
        formerFocus = holder.focusOfRoot.map(WeakRef.init)
        guard shifter.isActive, heldScroll == nil else { return }
        heldScroll = adjustment.map(gtk_adjustment_get_value)
    }

    /// Returns whether it has scrolled.
    private func restoreScrollPosition() -> Bool {
        guard let held = heldScroll.take(), let adjustment else { return false }
        return adjustment.move(by: held - gtk_adjustment_get_value(adjustment))
    }

    private var adjustment: UnsafeMutablePointer<GtkAdjustment>? {
        guard isInstance(holder, of: gtk_scrollable_get_type()) else { return nil }
        let scrollable: OpaquePointer = cast(holder)
        if container.axis == .vertical { return gtk_scrollable_get_vadjustment(scrollable) }
        return gtk_scrollable_get_hadjustment(scrollable)
    }

    func reveal(rowAt index: Int) { container.reveal(rowAt: index) }

    // MARK: The focus

    var focusedIndex: Int? {
        holder.focusOfRoot?.lineage.first { $0.parent == holder }.flatMap(container.index)
    }

    var choosesRowsByKeys: Bool { gtk_widget_is_focus(widget) != 0 && isInstance(widget, of: gtk_box_get_type()) }

    func focus(rowAt index: Int) {
        guard let row = row(at: index) else { return }
        let former = formerFocus.take()?.object
        if let former, gtk_widget_is_ancestor(cast(former.pointer), row) != 0 {
            // An entry that has kept the focus would select all its text on getting it again.
            let isFocus = gtk_widget_is_focus(cast(former.pointer)) != 0
            if isFocus || gtk_widget_grab_focus(cast(former.pointer)) != 0 { return }
        }
        guard gtk_widget_grab_focus(row) == 0, let former else { return }
        // A box that gets the focus scrolls to its start, so it takes it only from a box whose row the keys have moved.
        let isFromAnotherBox = former.pointer != raw(widget) && isInstance(former.pointer, of: gtk_box_get_type())
        if isFromAnotherBox { _ = focusInPlaceOfRows() }
    }

    func focusInPlaceOfRows() -> Bool {
        guard isInstance(widget, of: gtk_box_get_type()), !Self.hasFocusableDescendant(widget) else { return false }
        // A box passes Tab on to its children all the same, so the app's focus chain stays as it is.
        gtk_widget_set_focusable(widget, 1)
        return gtk_widget_grab_focus(widget) != 0
    }

    private static func hasFocusableDescendant(_ widget: WidgetPointer) -> Bool {
        widget.children.contains { gtk_widget_get_focusable($0) != 0 || hasFocusableDescendant($0) }
    }
}
