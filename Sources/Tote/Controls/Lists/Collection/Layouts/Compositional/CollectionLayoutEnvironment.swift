import Foundation

/// The room that is available to a compositional layout.
///
/// This protocol belongs to the main actor.
@MainActor public protocol CollectionLayoutContainer {
    /// The size of the collection, in points.
    var contentSize: CGSize { get }
    /// The size of the collection without its `contentInset`, in points.
    var effectiveContentSize: CGSize { get }
}

/// The information that a compositional layout passes to the closure that describes its sections.
///
/// This protocol belongs to the main actor.
@MainActor public protocol CollectionLayoutEnvironment {
    /// The room that is available to the layout.
    var container: any CollectionLayoutContainer { get }
}

struct LayoutEnvironment: CollectionLayoutEnvironment, CollectionLayoutContainer {
    let contentSize: CGSize
    let effectiveContentSize: CGSize

    init(of collection: CollectionView?) {
        contentSize = collection?.allocatedSize ?? .zero
        effectiveContentSize = contentSize.inset(by: collection?.contentInset ?? .zero)
    }

    var container: any CollectionLayoutContainer { self }
}
