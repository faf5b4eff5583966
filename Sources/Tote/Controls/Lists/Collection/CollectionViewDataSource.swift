import Foundation

/// An object that supplies the items of a collection, and the cells that show them.
///
/// Only the methods that give the number of items and the cell for an item are required. Every method is called on the
/// main actor.
@MainActor public protocol CollectionViewDataSource: AnyObject {
    /// Returns the number of items in a section.
    ///
    /// The collection asks when it first needs its items, and again after a reload or a change. Do not count
    /// placeholders.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - section: The index of the section.
    func collectionView(_ collectionView: CollectionView, numberOfItemsInSection section: Int) -> Int
    /// Returns the cell for an item.
    ///
    /// The collection asks when the item is about to become visible, and when it is reloaded. Dequeue a cell from the
    /// collection, and set all of its content, since it may have shown another item before.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - indexPath: The place of the item. Placeholders are not counted.
    func collectionView(_ collectionView: CollectionView, cellForItemAt indexPath: IndexPath) -> CollectionViewCell
    /// Returns the number of sections.
    ///
    /// The collection asks before it asks for the numbers of items. Without this method, there is one section.
    ///
    /// - Parameter collectionView: The collection that makes the call.
    func numberOfSections(in collectionView: CollectionView) -> Int
    /// Returns the title to show above a section, or nil for none.
    ///
    /// The collection asks when it lays out the section, and when the header becomes visible. Without this method,
    /// sections have no titles.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - section: The index of the section.
    func collectionView(_ collectionView: CollectionView, titleForHeaderInSection section: Int) -> String?
    /// Returns a header, a footer or another view that the layout has made room for in a section.
    ///
    /// The collection asks when the view is about to become visible. Without this method, a header shows its section's
    /// title.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - kind: The kind that the layout gave the view, such as `CollectionView.elementKindSectionHeader`.
    ///   - indexPath: The view's section, with an item index of 0.
    func collectionView(
        _ collectionView: CollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> CollectionReusableView
    /// Returns whether the user may move an item to another place in the collection.
    ///
    /// The collection asks before and during a move, and to decide whether to show a reorder handle. Without this
    /// method, every item may be moved. If you implement it and the collection has no drag delegate, the user can
    /// reorder the items that it allows by pointer, touch and keyboard.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - indexPath: The place of the item before the move.
    func collectionView(_ collectionView: CollectionView, canMoveItemAt indexPath: IndexPath) -> Bool
    /// Moves an item in your model after the user has dropped it at another place in the collection.
    ///
    /// The collection moves the cell itself. If the drop goes to a drop delegate, the delegate gets it first, and this
    /// method is called only if the delegate did nothing with it. Without this method, only a drop delegate can reorder
    /// items.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - sourceIndexPath: The place of the item before the move.
    ///   - destinationIndexPath: The final place of the item. Remove the item first, and then insert it here without
    ///     adjusting the index.
    func collectionView(
        _ collectionView: CollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath)
}

extension CollectionViewDataSource {
    public func numberOfSections(in collectionView: CollectionView) -> Int { 1 }

    public func collectionView(_ collectionView: CollectionView, titleForHeaderInSection section: Int) -> String? {
        nil
    }

