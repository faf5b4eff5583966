// The worked examples' delegates, as they are written for iOS. They are compiled in Swift 5 mode and in Swift 6 mode.
import ToteUIKit

public final class HelloDelegate: NSObject, UIDragInteractionDelegate, UIDropInteractionDelegate {
    public let square = UIView(frame: CGRect(x: 100, y: 100, width: 100, height: 100))
    public let label = UILabel(frame: CGRect(x: 10, y: 300, width: 300, height: 30))

    public func install(in view: UIView) {
        square.backgroundColor = UIColor.red
        square.accessibilityLabel = "Square"
        let dragInteraction = UIDragInteraction(delegate: self)
        dragInteraction.isEnabled = UIDragInteraction.isEnabledByDefault
        square.addInteraction(dragInteraction)
        label.backgroundColor = .green
        label.text = "Label"
        label.isUserInteractionEnabled = true
        label.addInteraction(UIDropInteraction(delegate: self))
        view.addSubview(square)
        view.addSubview(label)
    }

    public func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: UIDragSession)
        -> [UIDragItem]
    {
        [UIDragItem(itemProvider: NSItemProvider(object: "Hello World" as NSString))]
    }

    public func dragInteraction(
        _ interaction: UIDragInteraction, previewForLifting item: UIDragItem, session: UIDragSession
    ) -> UITargetedDragPreview? {
        let parameters = UIDragPreviewParameters()
        parameters.visiblePath = UIBezierPath(roundedRect: square.bounds, cornerRadius: 20)
        return UITargetedDragPreview(view: interaction.view!, parameters: parameters)
    }

    public func dragInteraction(
        _ interaction: UIDragInteraction, willAnimateLiftWith animator: UIDragAnimating, session: UIDragSession
    ) {
        animator.addAnimations { self.square.transform = CGAffineTransform(scaleX: 0.9, y: 0.9) }
        animator.addCompletion { position in if position == .end { self.square.alpha = 0.5 } }
    }

    public func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: UIDropSession)
        -> UIDropProposal
    {
        UIDropProposal(
            operation: session.hasItemsConforming(toTypeIdentifiers: [kUTTypePlainText as String]) ? .copy : .forbidden)
    }

    public func dropInteraction(_ interaction: UIDropInteraction, performDrop session: UIDropSession) {
        session.loadObjects(ofClass: NSString.self) { items in
            let strings = items as! [String]
            self.label.text = strings.first
        }
    }
}

public final class Person: NSObject, Codable, NSItemProviderWriting, NSItemProviderReading {
    public let name: String
    public let age: Int

    public init(name: String, age: Int) {
        self.name = name
        self.age = age
    }

    public static var writableTypeIdentifiersForItemProvider: [String] { ["org.example.person"] }
    public static var readableTypeIdentifiersForItemProvider: [String] { ["org.example.person"] }

    public static func itemProviderVisibilityForRepresentation(withTypeIdentifier typeIdentifier: String)
        -> NSItemProviderRepresentationVisibility
    { .all }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping (Data?, Error?) -> Void
    ) -> Progress? {
        completionHandler(try? JSONEncoder().encode(self), nil)
        return nil
    }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Person {
        try JSONDecoder().decode(Person.self, from: data)
    }
}

public final class PersonDelegate: NSObject, UIDropInteractionDelegate {
    public var shown: String?

    public func dropInteraction(_ interaction: UIDropInteraction, canHandle session: UIDropSession) -> Bool {
        session.canLoadObjects(ofClass: Person.self)
    }

    public func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: UIDropSession)
        -> UIDropProposal
    { UIDropProposal(operation: .copy) }

    public func dropInteraction(_ interaction: UIDropInteraction, performDrop session: UIDropSession) {
        session.loadObjects(ofClass: Person.self) { people in self.shown = (people.first as? Person)?.name }
    }
}

public final class ImageDelegate: NSObject {}

extension ImageDelegate: UIDragInteractionDelegate, UIDropInteractionDelegate {
    public func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: UIDragSession)
        -> [UIDragItem]
    {
        guard let image = (interaction.view as? UIImageView)?.image else { return [] }
        return [UIDragItem(itemProvider: NSItemProvider(object: image))]
    }

    public func dropInteraction(_ interaction: UIDropInteraction, canHandle session: UIDropSession) -> Bool {
        session.hasItemsConforming(toTypeIdentifiers: [UTType.image.identifier])
    }

    public func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: UIDropSession)
        -> UIDropProposal
    { UIDropProposal(operation: session.localDragSession == nil ? .copy : .move) }

    public func dropInteraction(_ interaction: UIDropInteraction, performDrop session: UIDropSession) {
        session.loadObjects(ofClass: UIImage.self) { images in
            (interaction.view as? UIImageView)?.image = images.first as? UIImage
        }
    }
}

public final class PlacesDelegate: NSObject, UITableViewDataSource, UITableViewDragDelegate, UITableViewDropDelegate {
    public var places = ["Prague", "Brno", "Ostrava"]
    public let tableView = UITableView(frame: CGRect(x: 320, y: 0, width: 200, height: 300), style: .plain)

    public func install(in view: UIView) {
        tableView.register(UITableViewCell.self, forCellReuseIdentifier: "Cell")
        tableView.dataSource = self
        tableView.dragDelegate = self
        tableView.dropDelegate = self
        tableView.dragInteractionEnabled = true
        view.addSubview(tableView)
    }

