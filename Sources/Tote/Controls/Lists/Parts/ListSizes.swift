import Foundation

/// Gathers the sizes of a list's parts for its layout: from the app, from measuring, and for what is on its way.
@MainActor final class ListSizes {
    /// What a dragged item was measured at, so that it is not measured again at each move.
    private struct Sample {
        weak var item: DragItem?
        let room: CGSize
        let size: CGSize?
    }

    private unowned let list: ListView
    private var sample: Sample?

    init(list: ListView) { self.list = list }

    func sizes(in section: Int) -> LayoutContent.Sizes {
        let given = givenSizes(in: section)
        let estimate = list.client.estimatedSize(in: section)
        // Only what has no size but its estimate can wait. A block that grew when it was looked at would move the view.
        if let estimate, given == nil {
            return .estimated(estimate) { [unowned self] in knownSize(at: Position(section, $0)) }
        }
        let standard = list.client.defaultSize
        let hasPlaceholders = list.snapshot.shownCount(in: section) > list.snapshot.count(in: section)
        guard hasPlaceholders || estimate != nil else { return given.map(LayoutContent.Sizes.each) ?? .same(standard) }
        return .each { [unowned self] index in
            let shown = Position(section, index)
            if let known = knownSize(at: shown) { return known }
            guard let given, let position = list.snapshot.position(atShown: shown) else { return standard }
            return given(position.item)
        }
    }

    /// The items and placeholders whose sizes an estimate does not cover.
    var exceptions: [Position] {
        let placeholders = list.placeholders.ids.compactMap(list.snapshot.shownPosition)
        let amongEstimates = placeholders.filter { list.client.estimatedSize(in: $0.section) != nil }
        return amongEstimates + list.measures.itemSizes.keys.compactMap(list.snapshot.shownPosition)
    }

    func supplementLength(ofKind kind: String, in section: Int) -> CGFloat? {
        let supplement = Supplement(kind: kind, section: list.snapshot.sections[section])
        return list.measures.length(of: supplement) ?? list.client.supplementLength(ofKind: kind, in: section)
    }

    /// As nearly as can be told, the size that a dragged item will have here.
    func size(ofArriving item: DragItem?, at position: Position) -> CGSize {
        let preferred = item?.sourceProvider.preferredPresentationSize ?? .zero
        let usual = list.geometry.gapSize(preferred: preferred, standard: usualSize(at: position), in: position.section)
        let fitting = list.client.fitting(ofItemsIn: position.section)
        guard let item, fitting != .fixed else { return usual }
        if let sample, sample.item === item, sample.room == usual { return sample.size ?? usual }
        let size =
            measuredSample(of: item, fitting: fitting, in: usual) ?? sizeAtHome(of: item, fitting: fitting, in: usual)
        sample = Sample(item: item, room: usual, size: size)
        return size ?? usual
    }

    /// The size that one of the list's own items will have at a boundary.
    func size(ofMoving id: ItemID, to boundary: Boundary) -> CGSize? {
        guard let own = list.geometry.restingFrame(of: id)?.size else { return nil }
        guard let home = list.snapshot.position(of: id)?.section,
            let section = list.snapshot.position(of: boundary)?.section,
            let estimate = list.client.estimatedSize(in: section), estimate != list.client.estimatedSize(in: home)
        else { return own }
        // That section measures its items otherwise.
        let room = list.geometry.gapSize(preferred: .zero, standard: estimate, in: section)
        guard let cell = list.cells[.item(id)] else { return room }
        return list.measures.size(of: cell, fitting: list.client.fitting(ofItemsIn: section), in: room) ?? room
    }

    private func knownSize(at shown: Position) -> CGSize? {
        guard let id = list.snapshot.id(atShown: shown) else { return nil }
        if let placeholder = list.placeholders[id] { return placeholder.size ?? placeholder.expectedSize }
        return list.measures.itemSizes[id]
    }

    /// By the data source's index. Nil if all have the default size.
    private func givenSizes(in section: Int) -> ((Int) -> CGSize)? {
        let client = list.client
        // The app may have removed items that it has yet to announce, and must not be asked about those.
        let presentCount = client.presentCount(in: section)
        guard presentCount > 0, let given = client.sizes(in: section) else { return nil }
        let standard = client.defaultSize
        return { index in index < presentCount ? given(IndexPath(item: index, section: section)) : standard }
    }

    /// What the app gives for the item that now stands at a position, or for the last one.
    func usualSize(at position: Position) -> CGSize {
        let last = list.snapshot.count(in: position.section) - 1
        guard list.client.sizesNewItemsLikeNeighbours, last >= 0, !list.model.isInBatch,
            let given = givenSizes(in: position.section)
        else { return list.client.estimatedSize(in: position.section) ?? list.client.defaultSize }
        return given(position.item.clamped(from: 0, to: last))
    }

    private func measuredSample(of item: DragItem, fitting: Fitting, in room: CGSize) -> CGSize? {
        guard let cell = list.sampleCell?(item) else { return nil }
        // Only in the list does it have the fonts and the margins of a real one.
        cell.isHidden = true
        if cell.parent !== list { list.addSubview(cell) }
        defer { list.cells.pool.takeBack(cell) }
        return list.measures.size(of: cell, fitting: fitting, in: room)
    }

    /// The cell that the item was lifted from, measured for this list, if that sizes itself too.
    private func sizeAtHome(of item: DragItem, fitting: Fitting, in room: CGSize) -> CGSize? {
        guard let home = item.source?.view as? ListView, let id = home.source.cargo(of: item.drag)?.id(of: item),
            let sizeThere = home.measures.itemSizes[id]
        else { return nil }
        guard let cell = home.cells[.item(id)] else { return sizeThere }
        return list.measures.size(of: cell, fitting: fitting, in: room)
    }
}

extension ListView {
    /// The size of the gap for what a drag brings.
    func gapSize(for session: any DropSession, at boundary: Boundary) -> CGSize {
        guard let position = snapshot.position(of: boundary) else { return client.defaultSize }
        return sizes.size(ofArriving: session.items.first, at: position)
    }
}
