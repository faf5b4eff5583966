import Foundation

/// Puts the list engine's questions to a collection's delegates.
struct CollectionClient: ListClient {
    let collection: CollectionView

    var insets: EdgeInsets { collection.collectionViewLayout.sectionInset }

    var defaultSize: CGSize { collection.collectionViewLayout.itemSize }

    var reorderingPause: TimeInterval { [0, 0.15, 0.5][collection.reorderingCadence.rawValue] }

    var sizes: ((IndexPath) -> CGSize)? {
        collection.delegate.map { [layout = collection.collectionViewLayout] delegate in
            { delegate.collectionView(collection, layout: layout, sizeForItemAt: $0) }
        }
    }

    func style(forWidth width: CGFloat) -> Arranger.Style { collection.collectionViewLayout.style(forWidth: width) }

    func header(for section: Int) -> View? { title(for: section).map(ListHeader.init) }

    func headerHeight(for section: Int) -> CGFloat { title(for: section) == nil ? 0 : 36 }

    func perform(_ drop: ListDrop) {
        collection.dropDelegate?.collectionView(collection, performDropWith: CollectionDrop(drop))
    }

    func counts() -> [Int] {
        guard let dataSource = collection.dataSource else { return [] }
        return (0..<dataSource.numberOfSections(in: collection)).map {
            dataSource.collectionView(collection, numberOfItemsInSection: $0)
        }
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

    func previewParameters(at path: IndexPath, isDrop: Bool) -> DragPreviewParameters? {
        isDrop
            ? collection.dropDelegate?.collectionView(collection, dropPreviewParametersForItemAt: path)
            : collection.dragDelegate?.collectionView(collection, dragPreviewParametersForItemAt: path)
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

    private func title(for section: Int) -> String? {
        collection.dataSource?.collectionView(collection, titleForHeaderInSection: section)
    }
}
