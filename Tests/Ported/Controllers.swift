// View controllers, as they are written for iOS. They are compiled in Swift 5 mode and in Swift 6 mode.
import ToteUIKit

@MainActor struct Itinerary {
    private(set) var towns = ["Bergen", "Oslo", "Tromsø"]

    mutating func moveTown(at source: Int, to destination: Int) {
        towns.insert(towns.remove(at: source), at: destination)
    }

    mutating func add(_ town: String, at index: Int) { towns.insert(town, at: index) }

    func canHandle(_ session: UIDropSession) -> Bool { session.canLoadObjects(ofClass: NSString.self) }

    func dragItems(for indexPath: IndexPath) -> [UIDragItem] {
        let data = towns[indexPath.row].data(using: .utf8)
        let itemProvider = NSItemProvider()
        itemProvider.registerDataRepresentation(forTypeIdentifier: kUTTypePlainText as String, visibility: .all) {
            completion in
            completion(data, nil)
            return nil
        }
        return [UIDragItem(itemProvider: itemProvider)]
    }
}

public class TownsController: UITableViewController {
    var model = Itinerary()

    public override func viewDidLoad() {
        super.viewDidLoad()
        title = "Towns"
        tableView.register(UITableViewCell.self, forCellReuseIdentifier: "Town")
        tableView.dragInteractionEnabled = true
        tableView.dragDelegate = self
        tableView.dropDelegate = self
        navigationItem.rightBarButtonItem = editButtonItem
        navigationItem.leftBarButtonItem = UIBarButtonItem(
            systemItem: .add, primaryAction: UIAction { [weak self] _ in self?.addTown() })
    }

    func addTown() {
        model.add("Bodø", at: 0)
        tableView.insertRows(at: [IndexPath(row: 0, section: 0)], with: .automatic)
    }

    public override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        return model.towns.count
    }

    public override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "Town", for: indexPath)
        cell.textLabel?.text = model.towns[indexPath.row]
        cell.textLabel?.font = UIFont.preferredFont(forTextStyle: .headline)
        return cell
    }

    public override func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool { true }

    public override func tableView(
        _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {
        model.moveTown(at: sourceIndexPath.row, to: destinationIndexPath.row)
    }
}

extension TownsController: UITableViewDragDelegate, UITableViewDropDelegate {
    public func tableView(_ tableView: UITableView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath)
        -> [UIDragItem]
    {
        return model.dragItems(for: indexPath)
    }

    public func tableView(_ tableView: UITableView, canHandle session: UIDropSession) -> Bool {
        return model.canHandle(session)
    }

    public func tableView(
        _ tableView: UITableView, dropSessionDidUpdate session: UIDropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> UITableViewDropProposal {
        let operation: UIDropOperation = tableView.hasActiveDrag ? .move : .copy
        return UITableViewDropProposal(operation: operation, intent: .insertAtDestinationIndexPath)
    }

    public func tableView(_ tableView: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
        let destination = coordinator.destinationIndexPath ?? IndexPath(row: model.towns.count, section: 0)
        coordinator.session.loadObjects(ofClass: NSString.self) { items in
            var indexPaths = [IndexPath]()
            for (offset, town) in (items as! [String]).enumerated() {
                let indexPath = IndexPath(row: destination.row + offset, section: destination.section)
                self.model.add(town, at: indexPath.row)
                indexPaths.append(indexPath)
            }
            tableView.insertRows(at: indexPaths, with: .automatic)
        }
    }
}

public class PhotoController: UIViewController, UIDragInteractionDelegate, UIDropInteractionDelegate {
    public let imageView = UIImageView()
    private let manager = UndoManager()
    private let caption: String

    public init(caption: String) {
        self.caption = caption
        super.init(nibName: nil, bundle: nil)
    }

    public required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

    public override var undoManager: UndoManager? { manager }

    public override var canBecomeFirstResponder: Bool { true }

    public override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.title = caption
        view.backgroundColor = .systemBackground
        view.layer.borderColor = UIColor.systemRed.cgColor
        imageView.frame = view.bounds.insetBy(dx: 40, dy: 40)
        imageView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        imageView.contentMode = .scaleAspectFill
        imageView.clipsToBounds = true
        imageView.layer.cornerRadius = 12
        imageView.layer.borderColor = UIColor.green.cgColor
        imageView.isUserInteractionEnabled = true
        imageView.addInteraction(UIDragInteraction(delegate: self))
        view.addSubview(imageView)
        view.addInteraction(UIDropInteraction(delegate: self))
    }

