import ToteTesting

func layoutSize(_ width: CollectionLayoutDimension, _ height: CollectionLayoutDimension) -> CollectionLayoutSize {
    CollectionLayoutSize(widthDimension: width, heightDimension: height)
}

extension CollectionLayoutSection {
    /// Rows of 80 points.
    static func grid(columns: Int) -> CollectionLayoutSection {
        let item = CollectionLayoutItem(layoutSize: layoutSize(.fractionalWidth(1), .fractionalHeight(1)))
        let size = layoutSize(.fractionalWidth(1), .absolute(80))
        return CollectionLayoutSection(group: .horizontal(layoutSize: size, subitem: item, count: columns))
    }

    /// Tiles of 120 by 100 points, 10 apart.
    static func shelf(_ behavior: CollectionLayoutSectionOrthogonalScrollingBehavior = .continuous)
        -> CollectionLayoutSection
    {
        let item = CollectionLayoutItem(layoutSize: layoutSize(.fractionalWidth(1), .fractionalHeight(1)))
        let size = layoutSize(.absolute(120), .absolute(100))
        let section = CollectionLayoutSection(group: .horizontal(layoutSize: size, subitems: [item]))
        section.interGroupSpacing = 10
        section.orthogonalScrollingBehavior = behavior
        return section
    }

    /// Chips that are measured both ways, in a band.
    static func chips() -> CollectionLayoutSection {
        let size = layoutSize(.estimated(70), .estimated(50))
        let group = CollectionLayoutGroup.horizontal(
            layoutSize: size, subitems: [CollectionLayoutItem(layoutSize: size)])
        let section = CollectionLayoutSection(group: group)
        section.orthogonalScrollingBehavior = .continuous
        return section
    }

    /// One large tile beside two small ones.
    static func mosaic() -> CollectionLayoutSection {
        let large = CollectionLayoutItem(layoutSize: layoutSize(.fractionalWidth(0.7), .fractionalHeight(1)))
        large.contentInsets = DirectionalEdgeInsets(top: 2, leading: 2, bottom: 2, trailing: 2)
        let small = CollectionLayoutItem(layoutSize: layoutSize(.fractionalWidth(1), .fractionalHeight(0.5)))
        let pair = CollectionLayoutGroup.vertical(
            layoutSize: layoutSize(.fractionalWidth(0.3), .fractionalHeight(1)), repeatingSubitem: small, count: 2)
        let size = layoutSize(.fractionalWidth(1), .absolute(160))
        return CollectionLayoutSection(group: .horizontal(layoutSize: size, subitems: [large, pair]))
    }

    /// Gives it a header or a footer of 30 points.
    func titled(_ kind: String = header, isPinned: Bool = false) -> CollectionLayoutSection {
        let title = CollectionLayoutBoundarySupplementaryItem(
            layoutSize: layoutSize(.fractionalWidth(1), .absolute(30)), elementKind: kind,
            alignment: kind == header ? .top : .bottom)
        title.pinToVisibleBounds = isPinned
        boundarySupplementaryItems.append(title)
        return self
    }
}

/// A layout as an app would write it: under each header, three lanes that each tile joins the shortest of.
final class LanesLayout: CollectionViewLayout {
    var isSideways = false
    private var cache: [CollectionViewLayoutAttributes] = []
    private var length: CGFloat = 0

    override func prepare() {
        guard let collection = collectionView else { return }
        cache = []
        length = 0
        for section in 0..<collection.numberOfSections {
            let title = CollectionViewLayoutAttributes(forSupplementaryViewOfKind: header, with: row(0, section))
            add(title, at: rect(0, length, 400, 30))
            var floors = [CGFloat](repeating: length, count: 3)
            for path in (0..<collection.numberOfItems(inSection: section)).map({ row($0, section) }) {
                let lane = floors.indices.min { floors[$0] < floors[$1] } ?? 0
                let height = collection.delegate?.collectionView(collection, layout: self, sizeForItemAt: path).height
                let frame = rect(CGFloat(lane) * 135, floors[lane] + 5, 130, height ?? 0)
                add(CollectionViewLayoutAttributes(forCellWith: path), at: frame)
                floors[lane] = frame.maxY
            }
        }
    }

    private func add(_ attributes: CollectionViewLayoutAttributes, at frame: CGRect) {
        attributes.frame = isSideways ? rect(frame.minY, frame.minX, frame.height, frame.width) : frame
        length = max(length, frame.maxY)
        cache.append(attributes)
    }

    override var collectionViewContentSize: CGSize {
        isSideways ? CGSize(width: length, height: 400) : CGSize(width: 400, height: length)
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [CollectionViewLayoutAttributes]? {
        cache.filter { $0.frame.intersects(rect) }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> CollectionViewLayoutAttributes? {
        cache.first { $0.indexPath == indexPath && $0.representedElementKind == nil }
    }

    override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> CollectionViewLayoutAttributes?
    { cache.first { $0.indexPath == indexPath && $0.representedElementKind == elementKind } }
}
