import Foundation

/// An item of a collection.
open class CollectionViewCell: ListCell {
    /// Makes an empty cell.
    public required init(frame: CGRect = .zero) { super.init(frame: frame) }
}

/// A scrolling grid of items in sections, which can be dragged, dropped on and reordered.
open class CollectionView: ListView {
    /// How soon cells make way for a drag.
    public enum ReorderingCadence: Int, Sendable {
        /// As it moves.
        case immediate
        /// After a short pause.
        case fast
        /// After a longer one.
        case slow

        var pause: TimeInterval {
            switch self {
            case .immediate: 0
            case .fast: 0.15
            case .slow: 0.5
            }
        }
    }

    /// Where scrolling puts an item. With none, it goes wherever takes the least scrolling.
    public struct ScrollPosition: OptionSet, Sendable {
        /// The option bits.
        public let rawValue: UInt
        /// Makes a position from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }
        /// At the top.
        public static let top = ScrollPosition(rawValue: 1)
        /// In the middle.
        public static let centeredVertically = ScrollPosition(rawValue: 2)
        /// At the bottom.
        public static let bottom = ScrollPosition(rawValue: 4)
        /// At the left.
        public static let left = ScrollPosition(rawValue: 8)
        /// In the middle, from side to side.
        public static let centeredHorizontally = ScrollPosition(rawValue: 16)
        /// At the right.
        public static let right = ScrollPosition(rawValue: 32)

        fileprivate func resolved(along axis: Axis) -> ListScrollPosition {
            let isVertical = axis == .vertical
            if contains(isVertical ? .top : .left) { return .top }
            if contains(isVertical ? .centeredVertically : .centeredHorizontally) { return .middle }
            return contains(isVertical ? .bottom : .right) ? .bottom : .none
        }
    }

    /// Supplies the items. Like the delegates, it is held weakly.
    public weak var dataSource: (any CollectionViewDataSource)? {
        didSet {
            IgnoredMethods.warn(of: dataSource, as: (any CollectionViewDataSource.Type).self)
            dataSourceDidChange()
        }
    }
    /// Gives sizes, and hears of selections.
    public weak var delegate: (any CollectionViewDelegate)? {
        didSet {
            IgnoredMethods.warn(of: delegate, as: (any CollectionViewDelegate.Type).self)
            geometry.invalidate()
        }
    }
    /// Supplies the items of drags.
    public weak var dragDelegate: (any CollectionViewDragDelegate)? {
        didSet { IgnoredMethods.warn(of: dragDelegate, as: (any CollectionViewDragDelegate.Type).self) }
    }
    /// Takes drops.
    public weak var dropDelegate: (any CollectionViewDropDelegate)? {
        didSet { IgnoredMethods.warn(of: dropDelegate, as: (any CollectionViewDropDelegate.Type).self) }
    }
    /// How soon cells make way for a drag.
    public var reorderingCadence = ReorderingCadence.immediate
    /// The room around all the content. It counts in `contentSize` and in frames, so `contentOffset` starts at zero.
    public var contentInset = EdgeInsets.zero { didSet { geometry.invalidate() } }

    /// Arranges the items.
    public var collectionViewLayout: CollectionViewLayout {
        didSet {
            collectionViewLayout.collectionView = self
            geometry.invalidate(animated: true)
            cells.followNewLayout()
        }
    }

    /// Makes an empty collection.
    public init(frame: CGRect = .zero, collectionViewLayout layout: CollectionViewLayout) {
        collectionViewLayout = layout
        super.init(frame: frame)
        layout.collectionView = self
    }

    override var client: any ListClient { CollectionClient(collection: self) }

    /// Changes the layout. The cells slide to their new places if it is animated.
    public func setCollectionViewLayout(_ layout: CollectionViewLayout, animated: Bool) {
        collectionViewLayout = layout
        if !animated { View.performWithoutAnimation { layoutIfNeeded() } }
    }

    /// Says which class to make for an identifier.
    public func register(_ cellClass: CollectionViewCell.Type, forCellWithReuseIdentifier identifier: String) {
        cells.pool.register(identifier) { cellClass.init(frame: .zero) }
    }

