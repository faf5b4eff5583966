import Foundation

/// One item of a drop on a table or a collection.
@preconcurrency @MainActor public protocol ListDropItem: AnyObject, Sendable {
    /// The item.
    var dragItem: DragItem { get }
    /// Where it is in this list, or nil if it comes from elsewhere. In a table it is also nil once the table has been
    /// updated during the drag; in a collection, once that has been reloaded.
    var sourceIndexPath: IndexPath? { get }
    /// The size of its preview, or zero if it has none.
    var previewSize: CGSize { get }
}

@MainActor final class LandingItem: ListDropItem {
    let dragItem: DragItem
    let sourceIndexPath: IndexPath?
    let previewSize: CGSize

    init(_ dragItem: DragItem, source: IndexPath?, previewSize: CGSize) {
        (self.dragItem, sourceIndexPath, self.previewSize) = (dragItem, source, previewSize)
    }
}

/// A drop on a list, and where each of its previews is to land.
@MainActor final class ListDrop {
    enum Landing {
        case entry(ListEntry)
        case into(ListEntry, CGRect)
        case target(DragPreviewTarget)
    }

    let session: Drop
    let destination: Slot?
    let operation: DropOperation
    let placement: ListDropProposal.Placement
    let items: [ListDropItem]
    let load: ListSource.Load?
    var isPerforming = true
    private weak var list: ListView?
    private var landings: [DragItem: Landing] = [:]
    private var animators: [DragItem: Animator] = [:]
    private var lastPlaceholder: (asked: Slot, record: PlaceholderRecord)?

    init(
        list: ListView, session: Drop, load: ListSource.Load?, destination: Slot?, operation: DropOperation,
        placement: ListDropProposal.Placement
    ) {
        (self.list, self.session, self.load, self.destination, self.operation, self.placement) = (
            list, session, load, destination, operation, placement
        )
        let hidesSources = list is TableView && load?.hasListChanged == true
        items = session.items.filter { operation != .move || !$0.isDeletedFromItsList }.map {
            LandingItem(
                $0, source: hidesSources ? nil : load?.origins[$0]?.slot?.path,
                previewSize: session.previewSizes[$0] ?? .zero)
        }
    }

    var entries: [ListEntry] { landings.values.compactMap { if case .entry(let entry) = $0 { entry } else { nil } } }

    func land(_ item: DragItem, _ landing: Landing) -> Animator {
        let animator = animators[item] ?? Animator()
        guard isPerforming else {
            // The previews have gone, but the app's own animations still run.
            animator.start()
            session.window.clock.after(session.window.clock.animationDuration) { animator.finish(at: .end) }
            return animator
        }
        animators[item] = animator
        if session.previewSizes[item] != nil { landings[item] = landing }
        return animator
    }

    func land(_ item: DragItem, on record: PlaceholderRecord, before path: IndexPath) -> DropPlaceholderContext {
        var slot = Slot(path)
        // Apple's samples count each placeholder into the next one's index; others give them all the same index.
        if let (asked, previous) = lastPlaceholder, slot == asked || slot == Slot(asked.section, asked.item + 1),
            let position = previous.position
        {
            slot = position
        }
        lastPlaceholder = (Slot(path), record)
        if session.step?.isAborted != true { list?.add(record, before: slot) }
        if record.position != nil { record.join(session.step, in: list) }
        return PlaceholderHandle(
            item: item, record: record, list: list, animator: land(item, .entry(.placeholder(record))))
    }

    func follow(_ map: ListChangeMap?) {
        landings = landings.compactMapValues { landing in
            switch landing {
            case .entry(let entry): map?.entry(entry).map(Landing.entry)
            case .into(let entry, let rect): map?.entry(entry).map { .into($0, rect) }
            case .target: landing
            }
        }
    }

    func preview(for item: DragItem, default standard: TargetedDragPreview) -> TargetedDragPreview? {
        guard let list else { return nil }
        let home = operation == .move ? load?.origins[item]?.slot.map { Landing.entry(.item($0)) } : nil
        switch landings[item] ?? home {
        case .target(let target):
            return standard.retargetedPreview(with: target)
        case .into(let entry, let rect):
            guard let cell = list.cell(for: entry) else { return nil }
            let scale = max(standard.size.scale(toFit: rect.size), 0.001)
            return standard.retargetedPreview(
                with: DragPreviewTarget(
                    container: cell, center: rect.midpoint, transform: Transform(scaleX: scale, y: scale)))
        case .entry(let entry):
            guard let cell = list.cell(for: entry) else { return nil }
            landings[item] = .entry(entry)
            list.destination.awaited.insert(entry)
            View.performWithoutAnimation { cell.isAwaitingLanding = true }
            let custom =
                if case .placeholder(let record) = entry { record.previewParameters(cell) } else {
                    entry.slot.flatMap { list.client.previewParameters(at: $0.path, isDrop: true) }
                }
            return TargetedDragPreview(view: cell, parameters: custom ?? DragPreviewParameters())
        case nil:
            return standard
        }
    }

    func startAnimator(of item: DragItem) { animators[item]?.start() }

    func conclude() {
        let finished = exchange(&animators, with: [:])
        for item in session.items { finished[item]?.finish(at: .end) }
    }
}
