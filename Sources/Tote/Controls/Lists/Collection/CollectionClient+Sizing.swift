import Foundation

extension CollectionClient: ListSizing {
    private var layout: CollectionViewLayout { collection.collectionViewLayout }

    func makeLayout(for content: LayoutContent) -> any ListLayout {
        layout.prepareAnew()
        return Inset.layout(of: content, by: collection.contentInset, make: layout.makeLayout)
    }

    var dependsOnLength: Bool { layout.dependsOnLength }

    var layoutFollowsEdits: Bool { layout.followsEdits }

    func isLayoutOutdated(by bounds: CGRect) -> Bool { layout.shouldInvalidateLayout(forBoundsChange: bounds) }

    func rowLook(in section: Int) -> RowLook? { layout.rowLook(in: section) }

    // MARK: Items

    var defaultSize: CGSize { layout.itemSize }

    func estimatedSize(in section: Int) -> CGSize? { layout.estimatedSize(ofItemsIn: section) }

    func sizes(in section: Int) -> ((IndexPath) -> CGSize)? {
        guard let delegate = collection.delegate, layout.asksForSizes, fitting(ofItemsIn: section) == .fixed else {
            return nil
        }
        return { [layout] in delegate.collectionView(collection, layout: layout, sizeForItemAt: $0) }
    }

    /// Elsewhere an item's size is only its shape, which says nothing of the next one's.
    var sizesNewItemsLikeNeighbours: Bool { layout is CollectionViewFlowLayout }

    func fitting(ofItemsIn section: Int) -> Fitting { layout.fitting(ofItemsIn: section) }

    func fitting(ofItemAt position: Position) -> Fitting { layout.fitting(ofItemsIn: position.section) }

    // MARK: Supplementary views

    func supplement(ofKind kind: String, in section: Int) -> View? {
        if let decoration = layout.makeDecoration(ofKind: kind) { return decoration }
        var custom: View?
        let hasCustomViews = collection.isImplemented {
            let path = IndexPath(item: 0, section: section)
            custom = collection.dataSource?.collectionView(
                collection, viewForSupplementaryElementOfKind: kind, at: path)
        }
        return hasCustomViews ? custom : title(ofKind: kind, in: section).map(ListHeader.init)
    }

    func supplementLength(ofKind kind: String, in section: Int) -> CGFloat? {
        let flow = layout as? CollectionViewFlowLayout
        if let given = flow?.referenceLength(ofKind: kind, in: section) { return given }
        return title(ofKind: kind, in: section) == nil ? nil : TableView.standardTitleHeight
    }

    func fitting(ofSupplement kind: String, in section: Int) -> Fitting {
        layout.fitting(ofSupplement: kind, in: section)
    }

    private func title(ofKind kind: String, in section: Int) -> String? {
        guard kind == SupplementKind.header else { return nil }
        return collection.dataSource?.collectionView(collection, titleForHeaderInSection: section)
    }
}
