import Testing
import ToteTesting

/// Work holds Plans and Budget, and Home holds Recipes, hidden.
@Suite @MainActor struct SnapshotOutlineTests {
    let desktop = TestDesktop()
    let log = Log()
    let list: CollectionView
    let dataSource: CollectionViewDiffableDataSource<Int, String>

    init() {
        let layout = CollectionViewCompositionalLayout.list(
            using: CollectionLayoutListConfiguration(appearance: .plain))
        list = CollectionView(frame: rect(0, 0, 300, 400), collectionViewLayout: layout)
        let rows = CollectionView.CellRegistration<CollectionViewListCell, String> { [log] cell, _, name in
            cell.accessibilityLabel = name
            if name == "Lazy" { cell.accessories = [.outlineDisclosure { log.add("open") }] }
        }
        dataSource = CollectionViewDiffableDataSource(collectionView: list) { list, path, name in
            list.dequeueConfiguredReusableCell(using: rows, for: path, item: name)
        }
        dataSource.reorderingHandlers.canReorderItem = { _ in true }
        var folders = DiffableDataSourceSectionSnapshot<String>()
        folders.append(["Work", "Home", "Lazy"])
        folders.append(["Plans", "Budget"], to: "Work")
        folders.append(["Recipes"], to: "Home")
        folders.expand(["Work"])
        dataSource.apply(folders, to: 0)
        desktop.window.addSubview(list)
    }

    var parents: [String] {
        let outline = dataSource.snapshot(for: 0)
        return outline.items.map { "\(outline.parent(of: $0) ?? "")/\($0)" }
    }

    @Test(arguments: [(1, 4, 0.95), (0, 1, 0.5), (3, 1, 0.05)])
    func aTransactionsInitialSnapshotRestoresParentsAndHiddenItems(source: Int, target: Int, depth: CGFloat) throws {
        var initial: DiffableDataSourceSnapshot<Int, String>?
        dataSource.reorderingHandlers.didReorder = { initial = $0.initialSnapshot }
        let before = parents
        let place = point(150, (CGFloat(target) + depth) * list.rectForItem(at: row(0)).height)
        desktop.drag(list.visibleCells[source]).move(to: list, at: place).drop()
        #expect(parents != before)
        dataSource.apply(try #require(initial))
        #expect(parents == before)
    }

    @Test func theArrowKeyCallsADisclosuresOwnAction() {
        desktop.click(list.visibleCells[4])
        desktop.type(.right)
        #expect(log.take() == ["open"])
    }
}
