import ToteAppPlatform
import ToteGTK

/// A row of `tote drag`: a thumbnail or icon, a name, and a tick once it has been delivered.
final class OfferingCell: TableViewCell {
    private var icon: FileIcon?
    private let name = Text().leading().shortened().expanding(down: false)
    private let tick = Icon()
    private var opens: URL?

    func show(_ offering: Offering, label: String, options: TerminalOptions, isDelivered: Bool) {
        let icon = icon ?? build(options)
        (name.text, accessibilityLabel, tick.isVisible) = (label, label, isDelivered)
        if isDelivered { tick.show("object-select-symbolic") }
        opens = options[TerminalOptions.Flag.noClick] ? nil : offering.url
        if let file = offering.file {
            icon.show(file, thumbnail: !options[TerminalOptions.Flag.noThumbnails])
        } else {
            icon.show(named: offering.url == nil ? "text-x-generic" : "text-html")
        }
        if !name.isVisible { icon.widget.explained(label) }
    }

    private func build(_ options: TerminalOptions) -> FileIcon {
        let icon = FileIcon(size: options.iconSize)
        self.icon = icon
        name.isVisible = !options[TerminalOptions.Flag.iconOnly]
        contentView.fill(
            with: Box.column(
                Box.row(spacing: 12, icon.widget, name, tick).expanding().aligned(name.isVisible ? .fill : .center)
                    .padded(12, 0)))
        Widget(self).onClick { [weak self] count, _ in
            guard count == 1, let url = self?.opens else { return }
            do { try App.open(url) } catch {
                Command.warn("cannot open \(url.absoluteString): \(error.localizedDescription)")
            }
        }
        return icon
    }
}
