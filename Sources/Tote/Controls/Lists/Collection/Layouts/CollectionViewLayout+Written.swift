import Foundation

extension CollectionViewLayout {
    /// Puts the list's questions to the methods that a subclass overrides.
    final func makeWrittenLayout(for content: LayoutContent) -> any ListLayout {
        let counts = collectionView?.snapshot.counts ?? []
        let answers = WrittenAnswers(
            contentSize: collectionViewContentSize, counts: counts, emptySectionItemSize: itemSize,
            parts: { [self] rect in layoutAttributesForElements(in: rect)?.compactMap(\.placedPart) ?? [] },
            itemFrame: { [self] position in layoutAttributesForItem(at: position.path)?.frame },
            headerFrame: { [self] section in
                let path = IndexPath(item: 0, section: section)
                return layoutAttributesForSupplementaryView(ofKind: SupplementKind.header, at: path)?.frame
            })
        return WrittenLayout.make(content, answers: answers)
    }
}

extension CollectionViewLayoutAttributes {
    fileprivate var placedPart: PlacedPart? {
        guard !isHidden, let section = indexPath.first else { return nil }
        if let kind = representedElementKind {
            return PlacedPart(part: .supplement(kind: kind, section: section), frame: frame, zIndex: zIndex)
        }
        guard indexPath.count == 2 else { return nil }
        return PlacedPart(part: .item(Position(indexPath)), frame: frame, zIndex: zIndex)
    }
}
