extension RandomAccessCollection where Index == Int {
    /// The first index whose element matches, given that all later ones match too.
    func partitionPoint(where matches: (Element) -> Bool) -> Int {
        var low = startIndex
        var high = endIndex
        while low < high {
            let middle = (low + high) / 2
            if matches(self[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
