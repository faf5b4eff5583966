import Foundation

/// The editing mode of lists and their cells, in which rows show their reorder handles.
///
/// The members are declared in protocol extensions, so a subclass may have members of its own with the same names. This
/// protocol belongs to the main actor.
@MainActor public protocol ListEditing: View {}

extension ListView: ListEditing {}

extension ListCell: ListEditing {}

extension ListEditing where Self: ListView {
    /// Whether the list is in editing mode, in which the rows that can be moved show their reorder handles.
    public var isEditing: Bool {
        get { moves.isEditing }
        set { setEditing(newValue, animated: false) }
    }

    /// Turns editing mode on or off, and tells each visible cell.
    ///
    /// - Parameters:
    ///   - editing: The value for `isEditing`.
    ///   - animated: The value that is passed on to the cells. The handles appear and disappear at once in either case.
    public func setEditing(_ editing: Bool, animated: Bool) { moves.setEditing(editing, animated: animated) }
}

extension ListEditing where Self: ListCell {
    /// Whether the cell is in editing mode, which it is while its list is, unless the data source excludes its row.
    public var isEditing: Bool {
        get { isBeingEdited }
        set { setEditing(newValue, animated: false) }
    }
}

extension CollectionView {
    /// Whether items can be reordered with no drag delegate. Until it is set, that takes a `canMoveItemAt` which says so.
    package var installsStandardGesture: Bool {
        get { moves.standardGesture == .on }
        set { moves.standardGesture = newValue ? .on : .off }
    }
}
