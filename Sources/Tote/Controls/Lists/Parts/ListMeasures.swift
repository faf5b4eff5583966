import Foundation

/// Measures the views that size themselves, as they come to show, and scrolls so that this moves nothing in sight.
///
/// What has been measured stays as the estimate for when the item shows again, also after a reload or at another width.
@MainActor final class ListMeasures {
    /// An item that must stay where it is on screen.
    private struct Anchor {
        let id: ItemID
        let start: CGFloat
    }

    private static let unlimited = CGFloat.greatestFiniteMagnitude

    private unowned let list: ListView
    private(set) var itemSizes: [ItemID: CGSize] = [:]
    private var supplementLengths: [Supplement: CGFloat] = [:]
    /// The views that have been looked at since they were last filled or changed.
    private var current: Set<View> = []
    private(set) var totalCorrection: CGFloat = 0

    init(list: ListView) { self.list = list }

    var isInUse: Bool { !itemSizes.isEmpty || !supplementLengths.isEmpty }

    func length(of supplement: Supplement) -> CGFloat? { supplementLengths[supplement] }

    // MARK: Changes

    /// Returns whether the view had been measured.
    @discardableResult func distrust(_ view: View) -> Bool { current.remove(view) != nil }

    func distrustAll() { current = [] }

    func follow(_ update: ListUpdate) {
        for id in update.removed { itemSizes[id] = nil }
        // Each section may measure its items in its own way.
        if update.edits.mayCrossSections { distrustAll() }
        guard update.didRemoveSections else { return }
        itemSizes = itemSizes.filter { list.snapshot.contains($0.key) }
        supplementLengths = supplementLengths.filter { list.snapshot.index(of: $0.key.section) != nil }
    }

    /// Runs a reload of some sections. The new items take over the sizes of those that had their positions.
    func keepingSizes<Outcome>(where isReloaded: (_ section: Int) -> Bool, during reload: () -> Outcome) -> Outcome {
        var sizes: [Position: CGSize] = [:]
        for (id, size) in itemSizes {
            guard let position = list.snapshot.position(of: id), isReloaded(position.section) else { continue }
            sizes[position] = size
            itemSizes[id] = nil
        }
        var lengths: [(kind: String, section: Int, length: CGFloat)] = []
        for (supplement, length) in supplementLengths {
            guard let section = list.snapshot.index(of: supplement.section), isReloaded(section) else { continue }
            lengths.append((supplement.kind, section, length))
            supplementLengths[supplement] = nil
        }
        let outcome = reload()
        for (position, size) in sizes {
            if let id = list.snapshot.item(at: position) { itemSizes[id] = size }
        }
        for (kind, section, length) in lengths where section < list.snapshot.sections.count {
            supplementLengths[Supplement(kind: kind, section: list.snapshot.sections[section])] = length
        }
        return outcome
    }

    // MARK: Measuring

    /// Measures those of the views that need it. Returns nil if all had their sizes, and else how far it has scrolled.
    /// `seen` are the parts that were on screen before this layout.
    func measure(_ placed: [PlacedView], seen: Set<ListPart>) -> CGFloat? {
        guard list.geometry.axis.crossing.length(of: list.allocatedSize) > 0 else { return nil }
        var sizes: [(part: ListPart, size: CGSize?)] = []
        for next in placed where current.insert(next.view).inserted {
            let size = size(of: next.view, fitting: fitting(of: next.part), in: next.frame.size)
            if isNew(size, for: next.part) { sizes.append((next.part, size)) }
        }
        guard !sizes.isEmpty else { return nil }
        let inView = placed.filter { $0.part.item != nil && !$0.isInGap && $0.frame.intersects(viewport) }
        let seenInView = inView.filter { seen.contains($0.part) }
        let hasJumpedToEnd = seenInView.isEmpty && isAtEnd
        let anchor = anchor(among: seenInView.isEmpty ? inView : seenInView)
        list.geometry.remeasure(sizes.compactMap { record($0.size, for: $0.part) })
        if hasJumpedToEnd { return correctOffset(by: farEnd - offset) }
        return correctOffset(by: anchor.map(drift) ?? 0)
    }

