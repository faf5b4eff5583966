/// The removals from one row of indices and the insertions into it.
struct IndexShift {
    /// Old indices, ascending.
    var removed: [Int] = []
    /// New indices, ascending.
    var inserted: [Int] = []

    /// Nil if the index is removed.
    func newIndex(of old: Int) -> Int? {
        let rank = rank(of: old)
        let stays = self.rank(of: old + 1) > rank
        return stays ? newIndex(ofRank: rank) : nil
    }

    /// The boundary before `old` stays right after the nearest index ahead of it that stays.
    func newBoundary(before old: Int) -> Int {
        let rank = rank(of: old)
        return rank == 0 ? 0 : newIndex(ofRank: rank - 1) + 1
    }

    /// Throws unless the shift turns `old` things into `new`. `subject` and `noun` are for the message.
    func check(old: Int, new: Int, of subject: @autoclosure () -> String, noun: String) throws(ChangeMap.Inconsistency)
    {
        let expected = old - removed.count + inserted.count
        guard expected == new else {
            let sum = "\(old) before, \(inserted.count) inserted, \(removed.count) removed"
            throw .init(
                message: "\(subject()) has \(new) \(noun)s after the update, but should have \(expected) (\(sum)).")
        }
        for (indices, count, verb) in [(removed, old, "removes"), (inserted, new, "inserts")] {
            if let stray = indices.first(where: { $0 < 0 || $0 >= count }) {
                throw .init(message: "\(subject()) has \(count) \(noun)s, but the update \(verb) \(noun) \(stray).")
            }
            if let (twice, _) = zip(indices, indices.dropFirst()).first(where: ==) {
                throw .init(message: "\(subject()): the update \(verb) \(noun) \(twice) twice.")
            }
        }
    }

    /// How many of the indices before `old` stay.
    private func rank(of old: Int) -> Int { old - removed.partitionPoint { $0 >= old } }

    private func newIndex(ofRank rank: Int) -> Int {
        // Before the nth insertion stand n other insertions, and so `inserted[n] - n` indices that stayed.
        rank + inserted.indices.partitionPoint { inserted[$0] - $0 > rank }
    }
}
