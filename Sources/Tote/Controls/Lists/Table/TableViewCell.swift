import Foundation

/// A row of a table.
open class TableViewCell: ListCell, RowCell {
    /// How a row's labels are arranged.
    public enum CellStyle: Sendable {
        /// The text, with any detail at the far end.
        case `default`
        /// The text, with the detail below it.
        case subtitle

        /// The same as ``default``.
        public static let value1 = CellStyle.default
    }

    /// The mark at a row's far end.
    public enum AccessoryType: Sendable {
        /// No mark.
        case none
        /// An arrow which says that the row leads somewhere.
        case disclosureIndicator
        /// A check mark.
        case checkmark
    }

    private let style: CellStyle
    private var text: Label?
    private var detail: Label?

    /// Makes an empty row.
    public required init(style: CellStyle, reuseIdentifier: String?) {
        self.style = style
        super.init(frame: .zero)
        self.reuseIdentifier = reuseIdentifier
    }

    /// Makes an empty row of the default style.
    public required convenience init(frame: CGRect = .zero) {
        self.init(style: .default, reuseIdentifier: nil)
        self.frame = frame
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

    /// Called when the row is selected or deselected. An override must call `super`.
    open func setSelected(_ selected: Bool, animated: Bool) { isSelected = selected }

    /// Called when a drag comes to aim into the row, or leaves. An override must call `super`.
    open func setHighlighted(_ highlighted: Bool, animated: Bool) { isHighlighted = highlighted }

    override func showSelected(_ selected: Bool) { setSelected(selected, animated: false) }

    override func showHighlighted(_ highlighted: Bool) { setHighlighted(highlighted, animated: false) }

    open override func layoutSubviews() { texts.place(in: labelArea, isMirrored: isMirrored) }

    /// The height that the labels and the content need at a width. A row of one line is 44 points tall.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        var height = super.sizeThatFits(size).height
        let hasLabels = text != nil || detail != nil
        if hasLabels || height == 0 {
            let labelWidth = max(contentWidth(within: size.width) - 2 * RowTexts.margin, 0)
            let labelHeight = hasLabels ? texts.height(forWidth: labelWidth) : 0
            height = max(height, labelHeight + 2 * RowTexts.padding, TableView.standardRowHeight)
        }
        return CGSize(width: size.width, height: height)
    }

    package override func subviewDidChangeSize(_ subview: View) -> Bool {
        if texts.needsMeasuring, allocatedSize != .zero { layoutSubviews() }
        return true
    }

    package override var standardLabels: [Label] { super.standardLabels + [text, detail].compactMap(\.self) }

    override var emptyContent: ListContentConfiguration { style == .subtitle ? .subtitleCell() : .valueCell() }

    override var allAccessories: [CellAccessory] {
        let hasHandle = isBeingEdited && showsReorderControl
        if hasHandle { return [.reorder()] }
        switch accessoryType {
        case .none: return []
        case .disclosureIndicator: return [.disclosureIndicator(displayed: .whenNotEditing)]
        case .checkmark: return [.checkmark(displayed: .whenNotEditing)]
        }
    }

    private var texts: RowTexts { RowTexts(text: text, detail: detail, isStacked: style == .subtitle) }

    private var labelArea: CGRect {
        let size = frame.size
        let width = max(contentWidth(within: size.width) - 2 * RowTexts.margin, 0)
        return CGRect(x: RowTexts.margin, y: 0, width: width, height: size.height)
    }

    private func addLabel(style: Label.Style) -> Label {
        let label = Label(frame: labelArea)
        label.style = style
        contentView.addSubview(label)
        return label
    }
}

extension RowCell where Self: TableViewCell {
    /// The mark at the row's far end. It makes way while the row is being edited.
    public var accessoryType: TableViewCell.AccessoryType {
        get { row?.accessoryType ?? .none }
        set { changeRow { $0.accessoryType = newValue } }
    }

    /// Whether the row has a reorder handle while it is being edited, if it can be moved. By default, true.
    public var showsReorderControl: Bool {
        get { row?.showsReorderControl ?? true }
        set { changeRow { $0.showsReorderControl = newValue } }
    }
}
