import ToteAppPlatform
import ToteGTK

/// Tabs and an expander that open under a drag, and a handler of our own.
final class SpringPage: View {
    private static let chipFrame = CGRect(x: 0, y: 0, width: 140, height: 48)

    init() {
        super.init()
        let chips = Box.row(spacing: 12, makeNote(), makeBell())
        let page = Box.column(spacing: 16, chips, makeDrawer(), makeTabs().asCard())
        fill(with: page.asPage())
    }

    private func makeNote() -> Widget {
        let note = Label(chip: "Note", color: .systemBlue, frame: Self.chipFrame)
        note.draggable("Note")
        return Widget(note)
    }

    /// Any view can spring, with a handler that says what happens then.
    private func makeBell() -> Widget {
        var rings = 0
        let spring = SpringLoadedInteraction { interaction, _ in
            guard let bell = interaction.view as? Label else { return }
            rings += 1
            bell.text = "Rang \(counted(rings, "time"))"
        }
        let bell = Label(chip: "Hover to ring", color: Palette.grey, frame: Self.chipFrame)
        bell.addInteraction(spring)
        return Widget(bell)
    }

    /// GTK's own expanders and tabs need only `isSpringLoaded`.
    private func makeDrawer() -> Widget {
        let well = Well("Inside the drawer").widget.expanding(down: false).padded(0, 8)
        let drawer = Expander("Drawer", well)
        drawer.view.isSpringLoaded = true
        return drawer
    }

    private func makeTabs() -> Widget {
        let pages = ["Inbox", "Archive", "Later"].map { title in
            let well = Well("\(title) tray").widget.padded(16, 16)
            return (title: title, content: well)
        }
        let tabs = Tabs(pages)
        tabs.view.isSpringLoaded = true
        return tabs
    }
}
