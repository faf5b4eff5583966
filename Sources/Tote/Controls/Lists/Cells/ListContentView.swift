import Foundation

/// Shows a ``ListContentConfiguration``.
package final class ListContentView: View {
    private static let standardImageSide: CGFloat = 24
    private static let imageSpacing: CGFloat = 10
    /// Of all but ordinary rows.
    private static let compactHeight: CGFloat = 36

    var configuration = ListContentConfiguration.cell() { didSet { showConfiguration() } }
    private weak var cell: ListCell?
    private let text = Label()
    private var detail: Label?
    private var picture: ImageView?

    init(cell: ListCell) {
        self.cell = cell
        super.init()
        fillsSuperview = true
        isUserInteractionEnabled = false
        addSubview(text)
    }

    var labels: [Label] { [text, detail].compactMap(\.self) }

    package override func sizeThatFits(_ size: CGSize) -> CGSize {
        let textHeight = texts.height(forWidth: textWidth(within: size.width))
        let needed = max(textHeight, imageSize.height) + 2 * RowTexts.padding
        let least = configuration.role == .row ? TableView.standardRowHeight : Self.compactHeight
        return CGSize(width: size.width, height: max(needed, least))
    }

    package override func layoutSubviews() {
        let isMirrored = cell?.isMirrored == true
        let size = allocatedSize
        let textStart = RowTexts.margin + (isMirrored ? 0 : imageRoom)
        let area = CGRect(x: textStart, y: 0, width: textWidth(within: size.width), height: size.height)
        texts.place(in: area, isMirrored: isMirrored)
        let fromEdge = RowTexts.margin + imageSize.width / 2
        let middle = CGPoint(x: isMirrored ? size.width - fromEdge : fromEdge, y: size.height / 2)
        picture?.frame = CGRect(center: middle, size: imageSize)
    }

    private var texts: RowTexts {
        let shownDetail = detail?.isHidden == false ? detail : nil
        return RowTexts(
            text: text, detail: shownDetail, isStacked: !configuration.prefersSideBySideTextAndSecondaryText)
    }

    private var imageSize: CGSize {
        guard configuration.image != nil else { return .zero }
        let most = configuration.imageProperties.maximumSize
        let width = most.width > 0 ? most.width : Self.standardImageSide
        let height = most.height > 0 ? most.height : Self.standardImageSide
        return CGSize(width: width, height: height)
    }

    private var imageRoom: CGFloat { configuration.image == nil ? 0 : imageSize.width + Self.imageSpacing }

    private func textWidth(within width: CGFloat) -> CGFloat { max(width - 2 * RowTexts.margin - imageRoom, 0) }

    private func showConfiguration() {
        fill(text, with: configuration.text, as: configuration.textProperties)
        text.style =
            switch configuration.role {
            case .row, .sidebarRow: .body
            case .header: .heading
            case .footer: .secondary
            }
        showSecondaryText()
        showImage()
        if allocatedSize != .zero { layoutSubviews() }
        invalidateIntrinsicContentSize()
    }

    private func showSecondaryText() {
        let hasText = configuration.secondaryText?.isEmpty == false
        if hasText, detail == nil { detail = added(Label()) }
        guard let detail else { return }
        detail.isHidden = !hasText
        detail.style = .secondary
        detail.textAlignment = configuration.prefersSideBySideTextAndSecondaryText ? .trailing : .natural
        fill(detail, with: configuration.secondaryText, as: configuration.secondaryTextProperties)
    }

    private func showImage() {
        if configuration.image != nil, picture == nil { picture = added(ImageView()) }
        guard let picture else { return }
        picture.isHidden = configuration.image == nil
        picture.cornerRadius = configuration.imageProperties.cornerRadius
        // Setting the same picture again would blank it while it is decoded.
        if picture.image != configuration.image { picture.image = configuration.image }
    }

    private func fill(_ label: Label, with text: String?, as properties: ListContentConfiguration.TextProperties) {
        label.text = text
        label.numberOfLines = properties.numberOfLines
        label.textColor = properties.color
        label.chosenFont = properties.font
    }

    private func added<Part: View>(_ part: Part) -> Part {
        addSubview(part)
        return part
    }
}