    /// The size that a view asks for in a frame. Nil if it is not measured, or has nothing that can be.
    func size(of view: View, fitting: Fitting, in frame: CGSize) -> CGSize? {
        var size = frame
        switch fitting {
        case .fixed:
            return nil
        case .height:
            size.height = view.sizeThatFits(CGSize(width: frame.width, height: Self.unlimited)).height
        case .width:
            size.width = view.sizeThatFits(CGSize(width: Self.unlimited, height: frame.height)).width
        case .both:
            size = view.sizeThatFits(CGSize(width: list.allocatedSize.width, height: Self.unlimited))
        }
        // A view that hands the room back as its answer has no size of its own.
        let usable = CGFloat.leastNonzeroMagnitude..<Self.unlimited
        guard usable.contains(size.width), usable.contains(size.height) else { return nil }
        return CGSize(width: size.width.rounded(.up), height: size.height.rounded(.up))
    }

    private func fitting(of part: ListPart) -> Fitting {
        switch part {
        case .item(let id):
            return list.snapshot.position(of: id).map(list.client.fitting(ofItemAt:)) ?? .fixed
        case .supplement(let supplement):
            guard let section = list.snapshot.index(of: supplement.section) else { return .fixed }
            return list.client.fitting(ofSupplement: supplement.kind, in: section)
        case .placeholder, .gap:
            return .fixed
        }
    }

    private func isNew(_ size: CGSize?, for part: ListPart) -> Bool {
        switch part {
        case .item(let id): itemSizes[id] != size
        case .supplement(let supplement): supplementLengths[supplement] != size.map(list.geometry.axis.length)
        case .placeholder, .gap: false
        }
    }

    /// Returns what the layout must be told.
    private func record(_ size: CGSize?, for part: ListPart) -> LayoutEdit? {
        switch part {
        case .item(let id):
            guard let shown = list.snapshot.shownPosition(of: id) else { return nil }
            itemSizes[id] = size
            return .remeasure(shown)
        case .supplement(let supplement):
            guard let section = list.snapshot.index(of: supplement.section) else { return nil }
            supplementLengths[supplement] = size.map(list.geometry.axis.length)
            return .remeasureSupplements(section: section)
        case .placeholder, .gap:
            return nil
        }
    }

    // MARK: Keeping still

    private var offset: CGFloat { list.geometry.axis.coordinate(of: list.scrollOffset) }

    private var farEnd: CGFloat {
        list.geometry.runsBackward ? list.scrollRange.lowerBound : list.scrollRange.upperBound
    }

    private var isAtEnd: Bool { offset != 0 && offset == farEnd }

    private var viewport: CGRect { CGRect(origin: list.scrollOffset, size: list.allocatedSize) }

    /// The first that begins in view. A list that is at its start has none, and stays there.
    private func anchor(among candidates: [PlacedView]) -> Anchor? {
        guard offset != 0 else { return nil }
        let viewStart = list.geometry.start(of: viewport)
        let chosen = candidates.first { list.geometry.start(of: $0.frame) >= viewStart } ?? candidates.last
        guard let id = chosen?.part.item, let frame = list.geometry.restingFrame(of: id) else { return nil }
        return Anchor(id: id, start: list.geometry.start(of: frame))
    }

    /// How far the anchor has moved in the list's coordinates.
    private func drift(of anchor: Anchor) -> CGFloat {
        guard let frame = list.geometry.restingFrame(of: anchor.id) else { return 0 }
        let distance = list.geometry.start(of: frame) - anchor.start
        return list.geometry.runsBackward ? -distance : distance
    }

    private func correctOffset(by distance: CGFloat) -> CGFloat {
        let before = offset
        list.scrollOffset = list.withinContent(list.geometry.axis.point(at: before + distance))
        let correction = offset - before
        totalCorrection += correction
        return correction
    }
}

extension [LayoutEdit] {
    /// Whether an item may have come to a section with another index.
    fileprivate var mayCrossSections: Bool {
        var touched: Set<Int> = []
        for edit in self {
            switch edit {
            case .insert(let position), .remove(let position): touched.insert(position.section)
            case .sections: return true
            case .remeasure, .remeasureSupplements: break
            }
        }
        return touched.count > 1
    }
}
