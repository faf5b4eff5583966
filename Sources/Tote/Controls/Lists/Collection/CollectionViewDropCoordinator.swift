import Foundation

/// A cell that holds an item's place while it loads.
@preconcurrency @MainActor public final class CollectionViewDropPlaceholder {
    /// Fills the cell, whenever it comes to show.
    public var cellUpdateHandler: (@MainActor (CollectionViewCell) -> Void)?
    /// Shapes the preview that lands on the cell.
    public var previewParametersProvider: (@MainActor (CollectionViewCell) -> DragPreviewParameters?)?
    /// The cell's size, or nil for the layout's `itemSize`.
    public var size: CGSize?
    let insertionIndexPath: IndexPath
    let reuseIdentifier: String

    /// Describes a placeholder. Several at one index keep the order in which they are added.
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

/// A drop on a collection, and the ways to animate it. If the delegate does nothing, the collection goes back to how
/// it was.
@preconcurrency @MainActor public protocol CollectionViewDropCoordinator: AnyObject, Sendable {
    /// The items, in order.
    var items: [ListDropItem] { get }
    /// Where they go. For a move within the collection it is the first one's final index: remove them all, then insert here.
    var destinationIndexPath: IndexPath? { get }
    /// The drag.
    var session: any DropSession { get }
    /// The last proposal, as the collection resolved it.
    var proposal: CollectionViewDropProposal { get }
    /// Lands an item's preview on a cell, which must have been inserted.
    @discardableResult func drop(_ dragItem: DragItem, toItemAt indexPath: IndexPath) -> any DragAnimating

    /// Shrinks an item's preview to fit a rectangle of a cell.
    @discardableResult func drop(_ dragItem: DragItem, intoItemAt indexPath: IndexPath, rect: CGRect)
        -> any DragAnimating

    /// Flies an item's preview to any place.
    @discardableResult func drop(_ dragItem: DragItem, to target: DragPreviewTarget) -> any DragAnimating

    /// Inserts a placeholder, and lands an item's preview on it. This also works after `performDropWith` has returned.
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
