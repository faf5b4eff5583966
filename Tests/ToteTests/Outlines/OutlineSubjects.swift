import ToteTesting

/// The ways to have an outline.
enum OutlineKind: CaseIterable {
    case reorderable
    /// Section snapshots, which a drop delegate or the reordering handlers change.
    case dropDelegate, reorderingHandlers

    @MainActor func make(on desktop: TestDesktop) -> any OutlineSubject {
        switch self {
        case .reorderable: desktop.outline([])
        case .dropDelegate: SnapshotOutline(on: desktop, usesHandlers: false)
        case .reorderingHandlers: SnapshotOutline(on: desktop, usesHandlers: true)
        }
    }
}

/// An outline of names, in which those with a capital can have children.
@MainActor protocol OutlineSubject {
    var list: ListView { get }
    var rowHeight: CGFloat { get }
    /// Of the app's model, hidden ones too.
    var lines: [String] { get }
    /// Whether a dragged item can still be moved once a change has hidden its row.
    var movesHiddenItems: Bool { get }
    /// Whether a collapsed parent with no children takes a drop under it, and opens for its first child.
    var opensEmptyParents: Bool { get }
    var hasUndo: Bool { get }
    func show(_ model: PlainOutline)
    /// The first gets the focus.
    func select(rows: [Int])
}

extension ReorderableOutline<Twig>: OutlineSubject {
    var list: ListView { self }
    var movesHiddenItems: Bool { true }
    var opensEmptyParents: Bool { true }
    var hasUndo: Bool { true }

    func show(_ model: PlainOutline) {
        if lines != model.lines { editor.sync(to: [Twig](lines: model.lines)) }
        for name in model.names where editor.isExpanded(name) != model.expanded.contains(name) {
            if editor.isExpanded(name) { editor.collapse(name) } else { editor.expand(name) }
        }
    }

    func select(rows: [Int]) { selectLetters(at: rows) }
}

private final class SnapshotOutline: OutlineSubject, CollectionViewDragDelegate, CollectionViewDropDelegate {
    let movesHiddenItems = false
    let opensEmptyParents = false
    let hasUndo = false
    private let collection: CollectionView
    private let dataSource: CollectionViewDiffableDataSource<Int, String>
    private let usesHandlers: Bool

    init(on desktop: TestDesktop, usesHandlers: Bool) {
        self.usesHandlers = usesHandlers
        let layout = CollectionViewCompositionalLayout.list(
            using: CollectionLayoutListConfiguration(appearance: .plain))
        collection = CollectionView(frame: rect(0, 0, 300, desktop.window.frame.height), collectionViewLayout: layout)
        collection.register(CollectionViewCell.self, forCellWithReuseIdentifier: "row")
        dataSource = CollectionViewDiffableDataSource(collectionView: collection) { collection, path, name in
            let cell = collection.dequeueReusableCell(withReuseIdentifier: "row", for: path)
            cell.accessibilityLabel = name
            return cell
        }
        dataSource.sectionSnapshotHandlers.canHaveChildren = \.isFolderName
        if usesHandlers { dataSource.reorderingHandlers.canReorderItem = { _ in true } }
        collection.accessibilityLabel = "Outline"
        collection.allowsMultipleSelection = true
        collection.dragDelegate = self
        collection.dropDelegate = self
        desktop.window.addSubview(collection)
    }

    var list: ListView { collection }
    var rowHeight: CGFloat { collection.visibleCells[0].frame.height }
    var lines: [String] { dataSource.snapshot(for: 0).lines }

    func show(_ model: PlainOutline) {
        var snapshot = DiffableDataSourceSectionSnapshot(lines: model.lines)
        snapshot.expand(Array(model.expanded))
        dataSource.apply(snapshot, to: 0)
    }

    func select(rows: [Int]) {
        collection.selectItem(at: nil, animated: false, scrollPosition: [])
        for index in rows { collection.selectItem(at: row(index), animated: false, scrollPosition: []) }
    }

    func collectionView(_: CollectionView, itemsForBeginning session: any DragSession, at indexPath: IndexPath)
        -> [DragItem]
    { [.text("row")] }

    func collectionView(
        _: CollectionView, dropSessionDidUpdate session: any DropSession, withDestinationIndexPath path: IndexPath?
    ) -> CollectionViewDropProposal {
        CollectionViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
    }

    func collectionView(_: CollectionView, performDropWith coordinator: CollectionViewDropCoordinator) {
        guard !usesHandlers, let destination = coordinator.outlineDestination else { return }
        let moved = coordinator.items.compactMap(\.sourceIndexPath).compactMap(dataSource.itemIdentifier)
        let parent = destination.parentIndexPath.flatMap(dataSource.itemIdentifier)
        var snapshot = dataSource.snapshot(for: 0)
        snapshot.move(moved, to: parent, at: destination.childIndex)
        dataSource.apply(snapshot, to: 0)
    }
}
