import Tote

extension TableViewCell {
    /// Whether lines part a table's rows.
    public enum SeparatorStyle: Sendable {
        /// They don't.
        case none
        /// They do.
        case singleLine
    }

    /// The control that a row has while it is edited, beside its handle.
    public enum EditingStyle: Sendable {
        /// There is none.
        case none
    }
}

// As members of a protocol, these give way to a subclass's own.

extension ViewExtras where Self: ListView {
    /// Scrolls, at once.
    public func setContentOffset(_ contentOffset: CGPoint, animated: Bool) { self.contentOffset = contentOffset }
}

extension ViewExtras where Self: TableView {
    /// Whether lines part the rows.
    public var separatorStyle: TableViewCell.SeparatorStyle {
        get { hasSeparators ? .singleLine : .none }
        set { hasSeparators = newValue == .singleLine }
    }

    /// Has rows filled again, in the cells that they have.
    public func reconfigureRows(at indexPaths: [IndexPath]) { reloadRows(at: indexPaths, with: .automatic) }
}

extension ViewExtras where Self: CollectionView {
    /// Has items filled again, in the cells that they have.
    public func reconfigureItems(at indexPaths: [IndexPath]) { reloadItems(at: indexPaths) }
}
