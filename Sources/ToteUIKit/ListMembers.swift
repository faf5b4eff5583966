import Tote

extension TableViewCell {
    /// Whether a table draws lines between its rows.
    ///
    /// A style may be used from any thread.
    public enum SeparatorStyle: Sendable {
        /// The table draws no lines.
        case none
        /// The table draws a thin line between its rows.
        case singleLine
    }

    /// The control that a row shows beside its reorder handle while the table is being edited.
    ///
    /// Tote has no controls to delete or insert rows, so there is only one style. It may be used from any thread.
    public enum EditingStyle: Sendable {
        /// The row shows no such control.
        case none
    }
}

// As members of a protocol, these give way to a subclass's own.

extension ViewExtras where Self: ListView {
    /// Scrolls the list at once.
    ///
    /// - Parameters:
    ///   - contentOffset: The point of the content that is to show at the top left corner.
    ///   - animated: Ignored.
    public func setContentOffset(_ contentOffset: CGPoint, animated: Bool) { self.contentOffset = contentOffset }
}

extension ViewExtras where Self: TableView {
    /// Whether the table draws lines between its rows.
    public var separatorStyle: TableViewCell.SeparatorStyle {
        get { hasSeparators ? .singleLine : .none }
        set { hasSeparators = newValue == .singleLine }
    }

    /// Asks the data source to fill some rows again, in the cells that they have.
    ///
    /// - Parameter indexPaths: The section and the row of each row whose content has changed.
    public func reconfigureRows(at indexPaths: [IndexPath]) { reloadRows(at: indexPaths, with: .automatic) }
}

extension ViewExtras where Self: CollectionView {
    /// Asks the data source to fill some items again, in the cells that they have.
    ///
    /// - Parameter indexPaths: The section and the index of each item whose content has changed.
    public func reconfigureItems(at indexPaths: [IndexPath]) { reloadItems(at: indexPaths) }
}
