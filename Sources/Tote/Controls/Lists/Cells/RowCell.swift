import Foundation

/// The members that ``TableViewCell`` and ``CollectionViewListCell`` share.
///
/// They are declared in a protocol extension, so a subclass may have members of its own with the same names. This
/// protocol belongs to the main actor.
@MainActor public protocol RowCell: ListCell {}

/// What an app has set on a row. It is made on first use.
@MainActor final class RowSettings {
    static let standardIndentationWidth: CGFloat = 10

    var indentationLevel = 0
    var indentationWidth = RowSettings.standardIndentationWidth
    var accessoryType = TableViewCell.AccessoryType.none
    var showsReorderControl = true
    var content: ListContentView?
    var card: RowCard?
}

extension RowCell {
    /// The number of steps by which the content is indented.
    ///
    /// In an outline this is always the item's depth, whatever value you set.
    public var indentationLevel: Int {
        get { outlineRow?.depth ?? row?.indentationLevel ?? 0 }
        set { changeRow { $0.indentationLevel = newValue } }
    }

    /// The width of one step of indentation, in points. The default is 10. It has no effect in an outline.
    public var indentationWidth: CGFloat {
        get { row?.indentationWidth ?? RowSettings.standardIndentationWidth }
        set { changeRow { $0.indentationWidth = newValue } }
    }

    /// The standard picture and texts that fill the `contentView`, or nil for none.
    ///
    /// The configuration is a value, so assign it to this property again after you change a copy.
    public var contentConfiguration: ListContentConfiguration? {
        get { row?.content?.configuration }
        set { show(newValue) }
    }

    /// Returns an empty content configuration that suits the cell.
    ///
    /// In a table, the configuration follows the cell's style. In a collection, it depends on whether the cell is used
    /// as a row, a header or a footer.
    public func defaultContentConfiguration() -> ListContentConfiguration { emptyContent }
}

extension ListCell {
    /// Whether a line parts the row from the next.
    package var hasSeparator: Bool {
        guard rowLook?.hasSeparator != false else { return false }
        guard let role = row?.content?.configuration.role else { return true }
        return role == .row
    }

    package var isRounded: Bool { rowLook?.isRounded == true || row?.content?.configuration.role == .sidebarRow }

    func changeRow(_ change: (RowSettings) -> Void) {
        let settings = row ?? RowSettings()
        row = settings
        change(settings)
        updateChrome()
    }

    fileprivate func show(_ configuration: ListContentConfiguration?) {
        if let configuration {
            let view = row?.content ?? addContent()
            view.configuration = configuration
        } else if let view = row?.content {
            row?.content = nil
            view.removeFromSuperview()
            invalidateIntrinsicContentSize()
        }
        backing?.viewDidChange(.accessibility)
    }

    private func addContent() -> ListContentView {
        let view = ListContentView(cell: self)
        changeRow { $0.content = view }
        contentView.addSubview(view)
        return view
    }
}
