import Foundation

extension CollectionView {
    /// A class of cell, together with a closure that sets a cell's content.
    ///
    /// Create a registration once, outside the cell provider, since cells are reused only within one registration. The
    /// program stops if a collection is given 1,000 registrations. Use a registration on the main actor.
    public struct CellRegistration<Cell: CollectionViewCell, Item> {
        /// A closure that sets a cell's content from an index path and an item.
        ///
        /// It is called on the main actor each time that a cell is dequeued. The cell may have shown another item
        /// before.
        public typealias Handler = @MainActor (_ cell: Cell, _ indexPath: IndexPath, _ itemIdentifier: Item) -> Void

        fileprivate let identifier = UUID().uuidString
        fileprivate let handler: Handler

        /// Creates a registration for a class of cell.
        ///
        /// - Parameter handler: A closure that sets a cell's content. It is called on the main actor each time that a
        ///   cell is dequeued.
        public init(handler: @escaping Handler) { self.handler = handler }
    }

    /// A class of supplementary view, such as a header, together with a closure that sets a view's content.
    ///
    /// Create a registration once, outside the provider, since views are reused only within one registration. Use a
    /// registration on the main actor.
    public struct SupplementaryRegistration<Supplementary: CollectionReusableView> {
        /// A closure that sets a supplementary view's content from its kind and its index path.
        ///
        /// It is called on the main actor each time that a view is dequeued. The view may have been used before.
        public typealias Handler =
            @MainActor (_ supplementaryView: Supplementary, _ elementKind: String, _ indexPath: IndexPath) -> Void

        fileprivate let identifier = UUID().uuidString
        fileprivate let elementKind: String
        fileprivate let handler: Handler

        /// Creates a registration for a class of supplementary view.
        ///
        /// - Parameters:
        ///   - elementKind: The kind that the layout uses for the views, such as
        ///     `CollectionView.elementKindSectionHeader`.
        ///   - handler: A closure that sets a view's content. It is called on the main actor each time that a view is
        ///     dequeued.
        public init(elementKind: String, handler: @escaping Handler) {
            self.elementKind = elementKind
            self.handler = handler
        }
    }

    /// Returns a new or reused cell, after the registration's handler has set its content.
    ///
    /// - Parameters:
    ///   - registration: The class of the cell and its handler. It need not be registered beforehand.
    ///   - indexPath: The index path that the data source was asked about, which is passed to the handler.
    ///   - item: The value that is passed to the handler. The program stops if it is nil.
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

    /// Returns a new or reused supplementary view, after the registration's handler has set its content.
    ///
    /// - Parameters:
    ///   - registration: The class of the view, its kind and its handler. It need not be registered beforehand.
    ///   - indexPath: The index path that the data source was asked about, which is passed to the handler.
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
