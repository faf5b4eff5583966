/// What a list shows at one moment: its sections, their items, and the placeholders among them.
///
/// It turns identities into positions and back, in O(log n).
package struct ListSnapshot {
    var order = ItemOrder()
    package private(set) var sections: [SectionID] = []
    private var indexOfSection: [SectionID: Int] = [:]

    package init(counts: [Int] = []) { reload(counts: counts) }

    /// Starts afresh. Every item is new, and no earlier identity is found again.
    package mutating func reload(counts: [Int]) { setSections(counts.map { .new(count: $0) }) }

    // MARK: Counts

    /// Of the data source's items, by section.
    package var counts: [Int] { sections.map { order.counts(in: $0).items } }

    package func count(in section: Int) -> Int { counts(in: section).items }

    package func shownCount(in section: Int) -> Int { counts(in: section).shown }

    package func contains(_ position: Position) -> Bool {
        position.item >= 0 && position.item < count(in: position.section)
    }

    // MARK: From positions to identities

    package func item(at position: Position) -> ItemID? { place(at: position)?.id }

    /// An item or a placeholder.
    package func id(atShown shown: Position) -> ItemID? { place(atShown: shown)?.id }

    /// A position past a section's last item is its end.
    package func boundary(at position: Position) -> Boundary? {
        guard sections.indices.contains(position.section) else { return nil }
        guard let next = item(at: Position(position.section, max(position.item, 0))) else {
            return .end(of: sections[position.section])
        }
        return .before(next)
    }

    package func boundary(atShown shown: Position) -> Boundary? {
        let itemsAhead = place(atShown: shown)?.ahead.items ?? count(in: shown.section)
        return boundary(at: Position(shown.section, itemsAhead))
    }

    // MARK: From identities to positions

    package func contains(_ id: ItemID) -> Bool { order.place(of: id) != nil }

    package func index(of section: SectionID) -> Int? { indexOfSection[section] }

    /// For a placeholder, this is where its item would be inserted.
    package func position(of id: ItemID) -> Position? { position(of: id, counting: \.items) }

    package func shownPosition(of id: ItemID) -> Position? { position(of: id, counting: \.shown) }

    package func position(of boundary: Boundary) -> Position? { position(of: boundary, counting: \.items) }

    package func shownPosition(of boundary: Boundary) -> Position? { position(of: boundary, counting: \.shown) }

    /// The data source's position for what shows at a place. Nil for a placeholder.
    package func position(atShown shown: Position) -> Position? {
        guard let place = place(atShown: shown), !place.isPlaceholder else { return nil }
        return Position(shown.section, place.ahead.items)
    }

    // MARK: Walking

    /// The item `distance` steps on, through sections, stopping at either end. Nil only if there is no item at all.
    package func position(_ distance: Int, after start: Position) -> Position? {
        let counts = counts
        let itemsAhead = counts.prefix(start.section).reduce(start.item, +)
        var index = (itemsAhead + distance).clamped(from: 0, to: counts.reduce(0, +) - 1)
        for (section, count) in counts.enumerated() {
            if index < count { return Position(section, index) }
            index -= count
        }
        return nil
    }

    package var firstPosition: Position? { position(0, after: Position(0, 0)) }

    package var lastPosition: Position? { position(0, after: Position(sections.count, 0)) }

    /// The positions of all items from one to another, both included.
    package func positions(from first: Position, through last: Position) -> [Position] {
        (first.section...last.section).flatMap { section in
            let start = section == first.section ? first.item : 0
            let end = section == last.section ? last.item + 1 : count(in: section)
            return (start..<end).map { Position(section, $0) }
        }
    }

    // MARK: For changes

    func place(at position: Position) -> ItemOrder.Place? {
        guard sections.indices.contains(position.section) else { return nil }
        return order.place(at: position.item, counting: { $0.items }, in: sections[position.section])
    }

    mutating func setSections(_ sources: [ChangeMap.SectionSource]) {
        let old = sections
        sections = []
        for source in sources {
            switch source {
            case .old(let index): sections.append(old[index])
            case .new(let count): sections.append(order.addSection(count: count))
            }
        }
        indexOfSection = Dictionary(uniqueKeysWithValues: zip(sections, 0...))
        for section in old where indexOfSection[section] == nil { order.removeSection(section) }
    }

    private func counts(in section: Int) -> ItemOrder.Counts {
        sections.indices.contains(section) ? order.counts(in: sections[section]) : .zero
    }

    private func place(atShown shown: Position) -> ItemOrder.Place? {
        guard sections.indices.contains(shown.section) else { return nil }
        return order.place(at: shown.item, counting: { $0.shown }, in: sections[shown.section])
    }

    private func position(of id: ItemID, counting count: (ItemOrder.Counts) -> Int) -> Position? {
        guard let place = order.place(of: id), let section = indexOfSection[place.section] else { return nil }
        return Position(section, count(place.ahead))
    }

    private func position(of boundary: Boundary, counting count: (ItemOrder.Counts) -> Int) -> Position? {
        switch boundary {
        case .before(let id): position(of: id, counting: count)
        case .end(let section): indexOfSection[section].map { Position($0, count(order.counts(in: section))) }
        }
    }
}
