import Foundation

extension CollectionView {
    /// The kind of the supplementary view that is a section's header.
    public nonisolated static let elementKindSectionHeader = SupplementKind.header
    /// The kind of the supplementary view that is a section's footer.
    public nonisolated static let elementKindSectionFooter = SupplementKind.footer

    /// Registers the class that the collection creates for one kind of supplementary view, such as a header.
    ///
    /// - Parameters:
    ///   - viewClass: The class of the views.
    ///   - kind: The kind that the layout uses for the views, such as ``elementKindSectionHeader``.
    ///   - identifier: A name of your choice, by which you later dequeue the views.
    public func register(
        _ viewClass: CollectionReusableView.Type, forSupplementaryViewOfKind kind: String,
        withReuseIdentifier identifier: String
    ) { cells.supplements.register(identifier, ofKind: kind) { viewClass.init(frame: .zero) } }

    /// Returns a supplementary view of a registered class, reusing one that has left the screen if possible.
    ///
    /// The program stops if no class is registered for the kind and the identifier.
    ///
    /// - Parameters:
    ///   - kind: The kind that the data source was asked for.
    ///   - identifier: The name under which the class was registered.
    ///   - indexPath: The index path that the data source was asked about. It does not affect the result.
    public func dequeueReusableSupplementaryView(
        ofKind kind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
    ) -> CollectionReusableView { cells.supplements.require(identifier, ofKind: kind) }

    /// Returns a section's supplementary view, or nil if the collection has no such view at the moment.
    ///
    /// A view exists only while it is on screen or nearly so.
    ///
    /// - Parameters:
    ///   - kind: The kind of the view, such as ``elementKindSectionHeader``.
    ///   - indexPath: An index path in the section. Only its section is used.
    public func supplementaryView(forElementKind kind: String, at indexPath: IndexPath) -> CollectionReusableView? {
        guard snapshot.sections.indices.contains(indexPath.section) else { return nil }
        layoutIfNeeded()
        let supplement = Supplement(kind: kind, section: snapshot.sections[indexPath.section])
        return cells[.supplement(supplement)] as? CollectionReusableView
    }
}
