import Foundation

/// Supplies the items of a collection's drags. Only the first method is required.
@MainActor public protocol CollectionViewDragDelegate: AnyObject {
    /// What to drag for an item; nothing blocks the drag. For a selection it is asked once for each item.
    func collectionView(
        _ collectionView: CollectionView, itemsForBeginning session: any DragSession, at indexPath: IndexPath
    ) -> [DragItem]

    /// What a tap on an item adds to a drag. By default nothing, and the tap acts as usual.
    func collectionView(
        _ collectionView: CollectionView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath,
        point: CGPoint
    ) -> [DragItem]

    /// The shape of a lifted cell. By default, all of it.
    func collectionView(_ collectionView: CollectionView, dragPreviewParametersForItemAt indexPath: IndexPath)
        -> DragPreviewParameters?

    /// The lifted cells have started to move.
    func collectionView(_ collectionView: CollectionView, dragSessionWillBegin session: any DragSession)

    /// A drag that began is over.
    func collectionView(_ collectionView: CollectionView, dragSessionDidEnd session: any DragSession)

    /// The destination has all the data that it has asked for. It follows the end of a drag that was dropped.
    func collectionView(_ collectionView: CollectionView, dragSessionDidTransferItems session: any DragSession)

    /// Whether destinations in this app may move the items. By default, true.
    func collectionView(_ collectionView: CollectionView, dragSessionAllowsMoveOperation session: any DragSession)
        -> Bool

    /// Whether the drag stays in its window, unseen by other apps. By default, false.
    func collectionView(
        _ collectionView: CollectionView, dragSessionIsRestrictedToDraggingApplication session: any DragSession
    ) -> Bool
}

extension CollectionViewDragDelegate {
    public func collectionView(
        _ collectionView: CollectionView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath,
        point: CGPoint
    ) -> [DragItem] { [] }

    public func collectionView(_ collectionView: CollectionView, dragPreviewParametersForItemAt indexPath: IndexPath)
        -> DragPreviewParameters?
    { nil }

    public func collectionView(_ collectionView: CollectionView, dragSessionWillBegin session: any DragSession) {}

    public func collectionView(_ collectionView: CollectionView, dragSessionDidEnd session: any DragSession) {}

    public func collectionView(_ collectionView: CollectionView, dragSessionDidTransferItems session: any DragSession) {
    }

    public func collectionView(
        _ collectionView: CollectionView, dragSessionAllowsMoveOperation session: any DragSession
    ) -> Bool { true }

    public func collectionView(
        _ collectionView: CollectionView, dragSessionIsRestrictedToDraggingApplication session: any DragSession
    ) -> Bool { false }
}
