extension CollectionView {
    /// The direction in which a collection scrolls.
    ///
    /// Values of this type may be used from any thread.
    public enum ScrollDirection: Int, Sendable {
        /// The collection scrolls up and down.
        case vertical
        /// The collection scrolls from side to side.
        case horizontal

        var axis: Axis { self == .vertical ? .vertical : .horizontal }
    }
}