    /// A cell of the registered class, reused if possible.
    public func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
        -> CollectionViewCell
    {
        let cell = unsafeDowncast(cells.pool.require(identifier), to: CollectionViewCell.self)
        cell.supplementKind = collectionViewLayout.isHeader(indexPath) ? SupplementKind.header : nil
        return cell
    }

    /// How many items a section has, without placeholders.
    public func numberOfItems(inSection section: Int) -> Int { itemCount(in: section) }

    /// An item's cell, if it shows.
    public func cellForItem(at indexPath: IndexPath) -> CollectionViewCell? {
        visibleCell(at: indexPath) as? CollectionViewCell
    }

    /// The item that a cell shows.
    public func indexPath(for cell: CollectionViewCell) -> IndexPath? { cells.item(shownBy: cell).flatMap(path) }

    /// The item at a point.
    public func indexPathForItem(at point: CGPoint) -> IndexPath? { cells.item(at: point).flatMap(path) }

    /// Where an item lies while no gap is open.
    public func rectForItem(at indexPath: IndexPath) -> CGRect { restingFrame(at: indexPath) ?? .zero }

    /// The cells that show, placeholders included.
    public var visibleCells: [CollectionViewCell] { shownCells.compactMap { $0 as? CollectionViewCell } }
    /// The items that show.
    public var indexPathsForVisibleItems: [IndexPath] { cells.visiblePositions.map(\.path) }
    /// The selected items, in order.
    public var indexPathsForSelectedItems: [IndexPath]? { selection.paths }

    /// Selects an item, or none. The delegate is not told.
    public func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        select(at: indexPath, scrollPosition: nil)
        if let indexPath, !scrollPosition.isEmpty {
            scrollToItem(at: indexPath, at: scrollPosition, animated: animated)
        }
    }

    /// Deselects an item. The delegate is not told.
    public func deselectItem(at indexPath: IndexPath, animated: Bool) { deselect(at: indexPath) }

    /// Scrolls to an item, at once.
    public func scrollToItem(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
        guard let id = item(at: indexPath) else { return }
        reveal(id, at: position.resolved(along: scrollAxis), across: position.resolved(along: scrollAxis.crossing))
    }

    /// Shows items that the model has gained.
    public func insertItems(at indexPaths: [IndexPath]) {
        model.change { $0.inserted += indexPaths.map(Position.init) }
    }

    /// Removes items that the model has lost.
    public func deleteItems(at indexPaths: [IndexPath]) { model.change { $0.deleted += indexPaths.map(Position.init) } }

    /// Asks for items' cells and sizes again.
    public func reloadItems(at indexPaths: [IndexPath]) {
        model.change { $0.reloaded += indexPaths.map(Position.init) }
    }

    /// Moves an item that has moved in the model.
    public func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        model.change { $0.moved.append((Position(indexPath), Position(newIndexPath))) }
    }

    /// Shows sections that the model has gained.
    public func insertSections(_ sections: IndexSet) { model.change { $0.insertedSections.formUnion(sections) } }

    /// Removes sections that the model has lost.
    public func deleteSections(_ sections: IndexSet) { model.change { $0.deletedSections.formUnion(sections) } }

    /// Asks for whole sections again. Their placeholders are discarded.
    public func reloadSections(_ sections: IndexSet) {
        model.change { $0.reloadedSections.formUnion(sections) }
    }

    /// Inserts a placeholder for an item that comes by another way than a drop, such as a paste. The placeholders of
    /// one call of ``UndoManager/performStep(_:)`` are one step of undo.
    public func insertPlaceholder(_ placeholder: CollectionViewDropPlaceholder, for itemProvider: ItemProvider)
        -> DropPlaceholderContext
    {
        let added = Placeholder(placeholder)
        placeholders.add(added, at: Position(placeholder.insertionIndexPath), step: OpenStep.current)
        // No preview lands on it, so there is no animation to wait for.
        let animator = Animator()
        animator.finish(at: .end)
        return PlaceholderHandle(
            item: DragItem(itemProvider: itemProvider), placeholder: added, list: self, animator: animator)
    }
}
