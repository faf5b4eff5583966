import Foundation

/// A header, a footer or any other view that belongs to a section.
struct Supplement: Hashable {
    let kind: String
    let section: SectionID
}

/// Anything that has a view in a list.
enum ListPart: Hashable {
    case item(ItemID)
    case placeholder(ItemID)
    case supplement(Supplement)
    case gap

    var item: ItemID? {
        guard case .item(let id) = self else { return nil }
        return id
    }
}

/// A part, and where it belongs.
struct PartFrame {
    enum Standing {
        case inPlace
        /// It is the dragged item of a reorder.
        case inGap
        /// It stays at the viewport's edge, in front of the items.
        case pinned

        init(of placed: PlacedPart) {
            if placed.isPinned {
                self = .pinned
            } else {
                self = placed.part == .gap ? .inGap : .inPlace
            }
        }
    }

    let part: ListPart
    var frame: CGRect
    var standing = Standing.inPlace
    var zIndex = 0
}

/// A part that has its view.
struct PlacedView {
    let place: PartFrame
    let view: View

    var part: ListPart { place.part }
    var frame: CGRect { place.frame }
    var isInGap: Bool { place.standing == .inGap }
}

extension [PlacedView] {
    /// Those with equal numbers stay in reading order.
    var backToFront: [View] {
        guard contains(where: { $0.place.zIndex != 0 }) else { return map(\.view) }
        return sorted { $0.place.zIndex < $1.place.zIndex }.map(\.view)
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
            if let position = list.snapshot.position(of: id) { showAsRowOrTile(cell, in: position.section) }
            placeholder.update(cell)
            return cell
        case .supplement(let supplement):
            guard let section = list.snapshot.index(of: supplement.section) else { return nil }
            return list.client.supplement(ofKind: supplement.kind, in: section)
        case .gap:
            let showsCards = list.subviews.contains { ($0 as? ListCell)?.isCard == true }
            let gap: View = showsCards ? CardGap() : ListGapView()
            gap.isUserInteractionEnabled = false
            return gap
        }
    }

    func requestCell(at path: IndexPath) -> ListCell {
        let cell = list.client.cell(at: path)
        showAsRowOrTile(cell, in: path.section)
        cell.backing?.viewDidChange(.accessibility)
        return cell
    }

    func announceDisplay(of view: View, as part: ListPart) {
        guard let cell = view as? ListCell, let path = part.item.flatMap(list.path) else { return }
        list.client.willDisplay(cell, at: path)
    }

    private func showAsRowOrTile(_ cell: ListCell, in section: Int) {
        cell.rowLook = list.client.rowLook(in: section)
    }

    func decorate(_ cell: ListCell, as part: ListPart, focused: ItemID?) {
        let id = part.item
        // Apps override these two, and would hear of every layout.
        let isSelected = id.map(list.selection.contains) ?? false
        if cell.isSelected != isSelected { cell.showSelected(isSelected) }
        let isTarget = id != nil && id == list.destination.highlighted
        if cell.isHighlighted != isTarget { cell.showHighlighted(isTarget) }
        let isCurrent = id != nil && id == focused
        if !isCurrent { list.focus.claimIfHeld(by: cell) }
        cell.isCurrent = isCurrent
        cell.isAwaitingLanding = list.destination.isAwaiting(part)
        cell.setDragState(id.map(list.source.dragState) ?? .none)
        list.moves.decorate(cell, as: part)
        list.outline.decorate(cell, as: part)
    }
}
