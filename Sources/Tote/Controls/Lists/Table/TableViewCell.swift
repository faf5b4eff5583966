import Foundation

/// A row of a table.
open class TableViewCell: ListCell {
    /// How a row's labels are arranged.
    public enum CellStyle: Sendable {
        /// The text, with any detail at the far end.
        case `default`
        /// The text, with the detail below it.
        case subtitle
    }

    private let style: CellStyle
    private var labels: (text: Label?, detail: Label?)

    /// Makes an empty row.
    public required init(style: CellStyle, reuseIdentifier: String?) {
        self.style = style
        super.init(frame: .zero)
        self.reuseIdentifier = reuseIdentifier
    }

    /// The row's text. It is made on first use, and is never nil.
    public var textLabel: Label? {
        labels.text = labels.text ?? addLabel(style: .body)
        return labels.text
    }

    /// Dimmer text beside or below that. It is made on first use, and is never nil.
    public var detailTextLabel: Label? {
        labels.detail = labels.detail ?? addLabel(style: .secondary)
        labels.detail?.textAlignment = style == .subtitle ? .natural : .trailing
        layoutSubviews()
        return labels.detail
    }

    open override func layoutSubviews() {
        let area = CGRect(x: 14, y: 0, width: max(frame.width - 28, 0), height: frame.height)
        let isStacked = style == .subtitle && labels.detail != nil
        let split = area.divided(
            atDistance: area.width * 0.6, from: superview?.backing?.isRightToLeft == true ? .maxXEdge : .minXEdge)
        labels.text?.frame =
            isStacked
            ? CGRect(x: area.minX, y: area.midY - 20, width: area.width, height: 20)
            : labels.detail == nil ? area : split.slice
        labels.detail?.frame =
            isStacked ? CGRect(x: area.minX, y: area.midY, width: area.width, height: 20) : split.remainder
    }

    private func addLabel(style: Label.Style) -> Label {
        let label = Label(frame: CGRect(x: 14, y: 0, width: max(frame.width - 28, 0), height: frame.height))
        label.style = style
        contentView.addSubview(label)
        return label
    }
}
