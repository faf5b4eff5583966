import Foundation

/// Takes drops on a table. Only the first method is required.
@MainActor public protocol TableViewDropDelegate: AnyObject {
    /// Takes the drop. Loads must start before this returns, or inside the session's `keepOpen`.
    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator)

    /// Whether the table cares about the drag. By default, true.
    func tableView(_ tableView: TableView, canHandle session: any DropSession) -> Bool

    /// The drag has come over the table.
    func tableView(_ tableView: TableView, dropSessionDidEnter session: any DropSession)

    /// What a drop would do now. The index is nil only if there is no section. By default, a copy with no gap.
    func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal

    /// The drag has left the table.
    func tableView(_ tableView: TableView, dropSessionDidExit session: any DropSession)

    /// A drag that entered the table has ended.
    func tableView(_ tableView: TableView, dropSessionDidEnd session: any DropSession)

    /// The shape of the cell that a preview lands as. By default, all of it.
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
