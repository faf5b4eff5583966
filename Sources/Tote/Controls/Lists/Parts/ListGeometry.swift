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

    init(list: ListView) { self.list = list }

    var axis: Axis { ask { $0.axis } ?? knownAxis }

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
        if !isAnswering { state = .invalid }
        list.setNeedsLayout(animated: animated)
    }

    /// For items that the layout knows nothing of.
    func discard() {
        state = isAnswering ? .outdatedWhileAnswering : .invalid
        list.setNeedsLayout()
    }

    func listDidResize() {
        let across = knownAxis.crossing
        let hasNewBreadth = across.length(of: list.allocatedSize) != across.length(of: sizeOfLayout)
        if hasNewBreadth { invalidate() } else { list.setNeedsLayout() }
    }

    func follow(_ update: ListUpdate) {
        guard case .ready = state else { return discard() }
        ask { $0.apply(update.edits) }
    }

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
    func partsInViewport(gap: Gap?) -> [(part: ListPart, frame: CGRect)] {
        let viewport = viewport
        let placed = ask { $0.frames(in: viewport, gap: gap) } ?? []
        let snapshot = list.snapshot
        let isMirrored = isMirrored
        return placed.compactMap { placed in
            guard let part = part(for: placed.part, gap: gap, in: snapshot) else { return nil }
            return (part, isMirrored ? flipped(placed.frame) : placed.frame)
        }
    }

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

    func gapSize(preferred: CGSize) -> CGSize {
        let standard = list.client.defaultSize
        return ask { $0.gapSize(preferred: preferred, standard: standard) } ?? standard
    }

    // MARK: Keys

    /// 1 or -1 for the two arrows that follow the items' order.
    func step(for key: Key.Name) -> Int? {
        guard key != .pageUp, key != .pageDown, let direction = direction(of: key) else { return nil }
        return ask { $0.step(toward: direction) }
    }

    /// The item that an arrow, Home, End or a page key leads to. At the list's edge that is the item itself.
    /// Nil if the key means nothing in this layout.
    func item(from id: ItemID, by key: Key.Name) -> ItemID? {
        let snapshot = list.snapshot
        guard let position = snapshot.position(of: id) else { return nil }
        if let step = step(for: key) { return snapshot.position(step, after: position).flatMap(snapshot.item) }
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
        axis.extend(CGRect(origin: list.scrollOffset, size: list.allocatedSize), by: Self.overscan)
    }

    private var isMirrored: Bool { list.isRightToLeft ?? list.backing?.isRightToLeft ?? false }

    /// Between the layout's coordinates and the view's, either way.
    private func mirrored(_ rect: CGRect) -> CGRect { isMirrored ? flipped(rect) : rect }

    private func flipped(_ rect: CGRect) -> CGRect {
        CGRect(origin: CGPoint(x: list.allocatedSize.width - rect.maxX, y: rect.minY), size: rect.size)
    }

    private func part(for placed: PlacedPart.Part, gap: Gap?, in snapshot: ListSnapshot) -> ListPart? {
        switch placed {
        case .supplement(_, let section):
            return .header(snapshot.sections[section])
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
        let content = LayoutContent(
            size: sizeOfLayout, counts: snapshot.sections.indices.map(snapshot.shownCount),
            supplementLength: { [unowned list] in list.client.headerLength(for: $1) },
            sizes: { [unowned self] in sizes(in: $0) })
        let layout = list.client.makeLayout(for: content)
        knownAxis = layout.axis
        return layout
    }

    private func sizes(in section: Int) -> LayoutContent.Sizes {
        let client = list.client
        let standard = client.defaultSize
        // The app may have removed items that it has yet to announce, and must not be asked about those.
        let presentCount = client.presentCount(in: section)
        let given = presentCount > 0 ? client.sizes(in: section) : nil
        func sizeOfItem(_ index: Int) -> CGSize {
            guard let given, index < presentCount else { return standard }
            return given(IndexPath(item: index, section: section))
        }
        let snapshot = list.snapshot
        let hasPlaceholders = snapshot.shownCount(in: section) > snapshot.count(in: section)
        guard hasPlaceholders else { return given == nil ? .same(standard) : .each(sizeOfItem) }
        return .each { [placeholders = list.placeholders] index in
            let shown = Position(section, index)
            if let position = snapshot.position(atShown: shown) { return sizeOfItem(position.item) }
            return snapshot.id(atShown: shown).flatMap { placeholders[$0]?.size } ?? standard
        }
    }
}
