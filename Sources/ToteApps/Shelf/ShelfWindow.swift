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
        description: "Gather files, pictures, text, links and colours, and drag them out together."
    ).styled("compact").passive()
    private let toasts: Toasts
    private var inbox: FolderWatch?

    static func run(_ words: [[UInt8]]) throws -> Int32 {
        let summary =
            "Gather things from several apps, and drag them out together. “add” puts files on the running shelf."
        let operands = try Arguments(
            words, command: "tote shelf", operands: "[add FILE…]", summary: summary, options: []
        ).operands
        let folder = FilePath.data.appending("shelf")
        if let first = operands.first {
            guard first == Array("add".utf8), operands.count > 1 else {
                throw Failure("use tote shelf, or tote shelf add FILE…")
            }
            let files = operands.dropFirst().map(FilePath.init(bytes:))
            for file in files { try file.requireExistence() }
            try Shelf.post(files, to: folder)
            if FolderLock(folder) != nil {
                Command.warn("the shelf is not running; it will show the files when it starts")
            }
            return 0
        }
        try App.start(id: "org.tote.Shelf", name: "Shelf", adwaita: true)
        guard let shelf = try Shelf(folder: folder) else {
            try Shelf.post([], to: folder)
            Command.warn("the shelf is running already")
            return 0
        }
        App.addStyle(AppStyle.css)
        return withExtendedLifetime(ShelfWindow(shelf)) { App.run() }
    }

    private init(_ shelf: Shelf) {
        table = ShelfTable(shelf: shelf)
        pile = Box.column(Box.row(spacing: 8, Icon("list-drag-handle-symbolic"), count).aligned(.center).padded(0, 10))
            .styled("card").padded(10, 10).explained("Drag everything")
        toasts = Toasts(Overlay(Widget(table), empty).expanding())
        table.register(ShelfCell.self, forCellReuseIdentifier: "row")
        table.configure = { [unowned self] cell, item in
            (cell as? ShelfCell)?.show(item, in: shelf.folder) { [unowned self] in remove([$0]) }
        }
        pile.view.addInteraction(DragInteraction(delegate: table))
        let menu = MenuButton(
            "Main Menu",
            sections: [
                [
                    ("Undo", { [unowned self] in table.undoManager?.undo() }),
                    ("Redo", { [unowned self] in table.undoManager?.redo() }),
                ],
                [
                    ("Copy Everything", { [unowned self] in pile.view.copyItems() }),
                    ("Remove Everything", { [unowned self] in remove(table.items) }),
                ],
            ])
        let paste = Button("Paste", icon: "edit-paste-symbolic") { [unowned self] in
            Task { await table.pasteFromPasteboard() }
        }
        window.setContent(Box.column(HeaderBar("Shelf", start: [paste], end: [menu]), banner, toasts, pile))
        shelf.onChange = { [unowned self] in refresh() }
        shelf.onFailure = { [unowned self] in toasts.show($0) }
        table.undoManager?.onChange = { [unowned self] in
            if table.undoManager?.undoActionName != "Remove" { toasts.dismiss(ifButtonIs: "Undo") }
        }
        window.shortcut("Delete|KP_Delete|BackSpace") { [unowned self] in remove(table.selectedItems) }
        window.shortcut("<Control>q|<Control>w") { [unowned self] in quit() }
        window.onClose { [unowned self] in
            quit()
            return false
        }
        App.onTermination { [unowned self] in quit(asking: false) }
        inbox = FolderWatch(shelf.folder.appending("inbox")) { [window] in shelf.readInbox(onLetter: window.present) }
        shelf.readInbox()
        refresh()
        window.keepOnTop()
        window.present()
    }

    private func refresh() {
        (empty.isVisible, pile.isVisible) = (table.items.isEmpty, !table.items.isEmpty)
        count.text = table.items.count == 1 ? "Drag the item" : "Drag all \(table.items.count)"
        banner.show(table.shelf.fault)
    }

    private func remove(_ items: [ShelfItem]) {
        guard !items.isEmpty else { return }
        table.shelf.items.remove(Set(items.map(\.id)))
        table.undoManager?.setActionName("Remove")
        toasts.show(
            "\(counted(items.count, "item")) removed", button: ("Undo", { [unowned self] in table.undoManager?.undo() })
        )
    }

    private func quit(asking: Bool = true) {
        Task {
            // A conflict is set aside by the first try.
            var isSaved = await table.shelf.save()
            if !isSaved { isSaved = await table.shelf.save() }
            if asking, !isSaved {
                return window.ask("Quit Anyway?", body: table.shelf.fault ?? "", confirm: "Quit", isDestructive: true) {
                    [unowned self] _ in quit(asking: false)
                }
            }
            if !isSaved { Command.warn(table.shelf.fault ?? "the shelf is not saved") }
            App.quit(status: isSaved ? 0 : Command.errorStatus)
        }
    }
}
