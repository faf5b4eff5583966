import Foundation
internal import ToteBase

/// Takes drops for a text control.
final class TextDestination: DropInteractionDelegate, ShowsItsOwnAbsences {
    private struct Hover {
        let request: CaretRequest
        let proposal: TextDropProposal
        let itemCount: Int
        let allowedMove: Bool
        let editability: TextDropEditability?
    }

    private weak var control: TextControl?
    private weak var markedWindow: Window?
    private var hover: Hover?
    private var landing: TargetedDragPreview??

    init(control: TextControl) { self.control = control }

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        guard let control else { return false }
        return control.textDropDelegate != nil
            || control.isEditable && session.items.contains(where: \.sourceProvider.hasText)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnter session: any DropSession) {
        guard let control else { return }
        hover = nil
        control.textDropDelegate?.textDroppableView(control, dropSessionDidEnter: session)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        guard let control else { return DropProposal(operation: .cancel) }
        let position = control.store.offset(at: session.location(in: control))
        let known = hover.flatMap {
            $0.request.dropPosition.offset == position && $0.itemCount == session.items.count
                && $0.allowedMove == session.allowsMoveOperation ? $0 : nil
        }
        let current = known ?? ask(control, session, at: position)
        hover = current
        control.textDropDelegate?.textDroppableView(control, dropSessionDidUpdate: session)
        let inserts = replacedRange(current, in: control).isEmpty
        let mark =
            inserts
            ? Mark(view: control, rect: control.store.caretRect(at: position), style: .caret)
            : Mark(view: control, style: .ring)
        show(current.proposal.operation.isAccepted ? mark : nil)
        return current.proposal
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession) {
        show(nil)
        if let control { control.textDropDelegate?.textDroppableView(control, dropSessionDidExit: session) }
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        show(nil)
        guard let control, let hover = hover.take() else { return }
        let (request, proposal) = (hover.request, hover.proposal)
        landing = nil
        if hover.editability == .yes { control.isEditable = true }
        if proposal.dropProgressMode == .custom { session.progressIndicatorStyle = .none }
        request.wasDeclined = control.textDropDelegate == nil
        control.textDropDelegate?.textDroppableView(control, willPerformDrop: request)
        guard proposal.dropPerformer == .view || request.wasDeclined else { return }
        let (range, dragged) = (replacedRange(hover, in: control), control.source.dragged(in: session))
        guard !control.store.isProtected(range) else { return }
        let isMove = session.forDestination?.operation == .move
        let moved = dragged.flatMap { isMove && !control.store.isProtected($0.range) ? $0 : nil }
        if let dragged, proposal.useFastSameViewOperations, dragged.items == session.items {
            let landed = control.land(dragged.text, in: range, removing: moved?.range)
            return land(on: control.preview(of: landed))
        }
        let before = control.store.whole
        let providers = session.items.map(\.itemProvider).filter(\.hasText)
        let isRich = (control as? TextView)?.allowsEditingTextAttributes ?? false
        session.keepOpen { [weak control] in
            var pieces: [StyledText] = []
            for provider in providers { pieces += await provider.loadText(rich: isRich).map { [$0] } ?? [] }
            guard let control, !pieces.isEmpty, !Task.isCancelled else { return }
            let text = pieces.dropFirst().reduce(into: pieces[0]) {
                $0.append("\n")
                $0.append($1)
            }
            // Text that was typed meanwhile must not be removed in the place of other text.
            let isUnchanged = control.store.whole == before
            control.land(
                text, in: isUnchanged ? range : range.lowerBound..<range.lowerBound,
                removing: isUnchanged ? moved?.range : nil)
        }
    }

    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        if landing == nil { land(on: defaultPreview) }
        defer { landing = .some(nil) }
        return landing ?? nil
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnd session: any DropSession) {
        if interaction.hoverCount == 0 { show(nil) }
        if let control { control.textDropDelegate?.textDroppableView(control, dropSessionDidEnd: session) }
    }

    private func land(on preview: TargetedDragPreview?) {
        guard let control, let preview, let delegate = control.textDropDelegate else {
            landing = .some(preview)
            return
        }
        landing = .some(delegate.textDroppableView(control, previewForDroppingAllItemsWithDefault: preview))
    }

    private func ask(_ control: TextControl, _ session: any DropSession, at position: Int) -> Hover {
        let dragged = control.source.dragged(in: session)
        var operation: DropOperation = session.items.contains(where: \.sourceProvider.hasText) ? .copy : .cancel
        if let dragged, session.allowsMoveOperation, !control.store.isProtected(dragged.range) {
            operation = (dragged.range.lowerBound...dragged.range.upperBound).contains(position) ? .cancel : .move
        }
        let request = CaretRequest(
            position: position, suggestion: TextDropProposal(operation: operation), isSameView: dragged != nil,
            session: session)
        let delegate = control.textDropDelegate
        let editability =
            control.isEditable
            ? nil
            : hover?.editability ?? delegate?.textDroppableView(control, willBecomeEditableForDrop: request) ?? .no
        let proposal =
            editability == .no || control.store.isProtected(position..<position)
            ? TextDropProposal(operation: .cancel) : delegate?.textDroppableView(control, proposalForDrop: request)
        return Hover(
            request: request, proposal: proposal ?? request.suggestedProposal, itemCount: session.items.count,
            allowedMove: session.allowsMoveOperation, editability: editability)
    }

    private func replacedRange(_ hover: Hover, in control: TextControl) -> Range<Int> {
        let (caret, selection) = (hover.request.dropPosition.offset, control.store.selection)
        switch hover.proposal.dropAction {
        case .replaceAll: return 0..<control.store.length
        case .replaceSelection where !selection.isEmpty: return selection
        default: return caret..<caret
        }
    }

    private func show(_ mark: Mark?) {
        markedWindow?.marks[ObjectIdentifier(self)] = nil
        markedWindow = control?.window
        markedWindow?.marks[ObjectIdentifier(self)] = mark
    }
}

extension ItemProvider {
    fileprivate var hasText: Bool { canLoadObject(ofClass: AttributedString.self) || canLoadObject(ofClass: URL.self) }

    @MainActor fileprivate func loadText(rich: Bool) async -> StyledText? {
        if rich || !canLoadObject(ofClass: String.self), hasItem(conformingTo: .html),
            let text = (try? await loadObject(ofClass: AttributedString.self)).map(StyledText.init), text.length > 0
        {
            return rich ? text : StyledText(text.plain)
        }
        if let text = try? await loadObject(ofClass: String.self) { return StyledText(text) }
        return (try? await loadObject(ofClass: URL.self)).map {
            StyledText(FilePath(url: $0)?.text ?? $0.absoluteString)
        }
    }
}
