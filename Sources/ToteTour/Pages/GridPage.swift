import ToteControls

/// A reorderable grid, and sources whose items are slow or never arrive.
final class GridPage: Page, DragInteractionDelegate {
    /// What becomes of an item once it is dropped.
    private enum Delivery {
        case arrives(String, after: Duration)
        case fails(after: Duration)

        func load() async throws -> Data {
            switch self {
            case .arrives(let text, let delay):
                try await Task.sleep(for: delay)
                return Data(text.utf8)
            case .fails(let delay):
                try await Task.sleep(for: delay)
                throw LostItem()
            }
        }
    }

    private struct LostItem: LocalizedError {
        let errorDescription: String? = tr("One item was lost on the way.")
    }

    private final class Tile: CollectionViewCell {
        private let label = Label(chip: "", color: .systemBlue)

        required init(frame: CGRect) {
            super.init(frame: frame)
            label.fillsSuperview = true
            label.cornerRadius = 10
            contentView.addSubview(label)
        }

        func show(_ name: String) {
            label.text = name
            // The colour comes from the name, so that a tile keeps it wherever it goes.
            let lastCharacter = Int(name.unicodeScalars.last?.value ?? 0)
            label.backgroundColor = Palette.hues[lastCharacter % Palette.hues.count]
        }
    }

    private let status = Label()
    private var deliveriesBySource: [View: [Delivery]] = [:]

    override init() {
        super.init()
        let slow = makeSource(
            tr("Three slow items"),
            deliveries: [
                .arrives(tr("Slow {1}", 1), after: .seconds(2.4)),
                .arrives(tr("Slow {1}", 2), after: .seconds(0.8)),
                .arrives(tr("Slow {1}", 3), after: .seconds(1.6)),
            ])
        let unreliable = makeSource(
            tr("One of two fails"),
            deliveries: [
                .fails(after: .seconds(1.6)),
                .arrives(tr("Lucky"), after: .seconds(0.8)),
            ])
        status.textColor = .systemRed
        add(StackView(.horizontal, [slow, unreliable, status], spacing: 12, stretching: [status]))
        add(makeGrid().asCard(), stretches: true)
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        guard let source = interaction.view, let deliveries = deliveriesBySource[source] else { return [] }
        return deliveries.map { delivery in
            let provider = ItemProvider()
            // This runs only after the drop. The grid shows a placeholder until it returns.
            provider.registerDataRepresentation(for: .utf8PlainText) { try await delivery.load() }
            return DragItem(itemProvider: provider)
        }
    }

    private func makeGrid() -> View {
        let layout = CollectionViewFlowLayout()
        layout.itemSize = CGSize(width: 96, height: 84)
        layout.sectionInset = EdgeInsets(top: 12, left: 12, bottom: 12, right: 12)

        let letters = "ABCDEFGHIJKL".map(String.init)
        let grid = ReorderableGrid(letters, layout: layout, cell: Tile.self) { tile, name in
            tile.show(name)
        }
        grid.accessibilityLabel = tr("Grid")
        grid.editor.onError = { [status] error in status.text = error.localizedDescription }
        return grid
    }

    private func makeSource(_ title: String, deliveries: [Delivery]) -> View {
        let source = Label(chip: title, color: Palette.grey, frame: CGRect(x: 0, y: 0, width: 160, height: 40))
        source.numberOfLines = 2
        source.addInteraction(DragInteraction(delegate: self))
        deliveriesBySource[source] = deliveries
        return source
    }
}
