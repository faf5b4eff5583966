import Foundation

extension CollectionView {
    /// A class of cell, and the way to fill one. Make it once, outside the cell provider: it has its own cells to reuse.
    public struct CellRegistration<Cell: CollectionViewCell, Item> {
        /// Fills a cell, which may have shown another item before.
        public typealias Handler = @MainActor (_ cell: Cell, _ indexPath: IndexPath, _ itemIdentifier: Item) -> Void

        fileprivate let identifier = UUID().uuidString
        fileprivate let handler: Handler

        /// Makes a registration.
        public init(handler: @escaping Handler) { self.handler = handler }
    }

    /// A class of supplementary view, and the way to fill one. Make it once, outside the provider.
    public struct SupplementaryRegistration<Supplementary: CollectionReusableView> {
        /// Fills a view, which may have shown something else before.
        public typealias Handler =
            @MainActor (_ supplementaryView: Supplementary, _ elementKind: String, _ indexPath: IndexPath) -> Void

        fileprivate let identifier = UUID().uuidString
        fileprivate let elementKind: String
        fileprivate let handler: Handler

        /// Makes a registration.
        public init(elementKind: String, handler: @escaping Handler) {
            self.elementKind = elementKind
            self.handler = handler
        }
    }

    /// A cell of the registration's class, reused if possible, and filled with an item, which must not be nil.
    public func dequeueConfiguredReusableCell<Cell, Item>(
        using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
    ) -> Cell {
        guard let item else { fatalError("A cell can't be configured for an item that is nil.") }
        let identifier = registration.identifier
        if noteRegistration(identifier) { register(Cell.self, forCellWithReuseIdentifier: identifier) }
        let cell = unsafeDowncast(dequeueReusableCell(withReuseIdentifier: identifier, for: indexPath), to: Cell.self)
        registration.handler(cell, indexPath, item)
        return cell
    }

    /// A view of the registration's class, reused if possible, and filled.
    public func dequeueConfiguredReusableSupplementary<Supplementary>(
        using registration: SupplementaryRegistration<Supplementary>, for indexPath: IndexPath
    ) -> Supplementary {
        let identifier = registration.identifier
        let kind = registration.elementKind
        if noteRegistration(identifier) {
            register(Supplementary.self, forSupplementaryViewOfKind: kind, withReuseIdentifier: identifier)
        }
        let reused = dequeueReusableSupplementaryView(ofKind: kind, withReuseIdentifier: identifier, for: indexPath)
        let view = unsafeDowncast(reused, to: Supplementary.self)
        registration.handler(view, kind, indexPath)
        return view
    }

    /// Returns whether it is new here.
    private func noteRegistration(_ identifier: String) -> Bool {
        let known = self[attached: KnownRegistrations.self] ?? KnownRegistrations()
        self[attached: KnownRegistrations.self] = known
        guard known.identifiers.count < KnownRegistrations.limit else {
            fatalError(
                "The collection has been given \(KnownRegistrations.limit) registrations, so its views are never "
                    + "reused. Make each registration once, outside the provider.")
        }
        return known.identifiers.insert(identifier).inserted
    }
}

private final class KnownRegistrations {
    /// Only an app that makes one for each cell comes to so many.
    static let limit = 1000

    var identifiers: Set<String> = []
}
