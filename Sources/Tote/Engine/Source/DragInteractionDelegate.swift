import Foundation

/// Supplies the items of a drag, and is told how the drag goes.
///
/// A drag starts with a lift, in which a picture of each item rises from the view. That picture is the item's preview.
/// The drag begins in earnest when the lifted items move, and it ends with a drop or a cancel. A session is the object
/// that stands for the drag throughout.
///
/// Only the first method is required. The methods are listed in the order of their calls, and all are called on the
/// main actor. If the user adds items from other views, the delegates of those views are told of the rest of the drag
/// too.
@MainActor public protocol DragInteractionDelegate: AnyObject {
    /// Returns the items to drag, when the user starts a drag on the view.
    ///
    /// This is the first call of every drag, and it comes before the lift. It is also called when the user copies from
    /// the view with Ctrl+C, in which case no drag follows.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the user is dragging from.
    ///   - session: The drag that is about to start. It has no items yet, but you can set its `localContext`.
    /// - Returns: The items, in order. If there are none, this interaction starts no drag, and those of the views
    ///   around it are asked. If none has items, the press acts as usual.
    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem]

    /// Returns the picture that rises from the view for an item.
    ///
    /// It is called once for each item, when the drag starts or when the item is added to it. If you don't implement
    /// it, the preview shows the interaction's whole view.
    ///
    /// - Parameters:
    ///   - interaction: The interaction that supplied the item.
    ///   - item: The item that is being lifted.
    ///   - session: The drag that the item belongs to.
    /// - Returns: The preview, or nil to drag the item without showing it.
    func dragInteraction(_ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession)
        -> TargetedDragPreview?

    /// Tells the delegate that the lift is about to be animated, so that it can animate its own views at the same time.
    ///
    /// It is called after the previews have been asked for, at the start of the drag and each time that this
    /// interaction adds items. If the user lets go during the first lift's animation, without having moved, your
    /// animations are reversed and your completions get `.start`. The default does nothing.
    ///
    /// - Parameters:
    ///   - interaction: The interaction whose items are being lifted.
    ///   - animator: The object to add your animations and completions to.
    ///   - session: The drag that the items belong to.
    func dragInteraction(
        _ interaction: DragInteraction, willAnimateLiftWith animator: any DragAnimating, session: any DragSession)

    /// Tells the delegate that the lifted items have started to move.
    ///
    /// It is called once, and only for the interaction that started the drag. If the user lets go without moving, it is
    /// not called, and neither are `willEndWith` and `didEndWith`. The default does nothing.
    ///
    /// - Parameters:
    ///   - interaction: The interaction that started the drag.
    ///   - session: The drag that is beginning.
    func dragInteraction(_ interaction: DragInteraction, sessionWillBegin session: any DragSession)

    /// Returns whether a destination in this app may move the items instead of copying them.
    ///
    /// It is asked once, after `sessionWillBegin`, and the answer holds for the whole drag. If you don't implement it,
    /// moves are allowed. Other apps always get a copy.
    ///
    /// - Parameters:
    ///   - interaction: The interaction that started the drag.
    ///   - session: The drag that is beginning.
    /// - Returns: False to have a destination's proposal to move count as a refusal of the drop.
    func dragInteraction(_ interaction: DragInteraction, sessionAllowsMoveOperation session: any DragSession) -> Bool

    /// Returns whether the drag must stay in its window, where other apps can't see it.
    ///
    /// It is asked once, after `sessionAllowsMoveOperation`, and the answer holds for the whole drag. It is also asked
    /// when the user copies from the view with Ctrl+C. If you don't implement it, the drag is not restricted.
    ///
    /// - Parameters:
    ///   - interaction: The interaction that started the drag.
    ///   - session: The drag that is beginning.
    /// - Returns: True to keep the items from other apps. Letting go outside the window then cancels the drag.
    func dragInteraction(
        _ interaction: DragInteraction, sessionIsRestrictedToDraggingApplication session: any DragSession
    ) -> Bool

    /// Returns whether the preview should keep its full size while it is dragged, instead of shrinking.
    ///
    /// It is asked once, after `sessionIsRestrictedToDraggingApplication`. If you don't implement it, large previews
    /// shrink.
    ///
    /// - Parameters:
    ///   - interaction: The interaction that started the drag.
    ///   - session: The drag that is beginning.
    /// - Returns: True to keep the size. That lasts only while the drag has one item and stays over this app, and a
    ///   preview that has shrunk does not grow again.
    func dragInteraction(_ interaction: DragInteraction, prefersFullSizePreviewsFor session: any DragSession) -> Bool

    /// Tells the delegate that the drag has moved within the app's windows.
    ///
    /// It is called on each move, before the destination under the drag is asked what it would do. It is not called
    /// while the drag is over another app. The default does nothing.
    ///
    /// - Parameters:
    ///   - interaction: An interaction that has supplied items to the drag.
    ///   - session: The drag, whose `location(in:)` gives its position.
    func dragInteraction(_ interaction: DragInteraction, sessionDidMove session: any DragSession)

    /// Chooses the drag that the view's items should join, when several fingers are dragging at once.
    ///
    /// It is called before `itemsForAddingTo`, and only if more than one drag could take the items. If you don't
    /// implement it, nothing is added in that case.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the user tapped.
    ///   - sessions: The drags that could take more items, oldest first.
    ///   - point: Where the user tapped, in the coordinates of the interaction's view.
    /// - Returns: One of `sessions`, or nil to add nothing.
    func dragInteraction(
        _ interaction: DragInteraction, sessionForAddingItems sessions: [any DragSession], withTouchAt point: CGPoint
    ) -> (any DragSession)?

    /// Returns the items that the view adds to a drag that is already under way.
    ///
    /// It is called when the user taps the view with another finger, or presses Space or the secondary button while the
    /// pointer drags over it. In a keyboard drag, it is called when the user presses Space or Ctrl+D while the view has
    /// the focus. Nothing can be added once the drag has been handed to the display server to reach other windows. If
    /// you don't implement it, the view adds nothing.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the user chose.
    ///   - session: The drag to add to, which may have started in another view.
    ///   - point: The place that the user chose, in the coordinates of the interaction's view.
    /// - Returns: The items to add. Item objects that are in the drag already are skipped. If there are none, the tap
    ///   acts as usual.
    func dragInteraction(
        _ interaction: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint
    ) -> [DragItem]

    /// Tells the delegate that items are about to join a drag.
    ///
    /// It is called after `itemsForAddingTo` and before the added items lift. Every interaction that has supplied items
    /// to the drag gets the call, including the one that is adding. The default does nothing.
    ///
    /// - Parameters:
    ///   - interaction: An interaction that has supplied items to the drag.
    ///   - session: The drag, whose `items` do not include the added ones yet.
    ///   - items: The items that are joining.
    ///   - addingInteraction: The interaction that supplied the joining items.
    func dragInteraction(
        _ interaction: DragInteraction, session: any DragSession, willAdd items: [DragItem],
        for addingInteraction: DragInteraction)

    /// Tells the delegate that the user has dropped the items or cancelled the drag.
    ///
    /// It is called before a destination in this app gets the items, and before the animation of the drop or the
    /// cancel. The default does nothing.
    ///
    /// - Parameters:
    ///   - interaction: An interaction that has supplied items to the drag.
    ///   - session: The drag that is ending.
    ///   - operation: What comes of the drag. It is `.cancel` or `.forbidden` if nothing takes the items, and always
    ///     `.copy` if another app takes them.
    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, willEndWith operation: DropOperation)

    /// Returns where an item's preview goes when the drag ends without a drop.
    ///
    /// It is called after `willEndWith`, once for each of this interaction's items that has a preview. It is also
    /// called if the user lets go after a complete lift without having moved. If you don't implement it, the preview
    /// flies back to where it was lifted from.
    ///
    /// - Parameters:
    ///   - interaction: The interaction that supplied the item.
    ///   - item: The item that is going back.
    ///   - defaultPreview: The lifted picture, aimed at the place that it came from. Call its
    ///     `retargetedPreview(with:)` to send it elsewhere.
    /// - Returns: The preview to animate to, or nil to fade the item out where it is.
    func dragInteraction(
        _ interaction: DragInteraction, previewForCancelling item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview?

    /// Tells the delegate that an item's return is about to be animated, so that it can animate its own views at the
    /// same time.
    ///
    /// It is called after `previewForCancelling`, once for each of this interaction's items, whether the item has a
    /// preview or not. The default does nothing.
    ///
    /// - Parameters:
    ///   - interaction: The interaction that supplied the item.
    ///   - item: The item that is going back.
    ///   - animator: The object to add your animations and completions to. All the items share it.
    func dragInteraction(
        _ interaction: DragInteraction, item: DragItem, willAnimateCancelWith animator: any DragAnimating)

    /// Tells the delegate that the drag and its animations are over.
    ///
    /// After a move, remove the items from the source here, since Tote deletes nothing. After a drop in this app, the
    /// call follows the destination's `concludeDrop` and `sessionDidEnd`. The destination may still be loading the
    /// items' data. The default does nothing.
    ///
    /// - Parameters:
    ///   - interaction: An interaction that has supplied items to the drag.
    ///   - session: The drag that has ended.
    ///   - operation: What came of the drag, which is the same as in `willEndWith`.
    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation)

    /// Tells the delegate that the destination has finished loading the data that it asked for.
    ///
    /// This is the last call of a drag, and it comes after `didEndWith`. A destination in this app has finished when
    /// all its loads have ended, even if some have failed. The method is not called after a cancelled drag, or if
    /// another app accepts the drop and then does not take delivery. The default does nothing.
    ///
    /// - Parameters:
    ///   - interaction: An interaction that has supplied items to the drag.
    ///   - session: The drag whose items were loaded.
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
