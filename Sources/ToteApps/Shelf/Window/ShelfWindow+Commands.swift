import ToteAppPlatform
import ToteGTK

extension ShelfWindow {
    private static let longestLabel = 200

    /// What a command works on.
    var chosenItems: [ShelfItem] { preview.item.map { [$0] } ?? rows.selectedItems }

    func connectKeys() {
        window.shortcut("Delete|KP_Delete|BackSpace") { [unowned self] in remove(chosenItems.map(\.id)) }
        window.shortcut("F2") { [unowned self] in chosenItems.first.map(rename) }
        window.shortcut("<Control>f") { [unowned self] in searchBar.open() }
        window.shortcut("<Control>w") { [unowned self] in close() }
        window.shortcut("<Control>q") { [unowned self] in quit() }
        window.onKey("Escape") { [unowned self] in
            guard searchBar.isOpen else { return false }
            searchBar.isOpen = false
            return true
        }
        window.onTyping { [unowned self] typed in
            guard typed != " " else { return false }
            searchBar.open(typing: typed)
            return true
        }
        searchBar.onLeave { [unowned self] in
            if !rows.items.isEmpty { rows.select(only: 0) }
            focusPage()
        }
        for rows in [table, results] {
            // Early, or Space would pick the row up. During a drag it still gathers and drops.
            Widget(rows).onKey("space", early: true) { [unowned self] in !rows.hasActiveDrag && previewSelection() }
        }
        preview.page.shortcut("space|Escape", early: true) { [unowned self] in closePreview() }
        preview.page.shortcut("Up|Left", early: true) { [unowned self] in stepPreview(by: -1) }
        preview.page.shortcut("Down|Right", early: true) { [unowned self] in stepPreview(by: 1) }
        preview.page.shortcut("Return|KP_Enter", early: true) { [unowned self] in preview.item.map(activate) }
    }

    // MARK: The preview

    /// Returns false if there are no rows.
    @discardableResult func previewSelection() -> Bool {
        guard let path = rows.indexPathForSelectedRow ?? rows.indexPathsForVisibleRows?.first else { return false }
        openPreview(of: rows.items[path.row])
        return true
    }

    func closePreview() {
        guard let shown = preview.item else { return }
        preview.close()
        refresh()
        let isSelected = rows.selectedItems.contains { $0.id == shown.id }
        if !isSelected, let row = row(of: shown) { rows.select(only: row) }
        focusPage()
    }

    private func openPreview(of item: ShelfItem) {
        preview.show(item, in: shelf.folder)
        refresh()
        focusPage()
    }

    private func stepPreview(by offset: Int) {
        guard let row = preview.item.flatMap(row(of:)), rows.items.indices.contains(row + offset) else { return }
        openPreview(of: rows.items[row + offset])
    }

    private func row(of item: ShelfItem) -> Int? { rows.items.firstIndex { $0.id == item.id } }

    // MARK: Items

    /// A file or a link.
    func address(of item: ShelfItem) -> URL? {
        item.mainFile(in: shelf.folder)?.url ?? item.link(in: shelf.folder).flatMap(URL.init(address:))
    }

    /// Opens it in its app, or else in the preview.
    func activate(_ item: ShelfItem) {
        guard let url = address(of: item) else { return openPreview(of: item) }
        do {
            try App.open(url)
        } catch {
            report("\(item.shownTitle): \(error.cause)")
        }
    }

    func showInFolder(_ file: FilePath) {
        Task {
            do {
                try await App.reveal(file)
            } catch {
                report("\(file.name): \(error.cause)")
            }
        }
    }

    func paste() { Task { await table.pasteFromPasteboard() } }

    func rename(_ item: ShelfItem) {
        let start = String(item.shownTitle.prefix(Self.longestLabel))
        let body = item.original == nil ? "" : tr("It is dragged out as a copy with this name. The file keeps its own.")
        window.ask(tr("Rename"), body: body, entry: start, confirm: tr("Rename")) { [shelf] typed in
            if typed != start { shelf.rename(item.id, to: String(typed.prefix(Self.longestLabel))) }
        }
    }

    func remove(_ ids: [UUID]) {
        let countBefore = table.items.count
        shelf.items.remove(Set(ids))
        let removedCount = countBefore - table.items.count
        guard removedCount > 0 else { return }
        table.undoManager?.setActionName(tr("Remove", context: "undo step"))
        let undo: TitledAction = (tr("Undo"), { [unowned self] in table.undoManager?.undo() })
        toasts.show(tr("{1} item removed", plural: "{1} items removed", count: removedCount), button: undo)
    }

    // MARK: Closing

    /// A shelf that comes by itself only hides.
    func close() {
        if usher.dock == nil { quit() } else { usher.handle(.dismiss) }
    }

    /// What is on its way arrives first. Asked a second time meanwhile, it offers to stop that.
    func quit(asking: Bool = true) {
        if isQuitting {
            if asking { askToStopReceiving() } else { table.intake.stop() }
            return
        }
        isQuitting = true
        intakeBar.isClosing = true
        Task {
            await finishAndQuit(asking: asking)
            isQuitting = false
            intakeBar.isClosing = false
        }
    }

    private func finishAndQuit(asking: Bool) async {
        keeper.save()
        var isSaved: Bool
        // The window still takes drops while it saves.
        repeat {
            await table.intake.waitUntilIdle()
            isSaved = await shelf.save()
        } while table.intake.isBusy || (isSaved && !shelf.isSaved)

        if isSaved {
            App.quit()
        } else if asking {
            askToQuitUnsaved()
        } else {
            Command.warn(shelf.fault ?? tr("the shelf is not saved"))
            App.quit(status: Command.errorStatus)
        }
    }

    private func askToStopReceiving() {
        let intake = table.intake
        guard intake.isBusy else { return }
        let body = tr("The items that have arrived stay on the shelf, and the others are left out.")
        window.ask(tr("Stop Receiving?"), body: body, confirm: tr("Stop and Quit"), isDestructive: true) { _ in
            intake.stop()
        }
    }

    private func askToQuitUnsaved() {
        window.ask(tr("Quit Anyway?"), body: shelf.fault ?? "", confirm: tr("Quit"), isDestructive: true) {
            [unowned self] _ in
            quit(asking: false)
        }
    }
}
