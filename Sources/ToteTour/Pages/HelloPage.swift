import Tote

/// The smallest drag and the smallest drop.
final class HelloPage: FixedPage, DragInteractionDelegate, DropInteractionDelegate {
    private let label = Label(
        chip: tr("Drop text here"), color: .systemGreen, frame: CGRect(x: 10, y: 300, width: 300, height: 30))

    init() {
        super.init(width: 320, height: 430)

        let square = View(frame: CGRect(x: 100, y: 100, width: 100, height: 100))
        square.backgroundColor = .systemRed
        square.cornerRadius = 12
        square.accessibilityLabel = tr("Red square")
        let drag = DragInteraction(delegate: self)
        drag.isEnabled = true
        square.addInteraction(drag)
        stage.addSubview(square)

        // A text field needs no code to take text.
        let field = TextField(frame: CGRect(x: 10, y: 248, width: 300, height: 34))
        field.accessibilityLabel = tr("Text field")
        stage.addSubview(field)

        // A label ignores input, drops too, unless it is told otherwise.
        label.isUserInteractionEnabled = true
        label.addInteraction(DropInteraction(delegate: self))
        stage.addSubview(label)
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        let provider = ItemProvider(object: tr("Hello World"))
        return [DragItem(itemProvider: provider)]
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        let hasText = session.canLoadObjects(ofClass: String.self)
        return DropProposal(operation: hasText ? .copy : .forbidden)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        session.loadObjects(ofClass: String.self) { [label] strings in
            if let first = strings.first { label.setTextUndoably(first) }
        }
    }
}
