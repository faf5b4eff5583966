import Foundation

/// Supplies a drag's items and hears how the drag goes. Only the first method is required.
///
/// The methods are listed in the order of their calls.
@MainActor public protocol DragInteractionDelegate: AnyObject {
    /// The items to drag. With none, no drag starts and the press acts as usual.
    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem]

    /// What lifts for an item; nil makes it invisible. By default, the whole view.
    func dragInteraction(_ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession)
        -> TargetedDragPreview?

    /// The lift is about to be animated. If it is reversed, completions get `.start`.
    func dragInteraction(
        _ interaction: DragInteraction, willAnimateLiftWith animator: any DragAnimating, session: any DragSession)

    /// The lifted items have started to move.
    func dragInteraction(_ interaction: DragInteraction, sessionWillBegin session: any DragSession)

    /// Whether destinations in this app may move the items. By default, true.
    func dragInteraction(_ interaction: DragInteraction, sessionAllowsMoveOperation session: any DragSession) -> Bool

    /// Whether the drag stays in its window, unseen by other apps. By default, false.
    func dragInteraction(
        _ interaction: DragInteraction, sessionIsRestrictedToDraggingApplication session: any DragSession
    ) -> Bool

    /// Whether a single preview keeps its size while it is in the app. By default, false.
    func dragInteraction(_ interaction: DragInteraction, prefersFullSizePreviewsFor session: any DragSession) -> Bool

    /// The drag has moved within the app's windows.
    func dragInteraction(_ interaction: DragInteraction, sessionDidMove session: any DragSession)

    /// Which of several drags a tap adds to. By default, none.
    func dragInteraction(
        _ interaction: DragInteraction, sessionForAddingItems sessions: [any DragSession], withTouchAt point: CGPoint
    ) -> (any DragSession)?

    /// The items that a tap on the view adds to a drag. By default none, and the tap acts as usual.
    func dragInteraction(
        _ interaction: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint
    ) -> [DragItem]

    /// Items are about to join a drag that this interaction has contributed to.
    func dragInteraction(
        _ interaction: DragInteraction, session: any DragSession, willAdd items: [DragItem],
        for addingInteraction: DragInteraction)

    /// The user has let go.
    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, willEndWith operation: DropOperation)

    /// Where a visible item goes when the drag is cancelled; nil fades it in place. By default, home.
    func dragInteraction(
        _ interaction: DragInteraction, previewForCancelling item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview?

    /// An item's return is about to be animated.
    func dragInteraction(
        _ interaction: DragInteraction, item: DragItem, willAnimateCancelWith animator: any DragAnimating)

    /// The drag and its animations are over. After a move, remove the items from the source.
    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation)

    /// The destination has all the data that it asked for. Not called after a cancel.
    func dragInteraction(_ interaction: DragInteraction, sessionDidTransferItems session: any DragSession)
}

extension DragInteractionDelegate {
    public func dragInteraction(
        _ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession
    ) -> TargetedDragPreview? { interaction.view.map { TargetedDragPreview(view: $0) } }

    public func dragInteraction(
        _ interaction: DragInteraction, willAnimateLiftWith animator: any DragAnimating, session: any DragSession
    ) {}

    public func dragInteraction(_ interaction: DragInteraction, sessionWillBegin session: any DragSession) {}

    public func dragInteraction(_ interaction: DragInteraction, sessionAllowsMoveOperation session: any DragSession)
        -> Bool
    { true }

    public func dragInteraction(
        _ interaction: DragInteraction, sessionIsRestrictedToDraggingApplication session: any DragSession
    ) -> Bool { false }

    public func dragInteraction(_ interaction: DragInteraction, prefersFullSizePreviewsFor session: any DragSession)
        -> Bool
    { false }

    public func dragInteraction(_ interaction: DragInteraction, sessionDidMove session: any DragSession) {}

    public func dragInteraction(
        _ interaction: DragInteraction, sessionForAddingItems sessions: [any DragSession], withTouchAt point: CGPoint
    ) -> (any DragSession)? { nil }

    public func dragInteraction(
        _ interaction: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint
    ) -> [DragItem] { [] }

    public func dragInteraction(
        _ interaction: DragInteraction, session: any DragSession, willAdd items: [DragItem],
        for addingInteraction: DragInteraction
    ) {}

    public func dragInteraction(
        _ interaction: DragInteraction, session: any DragSession, willEndWith operation: DropOperation
    ) {}

    public func dragInteraction(
        _ interaction: DragInteraction, previewForCancelling item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? { defaultPreview }

    public func dragInteraction(
        _ interaction: DragInteraction, item: DragItem, willAnimateCancelWith animator: any DragAnimating
    ) {}

    public func dragInteraction(
        _ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation
    ) {}

    public func dragInteraction(_ interaction: DragInteraction, sessionDidTransferItems session: any DragSession) {}
}
