import Foundation

/// The room that a list makes for a hovering drag.
@MainActor final class ListGap {
    struct Opening: Equatable {
        var boundary: Boundary
        var size: CGSize
        /// In a reorder, the item that leaves its place and fills the gap.
        var source: ItemID?
        /// Nil outside an outline.
        var depth: Int?
    }

    private weak var list: ListView?
    private(set) var opening: Opening?
    /// Where the gap will open if the drag rests long enough.
    private var next: (opening: Opening, alarm: Alarm)?

    init(list: ListView) { self.list = list }

    var isOpen: Bool { opening != nil }

    /// Nil if it is closed, or if what it named is gone.
    var inLayout: Gap? {
        guard let opening, let snapshot = list?.snapshot, let position = snapshot.shownPosition(of: opening.boundary)
        else { return nil }
        guard let source = opening.source else { return Gap(position: position, size: opening.size, source: nil) }
        guard let home = snapshot.shownPosition(of: source) else { return nil }
        // An item can't move past placeholders alone, since its index would stay the same.
        let passesNoItem = snapshot.position(of: opening.boundary) == snapshot.position(of: source)?.advanced(by: 1)
        return Gap(position: passesNoItem ? home.advanced(by: 1) : position, size: opening.size, source: home)
    }

    func open(_ wanted: Opening, after pause: TimeInterval, on clock: any HostClock) {
        guard pause > 0, wanted != opening else { return move(to: wanted) }
        guard wanted != next?.opening else { return }
        next?.alarm.cancel()
        next = (wanted, clock.after(pause) { [weak self] in self?.move(to: wanted) })
    }

    func close() { move(to: nil) }

    func contentsDidChange() {
        if isOpen, inLayout == nil { opening = nil }
    }

    private func move(to wanted: Opening?) {
        next?.alarm.cancel()
        next = nil
        guard wanted != opening, let list else { return }
        opening = wanted
        list.setNeedsLayout(animated: !list.isAutoScrolling)
    }
}
