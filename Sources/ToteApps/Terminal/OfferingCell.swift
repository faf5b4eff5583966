import ToteAppPlatform
import ToteGTK

/// A row of `tote drag`: a thumbnail or icon, a name, and a tick once it has been delivered.
final class OfferingCell: TableViewCell {
    private static let spacing = 12
    private static let tickWidth = 16

    /// Made at the first showing, since its size is an option.
    private var icon: FileIcon?
    private let name = Text().leading().shortened().expanding(down: false)
    private let tick = Icon()
    private var clickTarget: URL?

    /// How wide a row must be to show all of its label.
    static func width(fitting label: String, options: TerminalOptions) -> Int {
        let marginsAndGaps = 4 * spacing
        return options.iconSize + Text(label).naturalWidth + tickWidth + marginsAndGaps
    }

    func show(_ offering: Offering, label: String, options: TerminalOptions, isDelivered: Bool) {
        let icon = icon ?? build(options)
        name.text = label
        accessibilityLabel = label
        tick.isVisible = isDelivered
        if isDelivered { tick.show("object-select-symbolic") }
        clickTarget = options.opensOnClick ? offering.url : nil
        if let file = offering.file {
            icon.show(file, thumbnail: options.showsThumbnails)
        } else {
            icon.show(named: offering.url == nil ? "text-x-generic" : "text-html")
        }
        if !name.isVisible { icon.widget.explained(label) }
    }

    private func build(_ options: TerminalOptions) -> FileIcon {
        let icon = FileIcon(size: options.iconSize)
        self.icon = icon
        let showsName = options.showsNames
        name.isVisible = showsName
        let row = Box.row(spacing: Self.spacing, icon.widget, name, tick)
        row.expanding().aligned(showsName ? .fill : .center).padded(Self.spacing, 0)
        contentView.fill(with: Box.column(row))
        Widget(self).onClick { [weak self] count, _ in
            // A double click must not open it twice.
            if count == 1 { self?.open() }
        }
        return icon
    }

    private func open() {
        guard let url = clickTarget else { return }
        do {
            try App.open(url)
        } catch {
            Command.warn(tr("cannot open {1}: {2}", url.absoluteString, error.localizedDescription))
        }
    }
}
