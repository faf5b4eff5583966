import Foundation

/// A row that holds an item's place while it loads.
@preconcurrency @MainActor public final class TableViewDropPlaceholder {
    /// Fills the cell, whenever it comes to show.
    public var cellUpdateHandler: (@MainActor (TableViewCell) -> Void)?
    /// Shapes the preview that lands on the cell.
    public var previewParametersProvider: (@MainActor (TableViewCell) -> DragPreviewParameters?)?
    let insertionIndexPath: IndexPath
    let reuseIdentifier: String
    let rowHeight: CGFloat

    /// Describes a placeholder. Several at one index keep the order in which they are added.
    public init(
        insertionIndexPath: IndexPath, reuseIdentifier: String, rowHeight: CGFloat = TableView.automaticDimension
    ) {
        self.insertionIndexPath = insertionIndexPath
        self.reuseIdentifier = reuseIdentifier
        self.rowHeight = rowHeight
    }
}

extension Placeholder {
    convenience init(_ described: TableViewDropPlaceholder) {
        // A row is as wide as its table, whatever its size says.
        let size = described.rowHeight > 0 ? CGSize(width: 1, height: described.rowHeight) : nil
        self.init(reuseIdentifier: described.reuseIdentifier, size: size) { cell in
            if let cell = cell as? TableViewCell { described.cellUpdateHandler?(cell) }
        } previewParameters: { cell in
            guard let cell = cell as? TableViewCell else { return nil }
            return described.previewParametersProvider?(cell)
        }
    }
}

/// A drop on a table, and the ways to animate it. If the delegate does nothing, the table goes back to how it was.
@preconcurrency @MainActor public protocol TableViewDropCoordinator: AnyObject, Sendable {
    /// The items, in order.
    var items: [ListDropItem] { get }
    /// Where they go. For a move within the table it is the first one's final index: remove them all, then insert here.
    var destinationIndexPath: IndexPath? { get }
    /// The drag.
    var session: any DropSession { get }
    /// The last proposal, as the table resolved it: its intent is never `automatic`.
    var proposal: TableViewDropProposal { get }
    /// Lands an item's preview on a row, which must have been inserted.
    @discardableResult func drop(_ dragItem: DragItem, toRowAt indexPath: IndexPath) -> any DragAnimating

    /// Shrinks an item's preview to fit a rectangle of a row's cell.
    @discardableResult func drop(_ dragItem: DragItem, intoRowAt indexPath: IndexPath, rect: CGRect)
        -> any DragAnimating

    /// Flies an item's preview to any place.
    @discardableResult func drop(_ dragItem: DragItem, to target: DragPreviewTarget) -> any DragAnimating

    /// Inserts a placeholder, and lands an item's preview on it. This also works after `performDropWith` has returned.
    @discardableResult func drop(_ dragItem: DragItem, to placeholder: TableViewDropPlaceholder)
        -> DropPlaceholderContext
}

@MainActor final class TableDrop: TableViewDropCoordinator {
    let drop: ListDrop

    init(_ drop: ListDrop) { self.drop = drop }

    var items: [ListDropItem] { drop.items }
    var destinationIndexPath: IndexPath? { drop.destination?.path }
    var session: any DropSession { drop.session }

    var proposal: TableViewDropProposal { TableViewDropProposal(resolved: drop) }

    @discardableResult func drop(_ dragItem: DragItem, toRowAt indexPath: IndexPath) -> any DragAnimating {
        drop.land(dragItem, at: indexPath)
    }

    @discardableResult func drop(_ dragItem: DragItem, intoRowAt indexPath: IndexPath, rect: CGRect)
        -> any DragAnimating
    { drop.land(dragItem, at: indexPath, in: rect) }

    @discardableResult func drop(_ dragItem: DragItem, to target: DragPreviewTarget) -> any DragAnimating {
        drop.land(dragItem, on: target)
    }

    @discardableResult func drop(_ dragItem: DragItem, to placeholder: TableViewDropPlaceholder)
        -> DropPlaceholderContext
    {
        drop.land(dragItem, on: Placeholder(placeholder), before: placeholder.insertionIndexPath)
    }
}
