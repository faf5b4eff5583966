/// Finds the elements of an old array again in a new one, in linear time, although some may be equal.
///
/// It follows Heckel's "A technique for isolating differences between files": what occurs once in both is certain, and
/// equal elements are told apart by their neighbours.
package struct Matching<Key: Hashable> {
    /// For each new element, its index in the old array, or nil if it is new.
    package private(set) var sources: [Int?]
    private var isTaken: [Bool]
    private let old: [Key]
    private let new: [Key]

    package init(from old: [Key], to new: [Key]) {
        self.old = old
        self.new = new
        sources = Array(repeating: nil, count: new.count)
        isTaken = Array(repeating: false, count: old.count)
        pairUniqueElements()
        pairNeighbours()
        pairTheRestInOrder()
    }

    private mutating func pairUniqueElements() {
        let oldIndices = Dictionary(grouping: old.indices) { old[$0] }
        let newIndices = Dictionary(grouping: new.indices) { new[$0] }
        for (key, indices) in newIndices where indices.count == 1 {
            guard let candidates = oldIndices[key], candidates.count == 1 else { continue }
            pair(indices[0], with: candidates[0])
        }
    }

    /// The arrays' two ends count as neighbours too.
    private mutating func pairNeighbours() {
        for index in new.indices {
            let ahead = index == 0 ? -1 : sources[index - 1]
            if let ahead { pair(index, with: ahead + 1) }
        }
        for index in new.indices.reversed() {
            let behind = index == new.count - 1 ? old.count : sources[index + 1]
            if let behind { pair(index, with: behind - 1) }
        }
    }

    private mutating func pairTheRestInOrder() {
        var waiting = Dictionary(grouping: old.indices.reversed().filter { !isTaken[$0] }) { old[$0] }
        for index in new.indices where sources[index] == nil {
            if let source = waiting[new[index]]?.popLast() { pair(index, with: source) }
        }
    }

    /// Does nothing unless both are free and equal.
    private mutating func pair(_ index: Int, with source: Int) {
        guard old.indices.contains(source), sources[index] == nil, !isTaken[source], old[source] == new[index] else {
            return
        }
        sources[index] = source
        isTaken[source] = true
    }
}
