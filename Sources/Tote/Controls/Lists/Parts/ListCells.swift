import Foundation

/// Keeps a view alive for each part of a list that shows, and puts it where the layout says.
@MainActor final class ListCells {
    /// How a view comes on screen in an animated layout.
    private enum Entrance {
        case immediate
        case fade
        case slide(from: CGRect)
    }

    private enum Need {
        case nothing, layout, animatedLayout
    }

    /// What one layout needs for each of its views. Asking the toolkit for the bounds is too slow to repeat.
    private struct Pass {
        let isAnimated: Bool
        let focused: ItemID?
        let axis: Axis
        let bounds: CGRect

        /// A cell from far away would flash across the whole list if it slid.
        func isNearViewport(_ frame: CGRect) -> Bool {
            let margin = 2 * ListGeometry.overscan + axis.length(of: frame.size)
            return axis.extend(frame, by: margin).intersects(bounds)
        }
    }

    let pool = CellPool()
    let supplements = SupplementPool()
    private(set) var viewsInOrder: [View] = []
    private(set) var isLayingOut = false
    private unowned let list: ListView
    private var views: [ListPart: View] = [:]
    private var need = Need.layout
    /// For the next layout.
    private var entrances: [ListPart: Entrance] = [:]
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
        return views.first { part, view in part.item != nil && view.frame.contains(point) }?.key.item
    }

    /// The item that lies at a point while no gap is open.
    func restingItem(at point: CGPoint) -> ItemID? {
        layOutIfNeeded()
        return views.keys.compactMap(\.item).first { list.geometry.restingFrame(of: $0)?.contains(point) == true }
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

    /// Has the data source fill every cell again, each in its place, and make the headers anew.
    func refreshAll() {
        stale.formUnion(views.keys.compactMap(\.item))
        setNeedsLayout(animated: false)
        for case .header(let section) in views.keys {
            if let header = views.removeValue(forKey: .header(section)) { retire(header) }
        }
    }

    func retireAll() {
        for view in exchange(&views, with: [:]).values { retire(view) }
    }

    private func exists(_ part: ListPart) -> Bool {
        switch part {
        case .item(let id): list.snapshot.contains(id)
        case .placeholder(let id): list.placeholders.contains(id)
        case .header(let section): list.snapshot.index(of: section) != nil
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
        let pass = Pass(
            isAnimated: need == .animatedLayout, focused: list.focus.item, axis: list.geometry.axis, bounds: list.bounds
        )
        need = .nothing
        let wanted = wantedFrames(for: pass)
        retireViews(except: Set(wanted.map(\.part)))
        viewsInOrder = wanted.compactMap { show($0.part, at: adjusted($0.frame, of: $0.part), in: pass) }
        entrances = [:]
        stale = stale.filter { views[.item($0)] != nil }
        list.backing?.viewDidChange(.scrolling)
        list.focus.handOverIfClaimed()
    }

    /// The focused item's cell stays alive wherever it is, or the list would lose the focus.
    private func wantedFrames(for pass: Pass) -> [(part: ListPart, frame: CGRect)] {
        var wanted = list.geometry.partsInViewport(gap: list.destination.gap.inLayout)
        guard let focused = pass.focused, !wanted.contains(where: { $0.part == .item(focused) }),
            var frame = list.geometry.restingFrame(of: focused)
        else { return wanted }
        let axis = pass.axis
        let viewStart = axis.start(of: pass.bounds)
        // It has gone with the gap, and must not be seen in its old place.
        if frame.intersects(pass.bounds) {
            frame = axis.shift(frame, by: viewStart - ListGeometry.overscan - axis.end(of: frame))
        }
        let isBeforeView = axis.start(of: frame) < viewStart
        wanted.insert((.item(focused), frame), at: isBeforeView ? 0 : wanted.count)
        return wanted
    }

    private func adjusted(_ frame: CGRect, of part: ListPart) -> CGRect {
        if part == .gap { return list.outline.gapFrame(in: frame) }
        guard let id = part.item else { return frame }
        return list.moves.heldFrame(of: id, placedAt: frame) ?? frame
    }

    private func retireViews(except kept: Set<ListPart>) {
        for (part, view) in views where !kept.contains(part) {
            views[part] = nil
            retire(view)
        }
    }

    private func show(_ part: ListPart, at frame: CGRect, in pass: Pass) -> View? {
        if let id = part.item, stale.contains(id) { refill(id) }
        let known = views[part]
        guard let view = known ?? partViews.makeView(for: part) else { return nil }
        views[part] = view
        // The gap never slides, but fades in at each new place.
        let isArriving = known == nil || part == .gap
        let entrance = pass.isAnimated && isArriving ? entrance(of: part) : .immediate
        View.performWithoutAnimation {
            if known == nil { install(view, at: frame, entrance: entrance) }
            if let cell = view as? ListCell { partViews.decorate(cell, as: part, focused: pass.focused) }
        }
        if pass.isAnimated, part != .gap, pass.isNearViewport(view.frame) {
            View.animate { view.frame = frame }
        } else {
            View.performWithoutAnimation { view.frame = frame }
        }
        if case .immediate = entrance { return view }
        fadeIn(view)
        return view
    }

    private func entrance(of part: ListPart) -> Entrance {
        if let recorded = entrances[part] { return recorded }
        return part == .gap ? .fade : .immediate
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
        let new = pool.offering(old) { partViews.requestCell(at: path) }
        guard new !== old else { return }
        views[.item(id)] = new
        View.performWithoutAnimation { install(new, at: old.frame, entrance: .immediate) }
        putAway(old)
    }

    private func install(_ view: View, at frame: CGRect, entrance: Entrance) {
        view.stopMoving()
        if case .slide(let start) = entrance { view.frame = start } else { view.frame = frame }
        if view.parent !== list { list.addSubview(view) }
        view.isHidden = false
        view.alpha = (view as? ListCell)?.restingAlpha ?? 1
    }

    private func fadeIn(_ view: View) {
        // One that is dimmed, or awaits a preview, keeps that look.
        guard view.alpha == 1 else { return }
        View.performWithoutAnimation { view.alpha = 0 }
        View.animate { view.alpha = 1 }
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
        pool.takeBack(view)
    }
}
