import ToteAppPlatform
import ToteGTK

extension ShelfWindow {
    var mainMenu: [[MenuEntry]] {
        let manager = table.undoManager ?? UndoManager()
        let history: [MenuEntry] = [
            .command(manager.undoMenuItemTitle, if: manager.canUndo) { manager.undo() },
            .command(manager.redoMenuItemTitle, if: manager.canRedo) { manager.redo() },
        ]
        let quit = MenuEntry.command(tr("Quit")) { [unowned self] in self.quit() }
        return [history, entriesForEverything, choices, [quit]]
    }

    /// A secondary click on a row outside the selection selects that row first. During a drag it gathers instead.
    func contextMenu(at point: CGPoint?) -> (sections: [[MenuEntry]], at: CGPoint)? {
        let rows = rows
        guard !rows.hasActiveDrag, !rows.hasActiveDrop else { return nil }
        let scrolled = rows.contentOffset.y
        guard let point else {
            guard let path = rows.indexPathForSelectedRow else { return (backgroundMenu, .zero) }
            let frame = rows.rectForRow(at: path)
            let down = (frame.midY - scrolled).clamped(to: 0...rows.bounds.height)
            return (menu(for: rows.selectedItems), CGPoint(x: frame.midX, y: down))
        }
        guard let path = rows.indexPathForRow(at: CGPoint(x: point.x, y: point.y + scrolled)) else {
            return (backgroundMenu, point)
        }
        if rows.indexPathsForSelectedRows?.contains(path) != true { rows.select(only: path.row) }
        focusPage()
        return (menu(for: rows.selectedItems), point)
    }

    private func menu(for chosen: [ShelfItem]) -> [[MenuEntry]] {
        guard let first = chosen.first else { return backgroundMenu }
        let isSingle = chosen.count == 1
        let file = first.existingOriginal
        let looking: [MenuEntry] = [
            .command(tr("Preview", context: "command")) { [unowned self] in previewSelection() },
            .command(tr("Open"), if: isSingle && address(of: first) != nil) { [unowned self] in activate(first) },
            .command(tr("Show in Folder"), if: isSingle && file != nil) { [unowned self] in file.map(showInFolder) },
        ]
        let editing: [MenuEntry] = [
            .command(tr("Copy")) { [rows] in rows.copyItems() },
            .command(tr("Rename…"), if: isSingle) { [unowned self] in rename(first) },
        ]
        return [looking, editing, [.command(tr("Remove")) { [unowned self] in remove(chosen.map(\.id)) }]]
    }

    private var backgroundMenu: [[MenuEntry]] {
        [[.command(tr("Paste")) { [unowned self] in paste() }], entriesForEverything]
    }

    /// During a search they work on what it has found, as the bar at the bottom does.
    private var entriesForEverything: [MenuEntry] {
        let hasItems = !rows.items.isEmpty
        let copyTitle = isSearching ? tr("Copy All Found") : tr("Copy Everything")
        let removeTitle = isSearching ? tr("Remove All Found") : tr("Remove Everything")
        return [
            .command(copyTitle, if: hasItems) { [pileBar] in pileBar.copyEverything() },
            .command(removeTitle, if: hasItems) { [unowned self] in remove(rows.items.map(\.id)) },
        ]
    }

    private var choices: [MenuEntry] {
        let removing = MenuEntry.toggle(
            tr("Remove After Dragging Out"), isOn: { [keeper] in keeper.preferences.removesAfterDrag },
            change: { [keeper] isOn in keeper.preferences.removesAfterDrag = isOn })
        let login = MenuEntry.toggle(
            tr("Start at Login"), isOn: { LoginItem().isOn }, change: { [unowned self] isOn in startAtLogin(isOn) })
        guard let dock = usher.dock else { return [removing, login] }
        let edges = ScreenEdge.allCases
        let chosen = edges.firstIndex(of: dock.edge) ?? 0
        let titles = [tr("Left", context: "screen edge"), tr("Right", context: "screen edge")]
        let edge = MenuEntry.choice(titles: titles, chosen: chosen) { [keeper] index in
            keeper.preferences.edge = edges[index]
            dock.edge = edges[index]
        }
        return [removing, login, .submenu(tr("Screen Edge"), [edge])]
    }

    private func startAtLogin(_ isOn: Bool) {
        guard isOn else { return LoginItem().turnOff() }
        do {
            // At login nobody would see the message.
            _ = try DockKind.ofThisDesktop()
            try LoginItem().turnOn(starting: App.executable)
            toasts.show(tr("From the next login on, the shelf waits hidden and comes when you drag"))
        } catch {
            toasts.show(tr("The shelf can't start at login: {1}", error.localizedDescription))
        }
    }
}
