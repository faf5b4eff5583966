import Foundation

/// A cell that looks like a row, for use in a collection as an item or as a section's header or footer.
///
/// This class belongs to the main actor.
open class CollectionViewListCell: CollectionViewCell, RowCell {
    /// The marks and controls at the sides of the cell. The `contentView` shrinks to make room for them.
    public var accessories: [CellAccessory] = [] { didSet { updateChrome() } }

    /// Returns the size that the cell's content needs at a given width. A row with no content is 44 points tall.
    ///
    /// - Parameter size: The available room, in points. The result has the same width.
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
