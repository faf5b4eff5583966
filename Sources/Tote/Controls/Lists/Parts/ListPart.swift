import Foundation

/// Anything that has a view in a list.
enum ListPart: Hashable {
    case item(ItemID)
    case placeholder(ItemID)
    case header(SectionID)
    case gap

    var item: ItemID? {
        guard case .item(let id) = self else { return nil }
        return id
    }
}

/// Gets the view for a part of a list, and makes a cell show its state.
@MainActor struct PartViews {
    let list: ListView

    func makeView(for part: ListPart) -> View? {
        switch part {
        case .item(let id):
            return list.path(of: id).map(requestCell)
        case .placeholder(let id):
            guard let placeholder = list.placeholders[id] else { return nil }
            let cell = list.cells.pool.require(placeholder.reuseIdentifier)
            placeholder.update(cell)
            return cell
        case .header(let section):
            return list.snapshot.index(of: section).flatMap(list.client.header)
        case .gap:
            let gap = ListGapView()
            gap.isUserInteractionEnabled = false
            return gap
        }
    }

    func requestCell(at path: IndexPath) -> ListCell {
        let cell = list.client.cell(at: path)
        cell.backing?.viewDidChange(.accessibility)
        return cell
    }

    func decorate(_ cell: ListCell, as part: ListPart, focused: ItemID?) {
        let id = part.item
        // Apps override these two, and would hear of every layout.
        let isSelected = id.map(list.selection.contains) ?? false
        if cell.isSelected != isSelected { cell.isSelected = isSelected }
        let isTarget = id != nil && id == list.destination.highlighted
        if cell.isHighlighted != isTarget { cell.isHighlighted = isTarget }
        let isCurrent = id != nil && id == focused
        if !isCurrent { list.focus.claimIfHeld(by: cell) }
        cell.isCurrent = isCurrent
        cell.isAwaitingLanding = list.destination.isAwaiting(part)
        cell.setDragState(id.map(list.source.dragState) ?? .none)
        list.moves.decorate(cell, as: part)
        list.outline.decorate(cell, as: part)
    }
}
