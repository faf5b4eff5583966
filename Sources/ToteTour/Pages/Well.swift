import ToteControls

/// A place that lists the text dropped on it.
final class Well: StackView {
    private let name: String
    private let label = Label()

    init(_ name: String) {
        self.name = name
        super.init(
            .vertical, [label], insets: EdgeInsets(top: 24, left: 12, bottom: 24, right: 12), stretching: [label])
        label.text = name
        label.textAlignment = .center
        label.numberOfLines = 6
        accessibilityLabel = name
        layer.cornerRadius = 12
        layer.borderWidth = 2
        setTargeted(false)

        dropDestination(for: String.self) { [unowned self] texts, _ in
            append(texts)
            return true
        } isTargeted: { [unowned self] isTargeted in
            setTargeted(isTargeted)
        }
    }

    private func append(_ texts: [String]) {
        let shown = label.text ?? ""
        let isFirstDrop = shown == name
        let separator = isFirstDrop ? ": " : ", "
        label.setTextUndoably(shown + separator + texts.joined(separator: ", "))
    }

    private func setTargeted(_ isTargeted: Bool) {
        layer.borderColor = isTargeted ? Palette.blue : Palette.wash
        backgroundColor = isTargeted ? Palette.blue.withAlphaComponent(0.12) : nil
    }
}
