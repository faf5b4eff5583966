import ToteAppPlatform
import ToteGTK

/// A row of the shelf: a preview, two lines of text, and a button to remove it.
final class ShelfCell: TableViewCell {
    private static let previewSide = 44

    private let icon = FileIcon(size: previewSide)
    private let swatch = View(frame: CGRect(x: 0, y: 0, width: previewSide, height: previewSide))
    private let title = Text().leading().shortened()
    private let detail = Text().leading().shortened().styled("caption")
    private let removeButton = Button(tr("Remove"), icon: "window-close-symbolic")
    private var shown: (item: ShelfItem, file: FilePath?, isGone: Bool)?
    private var watch: FileWatch?

    required init(style: CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        swatch.cornerRadius = 8
        removeButton.styled("flat", "circular", "dim-label").aligned(.end, .center).leavingFocus()
        let swatchWidget = Widget(swatch).aligned(.center, .center)
        let words = Box.column(spacing: 2, title, detail).aligned(.fill, .center).expanding()
        let row = Box.row(spacing: 12, icon.widget, swatchWidget, words, removeButton).padded(10, 0)
        contentView.fill(with: Box.column(row))
    }

    /// While it is `watching`, the row notices that its file goes or comes back.
    func show(_ item: ShelfItem, in shelf: FilePath, watching: Bool, onRemove: @escaping () -> Void) {
        removeButton.isVisible = true
        removeButton.action = onRemove
        let watched = watching ? item.originalFile : nil
        watch = watched.map { file in FileWatch(file) { [weak self] in self?.show(item, in: shelf) } }
        show(item, in: shelf)
    }

    func showPlaceholder() {
        shown = nil
        watch = nil
        showWords(tr("Receiving…"), detail: "", isGone: false)
        removeButton.isVisible = false
        removeButton.action = {}
        showSwatch(nil)
        icon.show(named: "content-loading-symbolic")
    }

    private func show(_ item: ShelfItem, in shelf: FilePath) {
        let current = (item: item, file: item.mainFile(in: shelf), isGone: item.isGone(in: shelf))
        // Its thumbnail would blink.
        if let shown, shown == current { return }
        shown = current
        let detail = current.isGone ? tr("The file is gone") : item.shownDetail
        showWords(item.shownTitle, detail: detail, isGone: current.isGone)
        showSwatch(item.shade)
        if current.isGone {
            icon.show(named: "dialog-warning")
        } else if let file = current.file {
            icon.show(file)
        } else {
            icon.show(named: item.part(conformingTo: .url) != nil ? "text-html" : "text-x-generic")
        }
    }

    private func showWords(_ title: String, detail: String, isGone: Bool) {
        self.title.text = title
        self.title.styled("gone", "dim-label", if: isGone)
        self.detail.text = detail
        self.detail.styled("dim-label", if: !isGone).styled("error", if: isGone)
        accessibilityLabel = title
    }

    /// A colour takes the icon's place.
    private func showSwatch(_ color: Color?) {
        swatch.backgroundColor = color
        swatch.isHidden = color == nil
        icon.widget.isVisible = color == nil
    }
}
