import Foundation

/// Gives lists and cells their editing mode. A subclass may have members of its own by these names.
@MainActor public protocol ListEditing: View {}

extension ListView: ListEditing {}

extension ListCell: ListEditing {}

extension ListEditing where Self: ListView {
    /// Whether rows that can be moved show their reorder handles.
    public var isEditing: Bool {
        get { moves.isEditing }
        set { setEditing(newValue, animated: false) }
    }

    /// Sets `isEditing`. Each cell that shows is told, with `animated`; the handles come and go at once.
    public func setEditing(_ editing: Bool, animated: Bool) { moves.setEditing(editing, animated: animated) }
}

extension ListEditing where Self: ListCell {
    /// Whether its list is editing, and its item takes part.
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
