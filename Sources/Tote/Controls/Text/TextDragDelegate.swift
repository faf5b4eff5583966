import Foundation

/// A text control whose selection the user can drag.
///
/// ``TextField`` and ``TextView`` conform to it. This protocol belongs to the main actor.
@MainActor public protocol TextDraggable: TextInput {
    /// The object that changes what a drag of the selection carries.
    var textDragDelegate: (any TextDragDelegate)? { get set }
    /// The interaction through which the user drags the selection.
    var textDragInteraction: DragInteraction? { get }
    /// Whether a drag that started in this control is under way.
    var isTextDragActive: Bool { get }
}

/// A description of the text that is about to be dragged, which a text drag delegate receives.
///
/// This protocol belongs to the main actor.
@preconcurrency @MainActor public protocol TextDragRequest: AnyObject, Sendable {
    /// The range of the text that is about to be dragged.
    var dragRange: TextRange { get }
    /// The items that the control would drag if it had no delegate.
    var suggestedItems: [DragItem] { get }
    /// The items that are already in the drag, when the text is being added to one that is under way.
    var existingItems: [DragItem] { get }
    /// Whether the text is the selection. This is always true, since Tote drags only selected text.
    var isSelected: Bool { get }
}

@MainActor final class SelectionRequest: TextDragRequest {
    let dragRange: TextRange
    let suggestedItems: [DragItem]
    let existingItems: [DragItem]
    let isSelected = true
    let dragSession: any DragSession

    init(range: Range<Int>, suggested: DragItem, session: any DragSession) {
        dragRange = TextRange(offsets: range)
        suggestedItems = [suggested]
        existingItems = session.items
        dragSession = session
    }
}

/// An object that changes how the selection of a text control is dragged.
///
/// All the methods are optional, and they are called in the order in which they are declared. A drag starts with the
/// lift, in which the text rises from the control. Every method is called on the main actor.
@MainActor public protocol TextDragDelegate: AnyObject {
    /// Returns the items to drag for the selected text.
    ///
    /// It is called before the lift, and when the selection is added to a drag that is under way. Without this method,
    /// the suggested items are dragged.
    ///
    /// - Parameters:
    ///   - textDraggableView: The control that the text is dragged from.
    ///   - dragRequest: The range of the text, and the items that the control suggests for it.
    /// - Returns: The items, or an empty array to prevent the drag.
    func textDraggableView(_ textDraggableView: any View & TextDraggable, itemsForDrag dragRequest: TextDragRequest)
        -> [DragItem]

    /// Returns the preview that rises from the control for an item.
    ///
    /// It is called once for each item, after `itemsForDrag`. Without this method, or if it returns nil, the preview
    /// shows the selected lines.
    ///
    /// - Parameters:
    ///   - textDraggableView: The control that the text is dragged from.
    ///   - item: One of the items that are being lifted.
    ///   - session: The drag that the item joins.
    func textDraggableView(
        _ textDraggableView: any View & TextDraggable, dragPreviewForLiftingItem item: DragItem,
        session: any DragSession
    ) -> TargetedDragPreview?

    /// Tells the delegate that the lift is about to be animated, after the previews have been chosen.
    ///
    /// - Parameters:
    ///   - textDraggableView: The control that the text is dragged from.
    ///   - animator: An animator, to which you can add animations that run alongside the lift.
    ///   - session: The drag that the text joins.
    func textDraggableView(
        _ textDraggableView: any View & TextDraggable, willAnimateLiftWith animator: any DragAnimating,
        session: any DragSession)

    /// Tells the delegate that the lifted text has started to move.
    ///
    /// It is not called if the user lets go without moving.
    ///
    /// - Parameters:
    ///   - textDraggableView: The control that the text is dragged from.
    ///   - session: The drag that is starting.
    func textDraggableView(_ textDraggableView: any View & TextDraggable, dragSessionWillBegin session: any DragSession)

    /// Tells the delegate that the drag is over, whether it was dropped or cancelled.
    ///
    /// - Parameters:
    ///   - textDraggableView: The control that the text is dragged from.
    ///   - session: The drag that has ended.
    ///   - operation: What the destination did with the text, or `cancel` or `forbidden` if there was no drop.
    func textDraggableView(
        _ textDraggableView: any View & TextDraggable, dragSessionDidEnd session: any DragSession,
        with operation: DropOperation)
}

extension TextDragDelegate {
    public func textDraggableView(
        _ textDraggableView: any View & TextDraggable, itemsForDrag dragRequest: TextDragRequest
    ) -> [DragItem] { dragRequest.suggestedItems }

    public func textDraggableView(
        _ textDraggableView: any View & TextDraggable, dragPreviewForLiftingItem item: DragItem,
        session: any DragSession
    ) -> TargetedDragPreview? { nil }

    public func textDraggableView(
        _ textDraggableView: any View & TextDraggable, willAnimateLiftWith animator: any DragAnimating,
        session: any DragSession
    ) {}

    public func textDraggableView(
        _ textDraggableView: any View & TextDraggable, dragSessionWillBegin session: any DragSession
    ) {}

    public func textDraggableView(
        _ textDraggableView: any View & TextDraggable, dragSessionDidEnd session: any DragSession,
        with operation: DropOperation
    ) {}
}
