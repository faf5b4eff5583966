import Foundation

/// Decides what a view accepts, and takes the drop. Every method is optional, but without `sessionDidUpdate`
/// nothing is accepted.
///
/// The methods are listed in the order of their calls.
@MainActor public protocol DropInteractionDelegate: AnyObject {
    /// Whether the view cares about the drag. If not, the views around it are asked. By default, true.
    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool

    /// The drag has come over the view.
    func dropInteraction(_ interaction: DropInteraction, sessionDidEnter session: any DropSession)

    /// What a drop would do now. Asked on entry, on each move and when items are added.
    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal

    /// The drag has left the view.
    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession)

    /// Takes the drop. Loads must start before this returns.
    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession)

    /// Takes the drop, and holds it open until it returns, so that one load may follow another.
    /// Implement this or the plain form; the plain one wins.
    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) async

    /// Where a visible item lands; nil shrinks and fades it in place. By default, it stays where it was released.
    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview?

    /// An item's landing is about to be animated.
    func dropInteraction(
        _ interaction: DropInteraction, item: DragItem, willAnimateDropWith animator: any DragAnimating)

    /// The drop's animations are over. Its data may still be on the way.
    func dropInteraction(_ interaction: DropInteraction, concludeDrop session: any DropSession)

    /// A drag that entered the view has ended, here or elsewhere.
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
