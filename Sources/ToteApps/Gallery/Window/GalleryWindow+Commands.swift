import ToteAppPlatform
import ToteGTK

extension GalleryWindow {
    private typealias Shortcut = (title: String, keys: String)

    func makeMenu() -> Widget {
        MenuButton(
            "Main Menu",
            sections: [
                [
                    ("Undo", { [unowned self] in window.view.undoManager?.undo() }),
                    ("Redo", { [unowned self] in window.view.undoManager?.redo() }),
                ],
                [
                    ("Copy", { [unowned self] in grid.copyItems() }),
                    ("Paste", { [unowned self] in Task { await grid.pasteFromPasteboard() } }),
                ],
                [
                    ("Open Gallery…", { [unowned self] in openGallery() }),
                    ("Import from iOS…", { [unowned self] in importGallery() }),
                ],
                [
                    ("Rename Gallery…", { [unowned self] in renameGallery() }),
                    ("Move Gallery to Trash…", { [unowned self] in removeGallery() }),
                ],
                [("Keyboard Shortcuts", { [unowned self] in showShortcuts() })],
            ])
    }

    func addShortcuts() {
        for command in commands { window.shortcut(command.keys, command.action) }
        window.onKey("Escape") { [unowned self] in closeViewer() }
    }

    func addPictures() {
        window.choose("Add Pictures", mimeTypes: PictureFormat.all.compactMap(\.preferredMIMEType)) { [unowned self] in
            grid.collector.add($0.compactMap(ItemProvider.init(contentsOf:)))
        }
    }

    func newGallery() {
        window.ask("New Gallery", entry: "", confirm: "Create") { [unowned self] name in
            attempt { try GalleryLibrary.folder(named: name, in: library.home) }.flatMap(grid(for:)).map(show)
        }
    }

    /// What the banner offers for a gallery's fault.
    func remedy(for gallery: Gallery) -> (title: String, action: () -> Void) {
        switch gallery.fault {
        case .damaged, .newer:
            return ("Rebuild from Pictures", { [unowned self] in attemptLater { try await gallery.rebuild() } })
        case .unsaved:
            return ("Try Again", { Task { await gallery.save() } })
        default:
            return (gallery.fault == .changedElsewhere ? "Reload" : "Try Again", { [unowned self] in reload(gallery) })
        }
    }

    private func reload(_ gallery: Gallery) {
        gallery.load()
        grids.first { $0.gallery === gallery }?.collector.fetchMissing()
    }

    func quit(asking: Bool = true) {
        Task {
            var unsaved: [String] = []
            for open in grids where !(await open.gallery.save()) {
                unsaved.append("\(open.gallery.name): \(open.gallery.fault?.message ?? "")")
            }
            let arriving = grids.reduce(0) { $0 + $1.collector.pending }
            let doubts = unsaved + (arriving > 0 ? ["\(counted(arriving, "picture")) will not be added."] : [])
            guard asking, !doubts.isEmpty else {
                doubts.forEach(Command.warn)
                return App.quit(status: unsaved.isEmpty ? 0 : Command.errorStatus)
            }
            window.ask("Quit Anyway?", body: doubts.joined(separator: "\n"), confirm: "Quit", isDestructive: true) {
                [unowned self] _ in quit(asking: false)
            }
        }
    }

    private var commands: [(title: String, keys: String, action: () -> Void)] {
        [
            ("Add pictures", "<Control>i", { [unowned self] in addPictures() }),
            ("Delete the selection", "Delete|KP_Delete", { [unowned self] in deleteSelection() }),
            ("Larger tiles", "<Control>plus|<Control>equal", { [unowned self] in zoom(by: 1.35) }),
            ("Smaller tiles", "<Control>minus", { [unowned self] in zoom(by: 1 / 1.35) }),
            ("New gallery", "<Control>n", { [unowned self] in newGallery() }),
            ("Open a gallery", "<Control>o", { [unowned self] in openGallery() }),
            ("Rename the gallery", "F2", { [unowned self] in renameGallery() }),
            ("Move the gallery to the trash", "<Control>Delete", { [unowned self] in removeGallery() }),
            ("Show these shortcuts", "<Control>question|<Control>slash", { [unowned self] in showShortcuts() }),
            ("Quit", "<Control>q|<Control>w", { [unowned self] in quit() }),
        ]
    }

    private func showShortcuts() {
        let own: [Shortcut] = commands.map { ($0.title, String($0.keys.prefix { $0 != "|" })) }
        let editing: [Shortcut] = [
            ("Select all", "<Control>a"), ("Copy", "<Control>c"), ("Paste", "<Control>v"), ("Undo", "<Control>z"),
            ("Redo", "<Shift><Control>z"),
        ]
        let dragging: [Shortcut] = [
            ("Pick up, or add to the drag", "space"), ("Next destination", "Tab"), ("Move the gap", "Left Right"),
            ("Drop", "Return"), ("Cancel", "Escape"),
        ]
        let viewing: [Shortcut] = [
            ("Open", "Return"), ("Previous and next", "Left Right"), ("Zoom", "plus minus"), ("Back", "Escape"),
        ]
        window.showShortcuts([
            ("Pictures", Array(own[..<4]) + editing), ("Galleries", Array(own[4...])), ("Dragging", dragging),
            ("Viewer", viewing),
        ])
    }

    private func openGallery() {
        window.choose("Open Gallery", mimeTypes: []) { [unowned self] in
            $0.first.flatMap(FilePath.init(url:)).flatMap(grid(for:)).map(show)
        }
    }

    private func importGallery() {
        window.choose("Import from iOS", mimeTypes: ["application/json"]) { [unowned self] urls in
            for file in urls.compactMap(FilePath.init(url:)) {
                attempt { try library.importBare(file) }.flatMap(grid(for:)).map(show)
            }
        }
    }

    private func renameGallery() {
        let gallery = grid.gallery
        window.ask("Rename Gallery", entry: gallery.name, confirm: "Rename") { [unowned self] name in
            guard name != gallery.name else { return }
            attemptLater { [self, old = gallery.folder] in
                try await gallery.rename(to: name)
                library.didOpen(gallery.folder, formerly: old)
                showLibrary()
            }
        }
    }

    private func removeGallery() {
        let gallery = grid.gallery
        let body = "The folder \(gallery.folder.text) goes to the system’s trash, with all that is in it."
        window.ask("Move “\(gallery.name)” to the Trash?", body: body, confirm: "Move to Trash", isDestructive: true) {
            [unowned self] _ in
            attemptLater { [self] in
                guard gallery.fault != .inUse else { throw Failure(Gallery.Fault.inUse.message) }
                await gallery.save()
                try gallery.folder.moveToTrash()
                gallery.close()
                library.forget(gallery.folder)
                // Undoing a move would take tiles out of one gallery, and put them nowhere.
                window.view.undoManager?.removeAllActions()
                grids.removeAll { $0.gallery === gallery }
                grid(for: library.folderToOpen).map(show)
            }
        }
    }

    private func attemptLater(_ work: @escaping @MainActor () async throws -> Void) {
        Task { do { try await work() } catch { toasts.show(error.localizedDescription) } }
    }
}
