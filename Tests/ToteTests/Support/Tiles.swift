import ToteTesting

/// Numbered tiles of mixed sizes, in sections, for a collection or a table. It takes drops as Apple's samples do.
@MainActor final class Tiles {
    var sections: [[Int]]
    /// The drops from elsewhere that have yet to arrive.
    var awaited: [any DropPlaceholderContext] = []
    var usesOwnSizes = true
    private(set) var list: ListView!

    static func size(of tile: Int) -> CGSize {
        let choices = [(100, 60), (60, 90), (160, 70), (90, 120), (80, 80)]
        let (width, height) = choices[tile * tile % 7 % 5]
        return CGSize(width: width, height: height)
    }

    /// With no layout they are the rows of a table.
    init(counts: [Int], layout: CollectionViewLayout?, on desktop: TestDesktop) {
        sections = counts.enumerated().map { section, count in (0..<count).map { section * 100 + $0 } }
        list = layout.map(makeCollection) ?? makeTable()
        list.frame = rect(0, 0, 400, 400)
        desktop.window.addSubview(list)
    }

    var collection: CollectionView! { list as? CollectionView }

    private var table: TableView? { list as? TableView }

    var paths: [IndexPath] {
        sections.indices.flatMap { section in sections[section].indices.map { row($0, section) } }
    }

    subscript(path: IndexPath) -> Int { sections[path.section][path.item] }

    func path(of tile: Int) -> IndexPath? { paths.first { self[$0] == tile } }

    func frame(at path: IndexPath) -> CGRect { table?.rectForRow(at: path) ?? collection.rectForItem(at: path) }

    func cell(of tile: Int) -> ListCell? { list.shownCells.first { $0.accessibilityLabel == "\(tile)" } }

    /// Where a supplementary view shows in the window.
    func frame(ofKind kind: String, in section: Int) -> CGRect? {
        let view = collection.supplementaryView(forElementKind: kind, at: row(0, section))
        return view.map { list.convert($0.frame, to: nil) }
    }

    var gap: View? {
        list.layoutIfNeeded()
        return list.shownViews.first { $0 is ListGapView }
    }

    // MARK: Changes

    func insert(_ tile: Int, at path: IndexPath) {
        sections[path.section].insert(tile, at: path.item)
        table?.insertRows(at: [path], with: .fade)
        collection?.insertItems(at: [path])
    }

    func remove(at path: IndexPath) {
        sections[path.section].remove(at: path.item)
        table?.deleteRows(at: [path], with: .fade)
        collection?.deleteItems(at: [path])
    }

    func move(from source: IndexPath, to target: IndexPath) {
        let tile = sections[source.section].remove(at: source.item)
        sections[target.section].insert(tile, at: target.item)
        table?.moveRow(at: source, to: target)
        collection?.moveItem(at: source, to: target)
    }

    func moveSection(_ source: Int, to target: Int) {
        sections.insert(sections.remove(at: source), at: target)
        list.moveSection(source, toSection: target)
    }

    /// Fills the oldest placeholder.
    func deliver(_ tile: Int) {
        awaited.removeFirst().commitInsertion { sections[$0.section].insert(tile, at: $0.item) }
    }

    private func makeCollection(_ layout: CollectionViewLayout) -> ListView {
        let collection = CollectionView(collectionViewLayout: layout)
        collection.register(TileCell.self, forCellWithReuseIdentifier: "tile")
        for kind in [header, footer] {
            collection.register(TitleView.self, forSupplementaryViewOfKind: kind, withReuseIdentifier: "title")
        }
        collection.dataSource = self
        collection.delegate = self
        collection.dragDelegate = self
        collection.dropDelegate = self
        return collection
    }

    private func makeTable() -> ListView {
        let table = TableView()
        table.register(TableViewCell.self, forCellReuseIdentifier: "tile")
        table.dataSource = self
        table.delegate = self
        table.dragDelegate = self
        table.dropDelegate = self
        return table
    }
}

let header = CollectionView.elementKindSectionHeader
let footer = CollectionView.elementKindSectionFooter

