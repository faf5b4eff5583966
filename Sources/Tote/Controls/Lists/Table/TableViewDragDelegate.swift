import Foundation

/// An object that supplies the data when the user drags rows of a table.
///
/// Only `itemsForBeginning` is required. A drag starts with the lift, in which the cells rise from the table. The table
/// first calls `itemsForBeginning`, and then asks for the preview parameters. When the lifted cells move, it calls
/// `dragSessionWillBegin`, and asks whether the drag allows a move and whether it is restricted. It calls
/// `dragSessionDidEnd` at the end, and `dragSessionDidTransferItems` last if there was a drop.
///
/// The delegate is told nothing about a drag that starts on a reorder handle. Every method is called on the main actor.
@MainActor public protocol TableViewDragDelegate: AnyObject {
    /// Returns the drag items for a row that the user starts to drag.
    ///
    /// It is called before the lift. If the row is selected, it is called once for each selected row, in order. Copying
    /// with Ctrl+C calls it too, and no drag follows then.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - session: The drag that is about to start.
    ///   - indexPath: The place of the row.
    /// - Returns: The drag items, or an empty array to leave this row out. No drag starts if there are no drag items at
    ///   all.
    func tableView(_ tableView: TableView, itemsForBeginning session: any DragSession, at indexPath: IndexPath)
        -> [DragItem]

    /// Returns the drag items to add when the user taps a row during a drag.
    ///
    /// It is not called for a row that is already being dragged. Without this method, nothing is added.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - session: The drag under way, which may have started in another view.
    ///   - indexPath: The place of the tapped row.
    ///   - point: The location of the tap, in the table's coordinates, which scroll with its content.
    /// - Returns: The drag items to add, or an empty array to let the tap act as usual.
    func tableView(
        _ tableView: TableView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath, point: CGPoint
    ) -> [DragItem]

    /// Returns the shape and the background of the preview, which is the picture of a row that follows the drag.
    ///
    /// It is called as each visible row is lifted. Without this method, the preview shows the whole cell, or only the
    /// card of a cell that has one.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The place of the lifted row.
    /// - Returns: The parameters, with any path in the cell's coordinates, or nil for the default.
    func tableView(_ tableView: TableView, dragPreviewParametersForRowAt indexPath: IndexPath) -> DragPreviewParameters?

    /// Tells the delegate that the lifted cells have started to move.
    ///
    /// It is not called if the user lets go without moving. For a drag that started in another view, it is called when
    /// the table first adds a row to it.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - session: The drag that is starting.
    func tableView(_ tableView: TableView, dragSessionWillBegin session: any DragSession)

    /// Tells the delegate that a drag is over, whether it was dropped or cancelled.
    ///
    /// It is called once for each call of `dragSessionWillBegin`. The destination may still be loading the data.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - session: The drag that has ended.
    func tableView(_ tableView: TableView, dragSessionDidEnd session: any DragSession)

    /// Tells the delegate that the destination has received all the data that it asked for.
    ///
    /// It is called after `dragSessionDidEnd`, and only for a drag that was dropped.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - session: The drag that was dropped.
    func tableView(_ tableView: TableView, dragSessionDidTransferItems session: any DragSession)

    /// Returns whether destinations in this app may move the dragged rows, rather than only copy them.
    ///
    /// It is called once, after `dragSessionWillBegin`, for a drag that starts in this table. Without this method,
    /// moves are allowed.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - session: The drag that is starting.
    func tableView(_ tableView: TableView, dragSessionAllowsMoveOperation session: any DragSession) -> Bool

    /// Returns whether the drag must stay in its window, where other apps can't see it.
    ///
    /// It is called once, after `dragSessionWillBegin`, for a drag that starts in this table. It is also called for a
    /// copy with Ctrl+C. Without this method, the drag is not restricted.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - session: The drag that is starting.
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
