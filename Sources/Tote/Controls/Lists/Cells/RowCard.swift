import Foundation

extension RowCell {
    /// A view that the row shows as a card, or nil for an ordinary row.
    ///
    /// ```swift
    /// @MainActor func configure(_ cell: TableViewCell, title: Label) {
    ///     cell.cardContent = title
    /// }
    /// ```
    ///
    /// A card is a raised, rounded face with padding of its own. It has room around it and no line below it. Only the
    /// face shows the selection, and only the face is lifted by a drag. A self-sizing row is as tall as the view needs.
    public var cardContent: View? {
        get { row?.card?.content }
        set {
            guard newValue !== cardContent else { return }
            row?.card?.removeFromSuperview()
            let card = newValue.map(RowCard.init)
            changeRow { $0.card = card }
            if let card { contentView.addSubview(card) }
            invalidateIntrinsicContentSize()
            backing?.viewDidChange(.accessibility)
        }
    }
}

extension ListCell {
    package var isCard: Bool { row?.card != nil }

    /// For a preview of the cell, if the app gives none.
    var defaultPreviewParameters: DragPreviewParameters {
        let parameters = DragPreviewParameters()
        if let face = row?.card?.face {
            let outline = face.convert(face.bounds, to: self)
            parameters.visiblePath = BezierPath(roundedRect: outline, cornerRadius: CardFace.radius)
        }
        return parameters
    }
}

/// Fills a row's content view, and keeps the room around the card's face.
final class RowCard: View {
    static let margin = CGSize(width: 8, height: 4)
    private static let padding = CGSize(width: 8, height: 8)

    let face = CardFace()
    let content: View

    init(content: View) {
        self.content = content
        super.init()
        fillsSuperview = true
        face.addSubview(content)
        addSubview(face)
    }

    override func sizeThatFits(_ size: CGSize) -> CGSize {
        let extraWidth = 2 * (Self.margin.width + Self.padding.width)
        let extraHeight = 2 * (Self.margin.height + Self.padding.height)
        let needed = content.sizeThatFits(CGSize(width: max(size.width - extraWidth, 0), height: size.height))
        return CGSize(width: needed.width + extraWidth, height: needed.height + extraHeight)
    }

    override func layoutSubviews() {
        face.frame = allocatedSize.frame(leaving: Self.margin)
        content.frame = face.frame.size.frame(leaving: Self.padding)
    }
}

/// The gap among cards, which has the shape of the face that will fill it.
final class CardGap: View {
    private let mark = ListGapView()

    init() {
        super.init()
        addSubview(mark)
    }

    override func layoutSubviews() { mark.frame = allocatedSize.frame(leaving: RowCard.margin) }
}

/// The part of a card that the theme draws.
package final class CardFace: View {
    package static let radius: CGFloat = 8
}

extension CGSize {
    fileprivate func frame(leaving edge: CGSize) -> CGRect {
        let innerWidth = max(width - 2 * edge.width, 0)
        let innerHeight = max(height - 2 * edge.height, 0)
        return CGRect(x: edge.width, y: edge.height, width: innerWidth, height: innerHeight)
    }
}
