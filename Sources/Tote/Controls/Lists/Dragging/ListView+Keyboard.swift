import Foundation

extension ListView: KeyboardPlaces {
    var pickUpPoint: CGPoint? {
        guard let frame = currentSlot.flatMap({ restingFrame(of: .item($0)) }) else { return nil }
        if !frame.intersects(bounds) { reveal(frame, at: .none) }
        return frame.midpoint
    }

    var spokenPlace: (position: Int, count: Int)? { destination.outcome.map { ($0.slot.item + 1, $0.count) } }

    var targetedPart: View? { destination.highlighted.flatMap { cell(for: .item($0)) } }

    func mayAcceptElsewhere(_ session: any SourceSession) -> Bool { source.load(of: session) != nil }

    func aim(_ key: Key.Name?, for session: any SourceSession) -> CGPoint {
        guard let drag = session as? Drag else { return .zero }
        guard !loadedContents.counts.isEmpty else { return bounds.midpoint }
        // Where a row takes drops both beside it and into it, the arrows stop at the gap and at the row in turn.
        let (isRows, wasOnItem) = (
            geometry.arranger.style == .rows, exchange(&destination.isKeyboardOnItem, with: false)
        )
        let start = destination.keyboardSlot
        let stays = isRows && (key == .down && !wasOnItem && stepOntoItem(drag) || key == .up && wasOnItem)
        if !stays { destination.keyboardSlot = slot(after: key, for: drag) }
        if isRows, key == .up, destination.keyboardSlot != start { _ = stepOntoItem(drag) }
        drag.refresh()
        return revealKeyboardPlace()
    }

    private func stepOntoItem(_ drag: Drag) -> Bool {
        destination.isKeyboardOnItem = true
        drag.refresh()
        destination.isKeyboardOnItem = destination.isIntoByPosition
        return destination.isKeyboardOnItem
    }

    private func firstAcceptingSlot(for drag: Drag) -> Slot? {
        visibleSlots.first { slot in
            // A delegate that was asked about an earlier slot may have changed the list.
            guard contents.contains(slot) else { return false }
            destination.keyboardSlot = slot
            drag.refresh()
            return drag.operation.isAccepted
        }
    }

    private func slot(after key: Key.Name?, for drag: Drag) -> Slot {
        guard let key else {
            return source.load(of: drag)?.slots.min() ?? firstAcceptingSlot(for: drag) ?? visibleSlots.first
                ?? Slot(0, 0)
        }
        let (counts, own) = (contents.counts, drag.drop.flatMap(destination.reorderedSlot))
        guard !counts.isEmpty else { return Slot(0, 0) }
        func last(in section: Int) -> Int { counts[section] - (own?.section == section ? 1 : 0) }
        var slot = destination.keyboardSlot ?? Slot(0, 0)
        let near = contents.slot(0, after: slot)
        switch key {
        case .home: slot = Slot(0, 0)
        case .end: slot = Slot(counts.count - 1, last(in: counts.count - 1))
        default:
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
        return slot
    }

    private func revealKeyboardPlace() -> CGPoint {
        guard let slot = destination.highlighted ?? destination.keyboardSlot,
            geometry.sections.indices.contains(slot.section)
        else { return bounds.midpoint }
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
