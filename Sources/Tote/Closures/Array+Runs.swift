// Changing a long array at a few places only shifts its memory, which is far quicker than copying its elements.

extension Array {
    /// Each place shifts the whole rest of the array, so with more of them one copy is quicker.
    private static var mostShifts: Int { 8 }

    /// The indices ascend.
    mutating func remove(atAscending indices: [Int]) {
        let runs = Self.runs(in: indices)
        if runs.count <= Self.mostShifts {
            for run in runs.reversed() { removeSubrange(run) }
            return
        }
        var kept: [Element] = []
        kept.reserveCapacity(count - indices.count)
        var start = 0
        for run in runs {
            kept += self[start..<run.lowerBound]
            start = run.upperBound
        }
        kept += self[start...]
        self = kept
    }

    /// Inserts each new element so that it ends up at its index. The indices ascend, and leave no hole at the end.
    mutating func insert(_ new: [Element], atAscending indices: [Int]) {
        let runs = Self.runs(in: indices)
        var waiting = new[...]
        if runs.count <= Self.mostShifts {
            for run in runs {
                insert(contentsOf: waiting.prefix(run.count), at: run.lowerBound)
                waiting = waiting.dropFirst(run.count)
            }
            return
        }
        var others = self[...]
        var merged: [Element] = []
        merged.reserveCapacity(count + new.count)
        for run in runs {
            let aheadCount = run.lowerBound - merged.count
            merged += others.prefix(aheadCount)
            others = others.dropFirst(aheadCount)
            merged += waiting.prefix(run.count)
            waiting = waiting.dropFirst(run.count)
        }
        self = merged + others
    }

    private static func runs(in indices: [Int]) -> [Range<Int>] {
        var runs: [Range<Int>] = []
        for index in indices {
            if let last = runs.last, last.upperBound == index {
                runs[runs.count - 1] = last.lowerBound..<index + 1
            } else {
                runs.append(index..<index + 1)
            }
        }
        return runs
    }
}
