import ToteAppPlatform
import ToteGTK

/// A reorderable grid, and sources whose items are slow or never arrive.
final class GridPage: View, DragInteractionDelegate {
    private final class Tile: CollectionViewCell {
        let label = Label(chip: "", color: .systemBlue)

        required init(frame: CGRect) {
            super.init(frame: frame)
            (label.fillsSuperview, label.cornerRadius) = (true, 10)
            contentView.addSubview(label)
        }
    }

    /// For each source, its items' names and how many seconds each takes. One without a name fails.
    private var deliveries: [View: [(name: String?, delay: Double)]] = [:]

    init() {
        super.init()
        let layout = CollectionViewFlowLayout()
        (layout.itemSize, layout.sectionInset) = (
            CGSize(width: 96, height: 84), EdgeInsets(top: 12, left: 12, bottom: 12, right: 12)
        )
        let grid = ReorderableGrid("ABCDEFGHIJKL".map(String.init), layout: layout, cell: Tile.self) { tile, name in
            tile.label.text = name
            tile.label.backgroundColor =
                AppStyle.palette[Int(name.unicodeScalars.last?.value ?? 0) % AppStyle.palette.count]
        }
        let status = Text().styled("error").shortened()
        grid.accessibilityLabel = "Grid"
        grid.editor.onError = { status.text = $0.localizedDescription }
        let sources = [
            source("Three slow items", [("Slow 1", 2.4), ("Slow 2", 0.8), ("Slow 3", 1.6)]),
            source("One of two fails", [(nil, 1.6), ("Lucky", 0.8)]),
        ]
        fill(
            with: Box.column(spacing: 12, Box(down: false, spacing: 12, sources + [status]), Widget(grid).asCard())
                .asPage())
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        (interaction.view.flatMap { deliveries[$0] } ?? []).map { name, delay in
            let provider = ItemProvider()
            provider.registerDataRepresentation(for: .utf8PlainText) {
                try await Task.sleep(for: .seconds(delay))
                guard let name else { throw Failure("One item was lost on the way.") }
                return Data(name.utf8)
            }
            return DragItem(itemProvider: provider)
        }
    }

    private func source(_ title: String, _ items: [(name: String?, delay: Double)]) -> Widget {
        let chip = Label(chip: title, color: Color(rgb: 0x5E5C64), frame: CGRect(x: 0, y: 0, width: 160, height: 40))
        chip.addInteraction(DragInteraction(delegate: self))
        deliveries[chip] = items
        return Widget(chip)
    }
}
