import Foundation

/// A description of a placeholder, which is a temporary cell that holds a dropped item's place while its data loads.
///
/// Pass it to the drop coordinator to insert it. The data source is never asked about a placeholder, and does not count
/// it. This class belongs to the main actor.
@preconcurrency @MainActor public final class CollectionViewDropPlaceholder {
    /// A closure that sets the content of the placeholder's cell.
    ///
    /// It is called on the main actor whenever the cell is about to become visible, and when you call the context's
    /// `setNeedsCellUpdate()`.
    public var cellUpdateHandler: (@MainActor (CollectionViewCell) -> Void)?
    /// A closure that returns the shape and the background of the preview that lands on the placeholder's cell.
    ///
    /// It is called on the main actor as the drop animation starts. If it is nil or returns nil, the preview has the
    /// shape of the cell.
    public var previewParametersProvider: (@MainActor (CollectionViewCell) -> DragPreviewParameters?)?
    /// The size of the placeholder's cell, in points.
    ///
    /// With nil, the collection uses the size that the item is likely to have. That is the size of its neighbour in a
    /// flow layout, an estimate where cells are measured, and otherwise the layout's `itemSize`.
    public var size: CGSize?
    let insertionIndexPath: IndexPath
    let reuseIdentifier: String

    /// Creates a description of a placeholder.
    ///
    /// - Parameters:
    ///   - insertionIndexPath: Where the placeholder goes, as the data source counts its items. Several placeholders at
    ///     one index path keep the order in which they are added.
    ///   - reuseIdentifier: The identifier of a cell class that is registered with the collection.
    public init(insertionIndexPath: IndexPath, reuseIdentifier: String) {
        self.insertionIndexPath = insertionIndexPath
        self.reuseIdentifier = reuseIdentifier
    }
}

extension Placeholder {
    convenience init(_ described: CollectionViewDropPlaceholder) {
        self.init(reuseIdentifier: described.reuseIdentifier, size: described.size) { cell in
            if let cell = cell as? CollectionViewCell { described.cellUpdateHandler?(cell) }
        } previewParameters: { cell in
            guard let cell = cell as? CollectionViewCell else { return nil }
            return described.previewParametersProvider?(cell)
        }
    }
}

/// The details of a drop on a collection, with methods that animate each dragged item to its place.
///
/// The drop delegate receives a coordinator in `performDropWith`. The methods do not change your model. If the delegate
/// does nothing, the collection goes back to how it was before the drag. This protocol belongs to the main actor.
@preconcurrency @MainActor public protocol CollectionViewDropCoordinator: AnyObject, Sendable {
    /// The dropped items, in the order of the drag. A move leaves out those that their list has deleted meanwhile.
    var items: [ListDropItem] { get }
    /// The place where the items go, or the item that they are dropped into.
    ///
    /// For a move within the collection, this is the final place of the first item. Remove all the moved items, and
    /// then insert them here without adjusting the index. It is nil if the collection has no sections.
    var destinationIndexPath: IndexPath? { get }
    /// The session of the drag that was dropped, through which you can load the data.
    var session: any DropSession { get }
    /// The delegate's last proposal, as the collection has resolved it.
    var proposal: CollectionViewDropProposal { get }
    /// Animates a dragged item's preview to an item of the collection.
    ///
    /// - Parameters:
    ///   - dragItem: One of the dropped items.
    ///   - indexPath: The place of the item, which you must have inserted already. Inside a batch of updates, it counts
    ///     as after the batch.
    /// - Returns: An animator, to which you can add animations and completions of your own.
    @discardableResult func drop(_ dragItem: DragItem, toItemAt indexPath: IndexPath) -> any DragAnimating

    /// Animates a dragged item's preview into a part of a cell, scaling it to fit.
    ///
    /// - Parameters:
    ///   - dragItem: One of the dropped items.
    ///   - indexPath: The item that receives the drop.
    ///   - rect: The area that the preview ends in, in the cell's coordinates. With a size of zero, the preview shrinks
    ///     to a point.
    /// - Returns: An animator, to which you can add animations and completions of your own.
    @discardableResult func drop(_ dragItem: DragItem, intoItemAt indexPath: IndexPath, rect: CGRect)
        -> any DragAnimating

    /// Animates a dragged item's preview to a place in any view.
    ///
    /// - Parameters:
    ///   - dragItem: One of the dropped items.
    ///   - target: The view, the centre and the transform with which the preview ends.
    /// - Returns: An animator, to which you can add animations and completions of your own.
    @discardableResult func drop(_ dragItem: DragItem, to target: DragPreviewTarget) -> any DragAnimating

    /// Inserts a placeholder, and animates a dragged item's preview to it.
    ///
    /// You can also call this after `performDropWith` has returned. The placeholder is then inserted without a preview
    /// landing on it.
    ///
    /// - Parameters:
    ///   - dragItem: The dropped item whose data the placeholder waits for.
    ///   - placeholder: A description of the temporary cell, which includes where it goes.
    /// - Returns: The context through which you commit or delete the placeholder. Keep it, since releasing it removes
    ///   the placeholder.
    @discardableResult func drop(_ dragItem: DragItem, to placeholder: CollectionViewDropPlaceholder)
        -> DropPlaceholderContext
}

@MainActor final class CollectionDrop: CollectionViewDropCoordinator {
    let drop: ListDrop

    init(_ drop: ListDrop) { self.drop = drop }

    var items: [ListDropItem] { drop.items }
    var destinationIndexPath: IndexPath? { drop.destination?.path }
    var session: any DropSession { drop.session }

    var proposal: CollectionViewDropProposal { CollectionViewDropProposal(resolved: drop) }

    @discardableResult func drop(_ dragItem: DragItem, toItemAt indexPath: IndexPath) -> any DragAnimating {
        drop.land(dragItem, at: indexPath)
    }

    @discardableResult func drop(_ dragItem: DragItem, intoItemAt indexPath: IndexPath, rect: CGRect)
        -> any DragAnimating
    { drop.land(dragItem, at: indexPath, in: rect) }

    @discardableResult func drop(_ dragItem: DragItem, to target: DragPreviewTarget) -> any DragAnimating {
        drop.land(dragItem, on: target)
    }

    @discardableResult func drop(_ dragItem: DragItem, to placeholder: CollectionViewDropPlaceholder)
        -> DropPlaceholderContext
    {
        drop.land(dragItem, on: Placeholder(placeholder), before: placeholder.insertionIndexPath)
    }
}
