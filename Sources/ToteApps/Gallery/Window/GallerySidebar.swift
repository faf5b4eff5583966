import Tote
import ToteAppPlatform

/// Lists the galleries. Hovering a drag over one opens it, and dropping on one moves the tiles there.
final class GallerySidebar: TableView, TableViewDataSource, TableViewDelegate, TableViewDropDelegate {
    var onChoose: (FilePath) -> Void = { _ in }
    var grid: (FilePath) -> GalleryGrid? = { _ in nil }
    private var folders: [FilePath] = []
    private var current: FilePath?

    init() {
        super.init()
        register(TableViewCell.self, forCellReuseIdentifier: "row")
        dataSource = self
        delegate = self
        dropDelegate = self
        rowHeight = 38
        isSpringLoaded = true
        accessibilityLabel = "Galleries"
    }

    func show(_ folders: [FilePath], current: FilePath) {
        let all = folders.contains(current) ? folders : folders + [current]
        self.current = current
        if all != self.folders {
            self.folders = all
            reloadData()
        }
        let currentPath = all.firstIndex(of: current).map { IndexPath(row: $0, section: 0) }
        selectRow(at: currentPath, animated: false, scrollPosition: .none)
    }

    // MARK: Rows

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { folders.count }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let cell = dequeueReusableCell(withIdentifier: "row", for: indexPath)
        cell.textLabel?.text = Gallery.name(of: folders[indexPath.row])
        return cell
    }

    func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) { onChoose(folders[indexPath.row]) }

    // MARK: Dropping

    func tableView(
        _ tableView: TableView, shouldSpringLoadRowAt indexPath: IndexPath, with context: SpringLoadedInteractionContext
    ) -> Bool {
        folders[indexPath.row] != current
    }

    func tableView(_ tableView: TableView, canHandle session: any DropSession) -> Bool {
        session.items.contains(where: GalleryCollector.accepts)
    }

    func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal {
        let row = destinationIndexPath?.row ?? 0
        let folder = folders.indices.contains(row) ? folders[row] : nil
        let operation = operation(for: session.tiles, over: folder)
        return TableViewDropProposal(operation: operation, intent: .insertIntoDestinationIndexPath)
    }

    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        guard let path = coordinator.destinationIndexPath, let target = grid(folders[path.row]) else { return }
        guard target.gallery.isEditable else {
            target.collector.reportFault()
            return
        }
        let items = coordinator.items.map(\.dragItem).filter { $0.tile?.gallery !== target.gallery }
        let dotAtEndOfRow = CGRect(x: bounds.width - 30, y: rowHeight / 2 - 4, width: 8, height: 8)
        for item in items {
            coordinator.drop(item, intoRowAt: path, rect: dotAtEndOfRow)
        }
        let isMove = coordinator.proposal.operation == .move
        target.collector.take(items, from: coordinator.session, moving: isMove, at: target.entries.count)
    }

    private func operation(for tiles: [DraggedTile], over folder: FilePath?) -> DropOperation {
        let areThereAlready = !tiles.isEmpty && tiles.allSatisfy { $0.gallery.folder == folder }
        if areThereAlready { return .cancel }
        return tiles.canBeRemoved ? .move : .copy
    }
}
