import ToteAppPlatform
import ToteGTK

/// Sources and destinations in a line each. Several fingers need no more code than one.
final class TouchPage: View {
    init() {
        super.init()
        let fruit = zip(["Plum", "Lime", "Lemon", "Orange", "Cherry"], [5, 1, 2, 3, 4]).map { name, color in
            Widget(
                Label(chip: name, color: AppStyle.palette[color], frame: CGRect(x: 0, y: 0, width: 56, height: 96))
                    .draggable(name))
        }
        let baskets = Box.row(spacing: 16, Well("Left basket").widget, Well("Right basket").widget).even()
        fill(with: Box.column(spacing: 24, Box(down: false, spacing: 12, fruit).even(), baskets).asPage())
    }
}

/// A place that lists the text dropped on it.
@MainActor struct Well {
    let widget: Widget

    init(_ name: String) {
        let label = Label()
        (label.text, label.textAlignment, label.numberOfLines) = (name, .center, 6)
        widget = Box.column(Widget(label).expanding().padded(12, 24)).styled("well").expanding()
        widget.view.accessibilityLabel = name
        widget.view.dropDestination(for: String.self) { texts, _ in
            label.setTextUndoably(
                (label.text == name ? "\(name): " : (label.text ?? "") + ", ") + texts.joined(separator: ", "))
            return true
        } isTargeted: { [unowned view = widget.view] in
            Widget(view).styled("targeted", if: $0)
        }
    }
}
