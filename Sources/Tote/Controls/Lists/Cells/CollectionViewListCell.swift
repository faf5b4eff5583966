import Foundation

/// A row of a collection, or the header or footer of a section of rows.
open class CollectionViewListCell: CollectionViewCell, RowCell {
    /// The marks and controls at its sides. The `contentView` shrinks to make room for them.
    public var accessories: [CellAccessory] = [] { didSet { updateChrome() } }

    /// The size that the content needs within a width. A row with no content is 44 points tall.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let needed = super.sizeThatFits(size).height
        return CGSize(width: size.width, height: needed > 0 ? needed : TableView.standardRowHeight)
    }

    override var allAccessories: [CellAccessory] { accessories }

    override var emptyContent: ListContentConfiguration {
        switch supplementKind {
        case CollectionView.elementKindSectionHeader: .header()
        case CollectionView.elementKindSectionFooter: .footer()
        default: .cell()
        }
    }
}
