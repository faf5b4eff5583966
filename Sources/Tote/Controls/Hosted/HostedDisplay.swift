import Foundation

/// Decides, after each of the toolkit's layouts, how far each row is moved aside and how faint it is.
///
/// It follows the layouts only while something is under way, so an idle list costs nothing.
@MainActor final class HostedDisplay {
    private struct ShownRow {
        let item: AnyHashable
        let origin: CGPoint
        var offset: Motion
    }

    /// What the latest layout came to.
    private struct Layout {
        let rows: PlacedRows
        let revision: Int
        var shown: [ShownRow] = []
    }

    /// What is left to do for an item that has moved.
    private struct Settling {
        let item: ItemSequence.Mark
        var needsFocus: Bool
        var needsRevealing = true
    }

    private static let gapTint: CGFloat = 0.12

    private weak var owner: Reorderer?
    private weak var markedWindow: Window?
    /// Nil while the rows are the toolkit's.
    private var latest: Layout?
    private var growth = Motion(.zero)
    private var settling: Settling?
    /// Where the gap is, or is opening.
    private(set) var gap: CGRect?

    init(owner: Reorderer) { self.owner = owner }

    var rows: PlacedRows? { latest?.rows ?? owner?.rows.placedRows }

    func frame(ofRowAt index: Int) -> CGRect? { rows?.frame(at: index) }

    func target(forRowAt index: Int) -> DragPreviewTarget? {
        guard let view = owner?.view, let frame = frame(ofRowAt: index) else { return nil }
        return DragPreviewTarget(container: view, center: frame.midpoint)
    }

    /// Takes the rows over, from where they stand now. A list that is not on screen is left alone.
    func start() {
        guard let owner, let clock = owner.view?.window?.clock else { return }
        if latest == nil {
            let rows = owner.rows.placedRows
            var layout = Layout(rows: rows, revision: owner.items.checkRevision())
            let resting = rows.parting(for: nil, canGrow: false)
            layout.shown = shownRows(of: layout, makingFor: resting.offsets, in: owner.items.shown, on: clock)
            latest = layout
        }
        owner.rows.followLayouts { [weak self] in self?.didLayOut() ?? false }
        setNeedsFrame()
    }

    func setNeedsFrame() {
        guard latest != nil else { return }
        owner?.view?.window?.eachFrame(for: ObjectIdentifier(self)) { [weak self] in self?.beginFrame() ?? false }
    }

    /// The user may let go before the next layout, so the aim does not wait for it.
    func dragDidMove() {
        guard let owner, let latest else { return }
        if latest.revision == owner.items.checkRevision() { owner.destination.aim(among: latest.rows) }
        setNeedsFrame()
    }

    /// Shows an item's row once the toolkit has placed it.
    func settle(on item: ItemSequence.Mark, takingFocus: Bool) {
        if latest != nil { settling = Settling(item: item, needsFocus: takingFocus) }
    }

    /// The container is about to have its new length by itself.
    func stopGrowing() {
        growth = Motion(.zero)
        owner?.rows.grow(by: 0)
    }

    /// A size must change before the toolkit's layout, which would otherwise never end. Returns whether to go on.
    private func beginFrame() -> Bool {
        guard latest != nil, let owner, let now = owner.view?.window?.clock.now else { return false }
        owner.rows.grow(by: max(growth.value(at: now).x, 0))
        return isMoving
    }

    private var isMoving: Bool {
        guard let latest, let now = owner?.view?.window?.clock.now else { return false }
        return settling != nil || growth.isMoving(at: now) || latest.shown.contains { $0.offset.isMoving(at: now) }
    }

    /// Returns whether to go on following.
    private func didLayOut() -> Bool {
        if let owner, let clock = owner.view?.window?.clock {
            arrangeRows(of: owner, on: clock)
            if isMoving || isInUse(owner) { return true }
        }
        stop()
        return false
    }

    private func arrangeRows(of owner: Reorderer, on clock: any HostClock) {
        var layout = Layout(rows: owner.rows.placedRows, revision: owner.items.checkRevision())
        let hasChanged = layout.revision != latest?.revision
        owner.destination.aim(among: layout.rows)
        let opening = owner.destination.opening
        let parting = layout.rows.parting(for: opening, canGrow: owner.rows.canGrow)
        layout.shown = shownRows(of: layout, makingFor: parting.offsets, in: owner.items.shown, on: clock)
        latest = layout
        gap = parting.gap
        markGap(if: layout.rows.indices.isEmpty, in: owner)
        let length = Motion.Vector(owner.rows.canGrow ? parting.growth : 0, 0, 0, 0)
        let isResizing = length != growth.target
        growth.move(to: length, clock: clock)

        let poses = poses(in: layout, vacated: opening?.vacated, of: owner, at: clock.now)
        // A toolkit scrolls to where a focused row stands, so that comes before the row is moved aside.
        takeSettlingStep(in: owner)
        owner.rows.present(poses)
        owner.keyboard.didLayOut()
        // The carried rows may have gone, or come back.
        if hasChanged { clock.after(0) { [weak owner] in owner?.destination.session?.refresh() } }
        if isMoving || isResizing { setNeedsFrame() }
    }

