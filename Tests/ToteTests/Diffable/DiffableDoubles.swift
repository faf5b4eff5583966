import ToteTesting

typealias LetterSnapshot = DiffableDataSourceSnapshot<String, String>

extension LetterSnapshot {
    /// In "AabBc", each capital begins a section, and the rest are items.
    init(_ text: String) {
        self.init()
        for letter in text {
            if letter.isUppercase { appendSections([String(letter)]) } else { appendItems([String(letter)]) }
        }
    }

    var text: String { sectionIdentifiers.map { $0 + itemIdentifiers(inSection: $0).joined() }.joined() }
}

/// A diffable table of letters, 40 points a row, whose drop delegate moves its own rows and loads others.
final class DiffableTable: TableView, TableViewDragDelegate, TableViewDropDelegate {
    typealias Source = TableViewDiffableDataSource<String, String>

    var onFill: (String) -> Void = { _ in }
    lazy var feed = Source(tableView: self, cellProvider: provider)

    init(on desktop: TestDesktop) {
        super.init(frame: rect(0, 0, 300, 600))
        register(TableViewCell.self, forCellReuseIdentifier: "row")
        dragDelegate = self
        dropDelegate = self
        rowHeight = 40
        allowsMultipleSelection = true
        desktop.window.addSubview(self)
    }

    var provider: Source.CellProvider {
        { [unowned self] table, path, letter in
            let cell = table.dequeueReusableCell(withIdentifier: "row", for: path)
            cell.textLabel?.text = letter
            onFill(letter)
            return cell
        }
    }

    var shown: String { shownNames.joined() }

    var selectedLetters: Set<String> { Set(indexPathsForSelectedRows?.compactMap(feed.itemIdentifier) ?? []) }

    func apply(_ text: String) {
        feed.apply(LetterSnapshot(text))
        layoutIfNeeded()
    }

    func put(_ letter: String, at path: IndexPath) {
        guard let section = feed.sectionIdentifier(for: path.section) else { return }
        var snapshot = feed.snapshot()
        snapshot.deleteItems([letter])
        if let next = snapshot.itemIdentifiers(inSection: section).dropFirst(path.row).first {
            snapshot.insertItems([letter], beforeItem: next)
        } else {
            snapshot.appendItems([letter], toSection: section)
        }
        feed.apply(snapshot)
    }

    func tableView(_: TableView, itemsForBeginning session: any DragSession, at path: IndexPath) -> [DragItem] {
        [.text("letter")]
    }

    func tableView(_: TableView, dropSessionDidUpdate session: any DropSession, withDestinationIndexPath: IndexPath?)
        -> TableViewDropProposal
    { TableViewDropProposal(operation: hasActiveDrag ? .move : .copy, intent: .insertAtDestinationIndexPath) }

    func tableView(_: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        guard let path = coordinator.destinationIndexPath, let item = coordinator.items.first else { return }
        if let letter = item.sourceIndexPath.flatMap(feed.itemIdentifier) { return put(letter, at: path) }
        let placeholder = TableViewDropPlaceholder(insertionIndexPath: path, reuseIdentifier: "row")
        placeholder.cellUpdateHandler = { $0.textLabel?.text = "_" }
        let context = coordinator.drop(item.dragItem, to: placeholder)
        coordinator.session.keepOpen { [self] in
            guard let text = try? await item.dragItem.itemProvider.loadObject(ofClass: String.self) else { return }
            context.commitInsertion { put(text, at: $0) }
        }
    }
}
