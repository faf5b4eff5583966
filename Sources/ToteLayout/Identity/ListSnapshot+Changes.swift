/// What a change did to a snapshot, for those who hold its identities and for its layout.
package struct ListUpdate {
    /// To be made in this order.
    package var edits: [LayoutEdit] = []
    /// Without those that went with their sections.
    package var removed: [ItemID] = []
    package var inserted: [ItemID] = []
    /// The placeholders that have become items.
    package var filled: [ItemID] = []
    package var reloaded: [ItemID] = []
    /// The items that have moved to a section with another index.
    package var crossed: [ItemID] = []
    package var changesSections = false
    package var didRemoveSections = false
}

extension ListSnapshot {
    /// Makes a change. Placeholders stay among their neighbours, and what is inserted at their index goes after them.
    package mutating func apply(_ map: ChangeMap) -> ListUpdate {
        var update = ListUpdate()
        update.reloaded = map.reloaded.compactMap(item(at:))
        // Taking it out and putting it back would carry it past the placeholders after it.
        if map.isOneMoveInPlace, update.reloaded.isEmpty { return update }
        let moved = takeOut(map, recordingIn: &update)
        if map.changesSections {
            setSections(map.sectionSources)
            update.edits.append(.sections(map.sectionSources))
            update.changesSections = true
            update.didRemoveSections = map.removesSections
        }
        for insertion in map.insertions {
            switch insertion.source {
            case .new:
                let id = order.makeID()
                update.inserted.append(id)
                update.edits.append(insert(id, isPlaceholder: false, at: insertion.position))
            case .moved(let origin):
                let id = moved[origin] ?? order.makeID()
                if origin.section != insertion.position.section { update.crossed.append(id) }
                update.edits.append(insert(id, isPlaceholder: false, at: insertion.position))
            case .placeholder(let id):
                update.filled.append(id)
                update.edits += fill(id, at: insertion.position)
            }
        }
        update.edits += update.reloaded.compactMap(shownPosition(of:)).map(LayoutEdit.remeasure)
        return update
    }

    /// Several at one boundary keep the order in which they are added. Nil if the boundary is gone.
    package mutating func addPlaceholder(at boundary: Boundary) -> (id: ItemID, update: ListUpdate)? {
        guard let position = position(of: boundary) else { return nil }
        let id = order.makeID()
        let edit = insert(id, isPlaceholder: true, at: position)
        return (id, ListUpdate(edits: [edit]))
    }

    package mutating func removePlaceholder(_ id: ItemID) -> ListUpdate {
        guard let shown = shownPosition(of: id) else { return ListUpdate() }
        return ListUpdate(edits: [remove(atShown: shown)], removed: [id])
    }

    /// Removes all that is deleted or moved. Returns the identities of the moved, by their old positions.
    private mutating func takeOut(_ map: ChangeMap, recordingIn update: inout ListUpdate) -> [Position: ItemID] {
        var moved: [Position: ItemID] = [:]
        // From the back, so that each removal leaves the earlier positions as they were.
        for position in map.removals.reversed() {
            guard let place = place(at: position) else { continue }
            update.edits.append(remove(atShown: Position(position.section, place.ahead.shown)))
            if map.isMoved(position) { moved[position] = place.id } else { update.removed.append(place.id) }
        }
        return moved
    }

    /// An item takes over its placeholder's identity, and its very place if the app put it at the placeholder's index.
    private mutating func fill(_ placeholder: ItemID, at position: Position) -> [LayoutEdit] {
        guard self.position(of: placeholder) == position, let shown = shownPosition(of: placeholder) else {
            let removal = removePlaceholder(placeholder).edits
            return removal + [insert(placeholder, isPlaceholder: false, at: position)]
        }
        order.remove(atShown: shown.item, in: sections[shown.section])
        order.insert(placeholder, isPlaceholder: false, atShown: shown.item, in: sections[shown.section])
        return [.remeasure(shown)]
    }

    private mutating func insert(_ id: ItemID, isPlaceholder: Bool, at position: Position) -> LayoutEdit {
        let index = place(at: position)?.ahead.shown ?? shownCount(in: position.section)
        order.insert(id, isPlaceholder: isPlaceholder, atShown: index, in: sections[position.section])
        return .insert(Position(position.section, index))
    }

    private mutating func remove(atShown shown: Position) -> LayoutEdit {
        order.remove(atShown: shown.item, in: sections[shown.section])
        return .remove(shown)
    }
}

extension ChangeMap {
    /// As when an item is dropped where it was lifted.
    fileprivate var isOneMoveInPlace: Bool {
        guard !changesSections, removals.count == 1, insertions.count == 1 else { return false }
        guard case .moved(let origin) = insertions[0].source else { return false }
        return origin == insertions[0].position
    }
}
