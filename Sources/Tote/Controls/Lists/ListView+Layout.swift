import Foundation

/// The views that a list has on screen or in reserve.
struct ListDisplay {
    var views: [ListEntry: View] = [:]
    var reserve: [String: [ListCell]] = [:]
    var makers: [String: @MainActor () -> ListCell] = [:]
    /// Entries that fade in at the next layout, from the given frame or else in place.
    var arrivals: [ListEntry: CGRect?] = [:]
    var needsLayout = true
    var animatesLayout = false
    var isLayingOut = false
    var needsFocus = false
    var width: CGFloat = 0
}

extension ListView {
    /// Cells just out of sight are alive too, so that they can slide in.
    private static let overscan: CGFloat = 48

    /// Brings the cells up to date now, rather than before the next frame.
    public func layoutIfNeeded() {
        guard display.needsLayout, !display.isLayingOut, batch.depth == 0 else { return }
        display.isLayingOut = true
        defer { display.isLayingOut = false }
        scrollOffset.y = scrollOffset.y.clamped(from: 0, to: contentSize.height - allocatedSize.height)
        let animates = exchange(&display.animatesLayout, with: false)
        display.needsLayout = false
        let wanted = wantedFrames()
        let needed = Set(wanted.map(\.entry))
        for (entry, view) in display.views where !needed.contains(entry) {
            display.views[entry] = nil
            retire(view, fading: false)
        }
        for (entry, frame) in wanted { show(entry, at: frame, animates: animates) }
        (display.arrivals, shownViews) = ([:], wanted.compactMap { display.views[$0.entry] })
        backing?.viewDidChange(.scrolling)
        if exchange(&display.needsFocus, with: false), let cell = currentSlot.flatMap({ display.views[.item($0)] }) {
            window?.host?.focus = cell
        }
    }

    func setNeedsLayout(animated: Bool = false) {
        display.animatesLayout = display.animatesLayout || animated
        display.needsLayout = true
        window?.setNeedsLayout(self)
    }

    func invalidateGeometry(animated: Bool = false) {
        cachedGeometry = nil
        setNeedsLayout(animated: animated)
    }

    var geometry: ListGeometry {
        var geometry = cachedGeometry ?? measure()
        cachedGeometry = geometry
        geometry.viewport = scrollOffset.y - Self.overscan...scrollOffset.y + allocatedSize.height + Self.overscan
        return geometry
    }

    /// Between the geometry's coordinates and the view's, either way.
    func mirrored(_ rect: CGRect) -> CGRect {
        guard isRightToLeft ?? backing?.isRightToLeft ?? false else { return rect }
        return CGRect(origin: CGPoint(x: allocatedSize.width - rect.maxX, y: rect.minY), size: rect.size)
    }

    /// Where an entry lies while no gap is open.
    func restingFrame(of entry: ListEntry) -> CGRect? {
        loadedContents.shown(entry).map { mirrored(geometry.frame(at: $0)) }
    }

    /// The item whose cell shows at a point.
    func slot(at point: CGPoint) -> Slot? {
        layoutIfNeeded()
        return display.views.first { $0.key.slot != nil && $0.value.frame.contains(point) }?.key.slot
    }

    /// The item that lies at a point while no gap is open.
    func restingSlot(at point: CGPoint) -> Slot? {
        layoutIfNeeded()
        return display.views.keys.first { $0.slot != nil && restingFrame(of: $0)?.contains(point) == true }?.slot
    }

    func cell(for entry: ListEntry) -> ListCell? {
        layoutIfNeeded()
        return (display.views[entry] as? ListCell).flatMap { $0.frame.intersects(bounds) ? $0 : nil }
    }

    /// From top to bottom, placeholders included.
    package var shownCells: [ListCell] {
        layoutIfNeeded()
        return shownViews.compactMap { $0 as? ListCell }.filter { $0.frame.intersects(bounds) }
    }

    var visibleSlots: [Slot] {
        layoutIfNeeded()
        return display.views.keys.filter { cell(for: $0) != nil }.compactMap(\.slot).sorted()
    }

    func slot(of cell: ListCell) -> Slot? { display.views.first { $0.value === cell }?.key.slot }

    func reveal(_ rect: CGRect, at position: ListScrollPosition) {
        let (top, bottom) = (rect.minY, rect.maxY - allocatedSize.height)
        switch position {
        case .top: contentOffset.y = top
        case .middle: contentOffset.y = (top + bottom) / 2
        case .bottom: contentOffset.y = bottom
        case .none: contentOffset.y = min(max(contentOffset.y, bottom), top)
        }
    }

    func dequeue(_ identifier: String) -> ListCell? {
        if let cell = display.reserve[identifier]?.popLast() {
            cell.prepareForReuse()
            return cell
        }
        let cell = display.makers[identifier]?()
        cell?.reuseIdentifier = identifier
        return cell
    }

    func requireCell(_ identifier: String) -> ListCell {
        guard let cell = dequeue(identifier) else {
            preconditionFailure("No cell class is registered for the identifier “\(identifier)”")
        }
        return cell
    }

    func retire(_ view: View, fading: Bool) {
        if holdsFocus(view) { display.needsFocus = true }
        if fading, let clock = window?.clock, clock.animates {
            view.isUserInteractionEnabled = false
            View.animate { view.alpha = 0 }
            clock.after(Motion.duration / 2) { [weak self] in
                view.isUserInteractionEnabled = true
                self?.retire(view, fading: false)
            }
            return
        }
        (view as? ListCell)?.didEndDisplaying()
        for drag in window?.engine.drags ?? [] { drag.dimming.forgetViews(inside: view) }
        guard let cell = view as? ListCell, let identifier = cell.reuseIdentifier,
            display.reserve[identifier, default: []].count < 64
        else { return view.removeFromSuperview() }
        (cell.isHidden, cell.isCurrent) = (true, false)
        display.reserve[identifier, default: []].append(cell)
    }

