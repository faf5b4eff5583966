import Foundation

struct ListSelection {
    var slots: Set<Slot> = []
    /// Where the keyboard is.
    var current: Slot?
    /// Where a range that Shift extends begins.
    var anchor: Slot?

    mutating func follow(_ map: ListChangeMap) {
        slots = Set(slots.compactMap(map.slot))
        current = current.flatMap { map.slot($0) ?? map.boundary($0) }
        anchor = anchor.flatMap(map.slot)
    }
}

extension ListView {
    /// A click or a tap that was no drag.
    package func click(at point: CGPoint, control: Bool = false, shift: Bool = false, isPrimary: Bool = false) {
        guard let slot = slot(at: point) else {
            if !control, !shift, allowsMultipleSelection { setSelection([]) }
            return
        }
        // A button or an entry in the cell keeps the focus that the click gave it.
        display.needsFocus = window?.host?.focus.map { !$0.isDescendant(of: self) || $0 is ListCell } ?? true
        choose(slot, toggling: control, extending: shift)
        // The action may move the focus on, so ours is taken first.
        layoutIfNeeded()
        if isPrimary, !control, !shift, contents.contains(slot) { client.performPrimaryAction(at: slot.path) }
    }

    /// Returns whether the key meant something.
    package func handle(_ key: Key) -> Bool {
        guard let current = currentSlot else { return false }
        switch key {
        case Key(.letter("a"), control: true) where allowsMultipleSelection:
            setSelection(
                Set(contents.counts.enumerated().flatMap { section, count in (0..<count).map { Slot(section, $0) } }))
        case Key(.space, control: true):
            choose(current, toggling: true, extending: false)
        case Key(.enter):
            client.performPrimaryAction(at: current.path)
        case Key(.space):
            if let window, window.engine.keyboard.pickUp(from: [self], in: window) { return true }
            choose(current, toggling: false, extending: false)
        case Key(.letter("d"), control: true), Key(.letter("c"), control: true):
            return window?.perform(key) ?? false
        default:
            guard let next = neighbour(of: current, toward: key.name) else { return false }
            (selection.current, display.needsFocus) = (next, true)
            if key.control { setNeedsLayout() } else { choose(next, toggling: false, extending: key.shift) }
            restingFrame(of: .item(next)).map { reveal($0, at: .none) }
        }
        return true
    }

    var currentSlot: Slot? {
        let (contents, wanted) = (loadedContents, selection.current ?? Slot(0, 0))
        if contents.contains(wanted) { return wanted }
        return contents.counts.isEmpty
            ? nil : contents.slot(0, after: wanted.section < contents.counts.count ? wanted : Slot(0, 0))
    }

    var selectedPaths: [IndexPath]? { selection.slots.isEmpty ? nil : selection.slots.sorted().map(\.path) }

    /// As the app does it: the delegate is not told.
    func select(_ path: IndexPath?, scrollPosition: ListScrollPosition?) {
        setNeedsLayout()
        if path == nil || !allowsMultipleSelection { selection.slots = [] }
        guard let slot = path.map(Slot.init), loadedContents.contains(slot) else { return }
        if selection.slots.isEmpty { (selection.current, selection.anchor) = (slot, slot) }
        selection.slots.insert(slot)
        if let scrollPosition { restingFrame(of: .item(slot)).map { reveal($0, at: scrollPosition) } }
    }

    func deselect(_ path: IndexPath) {
        selection.slots.remove(Slot(path))
        setNeedsLayout()
    }

    /// As the user does it.
    func choose(_ slot: Slot, toggling: Bool, extending: Bool) {
        let anchor = selection.anchor ?? selection.current ?? slot
        selection.current = slot
        setNeedsLayout()
        guard allowsSelection else { return }
        if extending, allowsMultipleSelection, contents.contains(anchor) {
            let (low, high) = (min(anchor, slot), max(anchor, slot))
            let range = (low.section...high.section).flatMap { section in
                ((section == low.section ? low.item : 0)..<(section == high.section
                    ? high.item + 1 : contents.counts[section])).map { Slot(section, $0) }
            }
            return setSelection(Set(range).union(toggling ? selection.slots : []))
        }
        selection.anchor = slot
        let wasSelected = selection.slots.contains(slot)
        setSelection(
            toggling && (allowsMultipleSelection || wasSelected) ? selection.slots.symmetricDifference([slot]) : [slot])
        if wasSelected, !toggling { client.didChangeSelection(of: slot.path, isSelected: true) }
    }

    /// The item that an arrow, Home, End or a page key leads to.
    func neighbour(of slot: Slot, toward key: Key.Name) -> Slot? {
        let forward = mirrored(.zero).minX == 0 ? Key.Name.right : .left
        let geometry = geometry
        let frame = geometry.frame(at: contents.shown(slot))
        switch key {
        case .left, .right:
            return geometry.arranger.style == .rows ? nil : contents.slot(key == forward ? 1 : -1, after: slot)
        case .home: return contents.slot(.min / 2, after: slot)
        case .end: return contents.slot(.max / 2, after: slot)
        case .up, .down, .pageUp, .pageDown:
            let (isDown, reach) = (
                key == .down || key == .pageDown, key == .up || key == .down ? 0 : allocatedSize.height - frame.height
            )
            let aim = CGPoint(x: frame.midX, y: isDown ? frame.maxY + reach : frame.minY - reach)
            let candidates = geometry.parts(from: aim.y - 400, to: aim.y + 400, gap: nil).compactMap {
                part, other -> (slot: Slot, distance: CGFloat)? in
                guard case .shown(let shown) = part, let found = contents.entry(at: shown).slot,
                    isDown ? other.minY >= frame.maxY : other.maxY <= frame.minY
                else { return nil }
                return (found, other.distance(to: aim) + 4 * other.distance(to: aim, acrossOnly: true))
            }
            return candidates.min { $0.distance < $1.distance }?.slot
                ?? (reach == 0 ? slot : contents.slot(isDown ? .max / 2 : .min / 2, after: slot))
        default: return nil
        }
    }

    private func setSelection(_ slots: Set<Slot>) {
        let old = exchange(&selection.slots, with: slots)
        setNeedsLayout()
        for slot in old.subtracting(slots).sorted() { client.didChangeSelection(of: slot.path, isSelected: false) }
        for slot in slots.subtracting(old).sorted() { client.didChangeSelection(of: slot.path, isSelected: true) }
    }
}
