import Foundation

/// The sections of a list that scroll across its axis, each by itself.
@MainActor final class SidewaysSections {
    private unowned let list: ListView
    /// One for each section that has been pointed at.
    private var scrollers: [SectionID: SectionScroller] = [:]

    init(list: ListView) { self.list = list }

    /// How far a section is scrolled from its start.
    func offset(ofSection index: Int) -> CGFloat {
        guard !scrollers.isEmpty, list.snapshot.sections.indices.contains(index) else { return 0 }
        return scrollers[list.snapshot.sections[index]]?.offset ?? 0
    }

    /// The section at the same place along the list's axis as a point.
    func scroller(at point: CGPoint) -> SectionScroller? {
        let axis = list.geometry.axis
        let band = bands(near: point, within: 1).first { axis.distance(from: $0.frame, to: point) == 0 }
        return band.map(scroller)
    }

    /// Nil unless the section scrolls sideways. A gap may have moved it some way from the point.
    func scroller(ofSection index: Int, near point: CGPoint) -> SectionScroller? {
        let reach = list.geometry.axis.length(of: list.allocatedSize)
        return bands(near: point, within: reach).first { $0.section == index }.map(scroller)
    }

    private func bands(near point: CGPoint, within reach: CGFloat) -> [SidewaysBand] {
        let axis = list.geometry.axis
        let viewport = CGRect(origin: axis.point(at: axis.coordinate(of: point)), size: list.allocatedSize)
        return list.geometry.bands(in: axis.extend(viewport, by: reach))
    }

    private func scroller(of band: SidewaysBand) -> SectionScroller {
        let section = list.snapshot.sections[band.section]
        let scroller = scrollers[section] ?? SectionScroller(list: list, band: band)
        scrollers[section] = scroller
        scroller.band = band
        return scroller
    }

    /// Scrolls back those in view that have become too short for their offsets.
    func keepWithinContent() {
        guard !scrollers.isEmpty else { return }
        for band in list.geometry.bands(in: CGRect(origin: list.scrollOffset, size: list.allocatedSize)) {
            scrollers[list.snapshot.sections[band.section]]?.band = band
        }
    }

    func follow(_ update: ListUpdate) {
        if update.didRemoveSections { scrollers = scrollers.filter { list.snapshot.index(of: $0.key) != nil } }
    }

    /// Runs a reload. The new sections take over the offsets of those that had their indices.
    func keepingOffsets(during reload: () -> Void) {
        guard !scrollers.isEmpty else { return reload() }
        let byIndex = list.snapshot.sections.map { scrollers[$0] }
        reload()
        scrollers = [:]
        for (section, scroller) in zip(list.snapshot.sections, byIndex) { scrollers[section] = scroller }
    }
}

/// Scrolls one sideways section.
@MainActor final class SectionScroller: AutoScrolling {
    /// How long the wheel must rest before a section moves on to a page.
    private static let pagingPause: TimeInterval = 0.12
    /// A section that has gone no further than this past a page goes back to it.
    private static let pagingSlop: CGFloat = 20

    private weak var list: ListView?
    private(set) var offset: CGFloat = 0
    private var lastWentForward = true
    private var paging: Alarm?
    let scrollAxis: Axis
    /// Where the section was last seen.
    var band: SidewaysBand { didSet { offset = withinContent(offset) } }

    init(list: ListView, band: SidewaysBand) {
        self.list = list
        self.band = band
        scrollAxis = list.geometry.axis.crossing
    }

    var viewportInWindow: CGRect { list?.convert(band.frame, to: nil) ?? .zero }

    func scroll(by distance: CGFloat) -> Bool {
        guard let list else { return false }
        paging?.cancel()
        let runsBackward = scrollAxis == .horizontal && list.geometry.isMirrored
        let wanted = withinContent(offset + (runsBackward ? -distance : distance))
        guard wanted != offset else { return false }
        lastWentForward = wanted > offset
        offset = wanted
        list.contentDidScroll()
        return true
    }

    /// If the section has pages, it moves on to one unless it is scrolled again at once.
    func comeToRest() {
        paging?.cancel()
        guard band.pageLength != nil else { return }
        paging = list?.window?.clock.after(Self.pagingPause) { [weak self] in self?.moveToPage() }
    }

    private func moveToPage() {
        guard let list, let pageLength = band.pageLength, offset != withinContent(.greatestFiniteMagnitude) else {
            return
        }
        let page =
            lastWentForward
            ? ((offset - Self.pagingSlop) / pageLength).rounded(.up)
            : ((offset + Self.pagingSlop) / pageLength).rounded(.down)
        offset = withinContent(page * pageLength)
        list.setNeedsLayout(animated: true)
        list.contentDidScroll()
    }

    private func withinContent(_ offset: CGFloat) -> CGFloat {
        offset.rounded().clamped(from: 0, to: band.contentLength - scrollAxis.length(of: band.frame.size))
    }
}
