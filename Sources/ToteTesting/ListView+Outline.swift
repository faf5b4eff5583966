import Tote

extension ListView {
    /// The `shownNames` of an outline, each with one leading space for every level that its cell is indented.
    public var shownOutline: [String] {
        zip(shownCells, shownNames).map { String(repeating: " ", count: $0.outlineDepth) + $1 }
    }
}
