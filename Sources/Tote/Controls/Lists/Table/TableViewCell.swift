import Foundation

/// The view that shows one row of a table.
///
/// The table reuses its cells, so one cell shows many rows in turn. This class belongs to the main actor.
open class TableViewCell: ListCell, RowCell {
    /// The arrangement of a row's two labels.
    ///
    /// Values of this type may be used from any thread.
    public enum CellStyle: Sendable {
        /// The detail text, if there is one, is at the trailing end of the row.
        case `default`
        /// The detail text is below the main text.
        case subtitle

        /// Another name for the default style.
        public static let value1 = CellStyle.default
    }

    /// The mark at the trailing end of a row.
    ///
    /// Values of this type may be used from any thread.
    public enum AccessoryType: Sendable {
        /// The row has no mark.
        case none
        /// The row has an arrow, which tells the user that it leads somewhere.
        case disclosureIndicator
        /// The row has a check mark.
        case checkmark
    }

    private let style: CellStyle
    private var text: Label?
    private var detail: Label?

    /// Creates an empty cell.
    ///
    /// - Parameters:
    ///   - style: The arrangement of the two labels.
    ///   - reuseIdentifier: The identifier under which the table can reuse the cell, or nil if it is not to be reused.
    public required init(style: CellStyle, reuseIdentifier: String?) {
        self.style = style
        super.init(frame: .zero)
        self.reuseIdentifier = reuseIdentifier
    }

    /// Creates an empty cell that has the default style and no reuse identifier.
    ///
    /// - Parameter frame: The initial frame. The table replaces it when it places the cell.
    public required convenience init(frame: CGRect = .zero) {
        self.init(style: .default, reuseIdentifier: nil)
        self.frame = frame
    }

    /// The label for the row's main text. It is created when you first use it, and is never nil.
    public var textLabel: Label? {
        if text == nil { text = addLabel(style: .body) }
        return text
    }

    /// The label for a dimmer text beside or below the main text.
    ///
    /// It is created when you first use it, and is never nil.
    public var detailTextLabel: Label? {
        if detail == nil { detail = addLabel(style: .secondary) }
        detail?.textAlignment = style == .subtitle ? .natural : .trailing
        layoutSubviews()
        return detail
    }

    /// Shows the cell as selected or not selected.
    ///
    /// The table calls this when the selection changes for the cell. An override must call `super`.
    ///
    /// - Parameters:
    ///   - selected: Whether the cell's row is selected.
    ///   - animated: Whether an override should animate its own changes. The table always passes false.
    open func setSelected(_ selected: Bool, animated: Bool) { isSelected = selected }

    /// Shows or removes the highlight that marks the row which a drag would drop into.
    ///
    /// The table calls this when a drag starts or stops aiming into the row. An override must call `super`.
    ///
    /// - Parameters:
    ///   - highlighted: Whether a drop would go into the row.
    ///   - animated: Whether an override should animate its own changes. The table always passes false.
    open func setHighlighted(_ highlighted: Bool, animated: Bool) { isHighlighted = highlighted }

    override func showSelected(_ selected: Bool) { setSelected(selected, animated: false) }

    override func showHighlighted(_ highlighted: Bool) { setHighlighted(highlighted, animated: false) }

    open override func layoutSubviews() { texts.place(in: labelArea, isMirrored: isMirrored) }

    /// Returns the size that the labels and the content need at a given width. A row of one line is 44 points tall.
    ///
    /// - Parameter size: The available room, in points. The result has the same width.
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
    /// The mark at the trailing end of the row. It is hidden while the row is in editing mode.
    public var accessoryType: TableViewCell.AccessoryType {
        get { row?.accessoryType ?? .none }
        set { changeRow { $0.accessoryType = newValue } }
    }

    /// Whether the row shows a reorder handle in editing mode, provided that it can be moved. The default is true.
    public var showsReorderControl: Bool {
        get { row?.showsReorderControl ?? true }
        set { changeRow { $0.showsReorderControl = newValue } }
    }
}
