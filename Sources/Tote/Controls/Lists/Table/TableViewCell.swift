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

    private static let margin: CGFloat = 14
    private static let lineHeight: CGFloat = 20
    /// How much of the width the text has, when the detail is beside it.
    private static let textShare: CGFloat = 0.6

    private let style: CellStyle
    private var text: Label?
    private var detail: Label?

    /// Makes an empty row.
    public required init(style: CellStyle, reuseIdentifier: String?) {
        self.style = style
        super.init(frame: .zero)
        self.reuseIdentifier = reuseIdentifier
    }

    /// The row's text. It is made on first use, and is never nil.
    public var textLabel: Label? {
        if text == nil { text = addLabel(style: .body) }
        return text
    }

    /// Dimmer text beside or below that. It is made on first use, and is never nil.
    public var detailTextLabel: Label? {
        if detail == nil { detail = addLabel(style: .secondary) }
        detail?.textAlignment = style == .subtitle ? .natural : .trailing
        layoutSubviews()
        return detail
    }

    open override func layoutSubviews() {
        let area = labelArea
        guard let detail else {
            text?.frame = area
            return
        }
        switch style {
        case .subtitle:
            detail.frame = CGRect(x: area.minX, y: area.midY, width: area.width, height: Self.lineHeight)
            text?.frame = detail.frame.offsetBy(dx: 0, dy: -Self.lineHeight)
        case .default:
            let isRightToLeft = superview?.backing?.isRightToLeft == true
            let split = area.divided(
                atDistance: area.width * Self.textShare, from: isRightToLeft ? .maxXEdge : .minXEdge)
            text?.frame = split.slice
            detail.frame = split.remainder
        }
    }

    private var labelArea: CGRect {
        let size = frame.size
        return CGRect(x: Self.margin, y: 0, width: max(size.width - 2 * Self.margin, 0), height: size.height)
    }

    private func addLabel(style: Label.Style) -> Label {
        let label = Label(frame: labelArea)
        label.style = style
        contentView.addSubview(label)
        return label
    }
}
