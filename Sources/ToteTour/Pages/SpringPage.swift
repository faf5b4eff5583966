import ToteControls
import ToteGTK

/// Tabs and a drawer that open under a drag, and a handler of our own.
final class SpringPage: Page {
    private static let chipFrame = CGRect(x: 0, y: 0, width: 140, height: 48)
    // Translators: The name of a tray for papers.
    private static let tabNames = [tr("Inbox"), tr("Archive"), tr("Later")]

    private let drawerButton = Button(tr("Drawer"), icon: "pan-end-symbolic", style: .plain)
    private let drawer = Well(tr("Inside the drawer"))
    private let tabs = tabNames.map { Button($0, style: .plain) }
    private let trays = [Well(tr("Inbox tray")), Well(tr("Archive tray")), Well(tr("Later tray"))]

    override init() {
        super.init()
        add(StackView(.horizontal, [makeNote(), makeBell()], spacing: 12))
        addDrawer()
        addTabs()
    }

    private func makeNote() -> View {
        let note = Label(chip: tr("Note"), color: .systemBlue, frame: Self.chipFrame)
        note.draggable(tr("Note"))
        return note
    }

    /// Any view can spring, with a handler that says what happens then.
    private func makeBell() -> View {
        var rings = 0
        let spring = SpringLoadedInteraction { interaction, _ in
            guard let bell = interaction.view as? Label else { return }
            rings += 1
            bell.text = tr("Rang {1} time", plural: "Rang {1} times", count: rings)
        }
        let bell = Label(chip: tr("Hover to ring"), color: Palette.grey, frame: Self.chipFrame)
        bell.numberOfLines = 2
        bell.addInteraction(spring)
        return bell
    }

    /// A button needs only `isSpringLoaded`. A drag does not click one that is selected, so the drawer stays open.
    private func addDrawer() {
        drawerButton.isSpringLoaded = true
        drawerButton.action = { [unowned self] in toggleDrawer() }
        drawer.isHidden = true
        add(StackView(.horizontal, [drawerButton]))
        add(drawer)
    }

    /// Set on the view around them, it makes all the buttons spring.
    private func addTabs() {
        let bar = StackView(.horizontal, tabs, spacing: 4)
        bar.isSpringLoaded = true
        for (index, tab) in tabs.enumerated() {
            tab.action = { [unowned self] in chooseTab(at: index) }
        }
        chooseTab(at: 0)
        add(bar)
        for tray in trays { add(tray, stretches: true) }
    }

    private func toggleDrawer() {
        let isOpen = !drawerButton.isSelected
        drawerButton.isSelected = isOpen
        drawerButton.icon = isOpen ? "pan-down-symbolic" : "pan-end-symbolic"
        drawer.isHidden = !isOpen
    }

    private func chooseTab(at chosen: Int) {
        for index in tabs.indices {
            tabs[index].isSelected = index == chosen
            trays[index].isHidden = index != chosen
        }
    }
}
