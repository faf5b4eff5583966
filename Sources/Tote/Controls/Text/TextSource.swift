import Foundation

/// Drags a text control's selection.
final class TextSource: DragInteractionDelegate, ShowsItsOwnAbsences, HasRivalDrag {
    struct Dragged {
        weak var session: (any DragSession)?
        let range: Range<Int>
        let text: StyledText
        let items: [DragItem]
    }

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
        return isOnSelection(control.convert(point, from: nil))
    }

    private func isOnSelection(_ point: CGPoint) -> Bool {
        guard let store = control?.store, store.selection == selectionAtPress, !selectionAtPress.isEmpty else {
            return false
        }
        return store.lineRects(for: selectionAtPress).contains { $0.contains(point) }
    }

    /// What `session` took from this control, if that is still there.
    func dragged(in session: any DropSession) -> Dragged? {
        guard let control, let dragged, let local = session.localDragSession, dragged.session === local else {
            return nil
        }
        return control.store.text(in: control.within(dragged.range)) == dragged.text ? dragged : nil
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        guard let control else { return [] }
        let isKeyboard = session.forSource?.contact == .keyboard
        return isKeyboard || isOnSelection(session.location(in: control)) ? items(for: session, at: nil) : []
    }

    func dragInteraction(
        _ interaction: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint
    ) -> [DragItem] {
        dragged?.session === session ? [] : items(for: session, at: point)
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
        if dragged?.session === session { (dragged, isActive) = (nil, false) }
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

    private func unveil() { veiledWindow.take()?.marks[ObjectIdentifier(self)] = nil }

    private func items(for session: any DragSession, at point: CGPoint?) -> [DragItem] {
        guard let control, !control.store.isSecure else { return [] }
        let range = control.store.selection
        guard !range.isEmpty,
            point.map({ point in control.store.lineRects(for: range).contains { $0.contains(point) } }) ?? true
        else { return [] }
        let text = control.store.text(in: range)
        let suggested = DragItem(itemProvider: ItemProvider(object: text.isPlain ? text.plain : AttributedString(text)))
        suggested.spokenName = String(text.plain.prefix(40))
        let request = SelectionRequest(
            range: range, suggested: suggested, session: session)
        let items = control.textDragDelegate?.textDraggableView(control, itemsForDrag: request) ?? [suggested]
        if !items.isEmpty { dragged = Dragged(session: session, range: range, text: text, items: items) }
        return items
    }
}

extension TextControl {
    func visibleLines(of range: Range<Int>) -> [CGRect] {
        store.lineRects(for: range).map { $0.intersection(bounds) }.filter { !$0.isEmpty }
    }

    /// The visible lines of a range, where they stand.
    func preview(of range: Range<Int>) -> TargetedDragPreview? {
        let lines = visibleLines(of: range)
        return lines.isEmpty
            ? nil : TargetedDragPreview(view: self, parameters: DragPreviewParameters(textLineRects: lines))
    }
}
