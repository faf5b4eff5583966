import ToteGTK
import ToteGTKSupport
import TotePortedSwift5
import ToteUIKit

/// Windows for what code from iOS expects of undo and of view controllers.
@MainActor enum PortedWindows {
    static func show(_ kind: String) {
        switch kind {
        case "towns": Desktop.run(TownsController(), size: CGSize(width: 400, height: 300))
        case "layers": Desktop.run(LayersController(), size: CGSize(width: 520, height: 400))
        case "store": Desktop.run(StoreController(), size: CGSize(width: 420, height: 520))
        case "masonry": Desktop.run(MasonryController(), size: CGSize(width: 420, height: 520))
        default: return showCounter(kind)
        }
        exit(0)
    }

    private static func showCounter(_ kind: String) {
        let root = Counter()
        switch kind {
        case "no-widget":
            root.count()
            ToteFixture.show(root)
        case "no-window":
            _ = root.widgetPointer
            root.count()
            ToteFixture.show(root)
        case "unmapped":
            let window: WidgetPointer = gtk_window_new()
            gtk_window_set_child(cast(window), cast(root.widgetPointer))
            root.count()
            gtk_window_present(cast(window))
        case "own-manager":
            root.undoManager = UndoManager()
            root.count()
            ToteFixture.show(root)
        default:
            fatalError("Unknown kind")
        }
    }
}

/// A root view that nothing can focus.
private final class Counter: Label {
    func count() { set(1) }

    private func set(_ value: Int) {
        undoManager?.registerUndo(withTarget: self) { $0.set(1 - value) }
        text = "Count \(value)"
    }
}

/// Each way of drawing a border and a shadow, on views that can be dragged, and a field with a paste delegate.
private final class LayersController: UIViewController, UIDragInteractionDelegate {
    private let shouter = Shouter()

    override func viewDidLoad() {
        title = "Layers"
        view.backgroundColor = .white
        let card = addCard("Card", column: 0)
        card.layer.cornerRadius = 16
        card.layer.borderWidth = 6
        card.layer.borderColor = UIColor.red.cgColor
        addCard("Path", column: 1).layer.shadowPath = UIBezierPath(ovalIn: CGRect(x: 0, y: 80, width: 120, height: 30))
        addCard("Letters", column: 2).backgroundColor = nil
        addField()
    }

    private func addCard(_ name: String, column: Int) -> UIView {
        let card = UILabel(frame: CGRect(x: 40 + 160 * column, y: 40, width: 120, height: 90))
        card.text = name
        card.accessibilityLabel = name
        card.font = .boldSystemFont(ofSize: 24)
        card.textAlignment = .center
        card.backgroundColor = .systemYellow
        card.isUserInteractionEnabled = true
        card.addInteraction(UIDragInteraction(delegate: self))
        castShadow(from: card)
        view.addSubview(card)
        return card
    }

    private func addField() {
        let field = UITextField(frame: CGRect(x: 40, y: 200, width: 440, height: 40))
        field.accessibilityLabel = "Field"
        field.autoresizingMask = .flexibleWidth
        field.pasteDelegate = shouter
        field.layer.borderWidth = 2
        field.layer.borderColor = UIColor.systemGreen.cgColor
        castShadow(from: field)
        view.addSubview(field)
    }

    private func castShadow(from view: UIView) {
        view.layer.shadowOpacity = 0.8
        view.layer.shadowOffset = CGSize(width: 0, height: 10)
    }

    func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: UIDragSession) -> [UIDragItem] {
        [UIDragItem(itemProvider: NSItemProvider(object: interaction.view?.accessibilityLabel ?? ""))]
    }

    func dragInteraction(_ interaction: UIDragInteraction, previewForLifting item: UIDragItem, session: UIDragSession)
        -> UITargetedDragPreview?
    {
        guard let card = interaction.view else { return nil }
        let parameters = UIDragPreviewParameters()
        parameters.shadowPath = card.layer.shadowPath
        return UITargetedDragPreview(view: card, parameters: parameters)
    }
}
