import Foundation

/// A text control on which the user can drop text.
///
/// ``TextField`` and ``TextView`` conform to it. This protocol belongs to the main actor.
@MainActor public protocol TextDroppable: TextInput {
    /// The object that changes which drops are accepted, and what they do.
    var textDropDelegate: (any TextDropDelegate)? { get set }
    /// The interaction through which the control takes drops.
    var textDropInteraction: DropInteraction? { get }
    /// Whether a drag that the control can handle is over it.
    var isTextDropActive: Bool { get }
}

/// An object that changes how a text control takes drops.
///
/// All the methods are optional. The control first calls `dropSessionDidEnter`. As the drag moves, it calls
/// `willBecomeEditableForDrop` and `proposalForDrop` when it needs their answers, and then `dropSessionDidUpdate`. It
/// calls `dropSessionDidExit` if the drag leaves. If the user drops, it calls `willPerformDrop` and asks for the
/// preview. It calls `dropSessionDidEnd` last. Every method is called on the main actor.
@MainActor public protocol TextDropDelegate: AnyObject {
    /// Returns whether a read-only control takes a drop.
    ///
    /// It is called once each time that a drag enters a read-only control, before `proposalForDrop`. Without this
    /// method, the control refuses the drop.
    ///
    /// - Parameters:
    ///   - textDroppableView: The control that the drag is aimed at.
    ///   - drop: The drag, the place of the caret, and what the control would do by itself.
    func textDroppableView(
        _ textDroppableView: any View & TextDroppable, willBecomeEditableForDrop drop: TextDropRequest
    ) -> TextDropEditability

    /// Returns what a drop at the caret would do.
    ///
    /// It is called when the drag enters, and again when the caret, the items or the permission to move them changes.
    /// It is not called where the text can't be edited. Without this method, the suggested proposal applies.
    ///
    /// - Parameters:
    ///   - textDroppableView: The control that the drag is aimed at.
    ///   - drop: The drag, the place of the caret, and what the control would do by itself.
    func textDroppableView(_ textDroppableView: any View & TextDroppable, proposalForDrop drop: TextDropRequest)
        -> TextDropProposal

    /// Tells the delegate that the user has dropped, before the control changes its text.
    ///
    /// You may start loading the items here. If the proposal's `dropPerformer` is `delegate`, this method must insert
    /// the text. Without this method, the control always inserts it.
    ///
    /// - Parameters:
    ///   - textDroppableView: The control that the drag is aimed at.
    ///   - drop: The request for which the last proposal was made.
    func textDroppableView(_ textDroppableView: any View & TextDroppable, willPerformDrop drop: TextDropRequest)

    /// Returns the single preview with which all the dropped items land.
    ///
    /// It is called at most once for a drop, after `willPerformDrop`. Without this method, the default preview is used.
    ///
    /// - Parameters:
    ///   - textDroppableView: The control that the drag is aimed at.
    ///   - defaultPreview: The preview that the control would use.
    /// - Returns: The preview, or nil to fade the items out where they are.
    func textDroppableView(
        _ textDroppableView: any View & TextDroppable,
        previewForDroppingAllItemsWithDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview?

    /// Tells the delegate that a drag has come over the control. It is called again each time that the drag comes back.
    ///
    /// - Parameters:
    ///   - textDroppableView: The control that the drag is aimed at.
    ///   - session: The drag that has entered.
    func textDroppableView(_ textDroppableView: any View & TextDroppable, dropSessionDidEnter session: any DropSession)

    /// Tells the delegate that a drag has entered the control or has moved over it.
    ///
    /// It follows any call of `proposalForDrop`.
    ///
    /// - Parameters:
    ///   - textDroppableView: The control that the drag is aimed at.
    ///   - session: The drag that is over the control.
    func textDroppableView(_ textDroppableView: any View & TextDroppable, dropSessionDidUpdate session: any DropSession)

    /// Tells the delegate that a drag has left the control without being dropped on it.
    ///
    /// - Parameters:
    ///   - textDroppableView: The control that the drag is aimed at.
    ///   - session: The drag that has left. It may enter again.
    func textDroppableView(_ textDroppableView: any View & TextDroppable, dropSessionDidExit session: any DropSession)

    /// Tells the delegate that a drag which entered the control at some time has ended.
    ///
    /// This is the last call about the drag, and it comes wherever the drag was dropped or cancelled.
    ///
    /// - Parameters:
    ///   - textDroppableView: The control that the drag is aimed at.
    ///   - session: The drag that has ended.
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
