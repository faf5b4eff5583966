import ToteGTK
import ToteGTKSupport
import TotePortedSwift5
import ToteUIKit

/// One window for each kind of list that the tour has no plain page for.
@MainActor enum ListWindows {
    static func show(_ kind: String, isRightToLeft: Bool) {
        if isRightToLeft { gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL) }
        let list = make(kind)
        list.accessibilityLabel = "List"
        ToteFixture.show(list, width: 420, height: kind == "strip" ? 160 : 480)
    }

    private static func make(_ kind: String) -> ListView {
        switch kind {
        case "playlist": Playlist()
        case "wrapped": wrappedRows()
        case "strip": strip()
        case "outline": outline()
        case "sidebar": sidebar()
        default: fatalError("Unknown kind")
        }
    }

    private static func wrappedRows() -> ListView {
        let list = ReorderableList((0..<100_000).map { "Row \($0)" }) { cell, name in
            let number = Int(name.dropFirst(4)) ?? 0
            cell.accessibilityLabel = name
            cell.textLabel?.numberOfLines = 0
            cell.textLabel?.text = name + String(repeating: " and some more words", count: number % 4 * 3)
        }
        list.estimatedRowHeight = 44
        return list
    }

    private static func strip() -> ListView {
        ReorderableStrip((0..<30).map(String.init), itemWidth: 80, cell: NumberTile.self) { $0.label.text = $1 }
    }

    private static func outline() -> ListView {
        let work = Folder(id: "Work", children: [Folder(id: "Plan"), Folder(id: "Budget")])
        let home = Folder(id: "Home", children: [Folder(id: "Recipes"), Folder(id: "Garden")])
        let outline = ReorderableOutline([work, home, Folder(id: "Ideas")], children: \.children) { cell, folder in
            cell.textLabel?.text = folder.id
        }
        outline.editor.expand("Work")
        outline.editor.onChange = { report(["tree": Folder.text(of: $0)]) }
        return outline
    }

    private static func sidebar() -> ListView {
        let sidebar = NotesSidebar()
        kept.append(sidebar)
        return sidebar.collectionView
    }
}

private struct Folder: Reorderable {
    let id: String
    var children: [Folder] = []

    /// Like `Work(Plan Budget) Home`.
    static func text(of folders: [Folder]) -> String {
        folders.map { $0.children.isEmpty ? $0.id : "\($0.id)(\(text(of: $0.children)))" }.joined(separator: " ")
    }
}

private final class NumberTile: CollectionViewCell {
    let label = Label()

    required init(frame: CGRect) {
        super.init(frame: frame)
        label.fillsSuperview = true
        label.textAlignment = .center
        contentView.backgroundColor = .systemYellow
        contentView.cornerRadius = 8
        contentView.addSubview(label)
    }
}

/// A table in editing mode, with no drag delegate. Its first row stays first.
private final class Playlist: TableView, TableViewDataSource, TableViewDelegate {
    private var songs = ["Playing", "Alder", "Birch", "Cedar", "Elm"]

    init() {
        super.init()
        register(TableViewCell.self, forCellReuseIdentifier: "song")
        dataSource = self
        delegate = self
        isEditing = true
    }

    func tableView(_: TableView, numberOfRowsInSection section: Int) -> Int { songs.count }

    func tableView(_: TableView, cellForRowAt path: IndexPath) -> TableViewCell {
        let cell = dequeueReusableCell(withIdentifier: "song", for: path)
        cell.textLabel?.text = songs[path.row]
        return cell
    }

    func tableView(_: TableView, canMoveRowAt path: IndexPath) -> Bool { path.row > 0 }

    func tableView(_: TableView, moveRowAt source: IndexPath, to destination: IndexPath) {
        songs.insert(songs.remove(at: source.row), at: destination.row)
        report(["songs": songs])
    }

    func tableView(
        _: TableView, targetIndexPathForMoveFromRowAt source: IndexPath, toProposedIndexPath proposed: IndexPath
    ) -> IndexPath {
        IndexPath(row: max(proposed.row, 1), section: 0)
    }
}
