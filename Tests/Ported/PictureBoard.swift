import ToteUIKit

/// The classic gallery. It loads a picture and then its URL, and keeps the item only if they come in that order.
public final class PictureBoardController: UICollectionViewController, UICollectionViewDropDelegate {
    private final class Shape: @unchecked Sendable {
        var aspectRatio: CGFloat?
    }

    /// Nil for an item that was given up.
    public var onArrival: ((url: URL, aspectRatio: CGFloat)?) -> Void = { _ in }
    private var urls: [URL] = []

    public override func viewDidLoad() {
        super.viewDidLoad()
        collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "Cell")
        collectionView.dropDelegate = self
    }

    public override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
    {
        urls.count
    }

    public override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "Cell", for: indexPath)
        cell.backgroundColor = .systemBlue
        return cell
    }

    public func collectionView(_ collectionView: UICollectionView, canHandle session: UIDropSession) -> Bool {
        session.canLoadObjects(ofClass: NSURL.self) && session.canLoadObjects(ofClass: UIImage.self)
    }

    public func collectionView(
        _ collectionView: UICollectionView, dropSessionDidUpdate session: UIDropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> UICollectionViewDropProposal {
        UICollectionViewDropProposal(operation: .copy, intent: .insertAtDestinationIndexPath)
    }

    public func collectionView(
        _ collectionView: UICollectionView, performDropWith coordinator: UICollectionViewDropCoordinator
    ) {
        let destination = coordinator.destinationIndexPath ?? IndexPath(item: 0, section: 0)
        for item in coordinator.items {
            let context = coordinator.drop(
                item.dragItem,
                to: UICollectionViewDropPlaceholder(insertionIndexPath: destination, reuseIdentifier: "Cell"))
            let shape = Shape()
            item.dragItem.itemProvider.loadObject(ofClass: UIImage.self) { image, _ in
                guard let size = image?.size else { return }
                DispatchQueue.main.async { shape.aspectRatio = size.width / size.height }
            }
            item.dragItem.itemProvider.loadObject(ofClass: NSURL.self) { object, _ in
                let url = object as? URL
                DispatchQueue.main.async {
                    guard let url, let aspectRatio = shape.aspectRatio else {
                        context.deletePlaceholder()
                        return self.onArrival(nil)
                    }
                    context.commitInsertion(dataSourceUpdates: { self.urls.insert(url, at: $0.item) })
                    self.onArrival((url, aspectRatio))
                }
            }
        }
    }
}
