import Tote
internal import ToteGTKSupport

/// Moves and fades a stock container's children, by allocating them again after each of GTK's layouts.
@MainActor final class RowShifter {
    private struct Shift {
        let widget: Ref
        let natural: GtkAllocation
        let offset: CGPoint
    }

    private struct Fade {
        let widget: Ref
        /// What the app has given it.
        let opacity: Double
        var by: ObjectIdentifier
    }

    /// They are shared, since a faded row may move to another container, which must not take that for its own look.
    private static var fades: [WidgetPointer: Fade] = [:]

    /// Returns whether the layout is final. If not, it has asked for another.
    var isLayoutFinal: () -> Bool = { true }
    /// Called when the children are the app's again.
    var onStop: () -> Void = {}
    /// It is kept alive while its children are moved.
    private var holder: Ref?
    private var connections: [Connection] = []
    private var shifts: [WidgetPointer: Shift] = [:]
    /// Whether GTK is about to place all the children anew.
    private var isPlacingAnew = false

    var isActive: Bool { holder != nil }

    /// `action` runs after each layout, until it returns false. It runs once more if the container is hidden.
    func start(in container: WidgetPointer, action: @escaping @MainActor () -> Bool) {
        guard !isActive, let clock = gtk_widget_get_frame_clock(container) else { return }
        holder = Ref(container)
        connections = [
            // Otherwise nothing would tell a child that has scrolled to some place from one that was moved there.
            connect(clock, "before-paint") { [weak self] _ in
                self?.isPlacingAnew = true
                gtk_widget_queue_allocate(container)
            },
            connect(clock, "layout", after: true) { [weak self] _ in self?.didLayOut(then: action) },
            connect(container, "unmap", after: true) { [weak self] _ in
                _ = action()
                self?.stop()
            },
        ]
    }

    func stop() {
        guard let holder = holder.take() else { return }
        for connection in exchange(&connections, with: []) { connection.disconnect() }
        fade([:])
        let isAnyShifted = !exchange(&shifts, with: [:]).isEmpty
        if isAnyShifted { gtk_widget_queue_allocate(cast(holder.pointer)) }
        onStop()
        // GTK may still be at work on the container.
        schedule { withExtendedLifetime(holder) {} }
    }

    /// How far a child is from where GTK has put it.
    func offset(of child: WidgetPointer) -> CGPoint { shifts[child]?.offset ?? .zero }

    /// The children that are not named go back to their places.
    func shift(_ offsets: [WidgetPointer: CGPoint]) {
        for (child, shift) in shifts where offsets[child] == nil {
            Self.allocate(child, to: shift.natural, movedBy: .zero)
            shifts[child] = nil
        }
        for (child, exact) in offsets {
            // Text between pixels would blur.
            let offset = CGPoint(x: exact.x.rounded(), y: exact.y.rounded())
            guard offset != self.offset(of: child) else { continue }
            let natural = shifts[child]?.natural ?? child.allocation
            Self.allocate(child, to: natural, movedBy: offset)
            shifts[child] = offset == .zero ? nil : Shift(widget: Ref(child), natural: natural, offset: offset)
        }
    }

    /// The children that are not named get their own opacity back.
    func fade(_ alphas: [WidgetPointer: CGFloat]) {
        let me = ObjectIdentifier(self)
        for (child, fade) in Self.fades where fade.by == me && alphas[child] == nil {
            gtk_widget_set_opacity(child, fade.opacity)
            Self.fades[child] = nil
        }
        for (child, alpha) in alphas {
            var fade = Self.fades[child] ?? Fade(widget: Ref(child), opacity: gtk_widget_get_opacity(child), by: me)
            fade.by = me
            Self.fades[child] = fade
            gtk_widget_set_opacity(child, min(alpha, fade.opacity))
        }
    }

    private func didLayOut(then action: () -> Bool) {
        if exchange(&isPlacingAnew, with: false) { shifts = [:] }
        // A second layout in one frame may or may not have reached the container.
        shifts = shifts.filter { child, shift in child.parent != nil && Self.isInEffect(shift, on: child) }
        guard isLayoutFinal() else { return }
        // The action runs the app's code, which may destroy the container.
        let goesOn = withExtendedLifetime(holder, action)
        if !goesOn { stop() }
    }

    private static func isInEffect(_ shift: Shift, on child: WidgetPointer) -> Bool {
        CGRect(child.allocation) == CGRect(shift.natural).offsetBy(dx: shift.offset.x, dy: shift.offset.y)
    }

    /// An allocation leaves out the widget's margins, which allocating takes off again.
    private static func allocate(_ child: WidgetPointer, to natural: GtkAllocation, movedBy offset: CGPoint) {
        let margins = child.margins
        let frame = CGRect(
            x: CGFloat(natural.x - margins.left) + offset.x, y: CGFloat(natural.y - margins.top) + offset.y,
            width: CGFloat(natural.width + margins.across), height: CGFloat(natural.height + margins.down))
        child.allocate(frame)
    }
}
