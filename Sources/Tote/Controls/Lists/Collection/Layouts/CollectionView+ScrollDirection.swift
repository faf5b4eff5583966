extension CollectionView {
    /// The way that a collection scrolls.
    public enum ScrollDirection: Int, Sendable {
        /// Up and down.
        case vertical
        /// From side to side.
        case horizontal

        var axis: Axis { self == .vertical ? .vertical : .horizontal }
    }
}
