import ToteAppPlatform
import ToteGTK

// What the user can do with pictures.
extension GalleryWindow {
    /// What a command applies to: the picture in the viewer, or else the selection.
    var chosenTiles: [Tile] {
        guard let viewed = viewer?.tile else { return tiles.selectedTiles }
        return [viewed]
    }

    func addPictures() {
        guard grid.gallery.isEditable else { return toasts.show(grid.gallery.obstacle) }
        window.chooseFiles(tr("Add Pictures"), mimeTypes: PictureFile.readableTypes.sorted()) { [unowned self] urls in
            search.end()
            grid.collector.add(urls.compactMap(ItemProvider.init(contentsOf:)))
        }
    }

    func copyChosenTiles() {
        if isViewing {
            viewer?.copyPicture()
        } else {
            tiles.copyItems()
        }
    }

    /// The tile that takes their place is selected, so that the keys can go on from there.
    func deleteChosenTiles() {
        let first = tiles.selectedIndices.first
        let countBefore = tiles.count
        delete(chosenTiles)
        guard let first, tiles.count < countBefore, tiles.count > 0 else { return }
        tiles.select([min(first, tiles.count - 1)])
    }

    func delete(_ doomed: [Tile]) {
        guard !doomed.isEmpty else { return }
        if let fixed = doomed.first(where: { !$0.gallery.isEditable }) { return toasts.show(fixed.gallery.obstacle) }
        let step = GalleryStep(tr("Delete", context: "undo step"), in: doomed.map(\.gallery), shown: grid.gallery)
        doomed.removeFromTheirGalleries(in: step)
        offerToUndo(step, saying: tr("{1} picture deleted", plural: "{1} pictures deleted", count: doomed.count))
    }

    func editNote(of tile: Tile) {
        guard tile.gallery.isEditable else { return toasts.show(tile.gallery.obstacle) }
        let entry = tile.entry
        window.ask(tr("Note"), body: entry.title, entry: entry.note ?? "", confirm: tr("Save")) {
            [unowned self] typed in
            let note = typed.trimmingCharacters(in: .whitespacesAndNewlines)
            let step = GalleryStep(tr("Note", context: "undo step"), in: [tile.gallery], shown: grid.gallery)
            step.make(.setNote(note.isEmpty ? nil : note, of: entry.id), in: tile.gallery)
        }
    }

    func showInFolder(_ tile: Tile) {
        attemptLater { try await App.reveal(tile.file()) }
    }

    func openOrigin(of tile: Tile) {
        guard let url = tile.originToOpen else { return }
        attempt { try App.open(url) }
    }

    // MARK: Sending pictures to another gallery

    func send(_ sent: [Tile], to folder: FilePath) {
        let items = sent.map { tile in
            let item = DragItem(itemProvider: ItemProvider())
            item.localObject = tile
            return item
        }
        send(items, to: folder, moving: sent.canBeRemoved, from: nil)
    }

    /// They go to the gallery's end.
    func send(_ items: [DragItem], to folder: FilePath, moving: Bool, from session: (any DropSession)?) {
        attempt {
            let target = try galleries.open(folder)
            let strangers = items.filter { $0.tile?.gallery !== target.gallery }
            let request = PictureImport.Request(
                items: strangers, index: target.count, isMove: moving, shown: grid.gallery)
            target.collector.take(request, from: session)
        }
    }

    /// Pictures that land out of sight need a word. One about a failure matters more.
    func didFinish(_ finished: PictureImport) {
        let target = finished.grid.gallery
        let isOutOfSight = target !== grid.gallery || search.isActive
        guard isOutOfSight, finished.arrivedCount > 0, !finished.hasFailures else { return }
        let count = finished.arrivedCount
        let moved = tr("{1} picture moved to {2}", plural: "{1} pictures moved to {2}", count: count, target.name)
        let added = tr("{1} picture added to {2}", plural: "{1} pictures added to {2}", count: count, target.name)
        offerToUndo(finished.step, saying: finished.isMove ? moved : added)
    }
}
