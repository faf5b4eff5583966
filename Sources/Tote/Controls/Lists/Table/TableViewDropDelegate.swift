import Foundation

/// An object that decides what a drag over a table would do, and takes the drop.
///
/// Only `performDropWith` is required. The table first calls `canHandle`, then `dropSessionDidEnter`, and then
/// `dropSessionDidUpdate` repeatedly. It calls `dropSessionDidExit` if the drag leaves, or `performDropWith` if the
/// user drops and the last proposal was a copy or a move. It calls `dropSessionDidEnd` last.
///
/// The delegate is told nothing about a drag that starts on one of the table's reorder handles. Every method is called
/// on the main actor.
@MainActor public protocol TableViewDropDelegate: AnyObject {
    /// Takes a drop, by updating your model and the table.
    ///
    /// It is called when the user drops and the last proposal was a copy or a move. Start loading the data before this
    /// method returns, or inside the session's `keepOpen`. A move of one of the table's own rows goes to the data
    /// source's `moveRowAt` instead, if that is implemented.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - coordinator: The dropped items and their destination, with methods that animate the items into place.
    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator)

    /// Returns whether the table is interested in a drag.
    ///
    /// It is called when the drag first comes over the table, and again if items are added to the drag. If it returns
    /// false, the table ignores the drag. Without this method, the table is interested in every drag.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - session: The drag. You can inspect the types of its items, but you can't load them yet.
    func tableView(_ tableView: TableView, canHandle session: any DropSession) -> Bool

    /// Tells the delegate that a drag has come over the table.
    ///
    /// It is called after `canHandle` has returned true, and again each time that the drag comes back.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - session: The drag that has entered.
    func tableView(_ tableView: TableView, dropSessionDidEnter session: any DropSession)

    /// Returns what a drop at the drag's current place would do.
    ///
    /// It is called after the drag enters, whenever it moves, and when the table scrolls or changes under it. One move
    /// may call it more than once, so keep it quick. Without this method, the proposal is a copy and no gap opens.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - session: The drag that is over the table.
    ///   - destinationIndexPath: The place that a drop would go to. When one of the table's own rows is being moved, it
    ///     is counted as if that row had left its old place. At the end of a section, it is one past the last row. It
    ///     is nil only if the table has no sections.
    func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal

    /// Tells the delegate that a drag has left the table without being dropped on it.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - session: The drag that has left. It may enter again.
    func tableView(_ tableView: TableView, dropSessionDidExit session: any DropSession)

    /// Tells the delegate that a drag which entered the table at some time has ended.
    ///
    /// This is the last call about the drag, and it comes wherever the drag was dropped or cancelled.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - session: The drag that has ended.
    func tableView(_ tableView: TableView, dropSessionDidEnd session: any DropSession)

    /// Returns the shape and the background of a preview as it lands on a row.
    ///
    /// It is called after the drop, for each visible row that a preview lands on. Without this method, the preview
    /// shows the whole cell, or only the card of a cell that has one.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The place of the row after the drop.
    /// - Returns: The parameters, with any path in the cell's coordinates, or nil for the default.
    func tableView(_ tableView: TableView, dropPreviewParametersForRowAt indexPath: IndexPath) -> DragPreviewParameters?
}

extension TableViewDropDelegate {
    public func tableView(_ tableView: TableView, canHandle session: any DropSession) -> Bool { true }

    public func tableView(_ tableView: TableView, dropSessionDidEnter session: any DropSession) {}

    public func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal { TableViewDropProposal(operation: .copy) }

    public func tableView(_ tableView: TableView, dropSessionDidExit session: any DropSession) {}

    public func tableView(_ tableView: TableView, dropSessionDidEnd session: any DropSession) {}

    public func tableView(_ tableView: TableView, dropPreviewParametersForRowAt indexPath: IndexPath)
        -> DragPreviewParameters?
    { nil }
}
