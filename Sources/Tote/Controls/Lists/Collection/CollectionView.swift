import Foundation

/// The view that shows one item of a collection.
///
/// The collection reuses its cells, so one cell shows many items in turn. This class belongs to the main actor.
open class CollectionViewCell: ListCell {
    /// Creates an empty cell.
    ///
    /// - Parameter frame: The initial frame. The list replaces it when it places the cell.
    public required init(frame: CGRect = .zero) { super.init(frame: frame) }
}

/// A scrolling grid of items in sections, which the user can drag, drop on and reorder.
///
/// A data source supplies the items, and a layout arranges them. A drag delegate lets the user drag items, and a drop
/// delegate takes drops. To show an array without writing any of these, use ``ReorderableGrid``. This class belongs to
/// the main actor.
open class CollectionView: ListView {
    /// How long a drag must rest at a place before the cells move apart to open a gap there.
    ///
    /// Values of this type may be used from any thread.
    public enum ReorderingCadence: Int, Sendable {
        /// The cells move apart as soon as the drag arrives.
        case immediate
        /// The cells move apart after the drag has rested for 0.15 seconds.
        case fast
        /// The cells move apart after the drag has rested for half a second.
        case slow

        var pause: TimeInterval {
            switch self {
            case .immediate: 0
            case .fast: 0.15
            case .slow: 0.5
            }
        }
    }

    /// The place in the visible area to which scrolling brings an item.
    ///
    /// The empty set scrolls as little as is needed to show the item. Values of this type may be used from any thread.
    public struct ScrollPosition: OptionSet, Sendable {
        /// The bits that stand for the options.
        public let rawValue: UInt
        /// Creates a scroll position from its bits.
        ///
        /// - Parameter rawValue: The raw values of the options, combined with a bitwise or.
        public init(rawValue: UInt) { self.rawValue = rawValue }
        /// The item goes to the top of the visible area.
        public static let top = ScrollPosition(rawValue: 1)
        /// The item goes halfway between the top and the bottom of the visible area.
        public static let centeredVertically = ScrollPosition(rawValue: 2)
        /// The item goes to the bottom of the visible area.
        public static let bottom = ScrollPosition(rawValue: 4)
        /// The item goes to the left edge of the visible area.
        public static let left = ScrollPosition(rawValue: 8)
        /// The item goes halfway between the left and right edges of the visible area.
        public static let centeredHorizontally = ScrollPosition(rawValue: 16)
        /// The item goes to the right edge of the visible area.
        public static let right = ScrollPosition(rawValue: 32)

        fileprivate func resolved(along axis: Axis) -> ListScrollPosition {
            let isVertical = axis == .vertical
            if contains(isVertical ? .top : .left) { return .top }
            if contains(isVertical ? .centeredVertically : .centeredHorizontally) { return .middle }
            return contains(isVertical ? .bottom : .right) ? .bottom : .none
        }
    }

    /// The object that supplies the items and their cells. The collection holds it weakly.
    public weak var dataSource: (any CollectionViewDataSource)? {
        didSet {
            IgnoredMethods.warn(of: dataSource, as: (any CollectionViewDataSource.Type).self)
            dataSourceDidChange()
        }
    }
    /// The object that supplies sizes and is told about selections. The collection holds it weakly.
    public weak var delegate: (any CollectionViewDelegate)? {
        didSet {
            IgnoredMethods.warn(of: delegate, as: (any CollectionViewDelegate.Type).self)
            geometry.invalidate()
        }
    }
    /// The object that supplies the data when the user drags an item. The collection holds it weakly.
    public weak var dragDelegate: (any CollectionViewDragDelegate)? {
        didSet { IgnoredMethods.warn(of: dragDelegate, as: (any CollectionViewDragDelegate.Type).self) }
    }
    /// The object that decides about drags over the collection and takes their drops. The collection holds it weakly.
    public weak var dropDelegate: (any CollectionViewDropDelegate)? {
        didSet { IgnoredMethods.warn(of: dropDelegate, as: (any CollectionViewDropDelegate.Type).self) }
    }
    /// How long a drag must rest before the cells open a gap for it. By default, they do so at once.
    public var reorderingCadence = ReorderingCadence.immediate
    /// The margins around all the content, in points.
    ///
    /// They count in `contentSize` and in the items' frames, so `contentOffset` still starts at zero.
    public var contentInset = EdgeInsets.zero { didSet { geometry.invalidate() } }

