import ToteAppPlatform
import ToteGTK

extension GalleryWindow {
    private struct KeyCommand {
        let title: String
        /// With `|` between alternatives.
        let keys: String
        let action: () -> Void

        init(_ title: String, keys: String, action: @escaping () -> Void) {
            self.title = title
            self.keys = keys
            self.action = action
        }

        /// The list of shortcuts names only the first alternative.
        var listed: AppWindow.Shortcut { (title, String(keys.prefix { $0 != "|" })) }
    }

    static let zoomStep = 1.35

    func addShortcuts() {
        for command in pictureCommands + galleryCommands { window.shortcut(command.keys, command.action) }
        window.onKey("Escape") { [unowned self] in closeViewer() || search.end() }
    }

    private var pictureCommands: [KeyCommand] {
        [
            KeyCommand("Add pictures", keys: "<Control>i") { [unowned self] in addPictures() },
            KeyCommand("Delete the selection", keys: "Delete|KP_Delete") { [unowned self] in deleteChosenTiles() },
            KeyCommand("Edit the note", keys: "<Control>e") { [unowned self] in chosenTiles.first.map(editNote) },
            KeyCommand("Search", keys: "<Control>f") { [unowned self] in beginSearch(everywhere: false) },
            KeyCommand("Search all galleries", keys: "<Shift><Control>f") { [unowned self] in
                beginSearch(everywhere: true)
            },
            KeyCommand("Larger tiles", keys: "<Control>plus|<Control>equal") { [unowned self] in
                zoom(by: Self.zoomStep)
            },
            KeyCommand("Smaller tiles", keys: "<Control>minus") { [unowned self] in zoom(by: 1 / Self.zoomStep) },
        ]
    }

    private var galleryCommands: [KeyCommand] {
        [
            KeyCommand("New gallery", keys: "<Control>n") { [unowned self] in newGallery() },
            KeyCommand("Open a gallery or a folder", keys: "<Control>o") { [unowned self] in openGallery() },
            KeyCommand("Rename the gallery", keys: "F2") { [unowned self] in renameGallery(in: grid.gallery.folder.path)
            },
            KeyCommand("Move the gallery to the trash", keys: "<Control>Delete") { [unowned self] in
                removeGallery(in: grid.gallery.folder.path)
            },
            KeyCommand("Show these shortcuts", keys: "<Control>question|<Control>slash") { [unowned self] in
                showShortcuts()
            },
            KeyCommand("Quit", keys: "<Control>q|<Control>w") { [unowned self] in quit() },
        ]
    }

    private func beginSearch(everywhere: Bool) {
        closeViewer()
        search.begin(everywhere: everywhere)
    }

    func showShortcuts() {
        // Tote and the viewer handle these keys themselves.
        let editing: [AppWindow.Shortcut] = [
            ("Select all", "<Control>a"),
            ("Copy", "<Control>c"),
            ("Paste", "<Control>v"),
            ("Undo", "<Control>z"),
            ("Redo", "<Shift><Control>z"),
        ]
        let dragging: [AppWindow.Shortcut] = [
            ("Pick up, or add to the drag", "space"),
            ("Next destination", "Tab"),
            ("Move the gap", "Left Right"),
            ("Drop", "Return"),
            ("Cancel", "Escape"),
        ]
        let viewing: [AppWindow.Shortcut] = [
            ("Open", "Return"),
            ("Previous and next", "Left Right"),
            ("Zoom", "plus minus"),
            ("First and last", "Home End"),
            ("Edit the note", "n"),
            ("Open the origin", "o"),
            ("Back", "Escape"),
        ]
        window.showShortcuts([
            ("Pictures", pictureCommands.map(\.listed) + editing),
            ("Galleries", galleryCommands.map(\.listed)),
            ("Dragging", dragging),
            ("Viewer", viewing),
        ])
    }
}
