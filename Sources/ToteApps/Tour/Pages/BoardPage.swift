import ToteAppPlatform
import ToteGTK

/// Three reorderable lists that move cards between them.
final class BoardPage: View {
    init() {
        super.init()
        let board = [
            ("To Do", ["Sketch the icon", "Write the guide", "Record a demo", "Translate"]),
            ("Doing", ["Polish the springs", "Test on Wayland"]), ("Done", ["Name the project"]),
        ]
        let columns = board.map { title, cards in
            let list = ReorderableList(cards) { cell, card in cell.textLabel?.text = card }
            (list.rowHeight, list.accessibilityLabel, list.editor.movesFromOtherLists) = (52, title, true)
            return Box.column(spacing: 8, Text(title).styled("heading").leading(), Widget(list).asCard())
        }
        fill(with: Box(down: false, spacing: 16, columns).even().asPage())
    }
}
