/// Items that go from some indices to others, in one list or from one to another. They keep their order.
package struct Relocation: Equatable {
    /// Ascending.
    package let from: [Int]
    /// Ascending. They are the indices that the items have afterwards.
    package let to: [Int]
    package let staysInList: Bool

    package init(from: [Int], to: [Int], staysInList: Bool) {
        self.from = from
        self.to = to
        self.staysInList = staysInList
    }

    /// Puts the items side by side, before the one that is now at `boundary`.
    package init(from: [Int], before boundary: Int, staysInList: Bool) {
        let first = boundary - (staysInList ? Self.count(of: from, before: boundary) : 0)
        self.init(from: from, to: Array(first..<first + from.count), staysInList: staysInList)
    }

    /// Puts each item before the one that is now at its boundary, or as near to that as their order allows.
    package init(from: [Int], beforeEach boundaries: [Int], staysInList: Bool) {
        var to: [Int] = []
        for (rank, boundary) in boundaries.enumerated() {
            let leaving = staysInList ? Self.count(of: from, before: boundary) : 0
            let earliest = to.last.map { $0 + 1 } ?? 0
            to.append(max(boundary - leaving + rank, earliest))
        }
        self.init(from: from, to: to, staysInList: staysInList)
    }

    package var changesNothing: Bool { staysInList ? from == to : from.isEmpty }

    /// The same change, one item at a time. Each move's indices are those that the moves before it leave.
    package var singleMoves: [(from: Int, to: Int)] {
        guard staysInList else { return from.indices.map { (from[$0] - $0, to[$0]) } }
        let moves = zip(from, to).map { (from: $0, to: $1) }
        // In this order no move passes an item that has yet to move, so all the indices stay true.
        let backward = moves.filter { $0.to < $0.from }
        let forward = moves.filter { $0.to > $0.from }
        return backward + forward.reversed()
    }

    // A stayer is an item of the source that does not move. They are numbered from zero.

    /// For each moved item, how many stayers stand before it at first.
    package var ranksBefore: [Int] { from.enumerated().map { $1 - $0 } }

    /// How many stayers stand before an index at first.
    package func rank(before index: Int) -> Int { index - Self.count(of: from, before: index) }

    /// The index, at first, that follows a number of stayers.
    package func boundary(afterStayers count: Int) -> Int { count + Self.count(of: from, withFewerStayersThan: count) }

    /// Where a stayer is afterwards.
    package func indexInSource(ofStayer number: Int) -> Int {
        number + (staysInList ? Self.count(of: to, withFewerStayersThan: number + 1) : 0)
    }

    /// The unbroken stretches of some ascending indices.
    package static func runs(of indices: [Int]) -> [Range<Int>] {
        var runs: [Range<Int>] = []
        for index in indices {
            let start = runs.last?.upperBound == index ? runs.removeLast().lowerBound : index
            runs.append(start..<index + 1)
        }
        return runs
    }

    private static func count(of indices: [Int], withFewerStayersThan limit: Int) -> Int {
        indices.indices.partitionPoint { indices[$0] - $0 >= limit }
    }

    private static func count(of indices: [Int], before boundary: Int) -> Int {
        indices.partitionPoint { $0 >= boundary }
    }
}
