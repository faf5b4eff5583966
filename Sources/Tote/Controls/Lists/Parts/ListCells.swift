import Foundation

/// Keeps a view alive for each part of a list that shows, and puts it where the layout says.
@MainActor final class ListCells {
    private enum Need {
        case nothing, layout, animatedLayout
    }

    /// Far more than a screen needs. It ends a layout whose cells never settle on a size.
    private static let mostRoundsOfMeasuring = 100

    let pool = CellPool()
    let supplements = SupplementPool()
    private(set) var viewsInOrder: [View] = []
    private(set) var isLayingOut = false
    private unowned let list: ListView
    private var views: [ListPart: View] = [:]
    private var need = Need.layout
    /// For the next layout.
    private var entrances: [ListPart: Entrance] = [:]
    /// The views that stay at the viewport's edge.
    private var pinnedViews: [View] = []
    /// The items whose cells the data source must fill again at the next layout.
    private var stale: Set<ItemID> = []

    init(list: ListView) { self.list = list }

    private var partViews: PartViews { PartViews(list: list) }

    // MARK: What shows

    /// It may lie out of sight, or be about to move.
    subscript(part: ListPart) -> View? { views[part] }

    func visibleCell(for part: ListPart) -> ListCell? {
        layOutIfNeeded()
        guard let cell = views[part] as? ListCell, cell.frame.intersects(list.bounds) else { return nil }
        return cell
    }

    /// In reading order, placeholders included.
    var visible: [ListCell] {
        layOutIfNeeded()
        let bounds = list.bounds
        return viewsInOrder.compactMap { $0 as? ListCell }.filter { $0.frame.intersects(bounds) }
    }

    /// Ascending.
    var visiblePositions: [Position] {
        layOutIfNeeded()
        let items = views.keys.filter { visibleCell(for: $0) != nil }.compactMap(\.item)
        return items.compactMap(list.snapshot.position).sorted()
    }

    /// The item whose cell shows at a point.
    func item(at point: CGPoint) -> ItemID? {
        layOutIfNeeded()
        guard !pinnedViews.contains(where: { $0.frame.contains(point) }) else { return nil }
        return views.first { part, view in part.item != nil && view.frame.contains(point) }?.key.item
    }

    /// The item that lies at a point while no gap is open.
    func restingItem(at point: CGPoint) -> ItemID? {
        layOutIfNeeded()
        return views.keys.compactMap(\.item).first { list.geometry.restingFrame(of: $0)?.contains(point) == true }
    }

    /// What the views that are pinned at its two ends leave of the viewport.
    func withoutPinnedViews(_ viewport: CGRect) -> CGRect {
        let axis = list.geometry.axis
        let startEdge: CGRectEdge = axis == .vertical ? .minYEdge : .minXEdge
        let endEdge: CGRectEdge = axis == .vertical ? .maxYEdge : .maxXEdge
        var uncovered = viewport
        for frame in pinnedViews.map(\.frame) {
            let length = axis.length(of: frame.size)
            if axis.start(of: frame) <= axis.start(of: viewport) {
                uncovered = uncovered.intersection(viewport.divided(atDistance: length, from: startEdge).remainder)
            } else if axis.end(of: frame) >= axis.end(of: viewport) {
                uncovered = uncovered.intersection(viewport.divided(atDistance: length, from: endEdge).remainder)
            }
        }
        return uncovered.isEmpty ? viewport : uncovered
    }

    func item(shownBy view: View) -> ItemID? { views.first { $0.value === view }?.key.item }

    /// What a screen reader would call an item. One that does not show has a cell filled for the purpose.
    func name(at position: Position) -> String? {
        if let id = list.snapshot.item(at: position), let view = views[.item(id)] { return view.spokenName }
        let cell = list.client.cell(at: position.path)
        // A data source with cells of its own may hand out one that shows.
        let isSpare = !views.values.contains(cell)
        defer { if isSpare { retire(cell) } }
        return cell.spokenName
    }

