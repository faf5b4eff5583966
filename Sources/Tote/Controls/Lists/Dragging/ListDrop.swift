import Foundation

/// One item of a drop on a table or a collection.
///
/// This protocol belongs to the main actor.
@preconcurrency @MainActor public protocol ListDropItem: AnyObject, Sendable {
    /// The dragged item, whose provider loads the data.
    var dragItem: DragItem { get }
    /// The item's place in this list at the moment of the drop, or nil if the item comes from elsewhere.
    var sourceIndexPath: IndexPath? { get }
    /// The size of the item's preview in points, or zero if it has no preview.
    var previewSize: CGSize { get }
}

@MainActor final class LandingItem: ListDropItem {
    let dragItem: DragItem
    let sourceIndexPath: IndexPath?
    let previewSize: CGSize

    init(_ dragItem: DragItem, source: IndexPath?, previewSize: CGSize) {
        self.dragItem = dragItem
        sourceIndexPath = source
        self.previewSize = previewSize
    }
}

/// A drop on a list, and where each of its previews is to land.
@MainActor final class ListDrop {
    enum Landing {
        case on(ListPart)
        case into(ItemID, CGRect)
        case target(DragPreviewTarget)
    }

    private enum Phase {
        /// The delegate is being asked, and may say where previews land.
        case performing
        /// The previews are on their way, or gone.
        case performed
    }

    /// A preview that shrinks to a point must keep a transform that can be inverted.
    private static let smallestScale: CGFloat = 0.001

    let session: any DestinationSession
    let operation: DropOperation
    let placement: ListDropProposal.Placement
    let destination: Position?
    /// Nil outside an outline.
    let outlineLanding: OutlineLanding?
    let outlineDestination: OutlineDestination?
    let items: [ListDropItem]
    /// The parts that previews are flying to.
    private(set) var awaited: Set<ListPart> = []
    private weak var list: ListView?
    private let cargo: Cargo?
    private var phase = Phase.performing
    private var landings: [DragItem: Landing] = [:]
    private var animators: [DragItem: Animator] = [:]
    private var lastPlaceholder: (asked: Position, placeholder: Placeholder)?

    init(list: ListView, session: any DestinationSession, hover: ListHover) {
        self.list = list
        self.session = session
        operation = hover.operation
        placement = hover.placement
        let cargo = list.source.cargo(of: session.localDragSession)
        self.cargo = cargo
        destination = hover.destination(in: list.snapshot, cargo: cargo).position
        outlineLanding = list.outline.landing(of: session, after: hover)
        outlineDestination = outlineLanding.map(list.outline.destination)
        let arriving = hover.operation == .move ? session.items.filter { !$0.isDeletedFromItsList } : session.items
        items = arriving.map { item in
            let source = cargo?.id(of: item).flatMap(list.path)
            return LandingItem(item, source: source, previewSize: session.previewSize(of: item) ?? .zero)
        }
    }

    /// Whether the delegate has said where any item lands.
    var hasPlacedItems: Bool { !animators.isEmpty }

    func didPerform() { phase = .performed }

    // MARK: What the delegate says

    /// With a rectangle, the preview shrinks into that part of the cell.
    func land(_ item: DragItem, at path: IndexPath, in rect: CGRect? = nil) -> Animator {
        // Inside a batch, the path means what will stand there after it.
        list?.model.afterBatch { [self] in
            guard let id = list?.item(at: path) else { return }
            record(rect.map { .into(id, $0) } ?? .on(.item(id)), for: item)
        }
        return animator(for: item)
    }

    func land(_ item: DragItem, on target: DragPreviewTarget) -> Animator {
        record(.target(target), for: item)
        return animator(for: item)
    }

