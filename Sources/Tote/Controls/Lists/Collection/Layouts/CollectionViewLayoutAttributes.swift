import Foundation

/// The place that a layout gives to one cell, supplementary view or decoration view.
///
/// This class belongs to the main actor.
@MainActor public final class CollectionViewLayoutAttributes {
    /// The index path of the item.
    ///
    /// For a view that is not a cell, only the section is used, since a section has one view of each kind.
    public var indexPath: IndexPath
    /// Whether the attributes are for a cell, a supplementary view or a decoration view.
    public let representedElementCategory: CollectionView.ElementCategory
    /// The kind of the supplementary or decoration view, or nil for a cell.
    public let representedElementKind: String?
    /// The frame of the view, in the coordinates of the collection's content.
    public var frame = CGRect.zero
    /// The view's place in the drawing order. Views with higher numbers are drawn in front.
    public var zIndex = 0
    /// Whether the collection leaves the view out.
    public var isHidden = false

    /// The centre of the frame. Setting it keeps the size.
    public var center: CGPoint {
        get { frame.midpoint }
        set { frame = CGRect(center: newValue, size: size) }
    }

    /// The size of the frame. Setting it keeps the centre where it is.
    public var size: CGSize {
        get { frame.size }
        set { frame = CGRect(center: center, size: newValue) }
    }

    private init(_ category: CollectionView.ElementCategory, kind: String?, at indexPath: IndexPath) {
        representedElementCategory = category
        representedElementKind = kind
        self.indexPath = indexPath
    }

    /// Creates attributes for an item's cell, with a frame of zero.
    ///
    /// - Parameter indexPath: The index path of the item, as the data source counts it.
    public convenience init(forCellWith indexPath: IndexPath) { self.init(.cell, kind: nil, at: indexPath) }

    /// Creates attributes for a view that the data source supplies, such as a header, with a frame of zero.
    ///
    /// - Parameters:
    ///   - elementKind: The kind that the data source is asked for.
    ///   - indexPath: An index path in the view's section.
    public convenience init(forSupplementaryViewOfKind elementKind: String, with indexPath: IndexPath) {
        self.init(.supplementaryView, kind: elementKind, at: indexPath)
    }

    /// Creates attributes for a decoration view, with a frame of zero.
    ///
    /// - Parameters:
    ///   - decorationViewKind: The kind under which the view's class is registered with the layout.
    ///   - indexPath: An index path in the view's section.
    public convenience init(forDecorationViewOfKind decorationViewKind: String, with indexPath: IndexPath) {
        self.init(.decorationView, kind: decorationViewKind, at: indexPath)
    }
}

extension CollectionView {
    /// The role that a view has in a collection's layout.
    ///
    /// Values of this type may be used from any thread.
    public enum ElementCategory: Sendable {
        /// The view is the cell of an item.
        case cell
        /// The view belongs to a section and comes from the data source, as a header does.
        case supplementaryView
        /// The view is created by the layout, as a section's background is.
        case decorationView
    }

    /// Returns the attributes that an item has while no gap is open for a drag, or nil if there is no such item.
    ///
    /// - Parameter indexPath: The index path of the item, as the data source counts it.
    public func layoutAttributesForItem(at indexPath: IndexPath) -> CollectionViewLayoutAttributes? {
        guard let frame = restingFrame(at: indexPath) else { return nil }
        let attributes = CollectionViewLayoutAttributes(forCellWith: indexPath)
        attributes.frame = frame
        return attributes
    }

    /// Returns the attributes that a supplementary view has while no gap is open and the view is not pinned.
    ///
    /// - Parameters:
    ///   - kind: The kind of the view, such as ``elementKindSectionHeader``.
    ///   - indexPath: An index path in the view's section. Only the section is used.
    /// - Returns: Nil if the section has no such view.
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
