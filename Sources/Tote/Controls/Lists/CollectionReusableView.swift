import Foundation

/// A view that a list keeps for reuse, other than a cell: a header or a footer.
open class CollectionReusableView: View {
    /// The name that the view was dequeued by.
    public internal(set) var reuseIdentifier: String?

    /// Makes an empty view.
    public required override init(frame: CGRect) { super.init(frame: frame) }

    /// Called before the view shows something else.
    open func prepareForReuse() {}
}
