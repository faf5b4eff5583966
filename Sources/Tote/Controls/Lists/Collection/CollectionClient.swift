import Foundation

/// Puts a list's questions to a collection's delegates.
struct CollectionClient: ListClient {
    let collection: CollectionView

    var sectionCount: Int { collection.dataSource?.numberOfSections(in: collection) ?? 0 }

    func count(in section: Int) -> Int {
        collection.dataSource?.collectionView(collection, numberOfItemsInSection: section) ?? 0
    }

    var modelAssociation: (any DataSourceModelAssociation)? { collection.dataSource as? any DataSourceModelAssociation }

    var dropStyle: ListDropStyle { ListDropStyle(reorderingPause: collection.reorderingCadence.pause) }

    func perform(_ drop: ListDrop) {
        collection.dropDelegate?.collectionView(collection, performDropWith: CollectionDrop(drop))
    }

    func cell(at path: IndexPath) -> ListCell {
        collection.dataSource?.collectionView(collection, cellForItemAt: path) ?? ListCell(frame: .zero)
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

    func allowsMove(_ session: any DragSession) -> Bool {
        collection.dragDelegate?.collectionView(collection, dragSessionAllowsMoveOperation: session) ?? true
    }

    func isRestricted(_ session: any DragSession) -> Bool {
        collection.dragDelegate?.collectionView(collection, dragSessionIsRestrictedToDraggingApplication: session)
            ?? false
    }

    var hasDropDelegate: Bool { collection.dropDelegate != nil }

    func canHandle(_ session: any DropSession) -> Bool {
        collection.dropDelegate?.collectionView(collection, canHandle: session) ?? false
    }

    func dropDidEnter(_ session: any DropSession) {
        collection.dropDelegate?.collectionView(collection, dropSessionDidEnter: session)
    }

    func proposal(for session: any DropSession, at path: IndexPath?) -> ListDropProposal {
        collection.dropDelegate?.collectionView(
            collection, dropSessionDidUpdate: session, withDestinationIndexPath: path)
            ?? CollectionViewDropProposal(operation: .cancel)
    }

    func dropDidExit(_ session: any DropSession) {
        collection.dropDelegate?.collectionView(collection, dropSessionDidExit: session)
    }

    func dropDidEnd(_ session: any DropSession) {
        collection.dropDelegate?.collectionView(collection, dropSessionDidEnd: session)
    }
}
