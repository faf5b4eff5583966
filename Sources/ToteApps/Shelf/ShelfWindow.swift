import ToteAppPlatform
import ToteGTK

/// `tote shelf`.
@MainActor final class ShelfWindow {
    private let window = AppWindow(title: "Shelf", width: 320, height: 460, adwaita: true)
    private let table: ShelfTable
    private let banner = Banner()
    private let count = Text().styled("heading")
    private let pile: Widget
    private let empty = EmptyState(
        icon: "document-save-symbolic", title: "Drop Anything",
        description: "Gather files, pictures, text, links and colours, and drag them out together.")
    private let toasts: Toasts
    private var inboxWatch: FolderWatch?

    static func run(_ words: [[UInt8]]) throws -> Int32 {
        let summary =
            "Gather things from several apps, and drag them out together. “add” puts files on the running shelf."
        let arguments = try Arguments(
            words, command: "tote shelf", operands: "[add FILE…]", summary: summary, options: [])
        let folder = FilePath.data.appending("shelf")
        guard let verb = arguments.operands.first else { return try open(folder) }
        let files = arguments.operands.dropFirst().map(FilePath.init(bytes:))
        guard verb == Array("add".utf8), !files.isEmpty else {
            throw Failure("use tote shelf, or tote shelf add FILE…")
        }
        try add(files, to: folder)
        return 0
    }

    private static func add(_ files: [FilePath], to folder: FilePath) throws {
        for file in files { try file.requireFileOrFolder() }
        try Shelf.post(files, to: folder)
        // A running shelf holds the lock.
        let isRunning = FolderLock(folder) == nil
        if !isRunning { Command.warn("the shelf is not running; it will show the files when it starts") }
    }

    private static func open(_ folder: FilePath) throws -> Int32 {
        try App.start(id: "org.tote.Shelf", name: "Shelf", adwaita: true)
        guard let shelf = try Shelf(folder: folder) else {
            // An empty letter calls the running shelf's window up.
            try Shelf.post([], to: folder)
            Command.warn("the shelf is running already")
            return 0
        }
        App.addStyle(AppStyle.css)
        return App.run(ShelfWindow(shelf))
    }

    private init(_ shelf: Shelf) {
        table = ShelfTable(shelf: shelf)
        let handle = Box.row(spacing: 8, Icon("list-drag-handle-symbolic"), count).aligned(.center).padded(0, 10)
        pile = Box.column(handle).styled("card").padded(10, 10).explained("Drag everything")
        empty.styled("compact").passive()
        toasts = Toasts(Overlay(Widget(table), empty).expanding())
        connectTable()
        window.setContent(Box.column(makeHeader(), banner, toasts, pile))
        connectWindow()
        connectShelf()
        refresh()
        window.keepOnTop()
        window.present()
    }

    private var shelf: Shelf { table.shelf }

    private func makeHeader() -> HeaderBar {
        let paste = Button("Paste", icon: "edit-paste-symbolic") { [unowned self] in
            Task { await table.pasteFromPasteboard() }
        }
        let history: [MenuEntry] = [
            .command("Undo") { [unowned self] in table.undoManager?.undo() },
            .command("Redo") { [unowned self] in table.undoManager?.redo() },
        ]
        let everything: [MenuEntry] = [
            .command("Copy Everything") { [unowned self] in pile.view.copyItems() },
            .command("Remove Everything") { [unowned self] in remove(table.items) },
        ]
        let menu = MenuButton("Main Menu") { [history, everything] }
        return HeaderBar("Shelf", start: [paste], end: [menu])
    }

    private func connectTable() {
        table.register(ShelfCell.self, forCellReuseIdentifier: "row")
        table.configure = { [unowned self] cell, item in
            guard let cell = cell as? ShelfCell else { return }
            if let item {
                cell.show(item, in: shelf.folder, onRemove: { [unowned self] in remove([item]) })
            } else {
                cell.showPlaceholder()
            }
        }
        pile.view.addInteraction(DragInteraction(delegate: table))
    }

    /// The table must be in the window by now, since it uses the window's undo manager.
    private func connectWindow() {
        // The toast's Undo must never undo something else.
        table.undoManager?.onChange = { [unowned self] in toasts.dismiss(ifButtonIs: "Undo") }
        window.shortcut("Delete|KP_Delete|BackSpace") { [unowned self] in remove(table.selectedItems) }
        window.shortcut("<Control>q|<Control>w") { [unowned self] in quit() }
        window.onClose { [unowned self] in
            quit()
            return false
        }
        App.onTermination { [unowned self] in quit(asking: false) }
    }

    private func connectShelf() {
        shelf.onChange = { [unowned self] in refresh() }
        shelf.onFailure = { [unowned self] message in toasts.show(message) }
        inboxWatch = FolderWatch(shelf.inbox.folder) { [shelf, window] in shelf.readInbox(onCall: window.present) }
        shelf.readInbox()
    }

    private func refresh() {
        empty.isVisible = table.items.isEmpty
        pile.isVisible = !table.items.isEmpty
        count.text = table.items.count == 1 ? "Drag the item" : "Drag all \(table.items.count)"
        banner.show(shelf.fault)
    }

    private func remove(_ items: [ShelfItem]) {
        guard !items.isEmpty else { return }
        shelf.items.remove(Set(items.map(\.id)))
        table.undoManager?.setActionName("Remove")
        let undo: TitledAction = ("Undo", { [unowned self] in table.undoManager?.undo() })
        toasts.show("\(counted(items.count, "item")) removed", button: undo)
    }

    private func quit(asking: Bool = true) {
        Task {
            // A conflict is set aside by the first try.
            var isSaved = await shelf.save()
            if !isSaved { isSaved = await shelf.save() }

            if isSaved {
                App.quit()
            } else if asking {
                askToQuitUnsaved()
            } else {
                Command.warn(shelf.fault ?? "the shelf is not saved")
                App.quit(status: Command.errorStatus)
            }
        }
    }

    private func askToQuitUnsaved() {
        window.ask("Quit Anyway?", body: shelf.fault ?? "", confirm: "Quit", isDestructive: true) { [unowned self] _ in
            quit(asking: false)
        }
    }
}