    // MARK: Changes

    func follow(_ update: ListUpdate, animated: Bool) {
        setNeedsLayout(animated: animated)
        stale.formUnion(update.reloaded.filter { views[.item($0)] != nil })
        stale.formUnion(update.crossed.filter(mayNeedAnotherCell))
        // With no window there may never be a layout to use these up.
        if animated, list.window != nil {
            for id in update.inserted { entrances[.item(id)] = .fade }
            for id in update.filled {
                let start = views[.placeholder(id)]?.presentedFrame
                entrances[.item(id)] = start.map(Entrance.slide) ?? .fade
            }
        }
        for part in views.keys where !exists(part) {
            guard let view = views.removeValue(forKey: part) else { continue }
            if animated { fadeOut(view) } else { retire(view) }
        }
    }

    /// For an item that is now in another section, which may show its items otherwise.
    private func mayNeedAnotherCell(_ id: ItemID) -> Bool {
        guard let cell = views[.item(id)] as? ListCell, let position = list.snapshot.position(of: id) else {
            return false
        }
        return list.snapshotSource != nil || cell.rowLook != list.client.rowLook(in: position.section)
    }

    /// Has the data source fill every cell again, each in its place, and make the headers anew.
    func refreshAll() {
        stale.formUnion(views.keys.compactMap(\.item))
        setNeedsLayout(animated: false)
        for case .supplement(let supplement) in views.keys {
            if let view = views.removeValue(forKey: .supplement(supplement)) { retire(view) }
        }
    }

    /// Rows may have become tiles, or tiles rows.
    func followNewLayout() {
        for (part, view) in views {
            guard let cell = view as? ListCell, let position = part.item.flatMap(list.snapshot.position) else {
                continue
            }
            cell.rowLook = list.client.rowLook(in: position.section)
        }
    }

    func retireAll() {
        for view in exchange(&views, with: [:]).values { retire(view) }
    }

    private func exists(_ part: ListPart) -> Bool {
        switch part {
        case .item(let id): list.snapshot.contains(id)
        case .placeholder(let id): list.placeholders.contains(id)
        case .supplement(let supplement): list.snapshot.index(of: supplement.section) != nil
        case .gap: true
        }
    }

    // MARK: Layout

    func setNeedsLayout(animated: Bool) {
        if animated { need = .animatedLayout } else if need == .nothing { need = .layout }
        list.window?.setNeedsLayout(list)
    }

    func layOutIfNeeded() {
        guard need != .nothing, !isLayingOut, !list.model.isInBatch, !list.geometry.isAnswering else { return }
        isLayingOut = true
        defer { isLayingOut = false }
        list.source.findReloadedItems()
        list.scrollOffset = list.withinContent(list.scrollOffset)
        list.geometry.followScrolling()
        list.sideways.keepWithinContent()
        var pass = LayoutPass(list: list, isAnimated: need == .animatedLayout, seen: Set(views.keys))
        need = .nothing
        let placed = prepareAndMeasureViews(for: &pass)
        for next in placed { move(next, in: pass) }
        pinnedViews = placed.filter { $0.place.standing == .pinned }.backToFront
        // The last ones are drawn in front.
        viewsInOrder = placed.filter { $0.place.standing != .pinned }.backToFront + pinnedViews
        entrances = [:]
        stale = stale.filter { views[.item($0)] != nil }
        list.backing?.viewDidChange(.scrolling)
        list.focus.handOverIfClaimed()
    }

    /// Measuring may bring more items into view, which must be measured in their turn.
    private func prepareAndMeasureViews(for pass: inout LayoutPass) -> [PlacedView] {
        var placed = prepareViews(for: pass)
        for _ in 0..<Self.mostRoundsOfMeasuring {
            guard let correction = list.measures.measure(placed, seen: pass.seen) else { break }
            pass.followScrolling(by: correction, moving: views.values)
            list.destination.contentDidMove()
            placed = prepareViews(for: pass)
        }
        return placed
    }

