import Foundation

/// A row that holds an item's place while it loads.
@MainActor public final class TableViewDropPlaceholder {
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
        (self.insertionIndexPath, self.reuseIdentifier, self.rowHeight) = (
            insertionIndexPath, reuseIdentifier, rowHeight
        )
    }
}

/// A drop on a table, and the ways to animate it. If the delegate does nothing, the table goes back to how it was.
@MainActor public final class TableViewDropCoordinator {
    let drop: ListDrop

    init(_ drop: ListDrop) { self.drop = drop }

    /// The items, in order.
    public var items: [ListDropItem] { drop.items }
    /// Where they go. For a move within the table it is the first one's final index: remove them all, then insert here.
    public var destinationIndexPath: IndexPath? { drop.destination?.path }
    /// The drag.
    public var session: any DropSession { drop.session }

    /// The last proposal, as the table resolved it: its intent is never `automatic`.
    public var proposal: TableViewDropProposal {
        TableViewDropProposal(
            operation: drop.operation,
            intent: drop.placement == .between
                ? .insertAtDestinationIndexPath
                : drop.placement == .into ? .insertIntoDestinationIndexPath : .unspecified)
    }

    /// Lands an item's preview on a row, which must have been inserted.
    @discardableResult public func drop(_ dragItem: DragItem, toRowAt indexPath: IndexPath) -> any DragAnimating {
        drop.land(dragItem, .entry(.item(Slot(indexPath))))
    }

    /// Shrinks an item's preview to fit a rectangle of a row's cell.
    @discardableResult public func drop(_ dragItem: DragItem, intoRowAt indexPath: IndexPath, rect: CGRect)
        -> any DragAnimating
    { drop.land(dragItem, .into(.item(Slot(indexPath)), rect)) }

    /// Flies an item's preview to any place.
    @discardableResult public func drop(_ dragItem: DragItem, to target: DragPreviewTarget) -> any DragAnimating {
        drop.land(dragItem, .target(target))
    }

    /// Inserts a placeholder, and lands an item's preview on it. This also works after `performDropWith` has returned.
    @discardableResult public func drop(_ dragItem: DragItem, to placeholder: TableViewDropPlaceholder)
        -> DropPlaceholderContext
    {
        let record = PlaceholderRecord(
            reuseIdentifier: placeholder.reuseIdentifier,
            size: placeholder.rowHeight > 0 ? CGSize(width: 1, height: placeholder.rowHeight) : nil,
            update: { cell in (cell as? TableViewCell).map { placeholder.cellUpdateHandler?($0) } },
            previewParameters: { cell in (cell as? TableViewCell).flatMap { placeholder.previewParametersProvider?($0) }
            })
        return drop.land(dragItem, on: record, before: placeholder.insertionIndexPath)
    }
}
