import Foundation

/// Puts a list's questions to its layout. It turns identities into shown positions, and mirrors a right-to-left list.
@MainActor final class ListGeometry {
    private enum State {
        case invalid
        case ready(any ListLayout)
        /// The layout is at work, and may be asking the app for sizes.
        case answering
        /// The app has changed the items from inside such a question.
        case outdatedWhileAnswering
    }

    /// Cells just out of sight are alive too, so that they can slide in.
    nonisolated static let overscan: CGFloat = 48

    private unowned let list: ListView
    private var state = State.invalid
    private var knownAxis = Axis.vertical
    /// The list's size when the layout was made.
    private var sizeOfLayout = CGSize.zero
    /// Where the list was scrolled to at its last layout.
    private var knownOffset = CGPoint.zero
    /// Counts the changes that may have changed what the app says about its sections.
    private(set) var generation = 0

    init(list: ListView) { self.list = list }

    var axis: Axis { ask { $0.axis } ?? knownAxis }

    var isMirrored: Bool { list.isRightToLeft ?? list.backing?.isRightToLeft ?? false }

    /// Whether later items have lower coordinates, as in a horizontal list that runs right to left.
    var runsBackward: Bool { axis == .horizontal && isMirrored }

    // MARK: Changes

    /// Whether the layout is asking the app for sizes, and so has no answers itself.
    var isAnswering: Bool {
        switch state {
        case .invalid, .ready: false
        case .answering, .outdatedWhileAnswering: true
        }
    }

    /// Everything is measured again, when it is next needed.
    func invalidate(animated: Bool = false) {
        // An app that adjusts the layout each time it is asked for a size would keep it measuring for ever.
        if !isAnswering {
            state = .invalid
            generation += 1
        }
        if !list.isLayingOut { list.measures.distrustAll() }
        list.setNeedsLayout(animated: animated)
    }

    /// For items that the layout knows nothing of.
    func discard() {
        generation += 1
        state = isAnswering ? .outdatedWhileAnswering : .invalid
        list.setNeedsLayout()
    }

    func listDidResize() {
        let across = knownAxis.crossing
        let hasNewBreadth = across.length(of: list.allocatedSize) != across.length(of: sizeOfLayout)
        let hasNewLength = knownAxis.length(of: list.allocatedSize) != knownAxis.length(of: sizeOfLayout)
        // Pages are sized by the list's width.
        let dependsOnLength = list.client.dependsOnLength || knownAxis == .horizontal
        let isOutdated = hasNewBreadth || (hasNewLength && dependsOnLength)
        if isOutdated { invalidate() } else { list.setNeedsLayout() }
    }

    func followScrolling() {
        guard list.scrollOffset != knownOffset else { return }
        knownOffset = list.scrollOffset
        guard list.client.isLayoutOutdated(by: CGRect(origin: knownOffset, size: list.allocatedSize)) else { return }
        state = .invalid
    }

    func follow(_ update: ListUpdate) {
        guard case .ready = state, list.client.layoutFollowsEdits else { return discard() }
        // A section that gets another index may get another design, and only a new layout takes over what is measured.
        if update.changesSections, list.measures.isInUse { return discard() }
        generation += 1
        ask { $0.apply(update.edits) }
    }

    /// For what the list has measured.
    func remeasure(_ edits: [LayoutEdit]) { ask { $0.apply(edits) } }

    // MARK: Frames

    func contentSize(gap: Gap?) -> CGSize { ask { $0.contentSize(gap: gap) } ?? list.allocatedSize }

    /// Where an item or a placeholder lies while no gap is open.
    func restingFrame(of id: ItemID) -> CGRect? {
        guard let shown = list.snapshot.shownPosition(of: id) else { return nil }
        return ask { $0.frame(at: shown) }.map(mirrored)
    }

