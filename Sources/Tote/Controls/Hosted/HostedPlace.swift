/// A place between rows. It goes with the row after it when the list changes.
enum HostedPlace {
    case before(ItemSequence.Mark)
    case end

    init(before boundary: Int, in shown: ItemSequence) {
        self = boundary < shown.count ? .before(shown.mark(at: boundary)) : .end
    }

    /// If that row is gone, the place stays where it was.
    mutating func boundary(in shown: ItemSequence) -> Int {
        guard case .before(let mark) = self else { return shown.count }
        let boundary = shown.locate(mark) ?? min(mark.index, shown.count)
        self = HostedPlace(before: boundary, in: shown)
        return boundary
    }
}