    /// In an empty list no row makes way, to show that it takes the drag.
    private func markGap(if isWanted: Bool, in owner: Reorderer) {
        let window = isWanted && gap != nil ? owner.view?.window : nil
        guard window != nil || markedWindow != nil else { return }
        let key = ObjectIdentifier(self)
        if window !== markedWindow { markedWindow?.marks[key] = nil }
        markedWindow = window
        guard let window, window.marks[key]?.rect != gap else { return }
        window.marks[key] = Mark(view: owner.view, rect: gap, style: .highlight(strength: Self.gapTint))
    }

    private func poses(in layout: Layout, vacated: Int?, of owner: Reorderer, at now: TimeInterval) -> [RowPose] {
        let awaited = owner.destination.landings.flatMap { $0.follow(layout.rows, atRevision: layout.revision) }
        let isAway = owner.source.isAway
        return zip(layout.rows.indices, layout.shown).map { index, row in
            var pose = RowPose(offset: row.offset.value(at: now).point)
            if isAway(index) { pose.alpha = View.dimmedAlpha }
            if index == vacated || awaited.contains(index) { pose.alpha = View.awaitingAlpha }
            return pose
        }
    }

    private func isInUse(_ owner: Reorderer) -> Bool {
        owner.destination.session != nil || !owner.destination.landings.isEmpty || !owner.source.away.isEmpty
    }

    func stop() {
        markedWindow?.marks[ObjectIdentifier(self)] = nil
        markedWindow = nil
        latest = nil
        gap = nil
        settling = nil
        growth = Motion(.zero)
    }

    /// Each row goes on from where it showed. One that has only now come into view starts at its goal.
    private func shownRows(
        of layout: Layout, makingFor goals: [CGPoint], in items: ItemSequence, on clock: any HostClock
    ) -> [ShownRow] {
        let animates = owner?.destination.session?.isScrollingFast != true
        let hasChanged = layout.revision != latest?.revision
        var byItem = hasChanged ? Dictionary(grouping: (latest?.shown ?? []).reversed(), by: \.item) : [:]
        return zip(layout.rows.indices, goals).map { index, goal in
            let origin = layout.rows.frame(at: index)?.origin ?? .zero
            let sameRow = hasChanged ? nil : latestRow(at: index)
            let item = sameRow?.item ?? items.mark(at: index).item
            var row = ShownRow(item: item, origin: origin, offset: Motion(.init(goal)))
            guard animates, let before = sameRow ?? byItem[item]?.popLast() else { return row }
            row.offset = before.offset
            // Without a change, the row has moved because the list has scrolled, and so has its goal.
            if hasChanged { row.offset.shift(by: .init(before.origin.subtracting(origin))) }
            row.offset.move(to: .init(goal), clock: clock)
            return row
        }
    }

    private func latestRow(at index: Int) -> ShownRow? {
        guard let latest, latest.rows.indices.contains(index) else { return nil }
        return latest.shown[index - latest.rows.indices.lowerBound]
    }

    /// One step to a layout: both may scroll, and GTK 4.8 misplaces a second scroll that comes before one.
    private func takeSettlingStep(in owner: Reorderer) {
        guard var left = settling.take(), let index = owner.items.shown.locate(left.item) else { return }
        // The toolkit gives a removed row's focus to any other, unless it is claimed in this very frame.
        let canFocusNow = frame(ofRowAt: index) != nil || !left.needsRevealing
        if left.needsFocus, canFocusNow {
            left.needsFocus = false
            owner.keyboard.focus(rowAt: index)
        } else {
            left.needsRevealing = false
            owner.rows.reveal(rowAt: index)
        }
        if left.needsFocus || left.needsRevealing { settling = left }
    }
}

extension Motion.Vector {
    fileprivate init(_ point: CGPoint) { self.init(point.x, point.y, 0, 0) }

    fileprivate var point: CGPoint { CGPoint(x: x, y: y) }
}
