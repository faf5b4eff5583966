import ToteControls

/// A table that grows by a timestamp at each click.
final class TimestampsPage: Page {
    override init() {
        super.init()
        let hour: TimeInterval = 60 * 60
        let day = 24 * hour
        let week = 7 * day
        let stamps = [hour, day, week].map { age in Self.stamp(Date.now - age) }
        let table = TextTable(stamps, name: tr("Timestamps"))

        let addButton = Button(tr("Add a timestamp"), icon: "list-add-symbolic", style: .prominent) {
            table.add(Self.stamp(Date.now))
        }
        add(StackView(.vertical, [addButton], alignment: .center))
        add(table.asCard(), stretches: true)
    }

    private static func stamp(_ date: Date) -> String { date.formatted(date: .abbreviated, time: .standard) }
}
