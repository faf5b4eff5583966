import Foundation

/// An object that decides what a drag over a collection would do, and takes the drop.
///
/// Only `performDropWith` is required. The collection first calls `canHandle`, then `dropSessionDidEnter`, and then
/// `dropSessionDidUpdate` repeatedly. It calls `dropSessionDidExit` if the drag leaves, or `performDropWith` if the
/// user drops and the last proposal was a copy or a move. It calls `dropSessionDidEnd` last.
///
/// The delegate is told nothing about a drag that starts on one of the collection's reorder handles. Every method is
/// called on the main actor.
@MainActor public protocol CollectionViewDropDelegate: AnyObject {
    /// Takes a drop, by updating your model and the collection.
    ///
    /// It is called when the user drops and the last proposal was a copy or a move. Start loading the data before this
    /// method returns, or inside the session's `keepOpen`. A move that a diffable data source's reordering handlers
    /// take does not come here.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - coordinator: The dropped items and their destination, with methods that animate the items into place.
    func collectionView(_ collectionView: CollectionView, performDropWith coordinator: CollectionViewDropCoordinator)

    /// Returns whether the collection is interested in a drag.
    ///
    /// It is called when the drag first comes over the collection, and again if items are added to the drag. If it
    /// returns false, the collection ignores the drag. Without this method, the collection is interested in every drag.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - session: The drag. You can inspect the types of its items, but you can't load them yet.
    func collectionView(_ collectionView: CollectionView, canHandle session: any DropSession) -> Bool

    /// Tells the delegate that a drag has come over the collection.
    ///
    /// It is called after `canHandle` has returned true, and again each time that the drag comes back.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - session: The drag that has entered.
    func collectionView(_ collectionView: CollectionView, dropSessionDidEnter session: any DropSession)

    /// Returns what a drop at the drag's current place would do.
    ///
    /// It is called after the drag enters, whenever it moves, and when the collection scrolls or changes under it. One
    /// move may call it more than once, so keep it quick. Without this method, the proposal is a copy and no gap opens.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - session: The drag that is over the collection.
    ///   - destinationIndexPath: The place that a drop would go to. When one of the collection's own items is being
    ///     moved, it is counted as if that item had left its old place. At the end of a section, it is one past the
    ///     last item. It is nil only if the collection has no sections.
    func collectionView(
        _ collectionView: CollectionView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> CollectionViewDropProposal

    /// Tells the delegate that a drag has left the collection without being dropped on it.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - session: The drag that has left. It may enter again.
    func collectionView(_ collectionView: CollectionView, dropSessionDidExit session: any DropSession)

    /// Tells the delegate that a drag which entered the collection at some time has ended.
    ///
    /// This is the last call about the drag, and it comes wherever the drag was dropped or cancelled.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - session: The drag that has ended.
    func collectionView(_ collectionView: CollectionView, dropSessionDidEnd session: any DropSession)

    /// Returns the shape and the background of a preview as it lands on an item.
    ///
    /// It is called after the drop, for each visible item that a preview lands on. Without this method, the preview
    /// shows the whole cell, or only the card of a cell that has one.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - indexPath: The place of the item after the drop.
    /// - Returns: The parameters, with any path in the cell's coordinates, or nil for the default.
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
