import Foundation

/// What the proposals of tables and collections share.
open class ListDropProposal: DropProposal {
    enum Placement { case unspecified, between, into, automatic }

    let placement: Placement

    init(operation: DropOperation, placement: Placement) {
        self.placement = placement
        super.init(operation: operation)
    }
}

/// A table's answer to a hovering drag.
open class TableViewDropProposal: ListDropProposal {
    /// Where in the table the items would go.
    public enum Intent: Int, Sendable {
        /// Not known yet; nothing moves.
        case unspecified
        /// Between rows, where a gap opens.
        case insertAtDestinationIndexPath
        /// Into a row, which is highlighted.
        case insertIntoDestinationIndexPath
        /// Into a row over its middle, and between rows near its edges.
        case automatic
    }

    /// Where in the table the items would go.
    public let intent: Intent

    /// Makes a proposal.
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

/// A collection's answer to a hovering drag.
open class CollectionViewDropProposal: ListDropProposal {
    /// Where in the collection the items would go.
    public enum Intent: Int, Sendable {
        /// Not known yet; nothing moves.
        case unspecified
        /// Between items, where a gap opens.
        case insertAtDestinationIndexPath
        /// Into an item, which is highlighted.
        case insertIntoDestinationIndexPath
    }

    /// Where in the collection the items would go.
    public let intent: Intent

    /// Makes a proposal.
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