    private func prepareViews(for pass: LayoutPass) -> [PlacedView] {
        let wanted = pass.addingItemsInUse(to: list.geometry.partsInViewport(gap: list.destination.gap.inLayout))
        retireViews(except: Set(wanted.map(\.part)))
        return wanted.compactMap { prepareView(at: $0, in: pass) }
    }

    private func retireViews(except kept: Set<ListPart>) {
        for (part, view) in views where !kept.contains(part) {
            views[part] = nil
            retire(view)
        }
    }

    /// Gives a part a view that shows its state.
    private func prepareView(at place: PartFrame, in pass: LayoutPass) -> PlacedView? {
        let part = place.part
        let staleItem = part.item.flatMap { stale.contains($0) ? $0 : nil }
        if let staleItem { refill(staleItem) }
        let known = views[part]
        guard let view = known ?? partViews.makeView(for: part) else { return nil }
        views[part] = view
        View.performWithoutAnimation {
            if known == nil { install(view, at: place.frame) }
            if let cell = view as? ListCell { partViews.decorate(cell, as: part, focused: pass.focused) }
        }
        let isNewlyFilled = known == nil || staleItem != nil
        if isNewlyFilled { partViews.announceDisplay(of: view, as: part) }
        return PlacedView(place: place, view: view)
    }

    private func move(_ placed: PlacedView, in pass: LayoutPass) {
        let frame = adjusted(placed.frame, of: placed.part)
        // The gap never slides, but fades in at each new place.
        guard placed.part != .gap else { return pass.bring(placed.view, to: frame, by: .fade) }
        guard pass.seen.contains(placed.part) else {
            return pass.bring(placed.view, to: frame, by: entrances[placed.part] ?? .immediate)
        }
        pass.slide(placed.view, to: frame)
    }

    private func adjusted(_ frame: CGRect, of part: ListPart) -> CGRect {
        if part == .gap { return list.outline.gapFrame(in: frame) }
        guard let id = part.item else { return frame }
        return list.moves.heldFrame(of: id, placedAt: frame) ?? frame
    }

    // MARK: One view's life

    func announce(placeholder id: ItemID) {
        if list.window != nil { entrances[.placeholder(id)] = .fade }
    }

    /// The item keeps its cell if the data source takes that again, so that neither an animation nor the focus is lost.
    private func refill(_ id: ItemID) {
        stale.remove(id)
        guard let old = views[.item(id)] as? ListCell, let path = list.path(of: id) else { return }
        old.didEndDisplaying()
        list.measures.distrust(old)
        let new = pool.offering(old) { partViews.requestCell(at: path) }
        guard new !== old else { return }
        views[.item(id)] = new
        View.performWithoutAnimation { install(new, at: old.frame) }
        putAway(old)
    }

    private func install(_ view: View, at frame: CGRect) {
        view.stopMoving()
        view.frame = frame
        if view.parent !== list { list.addSubview(view) }
        view.isHidden = false
        view.alpha = (view as? ListCell)?.restingAlpha ?? 1
    }

    private func fadeOut(_ view: View) {
        guard let clock = list.window?.clock, clock.animates else { return retire(view) }
        list.focus.claimIfHeld(by: view)
        view.isUserInteractionEnabled = false
        View.animate { view.alpha = 0 }
        clock.after(Motion.duration / 2) { [weak list] in
            view.isUserInteractionEnabled = true
            list?.cells.retire(view)
        }
    }

    private func retire(_ view: View) {
        (view as? ListCell)?.didEndDisplaying()
        putAway(view)
    }

    private func putAway(_ view: View) {
        list.focus.claimIfHeld(by: view)
        view.leaveDrags()
        list.measures.distrust(view)
        let isSupplement = supplements.takeBack(view)
        if !isSupplement { pool.takeBack(view) }
    }
}
