import ToteAppPlatform
import ToteGTK

/// A table that grows by a timestamp at each click.
final class TimestampsPage: View {
    init() {
        super.init()
        let table = TextTable([3600, 86400, 604_800].map { Self.stamp(Date() - $0) }, name: "Timestamps")
        let add = Button("Add a timestamp", icon: "list-add-symbolic") { table.add(Self.stamp(Date())) }
        fill(
            with: Box.column(
                spacing: 12, add.styled("circular", "suggested-action").aligned(.center), Widget(table).asCard()
            ).asPage())
    }

    private static func stamp(_ date: Date) -> String { date.formatted(date: .abbreviated, time: .standard) }
}

extension Widget {
    func asCard() -> Self { styled("card").clipped().expanding() }

    func asPage() -> Widget { Box.column(padded(24, 0), Box.column().sized(-1, 24)) }
}
