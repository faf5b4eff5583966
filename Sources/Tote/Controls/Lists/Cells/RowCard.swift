import Foundation

extension RowCell {
    /// A view that the row shows as a card: on a raised, rounded face, with room around it and no line below it.
    ///
    /// ```swift
    /// cardContent = StackView(.horizontal, [checkBox, title], spacing: 8, stretching: [title])
    /// ```
    ///
    /// The face has padding of its own. It alone shows the selection, and it alone is lifted by a drag. A self-sizing
    /// row is as tall as the view needs.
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
    private static let margin = CGSize(width: 8, height: 4)
    private static let padding = CGSize(width: 10, height: 10)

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
        face.frame = Self.frame(in: allocatedSize, leaving: Self.margin)
        content.frame = Self.frame(in: face.frame.size, leaving: Self.padding)
    }

    private static func frame(in size: CGSize, leaving edge: CGSize) -> CGRect {
        let width = max(size.width - 2 * edge.width, 0)
        let height = max(size.height - 2 * edge.height, 0)
        return CGRect(x: edge.width, y: edge.height, width: width, height: height)
    }
}

/// The part of a card that the theme draws.
package final class CardFace: View {
    package static let radius: CGFloat = 8
}
