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
            KeyCommand(tr("Add pictures"), keys: "<Control>i") { [unowned self] in addPictures() },
            KeyCommand(tr("Delete the selection"), keys: "Delete|KP_Delete") { [unowned self] in deleteChosenTiles() },
            KeyCommand(tr("Edit the note"), keys: "<Control>e") { [unowned self] in chosenTiles.first.map(editNote) },
            KeyCommand(tr("Search", context: "shortcut"), keys: "<Control>f") { [unowned self] in
                beginSearch(everywhere: false)
            },
            KeyCommand(tr("Search all galleries"), keys: "<Shift><Control>f") { [unowned self] in
                beginSearch(everywhere: true)
            },
            KeyCommand(tr("Larger tiles"), keys: "<Control>plus|<Control>equal") { [unowned self] in
                zoom(by: Self.zoomStep)
            },
            KeyCommand(tr("Smaller tiles"), keys: "<Control>minus") { [unowned self] in zoom(by: 1 / Self.zoomStep) },
        ]
    }

    private var galleryCommands: [KeyCommand] {
        [
            KeyCommand(tr("New gallery"), keys: "<Control>n") { [unowned self] in newGallery() },
            KeyCommand(tr("Open a gallery or a folder"), keys: "<Control>o") { [unowned self] in openGallery() },
            KeyCommand(tr("Rename the gallery"), keys: "F2") { [unowned self] in
                renameGallery(in: grid.gallery.folder.path)
            },
            KeyCommand(tr("Move the gallery to the trash"), keys: "<Control>Delete") { [unowned self] in
                removeGallery(in: grid.gallery.folder.path)
            },
            KeyCommand(tr("Show these shortcuts"), keys: "<Control>question|<Control>slash") { [unowned self] in
                showShortcuts()
            },
            KeyCommand(tr("Quit"), keys: "<Control>q|<Control>w") { [unowned self] in quit() },
        ]
    }

    private func beginSearch(everywhere: Bool) {
        closeViewer()
        search.begin(everywhere: everywhere)
    }

    func showShortcuts() {
        // Tote and the viewer handle these keys themselves.
        let editing: [AppWindow.Shortcut] = [
            (tr("Select all"), "<Control>a"),
            (tr("Copy"), "<Control>c"),
            (tr("Paste"), "<Control>v"),
            (tr("Undo"), "<Control>z"),
            (tr("Redo"), "<Shift><Control>z"),
        ]
        let dragging: [AppWindow.Shortcut] = [
            (tr("Pick up, or add to the drag"), "space"),
            (tr("Next destination"), "Tab"),
            // Translators: The gap is the place between the pictures where a drag would land.
            (tr("Move the gap"), "Left Right"),
            (tr("Drop", context: "shortcut"), "Return"),
            (tr("Cancel"), "Escape"),
        ]
        let viewing: [AppWindow.Shortcut] = [
            (tr("Open"), "Return"),
            (tr("Previous and next"), "Left Right"),
            (tr("Zoom", context: "shortcut"), "plus minus"),
            (tr("First and last"), "Home End"),
            (tr("Edit the note"), "n"),
            (tr("Open the origin"), "o"),
            (tr("Back"), "Escape"),
        ]
        window.showShortcuts([
            (tr("Pictures"), pictureCommands.map(\.listed) + editing),
            (tr("Galleries"), galleryCommands.map(\.listed)),
            (tr("Dragging"), dragging),
            (tr("Viewer"), viewing),
        ])
    }
}
