import Foundation

extension CollectionView {
    /// The kind of the view above a section.
    public nonisolated static let elementKindSectionHeader = SupplementKind.header
    /// The kind of the view below a section.
    public nonisolated static let elementKindSectionFooter = SupplementKind.footer

    /// Says which class to make for a kind of supplementary view and an identifier.
    public func register(
        _ viewClass: CollectionReusableView.Type, forSupplementaryViewOfKind kind: String,
        withReuseIdentifier identifier: String
    ) { cells.supplements.register(identifier, ofKind: kind) { viewClass.init(frame: .zero) } }

    /// A view of the registered class, reused if possible.
    public func dequeueReusableSupplementaryView(
        ofKind kind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
    ) -> CollectionReusableView { cells.supplements.require(identifier, ofKind: kind) }

    /// A section's supplementary view, if it shows.
    public func supplementaryView(forElementKind kind: String, at indexPath: IndexPath) -> CollectionReusableView? {
        guard snapshot.sections.indices.contains(indexPath.section) else { return nil }
        layoutIfNeeded()
        let supplement = Supplement(kind: kind, section: snapshot.sections[indexPath.section])
        return cells[.supplement(supplement)] as? CollectionReusableView
    }
}
