import ToteAppPlatform
import ToteGTK

/// A row of the shelf: a preview, two lines of text, and a button to remove it.
final class ShelfCell: TableViewCell {
    private static let previewSide = 44

    private let icon = FileIcon(size: previewSide)
    private let swatch = View(frame: CGRect(x: 0, y: 0, width: previewSide, height: previewSide))
    private let title = Text().leading().shortened()
    private let detail = Text().leading().shortened().styled("dim-label", "caption")
    private let removeButton = Button("Remove", icon: "window-close-symbolic")

    required init(style: CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        swatch.cornerRadius = 8
        removeButton.styled("flat", "circular", "dim-label").aligned(.end, .center)
        let swatchWidget = Widget(swatch).aligned(.center, .center)
        let words = Box.column(spacing: 2, title, detail).aligned(.fill, .center).expanding()
        let row = Box.row(spacing: 12, icon.widget, swatchWidget, words, removeButton).padded(10, 0)
        contentView.fill(with: Box.column(row))
    }

    func show(_ item: ShelfItem, in shelf: FilePath, onRemove: @escaping () -> Void) {
        let file = item.mainFile(in: shelf)
        let isGone = item.original != nil && file == nil
        showWords(item.title, detail: isGone ? "The file is gone" : item.detail)
        removeButton.isVisible = true
        removeButton.action = onRemove
        showSwatch(item.color.flatMap(Color.init(channels:)))
        if let file {
            icon.show(file)
        } else {
            icon.show(named: item.part(conformingTo: .url) != nil ? "text-html" : "text-x-generic")
        }
    }

    func showPlaceholder() {
        showWords("Receiving…", detail: "")
        removeButton.isVisible = false
        removeButton.action = {}
        showSwatch(nil)
        icon.show(named: "content-loading-symbolic")
    }

    private func showWords(_ title: String, detail: String) {
        self.title.text = title
        self.detail.text = detail
        accessibilityLabel = title
    }

    /// A colour takes the icon's place.
    private func showSwatch(_ color: Color?) {
        swatch.backgroundColor = color
        swatch.isHidden = color == nil
        icon.widget.isVisible = color == nil
    }
}
