import Foundation

/// The base class of the proposals with which tables and collections answer a drag.
///
/// This class belongs to the main actor.
open class ListDropProposal: DropProposal {
    enum Placement { case unspecified, between, into, automatic }

    let placement: Placement

    init(operation: DropOperation, placement: Placement) {
        self.placement = placement
        super.init(operation: operation)
    }
}

/// A table's answer to a drag over it, which says what a drop would do and where the items would go.
///
/// This class belongs to the main actor.
open class TableViewDropProposal: ListDropProposal {
    /// The way in which dropped items would enter the table.
    ///
    /// Values of this type may be used from any thread.
    public enum Intent: Int, Sendable {
        /// The place is not decided, so no gap opens and nothing is highlighted.
        case unspecified
        /// The items would be inserted between rows, which move apart to open a gap.
        case insertAtDestinationIndexPath
        /// The items would go into a row, as files go into a folder. The row is highlighted.
        case insertIntoDestinationIndexPath
        /// The items would go into a row while the drag is over its middle, and between rows while it is near an edge.
        case automatic
    }

    /// The way in which the dropped items would enter the list.
    public let intent: Intent

    /// Creates a proposal.
    ///
    /// - Parameters:
    ///   - operation: What a drop would do. A move is refused unless the drag's source allows one.
    ///   - intent: Whether the items would go between the list's items or into one of them.
    public init(operation: DropOperation, intent: Intent = .unspecified) {
        self.intent = intent
        let placement: Placement =
            switch intent {
            case .unspecified: .unspecified
            case .insertAtDestinationIndexPath: .between
            case .insertIntoDestinationIndexPath: .into
            case .automatic: .automatic
            }
        super.init(operation: operation, placement: placement)
    }

    convenience init(resolved drop: ListDrop) {
        switch drop.placement {
        case .between: self.init(operation: drop.operation, intent: .insertAtDestinationIndexPath)
        case .into: self.init(operation: drop.operation, intent: .insertIntoDestinationIndexPath)
        case .unspecified, .automatic: self.init(operation: drop.operation)
        }
    }
}

/// A collection's answer to a drag over it, which says what a drop would do and where the items would go.
///
/// This class belongs to the main actor.
open class CollectionViewDropProposal: ListDropProposal {
    /// The way in which dropped items would enter the collection.
    ///
    /// Values of this type may be used from any thread.
    public enum Intent: Int, Sendable {
        /// The place is not decided, so no gap opens and nothing is highlighted.
        case unspecified
        /// The items would be inserted between other items, which move apart to open a gap.
        case insertAtDestinationIndexPath
        /// The items would go into another item, as files go into a folder. That item is highlighted.
        case insertIntoDestinationIndexPath
    }

    /// The way in which the dropped items would enter the list.
    public let intent: Intent

    /// Creates a proposal.
    ///
    /// - Parameters:
    ///   - operation: What a drop would do. A move is refused unless the drag's source allows one.
    ///   - intent: Whether the items would go between the list's items or into one of them.
    public init(operation: DropOperation, intent: Intent = .unspecified) {
        self.intent = intent
        let placement: Placement =
            switch intent {
            case .unspecified: .unspecified
            case .insertAtDestinationIndexPath: .between
            case .insertIntoDestinationIndexPath: .into
            }
        super.init(operation: operation, placement: placement)
    }

    /// For a reorderable grid or strip, whose placement may be `automatic`.
    override init(operation: DropOperation, placement: Placement) {
        intent = placement == .into ? .insertIntoDestinationIndexPath : .insertAtDestinationIndexPath
        super.init(operation: operation, placement: placement)
    }

    convenience init(resolved drop: ListDrop) {
        switch drop.placement {
        case .between: self.init(operation: drop.operation, intent: .insertAtDestinationIndexPath)
        case .into: self.init(operation: drop.operation, intent: .insertIntoDestinationIndexPath)
        case .unspecified, .automatic: self.init(operation: drop.operation)
        }
    }
}
