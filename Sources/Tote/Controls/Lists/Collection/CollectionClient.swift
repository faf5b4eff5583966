import Foundation

/// Puts a list's questions to a collection's delegates.
struct CollectionClient: ListClient {
    let collection: CollectionView

    var sectionCount: Int { collection.dataSource?.numberOfSections(in: collection) ?? 0 }

    func count(in section: Int) -> Int {
        collection.dataSource?.collectionView(collection, numberOfItemsInSection: section) ?? 0
    }

    var modelAssociation: (any DataSourceModelAssociation)? { collection.dataSource as? any DataSourceModelAssociation }

    var dropStyle: ListDropStyle {
        let isStrip = collection.collectionViewLayout is CollectionViewStripLayout
        return ListDropStyle(reorderingPause: collection.reorderingCadence.pause, keepsPreviewSize: isStrip)
    }

    func perform(_ drop: ListDrop) {
        collection.moves.perform(drop) {
            collection.dropDelegate?.collectionView(collection, performDropWith: CollectionDrop(drop))
        }
    }

    var dataSource: AnyObject? { collection.dataSource }

    var hasDelegate: Bool { collection.delegate != nil }

    var hasDragDelegate: Bool { collection.dragDelegate != nil }

    func canEditItem(at path: IndexPath) -> Bool { true }

    func canMoveItem(at path: IndexPath) -> Bool {
        collection.dataSource?.collectionView(collection, canMoveItemAt: path) == true
    }

    func moveItem(at source: IndexPath, to target: IndexPath) {
        collection.dataSource?.collectionView(collection, moveItemAt: source, to: target)
    }

    func targetForMove(from source: IndexPath, current: IndexPath, proposed: IndexPath) -> IndexPath {
        collection.delegate?.collectionView(
            collection, targetIndexPathForMoveOfItemFromOriginalIndexPath: source, atCurrentIndexPath: current,
            toProposedIndexPath: proposed) ?? proposed
    }

    func cell(at path: IndexPath) -> ListCell {
        collection.dataSource?.collectionView(collection, cellForItemAt: path) ?? ListCell(frame: .zero)
    }

    func willDisplay(_ cell: ListCell, at path: IndexPath) {
        guard let cell = cell as? CollectionViewCell else { return }
        collection.delegate?.collectionView(collection, willDisplay: cell, forItemAt: path)
    }

    func pathToSelect(for path: IndexPath) -> IndexPath? {
        collection.delegate?.collectionView(collection, shouldSelectItemAt: path) == false ? nil : path
    }

    func didChangeSelection(of path: IndexPath, isSelected: Bool) {
        if isSelected {
            collection.delegate?.collectionView(collection, didSelectItemAt: path)
        } else {
            collection.delegate?.collectionView(collection, didDeselectItemAt: path)
        }
    }

    func performPrimaryAction(at path: IndexPath) {
        collection.delegate?.collectionView(collection, performPrimaryActionForItemAt: path)
    }

    func shouldSpringLoad(_ path: IndexPath, _ context: SpringLoadedInteractionContext) -> Bool {
        collection.delegate?.collectionView(collection, shouldSpringLoadItemAt: path, with: context) ?? true
    }

    func itemsForBeginning(_ session: any DragSession, at path: IndexPath) -> [DragItem] {
        collection.dragDelegate?.collectionView(collection, itemsForBeginning: session, at: path) ?? []
    }

    func itemsForAdding(to session: any DragSession, at path: IndexPath, point: CGPoint) -> [DragItem] {
        collection.dragDelegate?.collectionView(collection, itemsForAddingTo: session, at: path, point: point) ?? []
    }

    func dragPreviewParameters(at path: IndexPath) -> DragPreviewParameters? {
        collection.dragDelegate?.collectionView(collection, dragPreviewParametersForItemAt: path)
    }

    func dropPreviewParameters(at path: IndexPath) -> DragPreviewParameters? {
        collection.dropDelegate?.collectionView(collection, dropPreviewParametersForItemAt: path)
    }

    func dragWillBegin(_ session: any DragSession) {
        collection.dragDelegate?.collectionView(collection, dragSessionWillBegin: session)
    }

    func dragDidEnd(_ session: any DragSession) {
        collection.dragDelegate?.collectionView(collection, dragSessionDidEnd: session)
    }

    func dragDidTransferItems(_ session: any DragSession) {
        collection.dragDelegate?.collectionView(collection, dragSessionDidTransferItems: session)
    }

    func allowsMove(_ session: any DragSession) -> Bool {
        collection.dragDelegate?.collectionView(collection, dragSessionAllowsMoveOperation: session) ?? true
    }

    func isRestricted(_ session: any DragSession) -> Bool {
        collection.dragDelegate?.collectionView(collection, dragSessionIsRestrictedToDraggingApplication: session)
            ?? false
    }

    var hasDropDelegate: Bool { collection.dropDelegate != nil }

    func canHandle(_ session: any DropSession) -> Bool {
        if collection.moves.takesAlone(session) { return true }
        guard collection.moves.movement.item == nil else { return false }
        return collection.dropDelegate?.collectionView(collection, canHandle: session) ?? false
    }

    func dropDidEnter(_ session: any DropSession) {
        dropDelegate(for: session)?.collectionView(collection, dropSessionDidEnter: session)
    }

    func proposal(for session: any DropSession, at path: IndexPath?) -> ListDropProposal {
        if collection.moves.takesAlone(session) { return collection.moves.proposal(for: session) }
        return collection.dropDelegate?.collectionView(
            collection, dropSessionDidUpdate: session, withDestinationIndexPath: path)
            ?? CollectionViewDropProposal(operation: .cancel)
    }

    func dropDidExit(_ session: any DropSession) {
        dropDelegate(for: session)?.collectionView(collection, dropSessionDidExit: session)
    }

    func dropDidEnd(_ session: any DropSession) {
        dropDelegate(for: session)?.collectionView(collection, dropSessionDidEnd: session)
    }

    private func dropDelegate(for session: any DropSession) -> (any CollectionViewDropDelegate)? {
        collection.moves.takesAlone(session) ? nil : collection.dropDelegate
    }
}
