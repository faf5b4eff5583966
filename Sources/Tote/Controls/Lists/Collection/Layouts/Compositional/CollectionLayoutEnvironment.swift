import Foundation

/// The room that a compositional layout has.
@MainActor public protocol CollectionLayoutContainer {
    /// The collection's size.
    var contentSize: CGSize { get }
    /// What the collection's `contentInset` leaves of that.
    var effectiveContentSize: CGSize { get }
}

/// What a section provider is told.
@MainActor public protocol CollectionLayoutEnvironment {
    /// The room that the layout has.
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
