import ToteAppPlatform
import ToteGTK

/// A table that grows by a timestamp at each click.
final class TimestampsPage: View {
    init() {
        super.init()
        let hour: TimeInterval = 60 * 60
        let day = 24 * hour
        let week = 7 * day
        let stamps = [hour, day, week].map { age in Self.stamp(Date.now - age) }
        let table = TextTable(stamps, name: "Timestamps")

        let addButton = Button("Add a timestamp", icon: "list-add-symbolic") {
            table.add(Self.stamp(Date.now))
        }
        addButton.styled("circular", "suggested-action").aligned(.center)

        let page = Box.column(spacing: 12, addButton, Widget(table).asCard())
        fill(with: page.asPage())
    }

    private static func stamp(_ date: Date) -> String { date.formatted(date: .abbreviated, time: .standard) }
}