    func holdsFocus(_ view: View) -> Bool {
        (view as? ListCell)?.isCurrent == true && window?.host?.focus?.isDescendant(of: view) == true
    }

    private func measure() -> ListGeometry {
        let (contents, client) = (loadedContents, client)
        let (insets, sizes, standard) = (client.insets, client.sizes, client.defaultSize)
        display.width = allocatedSize.width
        let width = max(allocatedSize.width - insets.left - insets.right, 1)
        var geometry = ListGeometry(
            arranger: Arranger(style: client.style(forWidth: width), left: insets.left, width: width))
        for (section, count) in contents.counts.enumerated() {
            let header = CGRect(
                x: 0, y: geometry.height, width: allocatedSize.width, height: client.headerHeight(for: section))
            let (top, shownCount) = (header.maxY + insets.top, contents.shownCount(in: section))
            var frames = Frames(
                rows: count, like: CGRect(x: insets.left, y: top, width: width, height: max(standard.height, 1)))
            if sizes != nil || shownCount != count || geometry.arranger.style != .rows {
                frames = geometry.arranger.frames(
                    count: shownCount, floors: Array(repeating: top, count: geometry.arranger.columnCount)
                ) { index in
                    switch shownCount == count ? .item(Slot(section, index)) : contents.entry(at: Slot(section, index))
                    {
                    case .item(let slot): sizes?(slot.path) ?? standard
                    case .placeholder(let record): record.size ?? standard
                    default: standard
                    }
                }
            }
            geometry.sections.append(
                ListGeometry.Section(
                    header: header, top: top, frames: frames, bottom: (frames.bottom ?? top) + insets.bottom))
        }
        return geometry
    }

    private func wantedFrames() -> [(entry: ListEntry, frame: CGRect)] {
        let (geometry, gap) = (geometry, destination.gap)
        var wanted: [(entry: ListEntry, frame: CGRect)] = geometry.parts(
            from: geometry.viewport.lowerBound, to: geometry.viewport.upperBound, gap: gap
        ).map { part, frame in
            switch part {
            case .header(let section): (entry: ListEntry.header(section), frame: mirrored(frame))
            case .shown(let slot): (contents.entry(at: slot), mirrored(frame))
            case .gap: (gap?.source.map(contents.entry) ?? .gap, mirrored(frame))
            }
        }
        // The keyboard's cell stays alive wherever it is, or the list would lose the focus.
        if let current = currentSlot.map(ListEntry.item), !wanted.contains(where: { $0.entry == current }),
            let frame = restingFrame(of: current)
        {
            let parked =
                frame.intersects(bounds) ? frame.offsetBy(dx: 0, dy: bounds.minY - Self.overscan - frame.maxY) : frame
            wanted.insert((current, parked), at: parked.minY < bounds.minY ? 0 : wanted.count)
        }
        return wanted
    }

    private func show(_ entry: ListEntry, at frame: CGRect, animates: Bool) {
        let known = display.views[entry]
        guard let view = known ?? makeView(for: entry) else { return }
        display.views[entry] = view
        let arrival = known == nil && animates ? display.arrivals[entry] ?? (entry == .gap ? .some(nil) : nil) : nil
        View.performWithoutAnimation {
            if known == nil {
                view.stopMoving()
                view.frame = arrival.flatMap(\.self) ?? frame
                if view.parent !== self { addSubview(view) }
                (view.isHidden, view.alpha) = (false, (view as? ListCell)?.restingAlpha ?? 1)
            }
            if let cell = view as? ListCell { decorate(cell, as: entry) }
        }
        // A cell from far away would flash across the whole list.
        let slides =
            animates && view.frame.insetBy(dx: 0, dy: -2 * Self.overscan - view.frame.height).intersects(bounds)
            && entry != .gap
        if slides { View.animate { view.frame = frame } } else { View.performWithoutAnimation { view.frame = frame } }
        guard arrival != nil || (entry == .gap && known != nil && animates), view.alpha == 1 else { return }
        View.performWithoutAnimation { view.alpha = 0 }
        View.animate { view.alpha = 1 }
    }

    private func makeView(for entry: ListEntry) -> View? {
        switch entry {
        case .item(let slot):
            let cell = client.cell(at: slot.path)
            cell.backing?.viewDidChange(.accessibility)
            return cell
        case .placeholder(let record):
            let cell = requireCell(record.reuseIdentifier)
            record.update(cell)
            return cell
        case .header(let section):
            return client.header(for: section)
        case .gap:
            let gap = ListGapView()
            gap.isUserInteractionEnabled = false
            return gap
        }
    }

    private func decorate(_ cell: ListCell, as entry: ListEntry) {
        let slot = entry.slot
        let isSelected = slot.map(selection.slots.contains) ?? false
        if cell.isSelected != isSelected { cell.isSelected = isSelected }
        let isTarget = slot != nil && slot == destination.highlighted
        if cell.isHighlighted != isTarget { cell.isHighlighted = isTarget }
        if holdsFocus(cell), slot != currentSlot { display.needsFocus = true }
        cell.isCurrent = slot != nil && slot == currentSlot
        cell.isAwaitingLanding = destination.awaited.contains(entry)
        cell.setDragState(slot.map(source.state) ?? .none)
    }
}

/// Where scrolling puts an item.
public enum ListScrollPosition: Sendable {
    /// Wherever takes the least scrolling.
    case none
    /// At the top.
    case top
    /// In the middle.
    case middle
    /// At the bottom.
    case bottom
}
