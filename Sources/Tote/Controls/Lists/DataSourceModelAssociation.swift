import Foundation

/// A data source that can name its items, so that a drag finds them again after `reloadData()`.
///
/// Without it, a dragged item is recognised by its cell's text or accessibility label. One that is not recognised can't
/// be moved within its list.
@MainActor public protocol DataSourceModelAssociation: AnyObject {
    /// A name for an item that no other has, and that stays when the item moves.
    func modelIdentifierForElement(at indexPath: IndexPath, in view: View) -> String?
    /// Where the item of that name is now, or nil if it is gone.
    func indexPathForElement(withModelIdentifier identifier: String, in view: View) -> IndexPath?
}
