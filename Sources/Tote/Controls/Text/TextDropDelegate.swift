import Foundation

/// A text control as the destination of drops.
@MainActor public protocol TextDroppable: TextInput {
    /// Changes what is accepted, and how.
    var textDropDelegate: (any TextDropDelegate)? { get set }
    /// The interaction that takes drops.
    var textDropInteraction: DropInteraction? { get }
    /// Whether a drag is over the control.
    var isTextDropActive: Bool { get }
}

/// Changes how a text control takes drops. Every method is optional.
@MainActor public protocol TextDropDelegate: AnyObject {
    /// Whether a read-only control takes the drop. By default, no.
    func textDroppableView(
        _ textDroppableView: any View & TextDroppable, willBecomeEditableForDrop drop: TextDropRequest
    ) -> TextDropEditability

    /// What a drop would do. Asked on entry, and when the caret or the items change. By default, the suggestion.
    func textDroppableView(_ textDroppableView: any View & TextDroppable, proposalForDrop drop: TextDropRequest)
        -> TextDropProposal

    /// The drop is about to be performed. Loads may start here.
    func textDroppableView(_ textDroppableView: any View & TextDroppable, willPerformDrop drop: TextDropRequest)

    /// The one preview that all the items land as; nil fades them in place.
    func textDroppableView(
        _ textDroppableView: any View & TextDroppable,
        previewForDroppingAllItemsWithDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview?

    /// The drag has come over the control.
    func textDroppableView(_ textDroppableView: any View & TextDroppable, dropSessionDidEnter session: any DropSession)

    /// The drag has moved.
    func textDroppableView(_ textDroppableView: any View & TextDroppable, dropSessionDidUpdate session: any DropSession)

    /// The drag has left the control.
    func textDroppableView(_ textDroppableView: any View & TextDroppable, dropSessionDidExit session: any DropSession)

    /// A drag that entered the control has ended.
    func textDroppableView(_ textDroppableView: any View & TextDroppable, dropSessionDidEnd session: any DropSession)
}

extension TextDropDelegate {
    public func textDroppableView(
        _ textDroppableView: any View & TextDroppable, willBecomeEditableForDrop drop: TextDropRequest
    ) -> TextDropEditability { .no }

    public func textDroppableView(_ textDroppableView: any View & TextDroppable, proposalForDrop drop: TextDropRequest)
        -> TextDropProposal
    { drop.suggestedProposal }

    public func textDroppableView(_ textDroppableView: any View & TextDroppable, willPerformDrop drop: TextDropRequest)
    { (drop as? CaretRequest)?.wasDeclined = true }

    public func textDroppableView(
        _ textDroppableView: any View & TextDroppable,
        previewForDroppingAllItemsWithDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? { defaultPreview }

    public func textDroppableView(
        _ textDroppableView: any View & TextDroppable, dropSessionDidEnter session: any DropSession
    ) {}

    public func textDroppableView(
        _ textDroppableView: any View & TextDroppable, dropSessionDidUpdate session: any DropSession
    ) {}

    public func textDroppableView(
        _ textDroppableView: any View & TextDroppable, dropSessionDidExit session: any DropSession
    ) {}

    public func textDroppableView(
        _ textDroppableView: any View & TextDroppable, dropSessionDidEnd session: any DropSession
    ) {}
}
