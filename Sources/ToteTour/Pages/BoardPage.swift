import ToteControls

/// Three reorderable lists that move cards between them.
final class BoardPage: Page {
    override init() {
        super.init()
        let toDo = makeColumn(tr("To Do"), cards: ["Sketch the icon", "Write the guide", "Record a demo", "Translate"])
        let doing = makeColumn(tr("Doing"), cards: ["Polish the springs", "Test on Wayland"])
        let done = makeColumn(tr("Done", context: "task"), cards: ["Name the project"])
        add(StackView(.horizontal, [toDo, doing, done], spacing: 16, distribution: .fillEqually), stretches: true)
    }

    private func makeColumn(_ title: String, cards: [String]) -> View {
        let list = ReorderableList(cards) { cell, card in
            cell.textLabel?.text = card
        }
        list.rowHeight = 52
        list.accessibilityLabel = title
        // Without this, a card from another list would be copied.
        list.editor.movesFromOtherLists = true

        let heading = Label()
        heading.text = title
        heading.style = .heading
        return StackView(.vertical, [heading, list.asCard()], spacing: 8, stretching: [list])
    }
}
