import Tote

/// A `Codable` type needs only a content type to travel between apps.
struct Person: CodableItem, Transferable, Equatable {
    static let contentType = ContentType(exportedAs: "org.tote.tour.person")

    var name: String
    var age: Int
}

/// A custom type, by drag and by clipboard.
final class PersonPage: FixedPage, DragInteractionDelegate, DropInteractionDelegate {
    private let label = Label(
        chip: tr("Drop a person here"), color: .systemGreen, frame: CGRect(x: 10, y: 170, width: 340, height: 56))
    private let log = Label(
        caption: tr("Ctrl+C and Ctrl+V work too"), frame: CGRect(x: 10, y: 236, width: 340, height: 24))
    private var peopleByCard: [View: Person] = [:]

    init() {
        super.init(width: 360, height: 270)
        // The ages are those at which their best-known programs appeared.
        addCard(for: Person(name: "Ada Lovelace", age: 27), color: Palette.blue, x: 10)
        addCard(for: Person(name: "Grace Hopper", age: 45), color: Palette.purple, x: 186)

        label.addInteraction(DropInteraction(delegate: self))
        label.pasteConfiguration = PasteConfiguration(forAccepting: Person.self)
        label.onPaste = { [weak self] providers in
            Task { await self?.showFirstPerson(in: providers) }
        }
        stage.addSubview(label)
        stage.addSubview(log)
    }

    // MARK: Dragging

    private func addCard(for person: Person, color: Color, x: CGFloat) {
        let frame = CGRect(x: x, y: 10, width: 164, height: 100)
        let card = Label(chip: "\(person.name), \(person.age)", color: color, frame: frame)
        card.addInteraction(DragInteraction(delegate: self))
        peopleByCard[card] = person
        stage.addSubview(card)
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        guard let card = interaction.view, let person = peopleByCard[card] else { return [] }
        let item = DragItem(itemProvider: ItemProvider(object: person))
        item.localObject = person
        return [item]
    }

    // MARK: Dropping and pasting

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        session.canLoadObjects(ofClass: Person.self)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: .copy)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        // The local object is there only if the drag began in this process. Loading works from anywhere.
        let localPerson = session.items.last?.localObject as? Person
        log.text = "localObject: \(localPerson?.name ?? "nil")"
        session.loadObjects(ofClass: Person.self) { [weak self] people in
            if let person = people.first { self?.show(person) }
        }
    }

    private func showFirstPerson(in providers: [ItemProvider]) async {
        guard let person = try? await providers.first?.loadObject(ofClass: Person.self) else { return }
        show(person)
    }

    private func show(_ person: Person) { label.setTextUndoably(person.name) }
}
