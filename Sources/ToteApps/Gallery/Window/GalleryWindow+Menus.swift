import ToteAppPlatform
import ToteGTK

extension GalleryWindow {
    typealias ContextMenu = (sections: [[MenuEntry]], at: CGPoint)

    var mainMenu: [[MenuEntry]] {
        let history = grid.gallery.undoManager
        let editing: [MenuEntry] = [
            command(history.undoMenuItemTitle, if: history.canUndo) { history.undo() },
            command(history.redoMenuItemTitle, if: history.canRedo) { history.redo() },
        ]
        let copy = command(tr("Copy"), if: !chosenTiles.isEmpty) { [unowned self] in copyChosenTiles() }
        let opening: [MenuEntry] = [
            command(tr("Open Gallery or Folder…")) { [unowned self] in openGallery() },
            command(tr("Import from iOS…")) { [unowned self] in importGallery() },
        ]
        let help = command(tr("Keyboard Shortcuts")) { [unowned self] in showShortcuts() }
        let thisGallery = changes(to: grid.gallery.folder)
        return [editing, [copy, pasteEntry], viewEntries, opening, thisGallery, [help]]
    }

    /// A secondary click on a tile outside the selection selects that tile first. During a drag it gathers instead.
    func tileMenu(at point: CGPoint?) -> ContextMenu? {
        guard !tiles.hasActiveDrag, !tiles.hasActiveDrop else { return nil }
        guard let point else {
            let anchor = tiles.selectedIndices.first.map(tiles.visibleMiddle) ?? .zero
            return (chosenTiles.isEmpty ? backgroundMenu : pictureMenu(for: chosenTiles), anchor)
        }
        guard let index = tiles.indexPathForItem(at: tiles.contentPoint(at: point))?.item else {
            return (backgroundMenu, point)
        }
        if !tiles.selectedIndices.contains(index) { tiles.select([index]) }
        Widget(tiles).takeFocusInside()
        return (pictureMenu(for: chosenTiles), point)
    }

    func pictureMenu(for chosen: [Tile]) -> [[MenuEntry]] {
        guard let first = chosen.first else { return [] }
        let isSingle = chosen.count == 1
        let open = command(tr("Open"), if: first.entry.hasFile) { [unowned self] in
            tiles.index(of: first.entry.id).map(openViewer)
        }
        let copy = command(tr("Copy")) { [unowned self] in copyChosenTiles() }
        let note = command(tr("Edit Note…"), if: isSingle && first.gallery.isEditable) { [unowned self] in
            editNote(of: first)
        }
        let places = [
            command(tr("Show in Folder"), if: isSingle && first.entry.hasFile) { [unowned self] in showInFolder(first)
            },
            command(tr("Open the Origin"), if: isSingle && first.originToOpen != nil) { [unowned self] in
                openOrigin(of: first)
            },
        ]
        let trash = command(tr("Move to Trash"), if: chosen.canBeRemoved) { [unowned self] in delete(chosen) }
        return [isViewing ? [copy, note] : [open, copy, note], places, [sendingEntry(for: chosen), trash]]
    }

    func sidebarMenu(at point: CGPoint?) -> ContextMenu? {
        guard !sidebar.hasActiveDrop, let (path, anchor) = sidebar.row(at: point) else { return nil }
        let places = [
            command(tr("Open")) { [unowned self] in showGallery(in: path) },
            command(tr("Show in Folder")) { [unowned self] in attemptLater { try await App.reveal(path) } },
        ]
        return ([places, changes(to: GalleryFolder(path))], anchor)
    }

    // MARK: Entries

    private var backgroundMenu: [[MenuEntry]] {
        let add = command(tr("Add Pictures…"), if: grid.gallery.isEditable) { [unowned self] in addPictures() }
        let selectAll = command(tr("Select All"), if: tiles.count > 0) { [unowned self] in tiles.select(0..<tiles.count)
        }
        return [[add, pasteEntry, selectAll], viewEntries]
    }

    private var pasteEntry: MenuEntry {
        command(tr("Paste"), if: grid.gallery.isEditable) { [unowned self] in
            Task { await tiles.pasteFromPasteboard() }
        }
    }

    private var viewEntries: [MenuEntry] {
        let larger = command(tr("Larger Tiles")) { [unowned self] in zoom(by: Self.zoomStep) }
        let smaller = command(tr("Smaller Tiles")) { [unowned self] in zoom(by: 1 / Self.zoomStep) }
        return [arrangementEntry, larger, smaller]
    }

    private var arrangementEntry: MenuEntry {
        let all = GalleryPreferences.Arrangement.allCases
        let chosen = all.firstIndex(of: keeper.preferences.arrangement) ?? 0
        return .choice(titles: all.map(\.title), chosen: chosen) { [unowned self] index in
            keeper.preferences.arrangement = all[index]
            arrangeTiles()
        }
    }

    private func changes(to folder: GalleryFolder) -> [MenuEntry] {
        let forget = command(tr("Remove from Sidebar")) { [unowned self] in forgetGallery(in: folder.path) }
        if folder.isOrdinary { return [forget] }
        return [
            command(tr("Rename Gallery…")) { [unowned self] in renameGallery(in: folder.path) },
            forget,
            command(tr("Move Gallery to Trash…")) { [unowned self] in removeGallery(in: folder.path) },
        ]
    }

    private func sendingEntry(for chosen: [Tile]) -> MenuEntry {
        // Translators: It opens a submenu of galleries.
        let title = chosen.canBeRemoved ? tr("Move To") : tr("Copy To")
        let targets = library.folders.map(GalleryFolder.init).filter { folder in
            !folder.isOrdinary && !chosen.allSatisfy { $0.gallery.folder == folder }
        }
        if targets.isEmpty { return .command(title, nil) }
        return .submenu(
            title, targets.map { folder in command(folder.name) { [unowned self] in send(chosen, to: folder.path) } })
    }

    private func command(_ title: String, if isPossible: Bool = true, action: @escaping () -> Void) -> MenuEntry {
        .command(title, if: isPossible, action: action)
    }
}
