import Foundation

/// An item of a collection.
open class CollectionViewCell: ListCell {
    /// Makes an empty cell.
    public required override init(frame: CGRect) { super.init(frame: frame) }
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

        fileprivate var resolved: ListScrollPosition? {
            contains(.top) ? .top : contains(.centeredVertically) ? .middle : contains(.bottom) ? .bottom : nil
        }
    }

    /// Supplies the items. Like the delegates, it is held weakly.
    public weak var dataSource: (any CollectionViewDataSource)? { didSet { dataSourceDidChange() } }
    /// Gives sizes, and hears of selections.
    public weak var delegate: (any CollectionViewDelegate)? { didSet { invalidateGeometry() } }
    /// Supplies the items of drags.
    public weak var dragDelegate: (any CollectionViewDragDelegate)?
    /// Takes drops.
    public weak var dropDelegate: (any CollectionViewDropDelegate)?
    /// How soon cells make way for a drag.
    public var reorderingCadence = ReorderingCadence.immediate

    /// Arranges the items.
    public var collectionViewLayout: CollectionViewLayout {
        didSet {
            collectionViewLayout.collectionView = self
            invalidateGeometry(animated: true)
        }
    }

    /// Makes an empty collection.
    public init(frame: CGRect = .zero, collectionViewLayout layout: CollectionViewLayout) {
        collectionViewLayout = layout
        super.init(frame: frame)
        layout.collectionView = self
    }

    override var client: any ListClient { CollectionClient(collection: self) }

    /// Says which class to make for an identifier.
    public func register(_ cellClass: CollectionViewCell.Type, forCellWithReuseIdentifier identifier: String) {
        display.makers[identifier] = { cellClass.init(frame: .zero) }
    }

    /// A cell of the registered class, reused if possible.
    public func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
        -> CollectionViewCell
    { unsafeDowncast(requireCell(identifier), to: CollectionViewCell.self) }

    /// How many items a section has, without placeholders.
    public func numberOfItems(inSection section: Int) -> Int { loadedContents.counts[section] }

    /// An item's cell, if it shows.
    public func cellForItem(at indexPath: IndexPath) -> CollectionViewCell? {
        cell(for: .item(Slot(indexPath))) as? CollectionViewCell
    }

    /// The item that a cell shows.
    public func indexPath(for cell: CollectionViewCell) -> IndexPath? { slot(of: cell)?.path }

    /// The item at a point.
    public func indexPathForItem(at point: CGPoint) -> IndexPath? { slot(at: point)?.path }

    /// Where an item lies while no gap is open.
    public func rectForItem(at indexPath: IndexPath) -> CGRect { restingFrame(of: .item(Slot(indexPath))) ?? .zero }

    /// The cells that show, placeholders included.
    public var visibleCells: [CollectionViewCell] { shownCells.compactMap { $0 as? CollectionViewCell } }
    /// The items that show.
    public var indexPathsForVisibleItems: [IndexPath] { visibleSlots.map(\.path) }
    /// The selected items, in order.
    public var indexPathsForSelectedItems: [IndexPath]? { selectedPaths ?? [] }

    /// Selects an item, or none. The delegate is not told.
    public func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        select(indexPath, scrollPosition: scrollPosition.resolved)
    }

    /// Deselects an item. The delegate is not told.
    public func deselectItem(at indexPath: IndexPath, animated: Bool) { deselect(indexPath) }

    /// Scrolls to an item, at once.
    public func scrollToItem(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
        restingFrame(of: .item(Slot(indexPath))).map { reveal($0, at: position.resolved ?? .none) }
    }

    /// Shows items that the model has gained.
    public func insertItems(at indexPaths: [IndexPath]) { change { $0.inserted += indexPaths.map(Slot.init) } }

    /// Removes items that the model has lost.
    public func deleteItems(at indexPaths: [IndexPath]) { change { $0.deleted += indexPaths.map(Slot.init) } }

    /// Asks for items' cells and sizes again.
    public func reloadItems(at indexPaths: [IndexPath]) { change { $0.reloaded += indexPaths.map(Slot.init) } }

    /// Moves an item that has moved in the model.
    public func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        change { $0.moved.append((Slot(indexPath), Slot(newIndexPath))) }
    }

    /// Shows sections that the model has gained.
    public func insertSections(_ sections: IndexSet) { change { $0.insertedSections.formUnion(sections) } }

    /// Removes sections that the model has lost.
    public func deleteSections(_ sections: IndexSet) { change { $0.deletedSections.formUnion(sections) } }

    /// Asks for whole sections again. Their placeholders are discarded.
    public func reloadSections(_ sections: IndexSet) {
        reload(sections: sections, animated: true)
    }

    /// Inserts a placeholder for an item that comes by another way than a drop, such as a paste. The placeholders of
    /// one call of ``UndoManager/performStep(_:)`` are one step of undo.
    public func insertPlaceholder(_ placeholder: CollectionViewDropPlaceholder, for itemProvider: ItemProvider)
        -> DropPlaceholderContext
    {
        let (record, animator) = (placeholder.record, Animator())
        add(record, before: Slot(placeholder.insertionIndexPath))
        if record.position != nil { record.join(OpenStep.current, in: self) }
        animator.finish(at: .end)
        return PlaceholderHandle(
            item: DragItem(itemProvider: itemProvider), record: record, list: self, animator: animator)
    }
}
