import ToteUIKit

/// Shelves that scroll sideways over a list, in the manner of Apple's compositional layout samples.
public class StoreController: UIViewController {
    enum Section: String, CaseIterable {
        case featured = "Featured"
        case recent = "Recent"
        case wishes = "Wishes"
    }

    public private(set) var collectionView: UICollectionView!
    private var dataSource: UICollectionViewDiffableDataSource<Section, String>!

    public var titles: [[String]] { Section.allCases.map(dataSource.snapshot().itemIdentifiers(inSection:)) }

    public override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.title = "Store"
        collectionView = UICollectionView(frame: view.bounds, collectionViewLayout: createLayout())
        collectionView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        collectionView.accessibilityLabel = "List"
        view.addSubview(collectionView)
        configureDataSource()
    }

    private func createLayout() -> UICollectionViewLayout {
        UICollectionViewCompositionalLayout { index, environment -> NSCollectionLayoutSection? in
            if Section.allCases[index] == .wishes {
                var configuration = UICollectionLayoutListConfiguration(appearance: .insetGrouped)
                configuration.headerMode = .supplementary
                return NSCollectionLayoutSection.list(using: configuration, layoutEnvironment: environment)
            }
            let itemSize = NSCollectionLayoutSize(
                widthDimension: .fractionalWidth(1.0), heightDimension: .fractionalHeight(1.0))
            let groupSize = NSCollectionLayoutSize(widthDimension: .absolute(100), heightDimension: .absolute(70))
            let group = NSCollectionLayoutGroup.horizontal(
                layoutSize: groupSize, subitems: [NSCollectionLayoutItem(layoutSize: itemSize)])
            let headerSize = NSCollectionLayoutSize(
                widthDimension: .fractionalWidth(1.0), heightDimension: .estimated(44))
            let header = NSCollectionLayoutBoundarySupplementaryItem(
                layoutSize: headerSize, elementKind: UICollectionView.elementKindSectionHeader, alignment: .top)
            let section = NSCollectionLayoutSection(group: group)
            section.orthogonalScrollingBehavior = .continuous
            section.interGroupSpacing = 10
            section.contentInsets = NSDirectionalEdgeInsets(top: 0, leading: 16, bottom: 0, trailing: 16)
            section.boundarySupplementaryItems = [header]
            return section
        }
    }

    private func configureDataSource() {
        let covers = UICollectionView.CellRegistration<CoverCell, String> { cell, _, title in cell.label.text = title }
        let rows = UICollectionView.CellRegistration<UICollectionViewListCell, String> { cell, _, title in
            var content = cell.defaultContentConfiguration()
            content.text = title
            cell.contentConfiguration = content
        }
        let headers = UICollectionView.SupplementaryRegistration<UICollectionViewListCell>(
            elementKind: UICollectionView.elementKindSectionHeader
        ) { header, _, indexPath in
            var content = header.defaultContentConfiguration()
            content.text = Section.allCases[indexPath.section].rawValue
            header.contentConfiguration = content
        }
        dataSource = UICollectionViewDiffableDataSource(collectionView: collectionView) { view, indexPath, title in
            if Section.allCases[indexPath.section] == .wishes {
                return view.dequeueConfiguredReusableCell(using: rows, for: indexPath, item: title)
            }
            return view.dequeueConfiguredReusableCell(using: covers, for: indexPath, item: title)
        }
        dataSource.supplementaryViewProvider = { view, _, indexPath in
            view.dequeueConfiguredReusableSupplementary(using: headers, for: indexPath)
        }
        dataSource.reorderingHandlers.canReorderItem = { _ in true }

        var snapshot = NSDiffableDataSourceSnapshot<Section, String>()
        snapshot.appendSections(Section.allCases)
        snapshot.appendItems((0..<12).map { "F\($0)" }, toSection: .featured)
        snapshot.appendItems((0..<12).map { "R\($0)" }, toSection: .recent)
        snapshot.appendItems(["Atlas", "Primer"], toSection: .wishes)
        dataSource.apply(snapshot, animatingDifferences: false)
    }
}

class CoverCell: UICollectionViewCell {
    let label = UILabel()

    required init(frame: CGRect) {
        super.init(frame: frame)
        label.frame = contentView.bounds
        label.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        label.textAlignment = .center
        contentView.addSubview(label)
        contentView.backgroundColor = .systemYellow
        contentView.layer.cornerRadius = 8
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }
}

/// The usual masonry layout: each item joins the shorter of two columns.
class MasonryLayout: UICollectionViewLayout {
    var heightOfItem: (IndexPath) -> CGFloat = { _ in 100 }
    private var cache: [UICollectionViewLayoutAttributes] = []
    private var contentHeight: CGFloat = 0

    private var contentWidth: CGFloat {
        guard let collectionView else { return 0 }
        return collectionView.bounds.width - collectionView.contentInset.left - collectionView.contentInset.right
    }

    override var collectionViewContentSize: CGSize { CGSize(width: contentWidth, height: contentHeight) }

    override func invalidateLayout() {
        super.invalidateLayout()
        cache.removeAll()
    }

    override func prepare() {
        guard cache.isEmpty, let collectionView else { return }
        let columnWidth = contentWidth / 2
        var offsets: [CGFloat] = [0, 0]
        for item in 0..<collectionView.numberOfItems(inSection: 0) {
            let indexPath = IndexPath(item: item, section: 0)
            let column = offsets[0] <= offsets[1] ? 0 : 1
            let frame = CGRect(
                x: CGFloat(column) * columnWidth, y: offsets[column], width: columnWidth,
                height: heightOfItem(indexPath))
            let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
            attributes.frame = frame.insetBy(dx: 5, dy: 5)
            cache.append(attributes)
            offsets[column] = frame.maxY
        }
        contentHeight = offsets.max() ?? 0
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        cache.filter { $0.frame.intersects(rect) }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        cache[indexPath.item]
    }
}

/// Reorders with `moveItemAt` alone.
public class MasonryController: UICollectionViewController {
    public private(set) var numbers = Array(0..<40)

    public init() {
        let layout = MasonryLayout()
        super.init(collectionViewLayout: layout)
        layout.heightOfItem = { [unowned self] in CGFloat(70 + numbers[$0.item] % 3 * 30) }
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

    public override func viewDidLoad() {
        super.viewDidLoad()
        collectionView.accessibilityLabel = "List"
        collectionView.register(CoverCell.self, forCellWithReuseIdentifier: "cover")
    }

    public override func collectionView(_: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        numbers.count
    }

    public override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "cover", for: indexPath)
        (cell as? CoverCell)?.label.text = "\(numbers[indexPath.item])"
        return cell
    }

    public override func collectionView(_: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {
        numbers.insert(numbers.remove(at: source.item), at: destination.item)
    }
}
