import Foundation

extension CollectionClient: ListSizing {
    private static let headerHeight: CGFloat = 36

    func makeLayout(for content: LayoutContent) -> any ListLayout {
        collection.collectionViewLayout.makeLayout(for: content)
    }

    var defaultSize: CGSize { collection.collectionViewLayout.itemSize }

    func sizes(in section: Int) -> ((IndexPath) -> CGSize)? {
        guard let delegate = collection.delegate else { return nil }
        let layout = collection.collectionViewLayout
        return { delegate.collectionView(collection, layout: layout, sizeForItemAt: $0) }
    }

    func header(for section: Int) -> View? { title(for: section).map(ListHeader.init) }

    func headerLength(for section: Int) -> CGFloat { title(for: section) == nil ? 0 : Self.headerHeight }

    private func title(for section: Int) -> String? {
        collection.dataSource?.collectionView(collection, titleForHeaderInSection: section)
    }
}
