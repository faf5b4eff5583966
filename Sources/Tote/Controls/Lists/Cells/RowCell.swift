import Foundation

/// What ``TableViewCell`` and ``CollectionViewListCell`` share. A subclass may have members of its own by these names.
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
    /// How many steps the content is indented. In an outline it is the item's depth, whatever is set.
    public var indentationLevel: Int {
        get { outlineRow?.depth ?? row?.indentationLevel ?? 0 }
        set { changeRow { $0.indentationLevel = newValue } }
    }

    /// The width of one step outside an outline. By default, 10 points.
    public var indentationWidth: CGFloat {
        get { row?.indentationWidth ?? RowSettings.standardIndentationWidth }
        set { changeRow { $0.indentationWidth = newValue } }
    }

    /// The standard content, which fills the `contentView`.
    public var contentConfiguration: ListContentConfiguration? {
        get { row?.content?.configuration }
        set { show(newValue) }
    }

    /// Empty content that suits the cell: its style in a table, or its use as a header or a footer.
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