    public func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { places.count }

    public func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "Cell", for: indexPath)
        cell.textLabel!.text = places[indexPath.row]
        return cell
    }

    public func tableView(
        _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {
        places.insert(places.remove(at: sourceIndexPath.row), at: destinationIndexPath.row)
    }

    public func tableView(_ tableView: UITableView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath)
        -> [UIDragItem]
    {
        let data = places[indexPath.row].data(using: .utf8)
        let itemProvider = NSItemProvider()
        itemProvider.registerDataRepresentation(forTypeIdentifier: kUTTypePlainText as String, visibility: .all) {
            completion in
            completion(data, nil)
            return nil
        }
        return [UIDragItem(itemProvider: itemProvider)]
    }

    public func tableView(_ tableView: UITableView, canHandle session: UIDropSession) -> Bool {
        session.canLoadObjects(ofClass: NSString.self)
    }

    public func tableView(
        _ tableView: UITableView, dropSessionDidUpdate session: UIDropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> UITableViewDropProposal {
        guard tableView.hasActiveDrag else {
            return UITableViewDropProposal(operation: .copy, intent: .insertAtDestinationIndexPath)
        }
        return session.items.count > 1
            ? UITableViewDropProposal(operation: .cancel)
            : UITableViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
    }

    public func tableView(_ tableView: UITableView, performDropWith coordinator: any UITableViewDropCoordinator) {
        let section = tableView.numberOfSections - 1
        let destination =
            coordinator.destinationIndexPath
            ?? IndexPath(row: tableView.numberOfRows(inSection: section), section: section)
        coordinator.session.loadObjects(ofClass: NSString.self) { items in
            var indexPaths = [IndexPath]()
            for (index, item) in (items as! [String]).enumerated() {
                self.places.insert(item, at: destination.row + index)
                indexPaths.append(IndexPath(row: destination.row + index, section: destination.section))
            }
            tableView.insertRows(at: indexPaths, with: .automatic)
        }
    }
}

public final class GalleryDelegate: NSObject, UICollectionViewDataSource, UICollectionViewDelegateFlowLayout,
    UICollectionViewDragDelegate, UICollectionViewDropDelegate
{
    public var urls: [URL] = []

    public func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        urls.count
    }

    public func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        collectionView.dequeueReusableCell(withReuseIdentifier: "Cell", for: indexPath)
    }

    public func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize { CGSize(width: 100, height: 80) }

    public func collectionView(
        _ collectionView: UICollectionView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath
    ) -> [UIDragItem] {
        guard collectionView.cellForItem(at: indexPath) != nil else { return [] }
        session.localContext = collectionView
        let item = UIDragItem(itemProvider: NSItemProvider(object: urls[indexPath.item] as NSURL))
        item.localObject = indexPath
        return [item]
    }

    public func collectionView(
        _ collectionView: UICollectionView, dropSessionDidUpdate session: UIDropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> UICollectionViewDropProposal {
        let isSelf = (session.localDragSession?.localContext as? UICollectionView) == collectionView
        return UICollectionViewDropProposal(operation: isSelf ? .move : .copy, intent: .insertAtDestinationIndexPath)
    }

    public func collectionView(
        _ collectionView: UICollectionView, performDropWith coordinator: UICollectionViewDropCoordinator
    ) {
        let destination = coordinator.destinationIndexPath ?? IndexPath(item: 0, section: 0)
        for item in coordinator.items {
            if let source = item.sourceIndexPath {
                collectionView.performBatchUpdates({
                    urls.insert(urls.remove(at: source.item), at: destination.item)
                    collectionView.deleteItems(at: [source])
                    collectionView.insertItems(at: [destination])
                })
                coordinator.drop(item.dragItem, toItemAt: destination)
                continue
            }
            let context = coordinator.drop(
                item.dragItem,
                to: UICollectionViewDropPlaceholder(insertionIndexPath: destination, reuseIdentifier: "Cell"))
            item.dragItem.itemProvider.loadObject(ofClass: NSURL.self) { object, _ in
                let url = object as? URL
                DispatchQueue.main.async {
                    if let url {
                        context.commitInsertion(dataSourceUpdates: { self.urls.insert(url, at: $0.item) })
                    } else {
                        context.deletePlaceholder()
                    }
                }
            }
        }
    }
}

public final class ReplacingTextDelegate: NSObject, UITextDropDelegate, UITextDragDelegate {
    public func textDraggableView(
        _ textDraggableView: UIView & UITextDraggable, itemsForDrag dragRequest: UITextDragRequest
    ) -> [UIDragItem] {
        guard let text = textDraggableView.text(in: dragRequest.dragRange) else { return [] }
        return [
            UIDragItem(
                itemProvider: NSItemProvider(item: text.uppercased() as NSString, typeIdentifier: kUTTypeUTF8PlainText))
        ]
    }

    public func textDroppableView(
        _ textDroppableView: UIView & UITextDroppable, proposalForDrop drop: UITextDropRequest
    ) -> UITextDropProposal {
        let proposal = UITextDropProposal(operation: .copy)
        proposal.dropAction = .replaceAll
        return proposal
    }
}