    func land(_ item: DragItem, on placeholder: Placeholder, before path: IndexPath) -> PlaceholderHandle {
        let asked = Position(path)
        let position = positionAfterLastPlaceholder(ifNextIs: asked) ?? asked
        lastPlaceholder = (asked, placeholder)
        list?.expectSize(of: placeholder, for: item, at: position)
        if let list { list.placeholders.add(placeholder, at: position, step: session.step) } else { placeholder.end() }
        list?.outline.indent(placeholder, to: outlineLanding?.depth)
        land(item, onAdded: placeholder)
        return PlaceholderHandle(item: item, placeholder: placeholder, list: list, animator: animator(for: item))
    }

    /// For a placeholder that the list's own code has added.
    func land(_ item: DragItem, onAdded placeholder: Placeholder) {
        if let id = placeholder.id { record(.on(.placeholder(id)), for: item) }
    }

    /// Apple's samples count each placeholder into the next one's index; others give them all the same index.
    private func positionAfterLastPlaceholder(ifNextIs asked: Position) -> Position? {
        guard let last = lastPlaceholder, asked == last.asked || asked == last.asked.advanced(by: 1) else { return nil }
        return list?.placeholders.position(of: last.placeholder)
    }

    private func record(_ landing: Landing, for item: DragItem) {
        if phase == .performing, session.previewSize(of: item) != nil { landings[item] = landing }
    }

    private func animator(for item: DragItem) -> Animator {
        let animator = animators[item] ?? Animator()
        switch phase {
        case .performing:
            animators[item] = animator
        case .performed:
            // The previews have gone, but the app's own animations still run.
            animator.start()
            let clock = session.window.clock
            clock.after(clock.animationDuration) { animator.finish(at: .end) }
        }
        return animator
    }

    // MARK: What the engine asks

    func preview(for item: DragItem, default standard: TargetedDragPreview) -> TargetedDragPreview? {
        guard let list else { return nil }
        switch landings[item] ?? ownCell(of: item, in: list) {
        case .target(let target):
            return standard.retargetedPreview(with: target)
        case .into(let id, let rect):
            guard let cell = list.cells.visibleCell(for: .item(id)) else { return nil }
            let scale = max(standard.size.scale(toFit: rect.size), Self.smallestScale)
            let target = DragPreviewTarget(
                container: cell, center: rect.midpoint, transform: Transform(scaleX: scale, y: scale))
            return standard.retargetedPreview(with: target)
        case .on(let aimed):
            let part = successor(of: aimed, in: list)
            guard let cell = list.cells.visibleCell(for: part) else { return nil }
            awaited.insert(part)
            View.performWithoutAnimation { cell.isAwaitingLanding = true }
            let parameters = previewParameters(of: cell, as: part, in: list) ?? cell.defaultPreviewParameters
            return TargetedDragPreview(view: cell, parameters: parameters)
        case nil:
            return standard
        }
    }

    func startAnimator(of item: DragItem) { animators[item]?.start() }

    func conclude() {
        let finished = exchange(&animators, with: [:])
        for item in session.items { finished[item]?.finish(at: .end) }
    }

    /// A placeholder whose item was there at once has handed its identity on.
    private func successor(of part: ListPart, in list: ListView) -> ListPart {
        guard case .placeholder(let id) = part, !list.placeholders.contains(id) else { return part }
        return .item(id)
    }

    /// An item that was moved within the list lands on its own cell, unless the delegate says otherwise.
    private func ownCell(of item: DragItem, in list: ListView) -> Landing? {
        guard operation == .move, let id = cargo?.id(of: item), list.snapshot.contains(id) else { return nil }
        return .on(.item(id))
    }

    private func previewParameters(of cell: ListCell, as part: ListPart, in list: ListView) -> DragPreviewParameters? {
        switch part {
        case .item(let id): list.path(of: id).flatMap(list.client.dropPreviewParameters)
        case .placeholder(let id): list.placeholders[id]?.previewParameters(cell)
        default: nil
        }
    }
}

extension ListView {
    /// In a list that measures its cells, a placeholder keeps the size of the gap that it takes over.
    func expectSize(of placeholder: Placeholder, for item: DragItem, at position: Position) {
        guard client.estimatedSize(in: position.section) != nil else { return }
        placeholder.expectedSize = sizes.size(ofArriving: item, at: position)
    }
}
