/// The items of a list that somebody else keeps, and that may change without a word. It is read only where needed.
package struct ItemSequence {
    /// An item, and the index that it was last seen at.
    package struct Mark {
        package let item: AnyHashable
        package var index: Int

        package init(_ item: AnyHashable, at index: Int) {
            self.item = item
            self.index = index
        }
    }

    package let count: Int
    private let item: (Int) -> AnyHashable

    package init(count: Int, item: @escaping (Int) -> AnyHashable) {
        self.count = count
        self.item = item
    }

    package func mark(at index: Int) -> Mark { Mark(item(index), at: index) }

    package func locate(_ mark: Mark) -> Int? { locate([mark])[0] }

    /// Where each item is now, or nil if it is gone. Equal items get different indices.
    ///
    /// The search spreads from where they were, so it costs as much as they have moved, and one pass at most.
    package func locate(_ marks: [Mark]) -> [Int?] {
        var found: [Int?] = marks.map { stillHolds($0) ? $0.index : nil }
        let lost = marks.indices.filter { found[$0] == nil }
        guard let first = lost.first else { return found }
        let taken = Set(found.compactMap(\.self))
        var seekers = Dictionary(grouping: lost.reversed()) { marks[$0].item }
        for index in indices(spreadingFrom: marks[first].index) where !taken.contains(index) {
            let candidate = item(index)
            guard let seeker = seekers[candidate]?.popLast() else { continue }
            found[seeker] = index
            if seekers[candidate]?.isEmpty == true { seekers[candidate] = nil }
            if seekers.isEmpty { break }
        }
        return found
    }

    private func stillHolds(_ mark: Mark) -> Bool { mark.index < count && item(mark.index) == mark.item }

    private func indices(spreadingFrom index: Int) -> some Sequence<Int> {
        let start = min(index, count)
        let reach = max(start, count - start)
        let bothWays = (0..<reach).lazy.flatMap { [start + $0, start - $0 - 1] }
        return bothWays.filter((0..<count).contains)
    }
}
