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
        (dataSource, delegate, dropDelegate) = (self, self, self)
        (rowHeight, isSpringLoaded, accessibilityLabel) = (38, true, "Galleries")
    }

    func show(_ folders: [FilePath], current: FilePath) {
        let all = folders.contains(current) ? folders : folders + [current]
        self.current = current
        if all != self.folders {
            self.folders = all
            reloadData()
        }
        selectRow(
            at: all.firstIndex(of: current).map { IndexPath(row: $0, section: 0) }, animated: false,
            scrollPosition: .none)
    }

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { folders.count }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let cell = dequeueReusableCell(withIdentifier: "row", for: indexPath)
        cell.textLabel?.text = Gallery.name(of: folders[indexPath.row])
        return cell
    }

    func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) { onChoose(folders[indexPath.row]) }

    func tableView(
        _ tableView: TableView, shouldSpringLoadRowAt indexPath: IndexPath, with context: SpringLoadedInteractionContext
    ) -> Bool { folders[indexPath.row] != current }

    func tableView(_ tableView: TableView, canHandle session: any DropSession) -> Bool {
        session.items.contains { $0.localObject is DraggedTile || GalleryCollector.accepts($0.itemProvider) }
    }

    func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal {
        let (tiles, folder) = (
            GalleryCollector.tiles(in: session), folders.dropFirst(destinationIndexPath?.row ?? 0).first
        )
        let isHome = !tiles.isEmpty && tiles.allSatisfy { $0.gallery.folder == folder }
        return TableViewDropProposal(
            operation: isHome ? .cancel : tiles.isEmpty || !tiles.allSatisfy(\.gallery.isEditable) ? .copy : .move,
            intent: .insertIntoDestinationIndexPath)
    }

    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        guard let path = coordinator.destinationIndexPath, let target = grid(folders[path.row]) else { return }
        guard target.gallery.isEditable else {
            return target.collector.onFailure(target.gallery.name, target.gallery.fault?.message ?? "")
        }
        let items = coordinator.items.map(\.dragItem).filter {
            ($0.localObject as? DraggedTile)?.gallery !== target.gallery
        }
        for item in items {
            coordinator.drop(
                item, intoRowAt: path, rect: CGRect(x: bounds.width - 30, y: rowHeight / 2 - 4, width: 8, height: 8))
        }
        target.collector.take(
            items, from: coordinator.session, moving: coordinator.proposal.operation == .move, at: target.entries.count)
    }
}
