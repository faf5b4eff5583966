import Foundation

/// Takes drops for a text control.
final class TextDestination: DropInteractionDelegate, ShowsItsOwnAbsences {
    /// The answer for the drag that is over the control, with the facts that it was given for.
    @MainActor private struct Hover {
        let request: CaretRequest
        let proposal: TextDropProposal
        let itemCount: Int
        let allowedMove: Bool
        /// Nil if the control was editable anyway.
        let editability: TextDropEditability?

        func stillHolds(for session: any DropSession, at caret: Int) -> Bool {
            request.dropPosition.offset == caret && itemCount == session.items.count
                && allowedMove == session.allowsMoveOperation
        }
    }

    /// Where the next preview of a drop goes. All the items land as one, so every preview after the first fades.
    private enum Landing {
        /// The place of the text is not known, since it has yet to load.
        case undecided
        case on(TargetedDragPreview)
        case fade
    }

    private weak var control: TextControl?
    private weak var markedWindow: Window?
    private var hover: Hover?
    private var landing = Landing.undecided

    init(control: TextControl) { self.control = control }

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        guard let control else { return false }
        if control.textDropDelegate != nil { return true }
        return control.isEditable && control.takesAny(of: session)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnter session: any DropSession) {
        guard let control else { return }
        hover = nil
        control.textDropDelegate?.textDroppableView(control, dropSessionDidEnter: session)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        guard let control else { return DropProposal(operation: .cancel) }
        let caret = control.store.offset(at: session.location(in: control))
        let current = hover(of: session, at: caret, in: control)
        hover = current
        control.textDropDelegate?.textDroppableView(control, dropSessionDidUpdate: session)
        show(mark(for: current, in: control))
        return current.proposal
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession) {
        show(nil)
        if let control { control.textDropDelegate?.textDroppableView(control, dropSessionDidExit: session) }
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        show(nil)
        guard let control, let last = hover else { return }
        hover = nil
        landing = .undecided
        if last.editability == .yes { control.isEditable = true }
        if last.proposal.dropProgressMode == .custom { session.progressIndicatorStyle = .none }
        last.request.wasDeclined = control.textDropDelegate == nil
        control.textDropDelegate?.textDroppableView(control, willPerformDrop: last.request)
        let isLeftToControl = last.proposal.dropPerformer == .view || last.request.wasDeclined
        if isLeftToControl { insertText(of: session, as: last, into: control) }
    }

    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        if case .undecided = landing { landing = chooseLanding(suggesting: defaultPreview) }
        guard case .on(let preview) = landing else { return nil }
        landing = .fade
        return preview
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnd session: any DropSession) {
        // Another drag may be showing its caret.
        if interaction.hoverCount == 0 { show(nil) }
        if let control { control.textDropDelegate?.textDroppableView(control, dropSessionDidEnd: session) }
    }

    // MARK: Hovering

    /// The delegate is asked again only when the caret or the items have changed.
    private func hover(of session: any DropSession, at caret: Int, in control: TextControl) -> Hover {
        if let hover, hover.stillHolds(for: session, at: caret) { return hover }
        let request = request(for: session, at: caret, in: control)
        let editability = editability(of: control, for: request)
        let proposal: TextDropProposal
        if editability == .no || control.store.isProtected(caret..<caret) {
            proposal = TextDropProposal(operation: .cancel)
        } else {
            let custom = control.textDropDelegate?.textDroppableView(control, proposalForDrop: request)
            proposal = custom ?? request.suggestedProposal
        }
        return Hover(
            request: request, proposal: proposal, itemCount: session.items.count,
            allowedMove: session.allowsMoveOperation, editability: editability)
    }

    private func request(for session: any DropSession, at caret: Int, in control: TextControl) -> CaretRequest {
        let dragged = control.source.dragged(in: session)
        var operation: DropOperation = control.takesAny(of: session) ? .copy : .cancel
        if let dragged, session.allowsMoveOperation, !control.store.isProtected(dragged.range) {
            let isOnItself = (dragged.range.lowerBound...dragged.range.upperBound).contains(caret)
            operation = isOnItself ? .cancel : .move
        }
        return CaretRequest(
            caret: caret, suggestion: TextDropProposal(operation: operation), isSameView: dragged != nil,
            session: session)
    }

    /// The delegate is asked once for each entry of a drag, and only if the control is read-only.
    private func editability(of control: TextControl, for request: CaretRequest) -> TextDropEditability? {
        if control.isEditable { return nil }
        if let known = hover?.editability { return known }
        return control.textDropDelegate?.textDroppableView(control, willBecomeEditableForDrop: request) ?? .no
    }

    private func replacedRange(_ hover: Hover, in control: TextControl) -> Range<Int> {
        let caret = hover.request.dropPosition.offset
        let selection = control.store.selection
        switch hover.proposal.dropAction {
        case .replaceAll: return 0..<control.store.length
        case .replaceSelection where !selection.isEmpty: return selection
        case .replaceSelection, .insert: return caret..<caret
        }
    }

    private func mark(for hover: Hover, in control: TextControl) -> Mark? {
        guard hover.proposal.operation.isAccepted else { return nil }
        guard replacedRange(hover, in: control).isEmpty else { return Mark(view: control, style: .ring) }
        let caret = control.store.caretRect(at: hover.request.dropPosition.offset)
        return Mark(view: control, rect: caret, style: .caret)
    }

    private func show(_ mark: Mark?) {
        markedWindow?.marks[ObjectIdentifier(self)] = nil
        markedWindow = control?.window
        markedWindow?.marks[ObjectIdentifier(self)] = mark
    }

    // MARK: Dropping

    private func insertText(of session: any DropSession, as hover: Hover, into control: TextControl) {
        let target = replacedRange(hover, in: control)
        guard !control.store.isProtected(target) else { return }
        let dragged = control.source.dragged(in: session)
        var source: Range<Int>?
        if let dragged, session.forDestination?.operation == .move, !control.store.isProtected(dragged.range) {
            source = dragged.range
        }
        if let dragged, hover.proposal.useFastSameViewOperations, dragged.items == session.items {
            let landed = control.land(dragged.text, in: target, removing: source)
            landing = chooseLanding(suggesting: control.preview(of: landed))
        } else {
            loadText(of: session, into: control, at: target, removing: source)
        }
    }

    private func loadText(
        of session: any DropSession, into control: TextControl, at target: Range<Int>, removing source: Range<Int>?
    ) {
        let arrival = TextArrival(of: session.items, by: .drop, into: control, at: target, removing: source)
        session.keepOpen { await arrival.land() }
    }

    private func chooseLanding(suggesting suggested: TargetedDragPreview?) -> Landing {
        guard let suggested else { return .fade }
        guard let control, let delegate = control.textDropDelegate else { return .on(suggested) }
        guard let chosen = delegate.textDroppableView(control, previewForDroppingAllItemsWithDefault: suggested) else {
            return .fade
        }
        return .on(chosen)
    }
}

extension TextControl {
    fileprivate func takesAny(of session: any DropSession) -> Bool {
        session.items.contains { takes($0.sourceProvider) }
    }
}
