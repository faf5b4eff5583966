import ToteUIKit

/// A sidebar of folders and notes, in the manner of Apple's outline samples.
@MainActor public final class NotesSidebar {
    enum Section { case main }

    struct Item: Hashable {
        let title: String
        var subitems: [Item] = []

        func hash(into hasher: inout Hasher) { hasher.combine(title) }
        static func == (lhs: Item, rhs: Item) -> Bool { lhs.title == rhs.title }
    }

    public let collectionView: UICollectionView
    public private(set) var expandedTitles: [String] = []
    private var dataSource: UICollectionViewDiffableDataSource<Section, Item>!

    private let menuItems = [
        Item(title: "Work", subitems: [Item(title: "Plan"), Item(title: "Budget")]),
        Item(title: "Home", subitems: [Item(title: "Recipes")]), Item(title: "Ideas"),
    ]

    public init() {
        let configuration = UICollectionLayoutListConfiguration(appearance: .sidebar)
        let layout = UICollectionViewCompositionalLayout.list(using: configuration)
        collectionView = UICollectionView(frame: .zero, collectionViewLayout: layout)
        configureDataSource()
    }

    private func configureDataSource() {
        let registration = UICollectionView.CellRegistration<UICollectionViewListCell, Item> { cell, _, item in
            var content = cell.defaultContentConfiguration()
            content.text = item.title
            cell.contentConfiguration = content
            cell.accessories = item.subitems.isEmpty ? [.reorder()] : [.outlineDisclosure(), .reorder()]
        }
        dataSource = UICollectionViewDiffableDataSource<Section, Item>(collectionView: collectionView) {
            (collectionView: UICollectionView, indexPath: IndexPath, item: Item) -> UICollectionViewCell? in
            collectionView.dequeueConfiguredReusableCell(using: registration, for: indexPath, item: item)
        }
        dataSource.reorderingHandlers.canReorderItem = { _ in true }
        dataSource.sectionSnapshotHandlers.willExpandItem = { [weak self] item in
            self?.expandedTitles.append(item.title)
        }
        dataSource.apply(initialSnapshot(), to: .main, animatingDifferences: false)
    }

    private func initialSnapshot() -> NSDiffableDataSourceSectionSnapshot<Item> {
        var snapshot = NSDiffableDataSourceSectionSnapshot<Item>()
        func addItems(_ items: [Item], to parent: Item?) {
            snapshot.append(items, to: parent)
            for item in items where !item.subitems.isEmpty { addItems(item.subitems, to: item) }
        }
        addItems(menuItems, to: nil)
        snapshot.expand([menuItems[0]])
        return snapshot
    }
}