    public func collectionView(
        _ collectionView: CollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> CollectionReusableView {
        collectionView.didUseDefault = true
        return CollectionReusableView(frame: .zero)
    }

    public func collectionView(_ collectionView: CollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
        collectionView.didUseDefault = true
        return true
    }

    public func collectionView(
        _ collectionView: CollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) { collectionView.didUseDefault = true }
}

/// An object that supplies the sizes of a collection's items, and is told what the user selects.
///
/// All the methods are optional. Every method is called on the main actor.
@MainActor public protocol CollectionViewDelegate: AnyObject {
    /// Returns the size of an item, in points.
    ///
    /// The collection asks about every item after a reload or `invalidateLayout()`, so keep this method quick. After
    /// other changes, it asks about the items near the change and those that become visible. Without this method, items
    /// have the layout's `itemSize`.
    ///
    /// Column and justified layouts use only the proportions of the size, and a strip layout uses only its width. A
    /// compositional layout, a layout of your own and a flow layout that measures its cells do not ask.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - collectionViewLayout: The collection's current layout.
    ///   - indexPath: The place of the item.
    func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize
    /// Returns the size of a section's header in a flow layout, in points.
    ///
    /// A flow layout asks when it lays out the section. Only the length along the scroll direction is used. Without
    /// this method, the layout's `headerReferenceSize` applies.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - collectionViewLayout: The collection's current layout.
    ///   - section: The index of the section.
    func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        referenceSizeForHeaderInSection section: Int
    ) -> CGSize
    /// Returns the size of a section's footer in a flow layout, in points.
    ///
    /// A flow layout asks when it lays out the section. Only the length along the scroll direction is used. Without
    /// this method, the layout's `footerReferenceSize` applies.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - collectionViewLayout: The collection's current layout.
    ///   - section: The index of the section.
    func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        referenceSizeForFooterInSection section: Int
    ) -> CGSize
    /// Returns the margins around a section's items in a flow layout, in points.
    ///
    /// A flow layout asks when it lays out the section. Without this method, the layout's `sectionInset` applies.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - collectionViewLayout: The collection's current layout.
    ///   - section: The index of the section.
    func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        insetForSectionAt section: Int
    ) -> EdgeInsets
    /// Returns the distance between a section's lines of items in a flow layout, in points.
    ///
    /// A flow layout asks when it lays out the section. Without this method, the layout's `minimumLineSpacing` applies.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - collectionViewLayout: The collection's current layout.
    ///   - section: The index of the section.
    func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat
    /// Returns the least distance between neighbouring items of a line in a flow layout, in points.
    ///
    /// A flow layout asks when it lays out the section. Without this method, the layout's `minimumInteritemSpacing`
    /// applies.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - collectionViewLayout: The collection's current layout.
    ///   - section: The index of the section.
    func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat
    /// Returns the place where an item that is being reordered may go, which can differ from the place that the user
    /// points at.
    ///
    /// It is called as the item is moved over the collection, before the gap opens. Without this method, the item goes
    /// to the proposed place.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - originalIndexPath: The place that the item has in the data source.
    ///   - proposedIndexPath: The place that the user points at, counted as if the item had already left its old place.
    /// - Returns: The final place of the item, counted in the same way. The program stops if its section does not
    ///   exist.
    func collectionView(
        _ collectionView: CollectionView, targetIndexPathForMoveFromItemAt originalIndexPath: IndexPath,
        toProposedIndexPath proposedIndexPath: IndexPath
    ) -> IndexPath
    /// Returns the place where an item that is being reordered may go, given where its gap is at the moment.
    ///
    /// The collection asks as the item is moved over it. Without this method, it calls
    /// `collectionView(_:targetIndexPathForMoveFromItemAt:toProposedIndexPath:)`, so implement only one of the two.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - originalIndexPath: The place that the item has in the data source.
    ///   - currentIndexPath: The place of the open gap, or the original place if no gap is open.
    ///   - proposedIndexPath: The place that the user points at, counted as if the item had already left its old place.
    /// - Returns: The final place of the item, counted in the same way. The program stops if its section does not
    ///   exist.
    func collectionView(
        _ collectionView: CollectionView,
        targetIndexPathForMoveOfItemFromOriginalIndexPath originalIndexPath: IndexPath,
        atCurrentIndexPath currentIndexPath: IndexPath, toProposedIndexPath proposedIndexPath: IndexPath
    ) -> IndexPath
    /// Tells the delegate that a cell is about to be shown.
    ///
    /// It is called each time after the data source has supplied the cell for a visible item. It is not called for
    /// placeholders.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - cell: The cell, with its content set.
    ///   - indexPath: The place of the item that the cell shows.
    func collectionView(
        _ collectionView: CollectionView, willDisplay cell: CollectionViewCell, forItemAt indexPath: IndexPath)
    /// Returns whether the user may select an item.
    ///
    /// The collection asks before it changes the selection. Without this method, every item may be selected.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - indexPath: The item that the user has chosen.
    func collectionView(_ collectionView: CollectionView, shouldSelectItemAt indexPath: IndexPath) -> Bool
    /// Tells the delegate that the user has selected an item.
    ///
    /// It is called once for each selected item, after the calls for any items that were deselected. A plain click on
    /// an item that is already selected calls it again. Selecting from code does not call it.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - indexPath: The item that was selected.
    func collectionView(_ collectionView: CollectionView, didSelectItemAt indexPath: IndexPath)
    /// Tells the delegate that the user has deselected an item.
    ///
    /// It is called once for each such item, after the selection has changed. Deselecting from code does not call it.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - indexPath: The item that was deselected.
    func collectionView(_ collectionView: CollectionView, didDeselectItemAt indexPath: IndexPath)
    /// Tells the delegate that the user has double-clicked or tapped an item, or has pressed Enter on it.
    ///
    /// After a click or a tap, it follows the calls about the selection. Without this method, nothing more happens.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - indexPath: The item to open or otherwise act on.
    func collectionView(_ collectionView: CollectionView, performPrimaryActionForItemAt indexPath: IndexPath)
    /// Returns whether a drag that rests on an item may activate it, which is called spring loading.
    ///
    /// The collection asks while a drag is over the item. Activation selects the item if the collection's
    /// `isSpringLoaded` is true, and expands a collapsed parent in an outline. Without this method, it is allowed for
    /// every item that is not itself being dragged.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that makes the call.
    ///   - indexPath: The item under the drag.
    ///   - context: The state of the spring loading, and the location of the drag.
    func collectionView(
        _ collectionView: CollectionView, shouldSpringLoadItemAt indexPath: IndexPath,
        with context: SpringLoadedInteractionContext
    ) -> Bool
}

