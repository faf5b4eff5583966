import ToteAppPlatform
import ToteGTK

/// Sources and destinations in a line each. Several fingers need no more code than one.
final class TouchPage: View {
    init() {
        super.init()
        let fruit = [
            makeFruit("Plum", color: Palette.purple),
            makeFruit("Lime", color: Palette.green),
            makeFruit("Lemon", color: Palette.yellow),
            makeFruit("Orange", color: Palette.orange),
            makeFruit("Cherry", color: Palette.red),
        ]
        let stall = Box.row(spacing: 12, fruit).even()
        let baskets = Box.row(spacing: 16, Well("Left basket").widget, Well("Right basket").widget).even()
        let page = Box.column(spacing: 24, stall, baskets)
        fill(with: page.asPage())
    }

    private func makeFruit(_ name: String, color: Color) -> Widget {
        let label = Label(chip: name, color: color, frame: CGRect(x: 0, y: 0, width: 56, height: 96))
        label.draggable(name)
        return Widget(label)
    }
}

/// A place that lists the text dropped on it.
@MainActor struct Well {
    let widget: Widget

    init(_ name: String) {
        let label = Label()
        label.text = name
        label.textAlignment = .center
        label.numberOfLines = 6
        widget = Box.column(Widget(label).expanding().padded(12, 24)).styled("well").expanding()

        let view = widget.view
        view.accessibilityLabel = name
        view.dropDestination(for: String.self) { texts, _ in
            let shown = label.text ?? ""
            let isFirstDrop = shown == name
            let separator = isFirstDrop ? ": " : ", "
            label.setTextUndoably(shown + separator + texts.joined(separator: ", "))
            return true
        } isTargeted: { [unowned view] isTargeted in
            Widget(view).styled("targeted", if: isTargeted)
        }
    }
}
