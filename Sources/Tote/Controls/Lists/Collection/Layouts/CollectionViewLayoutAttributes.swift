import Foundation

/// Where a layout puts one cell or other view.
@MainActor public final class CollectionViewLayoutAttributes {
    /// The item, or for any other view its section. A section has one view of each kind.
    public var indexPath: IndexPath
    /// What the view is.
    public let representedElementCategory: CollectionView.ElementCategory
    /// The view's kind. Nil for a cell.
    public let representedElementKind: String?
    /// Where it lies in the content.
    public var frame = CGRect.zero
    /// Views with higher numbers are drawn in front.
    public var zIndex = 0
    /// Whether it is left out.
    public var isHidden = false

    /// The middle of the frame.
    public var center: CGPoint {
        get { frame.midpoint }
        set { frame = CGRect(center: newValue, size: size) }
    }

    /// The frame's size. Setting it keeps the middle where it is.
    public var size: CGSize {
        get { frame.size }
        set { frame = CGRect(center: center, size: newValue) }
    }

    private init(_ category: CollectionView.ElementCategory, kind: String?, at indexPath: IndexPath) {
        representedElementCategory = category
        representedElementKind = kind
        self.indexPath = indexPath
    }

    /// Makes attributes for an item's cell.
    public convenience init(forCellWith indexPath: IndexPath) { self.init(.cell, kind: nil, at: indexPath) }

    /// Makes attributes for a view that the data source supplies.
    public convenience init(forSupplementaryViewOfKind elementKind: String, with indexPath: IndexPath) {
        self.init(.supplementaryView, kind: elementKind, at: indexPath)
    }

    /// Makes attributes for a view whose class is registered with the layout.
    public convenience init(forDecorationViewOfKind decorationViewKind: String, with indexPath: IndexPath) {
        self.init(.decorationView, kind: decorationViewKind, at: indexPath)
    }
}

extension CollectionView {
    /// What a view is to its layout.
    public enum ElementCategory: Sendable {
        /// An item's cell.
        case cell
        /// A view that the data source supplies for a section.
        case supplementaryView
        /// A view that the layout makes.
        case decorationView
    }

    /// Where an item lies while no gap is open.
    public func layoutAttributesForItem(at indexPath: IndexPath) -> CollectionViewLayoutAttributes? {
        guard let frame = restingFrame(at: indexPath) else { return nil }
        let attributes = CollectionViewLayoutAttributes(forCellWith: indexPath)
        attributes.frame = frame
        return attributes
    }

    /// Where a section's supplementary view lies while no gap is open, and it is not pinned.
    public func layoutAttributesForSupplementaryElement(ofKind kind: String, at indexPath: IndexPath)
        -> CollectionViewLayoutAttributes?
    {
        guard let section = indexPath.first, snapshot.sections.indices.contains(section) else { return nil }
        // Supplements lie at the two ends of their section's items.
        let ends = [0, snapshot.count(in: section)].compactMap { snapshot.boundary(at: Position(section, $0)) }
        let reach = geometry.axis.length(of: allocatedSize)
        let nearby = ends.compactMap(geometry.restingFrame).flatMap {
            layoutAttributes(in: geometry.axis.extend($0, by: reach))
        }
        return nearby.first { $0.representedElementKind == kind && $0.indexPath.section == section }
    }

    func layoutAttributes(in rect: CGRect) -> [CollectionViewLayoutAttributes] {
        geometry.restingParts(in: rect).compactMap { place in
            let attributes = blankAttributes(for: place.part)
            attributes?.frame = place.frame
            attributes?.zIndex = place.zIndex
            return attributes
        }
    }

    private func blankAttributes(for part: ListPart) -> CollectionViewLayoutAttributes? {
        switch part {
        case .item(let id):
            return path(of: id).map(CollectionViewLayoutAttributes.init(forCellWith:))
        case .supplement(let supplement):
            guard let section = snapshot.index(of: supplement.section) else { return nil }
            let path = IndexPath(item: 0, section: section)
            if collectionViewLayout.isDecoration(supplement.kind) {
                return CollectionViewLayoutAttributes(forDecorationViewOfKind: supplement.kind, with: path)
            }
            return CollectionViewLayoutAttributes(forSupplementaryViewOfKind: supplement.kind, with: path)
        case .placeholder, .gap:
            return nil
        }
    }
}
