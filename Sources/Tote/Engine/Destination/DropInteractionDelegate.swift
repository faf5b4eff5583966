import Foundation

/// Decides which drags a view accepts, and takes their items when they are dropped.
///
/// Every method is optional, but the view accepts nothing unless you implement `sessionDidUpdate`. Each drag is
/// represented by a session, which tells the types of its items at any time. The items' data can be loaded only once
/// the user has dropped them.
///
/// The methods are listed in the order of their calls, and all are called on the main actor.
@MainActor public protocol DropInteractionDelegate: AnyObject {
    /// Returns whether the view has any interest in a drag.
    ///
    /// It is asked when the drag first comes over the view. The answer is remembered, and it is asked again only if the
    /// user adds items to the drag. If you don't implement it, the view handles every drag.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the drag is over.
    ///   - session: The drag, whose items' types you can inspect.
    /// - Returns: True to get the other calls for this drag. If it is false, the views around this one are asked
    ///   instead.
    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool

    /// Tells the delegate that a drag which it can handle has come over the view.
    ///
    /// It is called each time that the drag enters, after the previous destination's `sessionDidExit` and before
    /// `sessionDidUpdate`. The default does nothing.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the drag has entered.
    ///   - session: The drag that has entered.
    func dropInteraction(_ interaction: DropInteraction, sessionDidEnter session: any DropSession)

    /// Returns what would happen if the user dropped the items where they are.
    ///
    /// It is called when the drag enters and on each move. It is also called when the answer may have changed without a
    /// move, as when items are added or the content scrolls, so keep it quick. If you don't implement it, the view
    /// accepts nothing.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the drag is over.
    ///   - session: The drag, whose `location(in:)` gives its position.
    /// - Returns: A proposal, of which the latest decides what a drop does. A refusal does not pass the drag on to the
    ///   views around this one.
    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal

    /// Tells the delegate that the drag has left the view.
    ///
    /// It is also called when the drag is cancelled over the view, as by Escape. It is not called when the user lets go
    /// over the view, so remove any highlight in `sessionDidEnd` too. The default does nothing.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the drag has left.
    ///   - session: The drag, which may enter again later.
    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession)

    /// Takes the items that the user has dropped on the view.
    ///
    /// It is called when the user lets go, if the latest proposal was to copy or to move. Start loading the items
    /// before you return. The loads may end later, and the completion of one may start another, but any other load that
    /// starts later fails. If you don't implement this method, its `async` form is called.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the items were dropped on.
    ///   - session: The drag whose items to load.
    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession)

    /// Takes the items that the user has dropped on the view, and lets them be loaded until the method returns.
    ///
    /// Use this form to await one load after another. It is called at the same moment as the synchronous form would be,
    /// and only if you don't implement that. The drop's animation and the later calls do not wait for it. Its task is
    /// cancelled when the session's `progress` is. The default does nothing.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the items were dropped on.
    ///   - session: The drag whose items to load.
    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) async

    /// Returns where the picture of a dropped item lands.
    ///
    /// It is called after `performDrop`, once for each item that has a preview. It is called again for an item after
    /// ``DragItem/setNeedsDropPreviewUpdate()``. If you don't implement it, the preview fades out where it was
    /// released.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the items were dropped on.
    ///   - item: The item that is landing.
    ///   - defaultPreview: The dragged picture, aimed at the place where it is. Call its `retargetedPreview(with:)` to
    ///     send it elsewhere.
    /// - Returns: The preview to animate to, or nil to shrink the item and fade it out where it is. If the preview
    ///   shows another view than the dragged one, that view is hidden until the preview has landed.
    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview?

    /// Tells the delegate that an item's landing is about to be animated, so that it can animate its own views at the
    /// same time.
    ///
    /// It is called after `previewForDropping`, once for each item, whether the item has a preview or not. The default
    /// does nothing.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the items were dropped on.
    ///   - item: The item that is landing.
    ///   - animator: The object to add your animations and completions to. All the items share it.
    func dropInteraction(
        _ interaction: DropInteraction, item: DragItem, willAnimateDropWith animator: any DragAnimating)

    /// Tells the delegate that the drop's animations are over.
    ///
    /// It is called after the animator's completions and before `sessionDidEnd`. The items' data may still be loading.
    /// The default does nothing.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the items were dropped on.
    ///   - session: The drag that was dropped.
    func dropInteraction(_ interaction: DropInteraction, concludeDrop session: any DropSession)

    /// Tells the delegate that a drag which entered the view at some time has ended.
    ///
    /// This is the last call for that drag. It comes once, whether the items were dropped here, dropped elsewhere or
    /// not dropped at all. For a drag from another app, it comes as soon as the drag leaves the window, and a drag that
    /// returns has another session. The default does nothing.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the drag had entered.
    ///   - session: The drag that has ended.
    func dropInteraction(_ interaction: DropInteraction, sessionDidEnd session: any DropSession)
}

extension DropInteractionDelegate {
    public func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool { true }

    public func dropInteraction(_ interaction: DropInteraction, sessionDidEnter session: any DropSession) {}

    public func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession)
        -> DropProposal
    { DropProposal(operation: .cancel) }

    public func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession) {}

    public func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        session.keepOpen { await self.dropInteraction(interaction, performDrop: session) }
    }

    public func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) async {}

    public func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? { defaultPreview }

    public func dropInteraction(
        _ interaction: DropInteraction, item: DragItem, willAnimateDropWith animator: any DragAnimating
    ) {}

    public func dropInteraction(_ interaction: DropInteraction, concludeDrop session: any DropSession) {}

    public func dropInteraction(_ interaction: DropInteraction, sessionDidEnd session: any DropSession) {}
}