extension CollectionViewDelegate {
    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize { collectionViewLayout.itemSize }

    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        referenceSizeForHeaderInSection section: Int
    ) -> CGSize {
        collectionView.didUseDefault = true
        return .zero
    }

    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        referenceSizeForFooterInSection section: Int
    ) -> CGSize {
        collectionView.didUseDefault = true
        return .zero
    }

    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        insetForSectionAt section: Int
    ) -> EdgeInsets { collectionViewLayout.sectionInset }

    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat { (collectionViewLayout as? CollectionViewFlowLayout)?.minimumLineSpacing ?? 0 }

    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat { (collectionViewLayout as? CollectionViewFlowLayout)?.minimumInteritemSpacing ?? 0 }

    public func collectionView(
        _ collectionView: CollectionView, targetIndexPathForMoveFromItemAt originalIndexPath: IndexPath,
        toProposedIndexPath proposedIndexPath: IndexPath
    ) -> IndexPath { proposedIndexPath }

    public func collectionView(
        _ collectionView: CollectionView,
        targetIndexPathForMoveOfItemFromOriginalIndexPath originalIndexPath: IndexPath,
        atCurrentIndexPath currentIndexPath: IndexPath, toProposedIndexPath proposedIndexPath: IndexPath
    ) -> IndexPath {
        self.collectionView(
            collectionView, targetIndexPathForMoveFromItemAt: originalIndexPath, toProposedIndexPath: proposedIndexPath)
    }

    public func collectionView(
        _ collectionView: CollectionView, willDisplay cell: CollectionViewCell, forItemAt indexPath: IndexPath
    ) {}
    public func collectionView(_ collectionView: CollectionView, shouldSelectItemAt indexPath: IndexPath) -> Bool {
        true
    }
    public func collectionView(_ collectionView: CollectionView, didSelectItemAt indexPath: IndexPath) {}

    public func collectionView(_ collectionView: CollectionView, didDeselectItemAt indexPath: IndexPath) {}

    public func collectionView(_ collectionView: CollectionView, performPrimaryActionForItemAt indexPath: IndexPath) {}

    public func collectionView(
        _ collectionView: CollectionView, shouldSpringLoadItemAt indexPath: IndexPath,
        with context: SpringLoadedInteractionContext
    ) -> Bool { true }
}
