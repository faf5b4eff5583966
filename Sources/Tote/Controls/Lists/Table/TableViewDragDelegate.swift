import Foundation

/// Supplies the items of a table's drags. Only the first method is required.
@MainActor public protocol TableViewDragDelegate: AnyObject {
    /// What to drag for a row; nothing blocks the drag. For a selection it is asked once for each row.
    func tableView(_ tableView: TableView, itemsForBeginning session: any DragSession, at indexPath: IndexPath)
        -> [DragItem]

    /// What a tap on a row adds to a drag. By default nothing, and the tap acts as usual.
    func tableView(
        _ tableView: TableView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath, point: CGPoint
    ) -> [DragItem]

    /// The shape of a lifted cell. By default, all of it.
    func tableView(_ tableView: TableView, dragPreviewParametersForRowAt indexPath: IndexPath) -> DragPreviewParameters?

    /// The lifted cells have started to move.
    func tableView(_ tableView: TableView, dragSessionWillBegin session: any DragSession)

    /// A drag that began is over.
    func tableView(_ tableView: TableView, dragSessionDidEnd session: any DragSession)

    /// The destination has all the data that it has asked for. It follows the end of a drag that was dropped.
    func tableView(_ tableView: TableView, dragSessionDidTransferItems session: any DragSession)

    /// Whether destinations in this app may move the items. By default, true.
    func tableView(_ tableView: TableView, dragSessionAllowsMoveOperation session: any DragSession) -> Bool

    /// Whether the drag stays in its window, unseen by other apps. By default, false.
    func tableView(_ tableView: TableView, dragSessionIsRestrictedToDraggingApplication session: any DragSession)
        -> Bool
}

extension TableViewDragDelegate {
    public func tableView(
        _ tableView: TableView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath, point: CGPoint
    ) -> [DragItem] { [] }

    public func tableView(_ tableView: TableView, dragPreviewParametersForRowAt indexPath: IndexPath)
        -> DragPreviewParameters?
    { nil }

    public func tableView(_ tableView: TableView, dragSessionWillBegin session: any DragSession) {}

    public func tableView(_ tableView: TableView, dragSessionDidEnd session: any DragSession) {}

    public func tableView(_ tableView: TableView, dragSessionDidTransferItems session: any DragSession) {}

    public func tableView(_ tableView: TableView, dragSessionAllowsMoveOperation session: any DragSession) -> Bool {
        true
    }

    public func tableView(_ tableView: TableView, dragSessionIsRestrictedToDraggingApplication session: any DragSession)
        -> Bool
    { false }
}
