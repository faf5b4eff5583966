import Foundation

/// Supplies a table's rows. The first two methods are required.
@MainActor public protocol TableViewDataSource: AnyObject {
    /// How many rows a section has.
    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int
    /// The cell for a row that is about to show.
    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell
    /// How many sections there are. By default, one.
    func numberOfSections(in tableView: TableView) -> Int
    /// The title above a section. By default, none.
    func tableView(_ tableView: TableView, titleForHeaderInSection section: Int) -> String?
    /// The title below a section. By default, none.
    func tableView(_ tableView: TableView, titleForFooterInSection section: Int) -> String?
    /// Whether a row takes part while the table `isEditing`. By default, true.
    func tableView(_ tableView: TableView, canEditRowAt indexPath: IndexPath) -> Bool
    /// Whether a row may be reordered. By default, true.
    func tableView(_ tableView: TableView, canMoveRowAt indexPath: IndexPath) -> Bool
    /// Moves a row in the model: remove it, then insert it at `destinationIndexPath`. The table moves its own row.
    /// With this method, reordering one row does not reach the drop delegate.
    func tableView(_ tableView: TableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath)
}

extension TableViewDataSource {
    public func numberOfSections(in tableView: TableView) -> Int { 1 }

    public func tableView(_ tableView: TableView, titleForHeaderInSection section: Int) -> String? { nil }

    public func tableView(_ tableView: TableView, titleForFooterInSection section: Int) -> String? { nil }

    public func tableView(_ tableView: TableView, canEditRowAt indexPath: IndexPath) -> Bool { true }

    public func tableView(_ tableView: TableView, canMoveRowAt indexPath: IndexPath) -> Bool {
        tableView.didUseDefault = true
        return true
    }

    public func tableView(
        _ tableView: TableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) { tableView.didUseDefault = true }
}

/// Gives a table its heights, and hears of selections. Every method is optional.
@MainActor public protocol TableViewDelegate: AnyObject {
    /// A row's height. It is asked for every row after a reload or an empty batch, so keep it quick. After other
    /// changes it is asked for the rows near them, and for those that come to show.
    func tableView(_ tableView: TableView, heightForRowAt indexPath: IndexPath) -> CGFloat
    /// A view to show above a section, in place of its title.
    func tableView(_ tableView: TableView, viewForHeaderInSection section: Int) -> View?
    /// The height of a section's header. A custom header needs one.
    func tableView(_ tableView: TableView, heightForHeaderInSection section: Int) -> CGFloat
    /// A view to show below a section, in place of its title.
    func tableView(_ tableView: TableView, viewForFooterInSection section: Int) -> View?
    /// The height of a section's footer. A custom footer needs one.
    func tableView(_ tableView: TableView, heightForFooterInSection section: Int) -> CGFloat
    /// About how tall a self-sizing row is, until it shows. By default, the table's `estimatedRowHeight`.
    func tableView(_ tableView: TableView, estimatedHeightForRowAt indexPath: IndexPath) -> CGFloat
    /// Where a row that is being reordered may go, in place of the proposed index. By default, there.
    func tableView(
        _ tableView: TableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
        toProposedIndexPath proposedDestinationIndexPath: IndexPath
    ) -> IndexPath
    /// A row's cell has been filled, and is about to show.
    func tableView(_ tableView: TableView, willDisplay cell: TableViewCell, forRowAt indexPath: IndexPath)
    /// The row to select in place of the one that the user has chosen, or nil for none. By default, that one.
    func tableView(_ tableView: TableView, willSelectRowAt indexPath: IndexPath) -> IndexPath?
    /// The user has selected a row.
    func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath)
    /// The user has deselected a row.
    func tableView(_ tableView: TableView, didDeselectRowAt indexPath: IndexPath)
    /// The user has double-clicked or tapped a row, or pressed Enter on it.
    func tableView(_ tableView: TableView, performPrimaryActionForRowAt indexPath: IndexPath)
    /// Whether a hovering drag may select a row of a spring-loaded table. By default, true.
    func tableView(
        _ tableView: TableView, shouldSpringLoadRowAt indexPath: IndexPath, with context: SpringLoadedInteractionContext
    ) -> Bool
}

extension TableViewDelegate {
    public func tableView(_ tableView: TableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
        tableView.didUseDefault = true
        return TableView.automaticDimension
    }

    public func tableView(_ tableView: TableView, viewForHeaderInSection section: Int) -> View? { nil }

    public func tableView(_ tableView: TableView, heightForHeaderInSection section: Int) -> CGFloat {
        TableView.automaticDimension
    }

    public func tableView(_ tableView: TableView, viewForFooterInSection section: Int) -> View? { nil }

    public func tableView(_ tableView: TableView, heightForFooterInSection section: Int) -> CGFloat {
        TableView.automaticDimension
    }

    public func tableView(_ tableView: TableView, estimatedHeightForRowAt indexPath: IndexPath) -> CGFloat {
        tableView.didUseDefault = true
        return TableView.automaticDimension
    }

    public func tableView(
        _ tableView: TableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
        toProposedIndexPath proposedDestinationIndexPath: IndexPath
    ) -> IndexPath { proposedDestinationIndexPath }

    public func tableView(_ tableView: TableView, willDisplay cell: TableViewCell, forRowAt indexPath: IndexPath) {}
    public func tableView(_ tableView: TableView, willSelectRowAt indexPath: IndexPath) -> IndexPath? { indexPath }
    public func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) {}

    public func tableView(_ tableView: TableView, didDeselectRowAt indexPath: IndexPath) {}

    public func tableView(_ tableView: TableView, performPrimaryActionForRowAt indexPath: IndexPath) {}

    public func tableView(
        _ tableView: TableView, shouldSpringLoadRowAt indexPath: IndexPath, with context: SpringLoadedInteractionContext
    ) -> Bool { true }
}
