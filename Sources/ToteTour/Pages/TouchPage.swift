import ToteControls

/// Sources and destinations in a line each. Several fingers need no more code than one.
final class TouchPage: Page {
    override init() {
        super.init()
        let fruit = [
            makeFruit("Plum", color: Palette.purple),
            makeFruit("Lime", color: Palette.green),
            makeFruit("Lemon", color: Palette.yellow),
            makeFruit("Orange", color: Palette.orange),
            makeFruit("Cherry", color: Palette.red),
        ]
        let baskets = [Well(tr("Left basket")), Well(tr("Right basket"))]
        spacing = 24
        add(StackView(.horizontal, fruit, spacing: 12, distribution: .fillEqually))
        add(StackView(.horizontal, baskets, spacing: 16, distribution: .fillEqually), stretches: true)
    }

    private func makeFruit(_ name: String, color: Color) -> View {
        let label = Label(chip: name, color: color, frame: CGRect(x: 0, y: 0, width: 56, height: 96))
        label.draggable(name)
        return label
    }
}
