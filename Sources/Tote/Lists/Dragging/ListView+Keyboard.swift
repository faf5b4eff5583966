import Foundation

extension ListView: KeyboardPlaces {
    var pickUpPoint: CGPoint? {
        guard let frame = currentSlot.flatMap({ restingFrame(of: .item($0)) }) else { return nil }
        if !frame.intersects(bounds) { reveal(frame, at: .none) }
        return frame.midpoint
    }

    var spokenPlace: (position: Int, count: Int)? { destination.outcome.map { ($0.slot.item + 1, $0.count) } }

    func aim(_ key: Key.Name?, drag: Drag) -> CGPoint {
        let counts = loadedContents.counts
        guard !counts.isEmpty else { return bounds.midpoint }
        let own = drag.drop.flatMap(destination.reorderedSlot)
        func last(in section: Int) -> Int { counts[section] - (own?.section == section ? 1 : 0) }
        var slot = destination.keyboardSlot ?? Slot(0, 0)
        let near = contents.slot(0, after: slot)
        switch key {
        case nil:
            slot = source.load(of: drag)?.slots.min() ?? visibleSlots.first ?? Slot(0, 0)
        case .home: slot = Slot(0, 0)
        case .end: slot = Slot(counts.count - 1, last(in: counts.count - 1))
        case let key?:
            let isSideways = key == .left || key == .right
            if geometry.arranger.style == .rows ? key == .up || key == .down : isSideways {
                slot.item += key == .down || key == (mirrored(.zero).minX == 0 ? .right : .left) ? 1 : -1
            } else if !isSideways, let near, let next = neighbour(of: near, toward: key) {
                slot =
                    next == near && key != .up && key != .pageUp
                    ? Slot(slot.section, slot.item < last(in: slot.section) ? last(in: slot.section) : slot.item + 1)
                    : next
            }
        }
        if slot.item < 0 { slot = slot.section > 0 ? Slot(slot.section - 1, last(in: slot.section - 1)) : Slot(0, 0) }
        if slot.item > last(in: slot.section) {
            slot =
                slot.section + 1 < counts.count ? Slot(slot.section + 1, 0) : Slot(slot.section, last(in: slot.section))
        }
        destination.keyboardSlot = slot
        drag.refresh()
        let section = geometry.sections[slot.section]
        let end = CGRect(
            origin: CGPoint(
                x: (allocatedSize.width - client.defaultSize.width) / 2, y: section.frames.bottom ?? section.top),
            size: client.defaultSize)
        reveal(restingFrame(of: .item(slot)) ?? end, at: .none)
        layoutIfNeeded()
        let gap = destination.gap.flatMap { display.views[$0.source.map(contents.entry) ?? .gap] }
        return (gap?.frame ?? restingFrame(of: .item(slot)) ?? end).midpoint
    }
}