    /// Where an item that is inserted at a boundary would lie, roughly.
    func restingFrame(at boundary: Boundary) -> CGRect? {
        switch boundary {
        case .before(let id):
            return restingFrame(of: id)
        case .end(let section):
            guard let index = list.snapshot.index(of: section) else { return nil }
            let size = list.client.defaultSize
            return ask { $0.frameAtEnd(ofSection: index, size: size) }.map(mirrored)
        }
    }

    /// All that should be alive, in reading order.
    func partsInViewport(gap: Gap?) -> [PartFrame] {
        let viewport = viewport
        let placed = ask { $0.frames(in: viewport, gap: gap) } ?? []
        let visible = axis.extend(viewport, by: -Self.overscan)
        let snapshot = list.snapshot
        let isMirrored = isMirrored
        return placed.compactMap { placed in
            guard let part = part(for: placed.part, gap: gap, in: snapshot) else { return nil }
            let frame = placed.frame(whileShowing: visible)
            return PartFrame(
                part: part, frame: isMirrored ? flipped(frame) : frame, standing: .init(of: placed),
                zIndex: placed.zIndex)
        }
    }

    /// The parts that reach into a rectangle while no gap is open, and nothing is pinned.
    func restingParts(in rect: CGRect) -> [PartFrame] {
        let inLayout = mirrored(rect)
        let placed = ask { $0.frames(in: inLayout, gap: nil) } ?? []
        return placed.compactMap { placed in
            guard placed.frame.intersects(inLayout), let part = part(for: placed.part, gap: nil, in: list.snapshot)
            else { return nil }
            return PartFrame(part: part, frame: mirrored(placed.frame), zIndex: placed.zIndex)
        }
    }

    /// The sideways sections that reach into a rectangle.
    func bands(in rect: CGRect) -> [SidewaysBand] {
        let inLayout = mirrored(rect)
        let gap = list.destination.gap.inLayout
        var bands = ask { $0.bands(in: inLayout, gap: gap) } ?? []
        for index in bands.indices { bands[index].frame = mirrored(bands[index].frame) }
        return bands
    }

    /// How far along the list a frame begins.
    func start(of frame: CGRect) -> CGFloat { runsBackward ? -frame.maxX : axis.start(of: frame) }

    // MARK: Drags

    /// `source` is the item that leaves its place.
    func aim(at point: CGPoint, source: ItemID?) -> ListAim? {
        let inLayout = mirrored(CGRect(origin: point, size: .zero)).origin
        let shownSource = source.flatMap(list.snapshot.shownPosition)
        let viewport = viewport
        guard let aim = ask({ $0.aim(at: inLayout, source: shownSource, viewport: viewport) }),
            let boundary = list.snapshot.boundary(atShown: aim.boundary)
        else { return nil }
        guard let id = aim.item.flatMap(list.snapshot.id), !list.placeholders.contains(id) else {
            return ListAim(boundary: boundary)
        }
        return ListAim(boundary: boundary, item: id, isOverMiddle: aim.isOverMiddle)
    }

    func gapSize(preferred: CGSize, standard: CGSize, in section: Int) -> CGSize {
        ask { $0.gapSize(preferred: preferred, standard: standard, in: section) } ?? standard
    }

    // MARK: Keys

    /// 1 or -1 for the two arrows that follow the items' order.
    func step(for key: Key.Name, in section: Int) -> Int? {
        guard key != .pageUp, key != .pageDown, let direction = direction(of: key) else { return nil }
        return ask { $0.step(toward: direction, in: section) }
    }

    /// Whether a key leads toward the list's end.
    func isForward(_ key: Key.Name) -> Bool { direction(of: key) == axis.forward }

    /// The item that an arrow, Home, End or a page key leads to. At the list's edge that is the item itself.
    /// Nil if the key means nothing in this layout.
    func item(from id: ItemID, by key: Key.Name) -> ItemID? {
        let snapshot = list.snapshot
        guard let position = snapshot.position(of: id) else { return nil }
        if let step = step(for: key, in: position.section) {
            return snapshot.position(step, after: position).flatMap(snapshot.item)
        }
        let first = snapshot.firstPosition.flatMap(snapshot.item)
        let last = snapshot.lastPosition.flatMap(snapshot.item)
        switch key {
        case .home: return first
        case .end: return last
        case .pageUp: return neighbour(of: id, toward: key, skipping: pageLength(from: id)) ?? first
        case .pageDown: return neighbour(of: id, toward: key, skipping: pageLength(from: id)) ?? last
        default:
            guard let direction = direction(of: key), direction.axis == axis else { return nil }
            return neighbour(of: id, toward: key, skipping: 0) ?? id
        }
    }

