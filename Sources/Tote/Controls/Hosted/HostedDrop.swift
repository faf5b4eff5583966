/// The move that a drop in a toolkit's list comes to.
@MainActor struct HostedDrop {
    private let cargo: HostedCargo
    private let origin: Reorderer
    private let owner: Reorderer
    private var place: HostedPlace
    /// The numbers of the tickets whose items move, in the order in which those are stored.
    private var moving: [Int] = []
    private let heldNumber: Int?
    /// Where the items are after the drop, by the numbers of their tickets.
    private(set) var arrivals: [Int: ItemSequence.Mark] = [:]

    init(cargo: HostedCargo, origin: Reorderer, owner: Reorderer, place: HostedPlace) {
        self.cargo = cargo
        self.origin = origin
        self.owner = owner
        self.place = place
        heldNumber = cargo.heldIndex.flatMap(cargo.indices.firstIndex)
    }

    var heldArrival: ItemSequence.Mark? { heldNumber.flatMap { arrivals[$0] } }

    mutating func perform() -> WayBack? {
        let owner = owner
        let origin = origin
        let wayBack = owner.move(from: origin) { plan() }
        if let wayBack {
            arrivals = Dictionary(uniqueKeysWithValues: zip(moving, wayBack.items))
        } else if origin === owner {
            arrivals = Dictionary(uniqueKeysWithValues: cargo.presentMarks.map { ($0.number, $0.mark) })
        }
        return wayBack
    }

    private mutating func plan() -> Relocation? {
        let present = cargo.presentMarks
        let shownIndices = present.map(\.mark.index)
        let boundary = place.boundary(in: owner.items.shown)
        let staysInList = origin === owner
        // Under a filter, a drop in a row's own place could still pass hidden items.
        guard !Relocation(from: shownIndices, before: boundary, staysInList: staysInList).changesNothing else {
            return nil
        }
        var numberByIndex: [Int: Int] = [:]
        for (row, index) in zip(present, origin.items.storedIndices(of: shownIndices)) {
            if let index { numberByIndex[index] = row.number }
        }
        let from = numberByIndex.keys.sorted()
        moving = from.compactMap { numberByIndex[$0] }
        return Relocation(from: from, before: storedBoundary(for: boundary), staysInList: staysInList)
    }

    /// Before the item whose row follows the gap, or else after the last that shows.
    private func storedBoundary(for boundary: Int) -> Int {
        let items = owner.items
        let shownCount = items.shown.count
        guard shownCount > 0, !items.isSorted else { return items.stored.count }
        let isAtEnd = boundary == shownCount
        guard let neighbour = items.storedIndices(of: [isAtEnd ? boundary - 1 : boundary])[0] else {
            return items.stored.count
        }
        return isAtEnd ? neighbour + 1 : neighbour
    }
}