    /// The layout that arranges the items. When you set it, the cells slide to their new places.
    public var collectionViewLayout: CollectionViewLayout {
        didSet {
            collectionViewLayout.collectionView = self
            geometry.invalidate(animated: true)
            cells.followNewLayout()
        }
    }

    /// Creates an empty collection.
    ///
    /// - Parameters:
    ///   - frame: The collection's frame, in its superview's coordinates.
    ///   - layout: The layout that arranges the items. The collection keeps it alive.
    public init(frame: CGRect = .zero, collectionViewLayout layout: CollectionViewLayout) {
        collectionViewLayout = layout
        super.init(frame: frame)
        layout.collectionView = self
    }

    override var client: any ListClient { CollectionClient(collection: self) }

    /// Replaces the layout.
    ///
    /// - Parameters:
    ///   - layout: The layout that arranges the items from here on.
    ///   - animated: Whether the cells slide to their new places, rather than jumping there.
    public func setCollectionViewLayout(_ layout: CollectionViewLayout, animated: Bool) {
        collectionViewLayout = layout
        if !animated { View.performWithoutAnimation { layoutIfNeeded() } }
    }

    /// Registers the class of cell that the collection creates for a reuse identifier.
    ///
    /// - Parameters:
    ///   - cellClass: The class of the cells.
    ///   - identifier: A name of your choice, by which you later dequeue the cells.
    public func register(_ cellClass: CollectionViewCell.Type, forCellWithReuseIdentifier identifier: String) {
        cells.pool.register(identifier) { cellClass.init(frame: .zero) }
    }

    /// Returns a cell of a registered class, reusing one that has left the screen if possible.
    ///
    /// A reused cell still has its old content. The program stops if no class is registered for the identifier.
    ///
    /// - Parameters:
    ///   - identifier: The name under which the class was registered.
    ///   - indexPath: The index path that the data source was asked about.
    public func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
        -> CollectionViewCell
    {
        let cell = unsafeDowncast(cells.pool.require(identifier), to: CollectionViewCell.self)
        cell.supplementKind = collectionViewLayout.isHeader(indexPath) ? SupplementKind.header : nil
        return cell
    }

    /// Returns the number of items in a section, not counting placeholders.
    ///
    /// - Parameter section: The index of the section. The program stops if there is no such section.
    public func numberOfItems(inSection section: Int) -> Int { itemCount(in: section) }

    /// Returns the cell that shows an item, or nil if the item is not visible.
    ///
    /// - Parameter indexPath: The index path of the item, as the data source counts it.
    public func cellForItem(at indexPath: IndexPath) -> CollectionViewCell? {
        visibleCell(at: indexPath) as? CollectionViewCell
    }

    /// Returns the index path of the item that a cell shows.
    ///
    /// - Parameter cell: One of the collection's cells.
    /// - Returns: Nil if the cell shows no item, as is the case for a placeholder.
    public func indexPath(for cell: CollectionViewCell) -> IndexPath? { cells.item(shownBy: cell).flatMap(path) }

    /// Returns the index path of the item whose cell is at a point, or nil if there is none.
    ///
    /// - Parameter point: A point in the collection's coordinates, which scroll with its content.
    public func indexPathForItem(at point: CGPoint) -> IndexPath? { cells.item(at: point).flatMap(path) }

    /// Returns the frame that an item has while no gap is open for a drag.
    ///
    /// - Parameter indexPath: The index path of the item, as the data source counts it.
    /// - Returns: The frame in the collection's coordinates, which scroll with its content. It is zero if there is no
    ///   such item.
    public func rectForItem(at indexPath: IndexPath) -> CGRect { restingFrame(at: indexPath) ?? .zero }

    /// The cells that are visible, including those of placeholders.
    public var visibleCells: [CollectionViewCell] { shownCells.compactMap { $0 as? CollectionViewCell } }
    /// The index paths of the visible items, in ascending order.
    public var indexPathsForVisibleItems: [IndexPath] { cells.visiblePositions.map(\.path) }
    /// The index paths of the selected items, in ascending order. With no selection it is empty, and not nil.
    public var indexPathsForSelectedItems: [IndexPath]? { selection.paths }

