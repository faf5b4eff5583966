import Tote
internal import ToteGTKSupport

/// Keeps a list and its scrolled window at the same place.
///
/// A finger, a fling or the slider sets the adjustment from where it began, and would undo the scrolling that keeps cells
/// still while others are measured. So the adjustment's value leaves that out, and its bounds move instead.
@MainActor final class ListScrolling {
    /// How long the scroll bar may stay behind an auto-scroll.
    private static let longestLag: TimeInterval = 0.5

    private weak var list: ListView?
    private let scroller: WidgetPointer
    private var axis = Axis.vertical
    /// While it is set, a change of the adjustment is our own and not the user's.
    private var isUpdating = false
    /// How far the adjustment is behind an auto-scroll.
    private var lag: CGFloat = 0
    private var catchUp: Alarm?

    private var adjustment: UnsafeMutablePointer<GtkAdjustment> { axis.adjustment(of: scroller) }
    private var value: CGFloat { gtk_adjustment_get_value(adjustment).rounded() }

    init(list: ListView, scroller: WidgetPointer) {
        self.list = list
        self.scroller = scroller
        showScrollBar()
        for axis in [Axis.vertical, .horizontal] {
            connect(axis.adjustment(of: scroller), "value-changed") { [weak self] _ in self?.followAdjustment() }
        }
    }

    /// Brings the scrolled window up to date.
    func update() {
        guard let list, !isUpdating else { return }
        isUpdating = true
        defer { isUpdating = false }
        if list.scrollAxis != axis { turn(to: list.scrollAxis) }
        lag = 0
        let wanted = wantedValue(for: list)
        let bounds = wantedBounds(for: list)
        let page = axis.length(of: list.allocatedSize)
        let isAtValue = abs(value - wanted) < 1
        // Setting the value that it has already would stop a kinetic scroll.
        if isAtValue, hasBounds(bounds), gtk_adjustment_get_page_size(adjustment) == page { return }
        let arrowStep = page / 10
        let pageStep = page * 0.9
        let newValue = isAtValue ? gtk_adjustment_get_value(adjustment) : wanted
        gtk_adjustment_configure(adjustment, newValue, bounds.lowerBound, bounds.upperBound, arrowStep, pageStep, page)
    }

    /// Leaves the adjustment behind for as long as the slider would not move by a pixel, up to ``longestLag``. Returns
    /// whether it did.
    func lagBehind(catchingUp: @escaping @MainActor () -> Void) -> Bool {
        guard let list, list.scrollAxis == axis else { return false }
        let bounds = wantedBounds(for: list)
        let length = bounds.upperBound - bounds.lowerBound
        let behind = wantedValue(for: list) - value
        // Rows that have been measured meanwhile have moved the ends a little too.
        let lowerDrift = abs(bounds.lowerBound - gtk_adjustment_get_lower(adjustment))
        let upperDrift = abs(bounds.upperBound - gtk_adjustment_get_upper(adjustment))
        let sliderStays = (abs(behind) + lowerDrift + upperDrift) * axis.length(of: list.allocatedSize) < length
        guard sliderStays else { return false }
        lag = behind
        guard catchUp == nil else { return true }
        catchUp = GLibClock.shared.after(Self.longestLag) { [weak self] in
            self?.catchUp = nil
            catchingUp()
        }
        return true
    }

    private func followAdjustment() {
        guard let list, !isUpdating else { return }
        let offset = value + lag + list.scrollCorrection
        lag = 0
        list.contentOffset = axis.point(at: offset)
        list.layoutIfNeeded()
    }

    private func wantedValue(for list: ListView) -> CGFloat {
        axis.coordinate(of: list.contentOffset) - list.scrollCorrection
    }

    private func wantedBounds(for list: ListView) -> ClosedRange<CGFloat> {
        let range = list.scrollRange
        let end = range.upperBound + axis.length(of: list.allocatedSize)
        return (range.lowerBound - list.scrollCorrection)...(end - list.scrollCorrection)
    }

    private func hasBounds(_ bounds: ClosedRange<CGFloat>) -> Bool {
        gtk_adjustment_get_lower(adjustment) == bounds.lowerBound
            && gtk_adjustment_get_upper(adjustment) == bounds.upperBound
    }

    private func turn(to newAxis: Axis) {
        gtk_adjustment_configure(adjustment, 0, 0, 0, 0, 0, 0)
        axis = newAxis
        showScrollBar()
    }

    private func showScrollBar() {
        switch axis {
        case .vertical: gtk_scrolled_window_set_policy(cast(scroller), GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC)
        case .horizontal: gtk_scrolled_window_set_policy(cast(scroller), GTK_POLICY_AUTOMATIC, GTK_POLICY_NEVER)
        }
    }
}
