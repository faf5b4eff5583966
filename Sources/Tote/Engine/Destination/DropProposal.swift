/// What a drop does with the dragged items.
///
/// Values of this type may be used from any thread.
public enum DropOperation: UInt, Sendable {
    /// The drop does nothing, because the view has no use for the items.
    case cancel
    /// The drop does nothing, and a sign on the dragged items says so. Use it where the view usually takes such items,
    /// but can't at this place or time.
    case forbidden
    /// The destination gets a copy of the items, and the source keeps its own.
    case copy
    /// The items leave the source and go to the destination, which is possible only within one app.
    ///
    /// Tote deletes nothing, so the destination's delegate must insert the items and the source's must remove them. A
    /// proposal to move counts as ``cancel`` if the source forbids moves or is another app. Otherwise it counts as
    /// ``copy`` while the user holds Ctrl.
    case move

    package var isAccepted: Bool { self == .copy || self == .move }
}

/// A view's answer to a drag that is over it, which says what a drop there would do.
///
/// Return one from the `sessionDidUpdate` method of a ``DropInteractionDelegate``. It belongs to the main actor.
@preconcurrency @MainActor open class DropProposal {
    /// What would happen to the items if the user dropped them here.
    public let operation: DropOperation
    /// Whether a drag by touch aims just above the finger, so that the user can see the spot. The default is false.
    ///
    /// A pointer always aims at its own position. With either, the dragged pictures move aside to leave the spot in
    /// view.
    public var isPrecise = false
    /// Whether the picture of the dragged item should keep its full size over this view. The default is false.
    ///
    /// It does not enlarge a picture that has shrunk already, and the pictures of several items always shrink.
    public var prefersFullSizePreview = false

    /// Makes a proposal.
    ///
    /// - Parameter operation: What a drop would do. Only `.copy` and `.move` accept the drop.
    public init(operation: DropOperation) {
        self.operation = operation
    }
}
