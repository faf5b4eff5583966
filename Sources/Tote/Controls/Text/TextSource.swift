import Foundation

/// Drags a text control's selection.
final class TextSource: DragInteractionDelegate, ShowsItsOwnAbsences, HasRivalDrag {
    /// What one drag has taken from the control.
    struct Dragged {
        weak var session: (any DragSession)?
        let range: Range<Int>
        let text: StyledText
        let items: [DragItem]
    }

    private static let longestSpokenName = 40

    private weak var control: TextControl?
    private(set) var isActive = false
    private var dragged: Dragged?
    private weak var veiledWindow: Window?
    /// A press that changes the selection is selecting, not dragging.
    private var selectionAtPress = 0..<0

    init(control: TextControl) { self.control = control }

    func pressWillReachWidget() { selectionAtPress = control?.store.selection ?? 0..<0 }

    func widgetWouldDrag(from point: CGPoint) -> Bool {
        guard let control else { return false }
        return isOnPressedSelection(control.convert(point, from: nil))
    }

    private func isOnPressedSelection(_ point: CGPoint) -> Bool {
        guard let control, control.store.selection == selectionAtPress else { return false }
        return control.isOnSelection(point)
    }

    /// What `session` took from this control, if that is still there.
    func dragged(in session: any DropSession) -> Dragged? {
        guard let control, let dragged, let local = session.localDragSession, dragged.session === local else {
            return nil
        }
        let isStillThere = control.store.text(in: control.within(dragged.range)) == dragged.text
        return isStillThere ? dragged : nil
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        guard let control else { return [] }
        let isKeyboard = session.forSource?.contact == .keyboard
        guard isKeyboard || isOnPressedSelection(session.location(in: control)) else { return [] }
        return takeSelection(of: control, into: session)
    }

    func dragInteraction(
        _ interaction: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint
    ) -> [DragItem] {
        let hasContributed = dragged?.session === session
        guard let control, !hasContributed, control.isOnSelection(point) else { return [] }
        return takeSelection(of: control, into: session)
    }

    func dragInteraction(_ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession)
        -> TargetedDragPreview?
    {
        guard let control, let dragged else { return nil }
        let custom = control.textDragDelegate?.textDraggableView(
            control, dragPreviewForLiftingItem: item, session: session)
        return custom ?? control.preview(of: dragged.range)
    }

    func dragInteraction(
        _ interaction: DragInteraction, willAnimateLiftWith animator: any DragAnimating, session: any DragSession
    ) {
        guard let control else { return }
        control.textDragDelegate?.textDraggableView(control, willAnimateLiftWith: animator, session: session)
    }

    func dragInteraction(_ interaction: DragInteraction, sessionWillBegin session: any DragSession) {
        guard let control, let dragged else { return }
        isActive = true
        // The widget takes the end of its own gesture for a click.
        control.store.selection = control.within(dragged.range)
        veil(control.store.selection, in: control)
        control.textDragDelegate?.textDraggableView(control, dragSessionWillBegin: session)
    }

    /// Cancelled text stays dim until its preview is home.
    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, willEndWith operation: DropOperation)
    {
        if operation.isAccepted { unveil() }
    }

    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation)
    {
        unveil()
        guard let control else { return }
        if dragged?.session === session {
            dragged = nil
            isActive = false
        }
        control.textDragDelegate?.textDraggableView(control, dragSessionDidEnd: session, with: operation)
    }

    /// Dims the text that is away, for as long as it is still the selection.
    private func veil(_ range: Range<Int>, in control: TextControl) {
        var mark = Mark(view: control, style: .veil)
        mark.veiledRects = { [weak control] in
            guard let control, control.store.selection == range else { return [] }
            return control.visibleLines(of: range)
        }
        veiledWindow = control.window
        veiledWindow?.marks[ObjectIdentifier(self)] = mark
    }

    private func unveil() {
        veiledWindow?.marks[ObjectIdentifier(self)] = nil
        veiledWindow = nil
    }

    private func takeSelection(of control: TextControl, into session: any DragSession) -> [DragItem] {
        let range = control.store.selection
        guard !control.store.isSecure, !range.isEmpty else { return [] }
        let text = control.store.text(in: range)
        let suggested = Self.item(for: text)
        let request = SelectionRequest(range: range, suggested: suggested, session: session)
        let items = control.textDragDelegate?.textDraggableView(control, itemsForDrag: request) ?? [suggested]
        if !items.isEmpty { dragged = Dragged(session: session, range: range, text: text, items: items) }
        return items
    }

    private static func item(for text: StyledText) -> DragItem {
        let object: any ItemProviderWriting = text.isPlain ? text.plain : AttributedString(text)
        let item = DragItem(itemProvider: ItemProvider(object: object))
        item.spokenName = String(text.plain.prefix(longestSpokenName))
        return item
    }
}

extension TextControl {
    fileprivate func isOnSelection(_ point: CGPoint) -> Bool {
        guard !store.selection.isEmpty else { return false }
        return store.lineRects(for: store.selection).contains { $0.contains(point) }
    }

    fileprivate func visibleLines(of range: Range<Int>) -> [CGRect] {
        store.lineRects(for: range).map { $0.intersection(bounds) }.filter { !$0.isEmpty }
    }

    /// The visible lines of a range, where they stand.
    func preview(of range: Range<Int>) -> TargetedDragPreview? {
        let lines = visibleLines(of: range)
        guard !lines.isEmpty else { return nil }
        return TargetedDragPreview(view: self, parameters: DragPreviewParameters(textLineRects: lines))
    }
}
