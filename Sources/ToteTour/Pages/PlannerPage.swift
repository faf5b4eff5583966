import ToteControls
import ToteGTK

/// An outline of projects, each with a board of columns that hold cards.
final class PlannerPage: Page {
    private let stage = View()

    override init() {
        super.init()
        let inbox = Column(tr("Inbox"), ["Answer the translators"])
        let release = Project.release(inbox: inbox)
        let work = Project("Work", children: [release, Project("Website")])
        let home = Project("Home", children: [Project("Garden"), Project("Kitchen")])

        let outline = ReorderableOutline([work, home, Project("Someday")], children: \.children) { cell, project in
            var content = ListContentConfiguration.sidebarCell()
            content.text = project.name
            content.textProperties.numberOfLines = 1
            cell.contentConfiguration = content
        }
        outline.accessibilityLabel = tr("Projects")
        outline.frame.size.width = 150
        outline.estimatedRowHeight = 36
        outline.isSpringLoaded = true
        outline.editor.onSelect = { [unowned self] project in show(project) }
        outline.editor.expand(work.id)
        outline.editor.select(release.id)
        show(release)

        insets = EdgeInsets(top: 0, left: 12, bottom: 0, right: 0)
        add(StackView(.horizontal, [outline, stage], spacing: 14, stretching: [stage]), stretches: true)
        simulateSync(into: inbox)
    }

    private func show(_ project: Project) {
        for board in stage.subviews { board.removeFromSuperview() }
        project.board.fillsSuperview = true
        stage.addSubview(project.board)
    }

    /// Stands in for a server. A sync is no step of undo, and disturbs neither the user's steps nor a drag.
    private func simulateSync(into inbox: Column) {
        Task { [weak inbox] in
            var latest: Card?
            for build in 1... {
                try await Task.sleep(for: .seconds(4))
                guard let editor = inbox?.cards.editor else { return }
                let news = Card(title: "Try build \(build)")
                let kept = editor.items.filter { $0 != latest }
                editor.sync(to: kept + [news])
                latest = news
            }
        }
    }
}

/// `Reorderable` is all that an element needs to move between lists.
private struct Card: Reorderable, Equatable {
    let id = UUID()
    var title: String
    var isDone = false
    var notes: [String] = []
}

@MainActor private struct Project: Reorderable {
    let id = UUID()
    let name: String
    let board: ReorderableStrip<Column>
    var children: [Project]

    init(_ name: String, columns: [Column]? = nil, children: [Project] = []) {
        self.name = name
        self.children = children
        let columns =
            columns ?? [
                Column(tr("To Do"), ["Plan “\(name)”"]), Column(tr("Doing")), Column(tr("Done", context: "task")),
            ]
        board = ReorderableStrip(columns, itemWidth: 200) { column in column }
        board.accessibilityLabel = tr("Columns")
        board.allowsSelection = false
        board.layout.sectionInset = EdgeInsets(top: 0, left: 0, bottom: 16, right: 12)
    }

    static func release(inbox: Column) -> Project {
        let toDo = Column(
            tr("To Do"), ["Sketch the icon", "Write a guide that takes a newcomer to a first drag", "Translate"])
        let doing = Column(tr("Doing"), ["Polish the springs", "Test on Wayland"])
        let done = Column(tr("Done", context: "task"), ["Name the project"])
        return Project("Release", columns: [toDo, doing, inbox, Column(tr("Review")), done])
    }
}

private final class Column: StackView, Reorderable {
    lazy var cards = ReorderableList([Card](), cell: CardCell.self) { [unowned self] cell, card in
        cell.show(card)
        cell.checkBox.onChange = { [unowned self] isOn in setDone(isOn, for: card) }
    }

    init(_ name: String, _ titles: [String] = []) {
        let heading = Label()
        heading.text = name
        heading.style = .heading
        let header = StackView(.horizontal, [heading], insets: EdgeInsets(top: 12, left: 14, bottom: 8, right: 14))
        super.init(.vertical, [header])
        backgroundColor = Palette.wash
        cornerRadius = 12
        addArrangedSubview(cards)
        stretchingSubviews = [cards]
        cards.accessibilityLabel = name
        cards.estimatedRowHeight = 48

        let editor = cards.editor
        editor.items = titles.map { Card(title: $0) }
        editor.movesFromOtherLists = true
        editor.dropBetweenElements(for: String.self) { text in Card(title: text) }
        editor.dropOnElement(for: URL.self) { [unowned self] card, files in
            add(files.map { $0.isFileURL ? "📎 \($0.lastPathComponent)" : $0.absoluteString }, to: card)
        }
        editor.dropOnElement(for: String.self) { [unowned self] card, texts in add(texts, to: card) }
    }

    // Each `update` is a step of undo, which finds the card even if it has gone to another column.
    private func setDone(_ isDone: Bool, for card: Card) { cards.editor.update(card.id, \.isDone) { $0 = isDone } }

    private func add(_ notes: [String], to card: Card) { cards.editor.update(card.id, \.notes) { $0 += notes } }
}

/// It is as tall as its labels need.
private final class CardCell: TableViewCell {
    let checkBox = CheckBox()
    private let title = Label()
    private let notes = Label()

    required init(style: CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        checkBox.accessibilityLabel = tr("Done", context: "task")
        title.numberOfLines = 6
        notes.numberOfLines = 6
        notes.style = .secondary
        let texts = StackView(.vertical, [title, notes], spacing: 4)
        texts.insets = EdgeInsets(top: 5, left: 0, bottom: 5, right: 0)
        cardContent = StackView(.horizontal, [checkBox, texts], spacing: 6, alignment: .top, stretching: [texts])
    }

    func show(_ card: Card) {
        checkBox.isOn = card.isDone
        title.text = card.title
        title.style = card.isDone ? .secondary : .body
        notes.text = card.notes.joined(separator: "\n")
        notes.isHidden = card.notes.isEmpty
    }
}
