import Foundation

/// A data source that gives its items lasting identifiers, so that a drag finds them again after `reloadData()`.
///
/// Without it, the list recognises a dragged item by its cell's text or accessibility label. An item that is not
/// recognised can't be moved within its list. Every method is called on the main actor.
@MainActor public protocol DataSourceModelAssociation: AnyObject {
    /// Returns an identifier for an item, which no other item has and which stays the same when the item moves.
    ///
    /// The list asks when the item joins a drag or starts to be moved.
    ///
    /// - Parameters:
    ///   - indexPath: The current place of the item.
    ///   - view: The table or collection that asks.
    /// - Returns: The identifier, or nil to have the item recognised by its cell's text.
    func modelIdentifierForElement(at indexPath: IndexPath, in view: View) -> String?
    /// Returns the current place of the item that has an identifier, or nil if the item is gone.
    ///
    /// The list asks after a reload that happens during a drag or a move.
    ///
    /// - Parameters:
    ///   - identifier: An identifier that the data source returned earlier.
    ///   - view: The table or collection that asks.
    func indexPathForElement(withModelIdentifier identifier: String, in view: View) -> IndexPath?
}
