import Foundation

/// The data source and the delegates of a reorderable grid or strip.
final class CollectionAdapter<Element: Transferable>: CollectionViewDataSource, CollectionViewDragDelegate,
    CollectionViewDropDelegate
{
    private let editor: ArrayEditor<Element>
    private let configure: @MainActor (CollectionViewCell, Element) -> Void

    init(editor: ArrayEditor<Element>, configure: @escaping @MainActor (CollectionViewCell, Element) -> Void) {
        self.editor = editor
        self.configure = configure
    }

    func connect(to collection: CollectionView, cell: CollectionViewCell.Type) {
        editor.list = collection
        collection.register(cell, forCellWithReuseIdentifier: ListView.elementIdentifier)
        collection.cells.pool.register(Placeholder.spinnerIdentifier) { CollectionViewCell(frame: .zero).withSpinner() }
        collection.sampleCell = { [unowned self, unowned collection] item in
            guard let element = item.localValue as? Element else { return nil }
            return self.cell(showing: element, in: collection)
        }
        collection.dataSource = self
        collection.dragDelegate = self
        collection.dropDelegate = self
        collection.allowsMultipleSelection = true
    }

    func collectionView(_ collectionView: CollectionView, numberOfItemsInSection section: Int) -> Int { editor.count }

    func collectionView(_ collectionView: CollectionView, cellForItemAt indexPath: IndexPath) -> CollectionViewCell {
        cell(showing: editor.elementToShow(at: indexPath), in: collectionView)
    }

    private func cell(showing element: Element, in collection: CollectionView) -> CollectionViewCell {
        let reused = collection.cells.pool.require(ListView.elementIdentifier)
        let cell = unsafeDowncast(reused, to: CollectionViewCell.self)
        configure(cell, element)
        return cell
    }

    func collectionView(
        _ collectionView: CollectionView, itemsForBeginning session: any DragSession, at indexPath: IndexPath
    ) -> [DragItem] { editor.dragItems(at: indexPath) }

    func collectionView(
        _ collectionView: CollectionView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath,
        point: CGPoint
    ) -> [DragItem] { editor.dragItems(at: indexPath) }

    func collectionView(_ collectionView: CollectionView, canHandle session: any DropSession) -> Bool {
        editor.canHandle(session)
    }

    func collectionView(
        _ collectionView: CollectionView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> CollectionViewDropProposal {
        let (operation, placement) = editor.proposal(for: session, at: destinationIndexPath)
        return CollectionViewDropProposal(operation: operation, placement: placement)
    }

    func collectionView(_ collectionView: CollectionView, performDropWith coordinator: CollectionViewDropCoordinator) {
        guard let drop = (coordinator as? CollectionDrop)?.drop else { return }
        editor.perform(drop)
    }
}