/// Where it is measured, it asks for its tile's size.
final class TileCell: CollectionViewCell {
    override func sizeThatFits(_ size: CGSize) -> CGSize { Tiles.size(of: accessibilityLabel.flatMap(Int.init) ?? 0) }
}

/// Where it is measured, it asks for 36 points.
final class TitleView: CollectionReusableView {
    override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: 36, height: 36) }
}

extension Tiles: CollectionViewDataSource, CollectionViewDelegate, CollectionViewDragDelegate,
    CollectionViewDropDelegate
{
    func numberOfSections(in _: CollectionView) -> Int { sections.count }

    func collectionView(_: CollectionView, numberOfItemsInSection section: Int) -> Int { sections[section].count }

    func collectionView(_ collection: CollectionView, cellForItemAt path: IndexPath) -> CollectionViewCell {
        let cell = collection.dequeueReusableCell(withReuseIdentifier: "tile", for: path)
        cell.accessibilityLabel = "\(self[path])"
        return cell
    }

    func collectionView(
        _ collection: CollectionView, viewForSupplementaryElementOfKind kind: String, at path: IndexPath
    ) -> CollectionReusableView {
        collection.dequeueReusableSupplementaryView(ofKind: kind, withReuseIdentifier: "title", for: path)
    }

    func collectionView(_: CollectionView, layout: CollectionViewLayout, sizeForItemAt path: IndexPath) -> CGSize {
        usesOwnSizes ? Self.size(of: self[path]) : layout.itemSize
    }

    func collectionView(_: CollectionView, itemsForBeginning _: any DragSession, at path: IndexPath) -> [DragItem] {
        [.text("\(self[path])")]
    }

    func collectionView(
        _: CollectionView, dropSessionDidUpdate session: any DropSession, withDestinationIndexPath: IndexPath?
    ) -> CollectionViewDropProposal {
        CollectionViewDropProposal(operation: list.hasActiveDrag ? .move : .copy, intent: .insertAtDestinationIndexPath)
    }

    func collectionView(_: CollectionView, performDropWith coordinator: CollectionViewDropCoordinator) {
        guard let path = coordinator.destinationIndexPath, let item = coordinator.items.first else { return }
        if let source = item.sourceIndexPath { return move(from: source, to: path) }
        let placeholder = CollectionViewDropPlaceholder(insertionIndexPath: path, reuseIdentifier: "tile")
        placeholder.cellUpdateHandler = { $0.accessibilityLabel = "…" }
        awaited.append(coordinator.drop(item.dragItem, to: placeholder))
    }
}

extension Tiles: TableViewDataSource, TableViewDelegate, TableViewDragDelegate, TableViewDropDelegate {
    func numberOfSections(in _: TableView) -> Int { sections.count }

    func tableView(_: TableView, numberOfRowsInSection section: Int) -> Int { sections[section].count }

    func tableView(_: TableView, titleForHeaderInSection section: Int) -> String? { "Section" }

    func tableView(_: TableView, heightForRowAt path: IndexPath) -> CGFloat { Self.size(of: self[path]).height }

    func tableView(_ table: TableView, cellForRowAt path: IndexPath) -> TableViewCell {
        let cell = table.dequeueReusableCell(withIdentifier: "tile", for: path)
        cell.accessibilityLabel = "\(self[path])"
        return cell
    }

    func tableView(_: TableView, itemsForBeginning _: any DragSession, at path: IndexPath) -> [DragItem] {
        [.text("\(self[path])")]
    }

    func tableView(_: TableView, dropSessionDidUpdate session: any DropSession, withDestinationIndexPath: IndexPath?)
        -> TableViewDropProposal
    { TableViewDropProposal(operation: list.hasActiveDrag ? .move : .copy, intent: .insertAtDestinationIndexPath) }

    func tableView(_: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        guard let path = coordinator.destinationIndexPath, let item = coordinator.items.first else { return }
        if let source = item.sourceIndexPath { return move(from: source, to: path) }
        let placeholder = TableViewDropPlaceholder(insertionIndexPath: path, reuseIdentifier: "tile")
        placeholder.cellUpdateHandler = { $0.accessibilityLabel = "…" }
        awaited.append(coordinator.drop(item.dragItem, to: placeholder))
    }
}
