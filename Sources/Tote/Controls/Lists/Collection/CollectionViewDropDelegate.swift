import Foundation

/// Takes drops on a collection. Only the first method is required.
@MainActor public protocol CollectionViewDropDelegate: AnyObject {
    /// Takes the drop. Loads must start before this returns, or inside the session's `keepOpen`.
    func collectionView(_ collectionView: CollectionView, performDropWith coordinator: CollectionViewDropCoordinator)

    /// Whether the collection cares about the drag. By default, true.
    func collectionView(_ collectionView: CollectionView, canHandle session: any DropSession) -> Bool

    /// The drag has come over the collection.
    func collectionView(_ collectionView: CollectionView, dropSessionDidEnter session: any DropSession)

    /// What a drop would do now. The index is nil only if there is no section. By default, a copy with no gap.
    func collectionView(
        _ collectionView: CollectionView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> CollectionViewDropProposal

    /// The drag has left the collection.
    func collectionView(_ collectionView: CollectionView, dropSessionDidExit session: any DropSession)

    /// A drag that entered the collection has ended.
    func collectionView(_ collectionView: CollectionView, dropSessionDidEnd session: any DropSession)

    /// The shape of the cell that a preview lands as. By default, all of it.
    func collectionView(_ collectionView: CollectionView, dropPreviewParametersForItemAt indexPath: IndexPath)
        -> DragPreviewParameters?
}

extension CollectionViewDropDelegate {
    public func collectionView(_ collectionView: CollectionView, canHandle session: any DropSession) -> Bool { true }

    public func collectionView(_ collectionView: CollectionView, dropSessionDidEnter session: any DropSession) {}

    public func collectionView(
        _ collectionView: CollectionView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> CollectionViewDropProposal { CollectionViewDropProposal(operation: .copy) }

    public func collectionView(_ collectionView: CollectionView, dropSessionDidExit session: any DropSession) {}

    public func collectionView(_ collectionView: CollectionView, dropSessionDidEnd session: any DropSession) {}

    public func collectionView(_ collectionView: CollectionView, dropPreviewParametersForItemAt indexPath: IndexPath)
        -> DragPreviewParameters?
    { nil }
}
