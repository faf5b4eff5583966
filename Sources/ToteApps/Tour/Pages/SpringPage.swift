import ToteAppPlatform
import ToteGTK

/// Tabs and an expander that open under a drag, and a handler of our own.
final class SpringPage: View {
    init() {
        super.init()
        let note = Label(chip: "Note", color: .systemBlue, frame: CGRect(x: 0, y: 0, width: 140, height: 48)).draggable(
            "Note")

        let bell = Label(
            chip: "Hover to ring", color: Color(rgb: 0x5E5C64), frame: CGRect(x: 0, y: 0, width: 140, height: 48))
        var rings = 0
        bell.addInteraction(
            SpringLoadedInteraction { interaction, _ in
                rings += 1
                (interaction.view as? Label)?.text = "Rang \(counted(rings, "time"))"
            })

        let tabs = Tabs(["Inbox", "Archive", "Later"].map { ($0, Well("\($0) tray").widget.padded(16, 16)) })
        tabs.view.isSpringLoaded = true
        let drawer = Expander("Drawer", Well("Inside the drawer").widget.expanding(down: false).padded(0, 8))
        drawer.view.isSpringLoaded = true
        fill(
            with: Box.column(spacing: 16, Box.row(spacing: 12, Widget(note), Widget(bell)), drawer, tabs.asCard())
                .asPage())
    }
}