    /// Selects an item without telling the delegate.
    ///
    /// If the collection allows multiple selection, the item is added to the selection. Otherwise it replaces the
    /// selection.
    ///
    /// - Parameters:
    ///   - indexPath: The item to select, or nil to clear the selection.
    ///   - animated: This value has no effect.
    ///   - scrollPosition: Where in the visible area to bring the item. With the empty set, the collection does not
    ///     scroll.
    public func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        select(at: indexPath, scrollPosition: nil)
        if let indexPath, !scrollPosition.isEmpty {
            scrollToItem(at: indexPath, at: scrollPosition, animated: animated)
        }
    }

    /// Deselects an item without telling the delegate.
    ///
    /// - Parameters:
    ///   - indexPath: The item to deselect. Nothing happens if there is no such item.
    ///   - animated: This value has no effect.
    public func deselectItem(at indexPath: IndexPath, animated: Bool) { deselect(at: indexPath) }

    /// Scrolls to an item at once.
    ///
    /// - Parameters:
    ///   - indexPath: The item to show. Nothing happens if there is no such item.
    ///   - position: Where in the visible area to bring the item. With the empty set, the collection scrolls as little
    ///     as it can.
    ///   - animated: This value has no effect.
    public func scrollToItem(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
        guard let id = item(at: indexPath) else { return }
        reveal(id, at: position.resolved(along: scrollAxis), across: position.resolved(along: scrollAxis.crossing))
    }

    /// Tells the collection about items that you have added to the data source.
    ///
    /// - Parameter indexPaths: The places of the added items, counted after the change or after the whole batch.
    public func insertItems(at indexPaths: [IndexPath]) {
        model.change { $0.inserted += indexPaths.map(Position.init) }
    }

    /// Tells the collection about items that you have removed from the data source.
    ///
    /// - Parameter indexPaths: The places that the items had, counted before the change or before the whole batch.
    public func deleteItems(at indexPaths: [IndexPath]) { model.change { $0.deleted += indexPaths.map(Position.init) } }

    /// Asks again for the cells and the sizes of some items.
    ///
    /// - Parameter indexPaths: The items to reload. In a batch, they are counted as they were before it.
    public func reloadItems(at indexPaths: [IndexPath]) {
        model.change { $0.reloaded += indexPaths.map(Position.init) }
    }

    /// Tells the collection about an item that you have moved in the data source.
    ///
    /// - Parameters:
    ///   - indexPath: The place that the item had, counted before the change or before the whole batch.
    ///   - newIndexPath: The place that it has, counted after the change or after the whole batch.
    public func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        model.change { $0.moved.append((Position(indexPath), Position(newIndexPath))) }
    }

    /// Tells the collection about sections that you have added to the data source.
    ///
    /// - Parameter sections: The indices of the added sections, counted after the change or after the whole batch.
    public func insertSections(_ sections: IndexSet) { model.change { $0.insertedSections.formUnion(sections) } }

    /// Tells the collection about sections that you have removed from the data source.
    ///
    /// - Parameter sections: The indices that the sections had, counted before the change or before the whole batch.
    public func deleteSections(_ sections: IndexSet) { model.change { $0.deletedSections.formUnion(sections) } }

    /// Asks the data source again for everything in some sections, and discards their placeholders.
    ///
    /// - Parameter sections: The sections to reload. In a batch, they are counted as they were before it.
    public func reloadSections(_ sections: IndexSet) {
        model.change { $0.reloadedSections.formUnion(sections) }
    }

    /// Inserts a placeholder for an item that arrives in some other way than by a drop, such as by a paste.
    ///
    /// The placeholders that are inserted within one call of ``UndoManager/performStep(_:)`` form one step of undo.
    ///
    /// - Parameters:
    ///   - placeholder: A description of the temporary cell, which includes where it goes.
    ///   - itemProvider: The provider of the awaited data. It becomes the provider of the context's `dragItem`.
    /// - Returns: The context through which you commit or delete the placeholder. Keep it, since releasing it removes
    ///   the placeholder.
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