    private func pageLength(from id: ItemID) -> CGFloat {
        axis.length(of: list.allocatedSize) - axis.length(of: restingFrame(of: id)?.size ?? .zero)
    }

    private func neighbour(of id: ItemID, toward key: Key.Name, skipping distance: CGFloat) -> ItemID? {
        let snapshot = list.snapshot
        guard let shown = snapshot.shownPosition(of: id), let direction = direction(of: key) else { return nil }
        let found = ask { layout in
            layout.neighbour(of: shown, toward: direction, skipping: distance) { snapshot.position(atShown: $0) != nil }
        }
        return found.flatMap(snapshot.id)
    }

    private func direction(of key: Key.Name) -> Direction? {
        switch key {
        case .up: .up
        case .down: .down
        case .left: isMirrored ? .right : .left
        case .right: isMirrored ? .left : .right
        case .pageUp: axis.backward
        case .pageDown: axis.forward
        default: nil
        }
    }

    // MARK: The layout

    private var viewport: CGRect {
        axis.extend(mirrored(CGRect(origin: list.scrollOffset, size: list.allocatedSize)), by: Self.overscan)
    }

    /// Between the layout's coordinates and the view's, either way.
    private func mirrored(_ rect: CGRect) -> CGRect { isMirrored ? flipped(rect) : rect }

    private func flipped(_ rect: CGRect) -> CGRect {
        CGRect(origin: CGPoint(x: list.allocatedSize.width - rect.maxX, y: rect.minY), size: rect.size)
    }

    private func part(for placed: PlacedPart.Part, gap: Gap?, in snapshot: ListSnapshot) -> ListPart? {
        switch placed {
        case .supplement(let kind, let section):
            return .supplement(Supplement(kind: kind, section: snapshot.sections[section]))
        case .item(let shown):
            guard let id = snapshot.id(atShown: shown) else { return nil }
            return list.placeholders.contains(id) ? .placeholder(id) : .item(id)
        case .gap:
            // In a reorder the dragged item's own cell shows the gap.
            return gap?.source.flatMap(snapshot.id).map(ListPart.item) ?? .gap
        }
    }

    /// Nil if the app asks from inside the layout's own question, when there is no answer yet.
    @discardableResult private func ask<Answer>(_ question: (inout any ListLayout) -> Answer?) -> Answer? {
        var layout: any ListLayout
        switch exchange(&state, with: .answering) {
        case .invalid:
            layout = makeLayout()
        case .ready(let known):
            layout = known
        case let busy:
            state = busy
            return nil
        }
        let answer = question(&layout)
        if case .answering = state { state = .ready(layout) } else { state = .invalid }
        return answer
    }

    private func makeLayout() -> any ListLayout {
        let snapshot = list.snapshot
        sizeOfLayout = list.allocatedSize
        var content = LayoutContent(
            size: sizeOfLayout, counts: snapshot.sections.indices.map(snapshot.shownCount),
            supplementLength: { [unowned list] in list.sizes.supplementLength(ofKind: $0, in: $1) },
            sizes: { [unowned list] in list.sizes.sizes(in: $0) })
        content.sidewaysOffset = { [unowned list] in list.sideways.offset(ofSection: $0) }
        var layout = list.client.makeLayout(for: content)
        // A new layout takes all self-sizing items to have their estimates, but those in sight must not move.
        let measured = list.sizes.exceptions
        if !measured.isEmpty { layout.apply(measured.map(LayoutEdit.remeasure)) }
        knownAxis = layout.axis
        return layout
    }
}
