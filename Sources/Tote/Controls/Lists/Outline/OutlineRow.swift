/// Where a cell's item stands in an outline.
struct OutlineRow: Equatable {
    enum Disclosure {
        /// It has no children to show.
        case leaf
        case collapsed, expanded
    }

    /// Zero for a root.
    var depth: Int
    var disclosure: Disclosure
}