    public override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        becomeFirstResponder()
    }

    public func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: UIDragSession)
        -> [UIDragItem]
    {
        guard let image = imageView.image else { return [] }
        let item = UIDragItem(itemProvider: NSItemProvider(object: image))
        item.localObject = image
        return [item]
    }

    public func dragInteraction(
        _ interaction: UIDragInteraction, previewForLifting item: UIDragItem, session: UIDragSession
    ) -> UITargetedDragPreview? {
        let parameters = UIDragPreviewParameters()
        parameters.shadowPath = UIBezierPath(ovalIn: imageView.bounds)
        return UITargetedDragPreview(view: imageView, parameters: parameters)
    }

    public func dropInteraction(_ interaction: UIDropInteraction, canHandle session: UIDropSession) -> Bool {
        return session.hasItemsConforming(toTypeIdentifiers: [UTType.image.identifier]) && session.items.count == 1
    }

    public func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: UIDropSession)
        -> UIDropProposal
    {
        let isOverPhoto = imageView.frame.contains(session.location(in: view))
        imageView.layer.borderWidth = isOverPhoto ? 2 : 0
        view.layer.borderWidth = isOverPhoto ? 0 : 5
        return UIDropProposal(operation: isOverPhoto ? .copy : .cancel)
    }

    public func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnd session: UIDropSession) {
        imageView.layer.borderWidth = 0
        view.layer.borderWidth = 0
    }

    public func dropInteraction(_ interaction: UIDropInteraction, performDrop session: UIDropSession) {
        session.loadObjects(ofClass: UIImage.self) { items in
            self.show((items as! [UIImage]).first)
        }
    }

    func show(_ image: UIImage?) {
        let old = imageView.image
        undoManager?.registerUndo(withTarget: self) { $0.show(old) }
        undoManager?.setActionName("Replace Photo")
        imageView.image = image
    }
}

class SwatchCell: UICollectionViewCell {
    required init(frame: CGRect) {
        super.init(frame: frame)
        contentView.layer.cornerRadius = 8
        contentView.layer.masksToBounds = true
        layer.shadowColor = UIColor.black.cgColor
        layer.shadowOpacity = 0.3
        layer.shadowOffset = CGSize(width: 0, height: 2)
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

    override func layoutSubviews() {
        super.layoutSubviews()
        layer.shadowPath = UIBezierPath(roundedRect: bounds, cornerRadius: 8).cgPath
    }
}

public class SwatchesController: UICollectionViewController, UICollectionViewDelegateFlowLayout {
    public var hues: [CGFloat] = [0, 1 / 3, 2 / 3]

    public init() { super.init(collectionViewLayout: UICollectionViewFlowLayout()) }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public override func viewDidLoad() {
        super.viewDidLoad()
        collectionView.register(SwatchCell.self, forCellWithReuseIdentifier: "Swatch")
        pasteConfiguration = UIPasteConfiguration(forAccepting: UIColor.self)
    }

    public override func paste(itemProviders: [NSItemProvider]) {
        hues += itemProviders.map { _ in 0.5 }
        collectionView.reloadData()
    }

    public override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
    {
        hues.count
    }

    public override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "Swatch", for: indexPath)
        cell.contentView.backgroundColor = UIColor(hue: hues[indexPath.item], saturation: 1, brightness: 1, alpha: 1)
        return cell
    }

    public override func collectionView(
        _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {
        hues.insert(hues.remove(at: sourceIndexPath.item), at: destinationIndexPath.item)
    }

    public func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize {
        CGSize(width: 90, height: 70)
    }
}

public class PinBoard: UIView {
    public override var accessibilityDragSourceDescriptors: [UIAccessibilityLocationDescriptor]? {
        get { subviews.map { UIAccessibilityLocationDescriptor(name: "Pin \($0.tag)", point: $0.center, in: self) } }
        set {}
    }
}

public final class Shouter: NSObject, UITextPasteDelegate {
    public override init() {}

    public func textPasteConfigurationSupporting(
        _ textPasteConfigurationSupporting: UITextPasteConfigurationSupporting, transform item: UITextPasteItem
    ) {
        guard item.itemProvider.canLoadObject(ofClass: NSString.self) else { return item.setDefaultResult() }
        _ = item.itemProvider.loadObject(ofClass: NSString.self) { object, _ in
            guard let text = object as? String else { return item.setNoResult() }
            item.setResult(string: text.uppercased())
        }
    }

    public func textPasteConfigurationSupporting(
        _ textPasteConfigurationSupporting: UITextPasteConfigurationSupporting,
        combineItemAttributedStrings itemStrings: [NSAttributedString], for textRange: UITextRange
    ) -> NSAttributedString {
        NSAttributedString(string: itemStrings.map(\.string).joined(separator: ", "))
    }
}
