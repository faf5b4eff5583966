import Foundation

/// A view that a list keeps for reuse: a header, a footer or a cell.
open class CollectionReusableView: View {
    /// The name that the view was dequeued by.
    public internal(set) var reuseIdentifier: String?
    /// Nil unless it was dequeued as a supplementary view, or as the item that stands for a header.
    var supplementKind: String?

    /// Makes an empty view.
    public required override init(frame: CGRect = .zero) { super.init(frame: frame) }

    /// Called before the view shows something else.
    open func prepareForReuse() {}
}
