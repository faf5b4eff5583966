import ToteAppPlatform
import ToteGTK

/// Three reorderable lists that move cards between them.
final class BoardPage: View {
    init() {
        super.init()
        let toDo = makeColumn("To Do", cards: ["Sketch the icon", "Write the guide", "Record a demo", "Translate"])
        let doing = makeColumn("Doing", cards: ["Polish the springs", "Test on Wayland"])
        let done = makeColumn("Done", cards: ["Name the project"])
        let board = Box.row(spacing: 16, toDo, doing, done).even()
        fill(with: board.asPage())
    }

    private func makeColumn(_ title: String, cards: [String]) -> Widget {
        let list = ReorderableList(cards) { cell, card in
            cell.textLabel?.text = card
        }
        list.rowHeight = 52
        list.accessibilityLabel = title
        // Without this, a card from another list would be copied.
        list.editor.movesFromOtherLists = true

        let heading = Text(title).styled("heading").leading()
        return Box.column(spacing: 8, heading, Widget(list).asCard())
    }
}
