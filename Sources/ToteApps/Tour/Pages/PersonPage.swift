import Tote

struct Person: CodableItem, Transferable, Equatable {
    static let contentType = ContentType(exportedAs: "org.tote.tour.person")

    var name: String
    var age: Int
}

/// A custom type, by drag and by clipboard.
final class PersonPage: FixedPage, DragInteractionDelegate, DropInteractionDelegate {
    private let label = Label(
        chip: "Drop a person here", color: .systemGreen, frame: CGRect(x: 10, y: 170, width: 340, height: 56))
    private let log = Label(caption: "Ctrl+C and Ctrl+V work too", frame: CGRect(x: 10, y: 236, width: 340, height: 24))
    private var people: [View: Person] = [:]

    init() {
        super.init(width: 360, height: 270)
        // Their ages when their best-known programs appeared.
        for (index, person) in [Person(name: "Ada Lovelace", age: 27), Person(name: "Grace Hopper", age: 45)]
            .enumerated()
        {
            let card = Label(
                chip: "\(person.name), \(person.age)", color: AppStyle.palette[index * 5],
                frame: CGRect(x: 10 + index * 176, y: 10, width: 164, height: 100))
            card.addInteraction(DragInteraction(delegate: self))
            people[card] = person
            stage.addSubview(card)
        }
        label.addInteraction(DropInteraction(delegate: self))
        label.pasteConfiguration = PasteConfiguration(forAccepting: Person.self)
        label.onPaste = { [weak self] providers in
            Task { self?.show(try? await providers.first?.loadObject(ofClass: Person.self)) }
        }
        stage.addSubview(label)
        stage.addSubview(log)
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        guard let card = interaction.view, let person = people[card] else { return [] }
        let item = DragItem(itemProvider: ItemProvider(object: person))
        item.localObject = person
        return [item]
    }

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        session.canLoadObjects(ofClass: Person.self)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: .copy)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        log.text = "localObject: \((session.items.last?.localObject as? Person)?.name ?? "nil")"
        session.loadObjects(ofClass: Person.self) { [weak self] in self?.show($0.first) }
    }

    private func show(_ person: Person?) {
        if let person { label.setTextUndoably(person.name) }
    }
}
