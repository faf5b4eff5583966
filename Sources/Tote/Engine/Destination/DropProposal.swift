/// What a drop does.
public enum DropOperation: UInt, Sendable {
    /// Nothing: the view has no use for the items.
    case cancel
    /// Nothing, and the preview says so: the view would take such items, but not now.
    case forbidden
    /// The destination gets a copy.
    case copy
    /// The items change place, within one app. The two delegates do the moving; Tote deletes nothing.
    case move

    package var isAccepted: Bool { self == .copy || self == .move }
}

/// A destination's answer to a hovering drag.
@preconcurrency @MainActor open class DropProposal {
    /// What a drop would do.
    public let operation: DropOperation
    /// Whether to aim just above the finger, so that the user can see the spot. A pointer is always precise.
    public var isPrecise = false
    /// Whether a single preview should keep its size, if it has not shrunk yet.
    public var prefersFullSizePreview = false

    /// Makes a proposal.
    public init(operation: DropOperation) {
        self.operation = operation
    }
}
