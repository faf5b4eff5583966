import ToteAppPlatform
import ToteGTK

/// A row of the shelf: a preview, two lines of text, and a button to remove it.
final class ShelfCell: TableViewCell {
    private let icon = FileIcon(size: 44)
    private let swatch = View(frame: CGRect(x: 0, y: 0, width: 44, height: 44))
    private let title = Text().leading().shortened()
    private let detail = Text().leading().shortened().styled("dim-label", "caption")
    private let remove = Button("Remove", icon: "window-close-symbolic").styled("flat", "circular", "dim-label")
        .aligned(.end, .center)

    required init(style: CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        swatch.cornerRadius = 8
        let words = Box.column(spacing: 2, title, detail).aligned(.fill, .center).expanding()
        contentView.fill(
            with: Box.column(
                Box.row(spacing: 12, icon.widget, Widget(swatch).aligned(.center, .center), words, remove).padded(10, 0)
            ))
    }

    /// Nil shows a placeholder.
    func show(_ item: ShelfItem?, in shelf: FilePath, onRemove: @escaping (ShelfItem) -> Void) {
        let file = item?.mainFile(in: shelf)
        (title.text, detail.text) = (
            item?.title ?? "Receiving…", item?.original != nil && file == nil ? "The file is gone" : item?.detail ?? ""
        )
        (accessibilityLabel, remove.isVisible) = (title.text, item != nil)
        remove.action = { item.map(onRemove) }
        swatch.backgroundColor = item?.color.flatMap {
            $0.count == 4 ? Color(red: $0[0], green: $0[1], blue: $0[2], alpha: $0[3]) : nil
        }
        (swatch.isHidden, icon.widget.isVisible) = (swatch.backgroundColor == nil, swatch.backgroundColor == nil)
        let isLink = item?.parts.contains { ContentType(identifier: $0.type).conforms(to: .url) } ?? false
        if let file {
            icon.show(file)
        } else {
            icon.show(named: item == nil ? "content-loading-symbolic" : isLink ? "text-html" : "text-x-generic")
        }
    }
}
