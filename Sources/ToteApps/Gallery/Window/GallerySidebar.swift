import Tote
import ToteAppPlatform

/// Lists the galleries. Hovering a drag over one opens it, and dropping on one moves the tiles there.
final class GallerySidebar: TableView, TableViewDataSource, TableViewDelegate, TableViewDropDelegate {
    var onChoose: (FilePath) -> Void = { _ in }
    var onDrop: (_ items: [DragItem], _ folder: FilePath, _ isMove: Bool, any DropSession) -> Void = { _, _, _, _ in }
    private var folders: [FilePath] = []
    /// Those that are only shown, and take no drops.
    private var ordinaryFolders: Set<FilePath> = []
    private var current: FilePath?

    init() {
        super.init()
        register(TableViewCell.self, forCellReuseIdentifier: "row")
        dataSource = self
        delegate = self
        dropDelegate = self
        rowHeight = 38
        isSpringLoaded = true
        accessibilityLabel = tr("Galleries")
    }

    func show(_ folders: [FilePath], current: FilePath) {
        let all = folders.contains(current) ? folders : folders + [current]
        self.current = current
        if all != self.folders {
            self.folders = all
            ordinaryFolders = Set(all.filter { GalleryFolder($0).isOrdinary })
            reloadData()
        }
        let currentPath = all.firstIndex(of: current).map { IndexPath(row: $0, section: 0) }
        selectRow(at: currentPath, animated: false, scrollPosition: .none)
    }

    /// The gallery at a point in what shows, or, with no point, the current one, and a point for its menu.
    func row(at visible: CGPoint?) -> (folder: FilePath, anchor: CGPoint)? {
        guard let visible else {
            guard let path = indexPathForSelectedRow else { return nil }
            let frame = rectForRow(at: path)
            return (folders[path.row], CGPoint(x: frame.midX, y: frame.midY - contentOffset.y))
        }
        guard let path = indexPathForRow(at: CGPoint(x: visible.x, y: visible.y + contentOffset.y)) else { return nil }
        return (folders[path.row], visible)
    }

    // MARK: Rows

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { folders.count }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let cell = dequeueReusableCell(withIdentifier: "row", for: indexPath)
        let folder = folders[indexPath.row]
        cell.textLabel?.text = GalleryFolder(folder).name
        return cell
    }

    func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) { onChoose(folders[indexPath.row]) }

    // MARK: Dropping

    func tableView(
        _ tableView: TableView, shouldSpringLoadRowAt indexPath: IndexPath, with context: SpringLoadedInteractionContext
    ) -> Bool {
        folders[indexPath.row] != current && !ordinaryFolders.contains(folders[indexPath.row])
    }

    func tableView(_ tableView: TableView, canHandle session: any DropSession) -> Bool {
        session.items.contains(where: GalleryCollector.accepts)
    }

    func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal {
        let row = destinationIndexPath?.row ?? folders.count
        let operation = folders.indices.contains(row) ? operation(for: session.tiles, over: folders[row]) : .cancel
        return TableViewDropProposal(operation: operation, intent: .insertIntoDestinationIndexPath)
    }

    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        guard let path = coordinator.destinationIndexPath, folders.indices.contains(path.row) else { return }
        let items = coordinator.items.map(\.dragItem)
        let dotAtEndOfRow = CGRect(x: bounds.width - 30, y: rowHeight / 2 - 4, width: 8, height: 8)
        for item in items {
            coordinator.drop(item, intoRowAt: path, rect: dotAtEndOfRow)
        }
        onDrop(items, folders[path.row], coordinator.proposal.operation == .move, coordinator.session)
    }

    private func operation(for tiles: [Tile], over folder: FilePath) -> DropOperation {
        if ordinaryFolders.contains(folder) { return .forbidden }
        let areThereAlready = !tiles.isEmpty && tiles.allSatisfy { $0.gallery.folder.path == folder }
        if areThereAlready { return .cancel }
        return tiles.canBeRemoved ? .move : .copy
    }
}
