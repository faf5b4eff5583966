import Foundation

/// A view that a list keeps when it leaves the screen and uses again, such as a header, a footer or a cell.
///
/// This class belongs to the main actor.
open class CollectionReusableView: View {
    /// The identifier under which the view was dequeued, or nil if it has none.
    public internal(set) var reuseIdentifier: String?
    /// Nil unless it was dequeued as a supplementary view, or as the item that stands for a header.
    var supplementKind: String?

    /// Creates an empty view.
    ///
    /// - Parameter frame: The initial frame. The list replaces it when it places the view.
    public required override init(frame: CGRect = .zero) { super.init(frame: frame) }

    /// Resets the view before it is used again.
    ///
    /// The list calls this when it dequeues a view that has been used before. The default does nothing.
    open func prepareForReuse() {}
}
