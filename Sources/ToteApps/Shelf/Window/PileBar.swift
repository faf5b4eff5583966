import ToteAppPlatform
import ToteGTK

/// The bar at the bottom of the shelf, by which all the rows that show are dragged.
@MainActor final class PileBar {
    let widget: Widget
    private let count = Text().styled("heading")
    private let everything: Widget
    private let filesTitle = Text().padded(16, 0)
    /// A pile of nothing but texts is typed into an editor, so it has a second handle for those who want its files.
    private let asFiles: Widget
    private let sources: [ShelfRows]

    init(for sources: [ShelfRows]) {
        self.sources = sources
        let handle = Box.row(spacing: 8, Icon("list-drag-handle-symbolic"), count).aligned(.center).padded(6, 10)
        everything = Box.column(handle).styled("card").explained(tr("Drag everything")).expanding(down: false)
        asFiles = Box.row(filesTitle).styled("card").explained(tr("Drag as files"))
        widget = Box.row(spacing: 8, everything, asFiles).padded(10, 10)
    }

    /// Call it once the bar is in its window.
    func connect() {
        for rows in sources {
            everything.view.addInteraction(rows.dragOfEverything)
            asFiles.view.addInteraction(rows.dragOfFiles)
        }
    }

    func follow(_ shown: ShelfRows) {
        let items = shown.items
        widget.isVisible = !items.isEmpty
        count.text = items.count == 1 ? tr("Drag the item") : tr("Drag all {1}", count: items.count)
        // Translators: A short label beside “Drag all 3”. It drags texts out as files.
        filesTitle.text = items.count == 1 ? tr("As a file") : tr("As files")
        asFiles.isVisible = items.allSatisfy(\.isText)
        for rows in sources {
            rows.dragOfEverything.isEnabled = rows === shown
            rows.dragOfFiles.isEnabled = rows === shown
        }
    }

    func copyEverything() { everything.view.copyItems() }
}
