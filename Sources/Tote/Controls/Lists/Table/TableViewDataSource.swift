import Foundation

/// An object that supplies the rows of a table, and the cells that show them.
///
/// Only the methods that give the number of rows and the cell for a row are required. Every method is called on the
/// main actor.
@MainActor public protocol TableViewDataSource: AnyObject {
    /// Returns the number of rows in a section.
    ///
    /// The table asks when it first needs its rows, and again after a reload or a change. Do not count placeholders.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - section: The index of the section.
    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int
    /// Returns the cell for a row.
    ///
    /// The table asks when the row is about to become visible, and when it is reloaded. Dequeue a cell from the table,
    /// and set all of its content, since it may have shown another row before.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The place of the row. Placeholders are not counted.
    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell
    /// Returns the number of sections.
    ///
    /// The table asks before it asks for the numbers of rows. Without this method, there is one section.
    ///
    /// - Parameter tableView: The table that makes the call.
    func numberOfSections(in tableView: TableView) -> Int
    /// Returns the title to show above a section, or nil for none.
    ///
    /// The table asks when it lays out the section, and when the header becomes visible. Without this method, sections
    /// have no titles.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - section: The index of the section.
    func tableView(_ tableView: TableView, titleForHeaderInSection section: Int) -> String?
    /// Returns the title to show below a section, or nil for none.
    ///
    /// The table asks when it lays out the section, and when the footer becomes visible. Without this method, there is
    /// no such title.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - section: The index of the section.
    func tableView(_ tableView: TableView, titleForFooterInSection section: Int) -> String?
    /// Returns whether a row enters editing mode when the table does.
    ///
    /// The table asks about its visible rows while its `isEditing` is true. Without this method, every row does.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The place of the row.
    func tableView(_ tableView: TableView, canEditRowAt indexPath: IndexPath) -> Bool
    /// Returns whether the user may move a row to another place in the table.
    ///
    /// The table asks before and during a move, and to decide whether to show a reorder handle. Without this method,
    /// every row may be moved.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The place of the row before the move.
    func tableView(_ tableView: TableView, canMoveRowAt indexPath: IndexPath) -> Bool
    /// Moves a row in your model after the user has dropped it at another place in the table.
    ///
    /// The table moves the cell itself. If you implement this method, a move of a single row comes here instead of to
    /// the drop delegate's `performDropWith`. Without it, only a drop delegate can reorder rows.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - sourceIndexPath: The place of the row before the move.
    ///   - destinationIndexPath: The final place of the row. Remove the row first, and then insert it here without
    ///     adjusting the index.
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

/// An object that supplies the heights of a table's rows, and is told what the user selects.
///
/// All the methods are optional. Every method is called on the main actor.
@MainActor public protocol TableViewDelegate: AnyObject {
    /// Returns the height of a row, in points.
    ///
    /// The table asks about every row after a reload or an empty batch of updates, so keep this method quick. After
    /// other changes, it asks about the rows near the change and those that become visible. Without this method, the
    /// table's `rowHeight` applies.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The place of the row.
    /// - Returns: The height, or `TableView.automaticDimension` to use the table's `rowHeight`.
    func tableView(_ tableView: TableView, heightForRowAt indexPath: IndexPath) -> CGFloat
    /// Returns a view to show above a section in place of its title.
    ///
    /// The table asks when the header is about to become visible, and may ask when it lays out the section. Without
    /// this method, or if it returns nil, the header shows the data source's title.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - section: The index of the section.
    func tableView(_ tableView: TableView, viewForHeaderInSection section: Int) -> View?
    /// Returns the height of a section's header, in points.
    ///
    /// The table asks when it lays out the section. Without this method, the table's `sectionHeaderHeight` applies. A
    /// header that has a view but no title gets no room unless you give its height here or change that property.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - section: The index of the section.
    /// - Returns: The height, or `TableView.automaticDimension` to act as if this method were missing.
    func tableView(_ tableView: TableView, heightForHeaderInSection section: Int) -> CGFloat
    /// Returns a view to show below a section in place of its title.
    ///
    /// The table asks when the footer is about to become visible, and may ask when it lays out the section. Without
    /// this method, or if it returns nil, the footer shows the data source's title.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - section: The index of the section.
    func tableView(_ tableView: TableView, viewForFooterInSection section: Int) -> View?
    /// Returns the height of a section's footer, in points.
    ///
    /// The table asks when it lays out the section. Without this method, the table's `sectionFooterHeight` applies. A
    /// footer that has a view but no title gets no room unless you give its height here or change that property.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - section: The index of the section.
    /// - Returns: The height, or `TableView.automaticDimension` to act as if this method were missing.
    func tableView(_ tableView: TableView, heightForFooterInSection section: Int) -> CGFloat
    /// Returns the height, in points, to assume for a self-sizing row until it becomes visible and is measured.
    ///
    /// The table asks when it lays out its rows. Implementing this method makes the rows size themselves, unless the
    /// table has been given a `rowHeight`. Without it, the table's `estimatedRowHeight` applies.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The place of the row.
    func tableView(_ tableView: TableView, estimatedHeightForRowAt indexPath: IndexPath) -> CGFloat
    /// Returns the place where a row that is being reordered may go, which can differ from the place that the user
    /// points at.
    ///
    /// The table asks as the row is dragged over it, before the gap opens. Without this method, the row goes to the
    /// proposed place.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - sourceIndexPath: The place that the row has in the data source.
    ///   - proposedDestinationIndexPath: The place that the user points at, counted as if the row had already left its
    ///     old place.
    /// - Returns: The final place of the row, counted in the same way. The program stops if its section does not exist.
    func tableView(
        _ tableView: TableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
        toProposedIndexPath proposedDestinationIndexPath: IndexPath
    ) -> IndexPath
    /// Tells the delegate that a cell is about to be shown.
    ///
    /// It is called each time after the data source has supplied the cell for a visible row. It is not called for
    /// placeholders.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - cell: The cell, with its content set.
    ///   - indexPath: The place of the row that the cell shows.
    func tableView(_ tableView: TableView, willDisplay cell: TableViewCell, forRowAt indexPath: IndexPath)
    /// Returns the row to select when the user chooses one.
    ///
    /// The table asks before it changes the selection. Without this method, the chosen row is selected. When the user
    /// selects a range or all rows, a row is included only if you return its own index path.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The row that the user has chosen.
    /// - Returns: That row, another row to select instead, or nil to leave the selection as it is.
    func tableView(_ tableView: TableView, willSelectRowAt indexPath: IndexPath) -> IndexPath?
    /// Tells the delegate that the user has selected a row.
    ///
    /// It is called once for each selected row, after the calls for any rows that were deselected. A plain click on a
    /// row that is already selected calls it again. Selecting from code does not call it.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The row that was selected.
    func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath)
    /// Tells the delegate that the user has deselected a row.
    ///
    /// It is called once for each such row, after the selection has changed. Deselecting from code does not call it.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The row that was deselected.
    func tableView(_ tableView: TableView, didDeselectRowAt indexPath: IndexPath)
    /// Tells the delegate that the user has double-clicked or tapped a row, or has pressed Enter on it.
    ///
    /// After a click or a tap, it follows the calls about the selection. Without this method, nothing more happens.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The row to open or otherwise act on.
    func tableView(_ tableView: TableView, performPrimaryActionForRowAt indexPath: IndexPath)
    /// Returns whether a drag that rests on a row may activate it, which is called spring loading.
    ///
    /// The table asks while a drag is over the row. Activation selects the row if the table's `isSpringLoaded` is true,
    /// and expands a collapsed parent in an outline. Without this method, it is allowed for every row that is not
    /// itself being dragged.
    ///
    /// - Parameters:
    ///   - tableView: The table that makes the call.
    ///   - indexPath: The row under the drag.
    ///   - context: The state of the spring loading, and the location of the drag.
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
