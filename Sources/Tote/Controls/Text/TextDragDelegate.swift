import Foundation

/// A text control as the source of drags.
@MainActor public protocol TextDraggable: TextInput {
    /// Changes what a drag of the selection holds.
    var textDragDelegate: (any TextDragDelegate)? { get set }
    /// The interaction that drags the selection.
    var textDragInteraction: DragInteraction? { get }
    /// Whether a drag that began here is under way.
    var isTextDragActive: Bool { get }
}

/// The text that is about to be dragged.
@preconcurrency @MainActor public protocol TextDragRequest: AnyObject, Sendable {
    /// Where the text is.
    var dragRange: TextRange { get }
    /// The items that the control would drag.
    var suggestedItems: [DragItem] { get }
    /// The items that are in the drag already.
    var existingItems: [DragItem] { get }
    /// Whether the text is the selection.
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

/// Changes how a text control drags. Every method is optional.
@MainActor public protocol TextDragDelegate: AnyObject {
    /// The items to drag; none blocks the drag. By default, the suggested ones.
    func textDraggableView(_ textDraggableView: any View & TextDraggable, itemsForDrag dragRequest: TextDragRequest)
        -> [DragItem]

    /// What lifts for an item. With nil, the default, it is the selected lines.
    func textDraggableView(
        _ textDraggableView: any View & TextDraggable, dragPreviewForLiftingItem item: DragItem,
        session: any DragSession
    ) -> TargetedDragPreview?

    /// The lift is about to be animated.
    func textDraggableView(
        _ textDraggableView: any View & TextDraggable, willAnimateLiftWith animator: any DragAnimating,
        session: any DragSession)

    /// The lifted text has started to move.
    func textDraggableView(_ textDraggableView: any View & TextDraggable, dragSessionWillBegin session: any DragSession)

    /// The drag is over.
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
