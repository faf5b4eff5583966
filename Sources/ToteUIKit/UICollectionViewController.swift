import Tote

/// A controller whose view holds a collection, and which is that collection's data source and delegate.
///
/// Subclass it, and override the methods that you need. Those that you leave alone count as not implemented. To give
/// the sizes of items, also adopt ``UICollectionViewDelegateFlowLayout``.
open class UICollectionViewController: ViewController, CollectionViewDataSource, CollectionViewDelegate {
    /// The layout that the collection starts with.
    public let collectionViewLayout: CollectionViewLayout
    /// Whether the user can reorder the items that the data source can move, even though there is no drag delegate.
    public var installsStandardGestureForInteractiveMovement = true {
        didSet { loadedCollection?.installsStandardGesture = installsStandardGestureForInteractiveMovement }
    }

    fileprivate let defaults = CollectionDefaults()
    private var loadedCollection: CollectionView?

    /// Makes a controller whose collection has a given layout.
    ///
    /// - Parameter layout: The layout that places the items. The collection itself is made when the view is first used.
    public init(collectionViewLayout layout: CollectionViewLayout) {
        collectionViewLayout = layout
        super.init(nibName: nil, bundle: nil)
    }

    /// Makes a controller with a flow layout, which puts the items in lines that wrap.
    ///
    /// - Parameters:
    ///   - nibName: Must be nil, or the program ends. On iOS it names an interface file, which Linux doesn't have.
    ///   - bundle: Ignored.
    public override init(nibName: String?, bundle: Bundle?) {
        collectionViewLayout = CollectionViewFlowLayout()
        super.init(nibName: nibName, bundle: bundle)
    }

    /// Always returns nil. It exists so that code written for the storyboards of iOS compiles.
    ///
    /// - Parameter coder: Ignored.
    public required init?(coder: NSCoder) {
        collectionViewLayout = CollectionViewFlowLayout()
        super.init(coder: coder)
    }

    /// The collection, which fills the controller's view and is made on first use.
    ///
    /// A collection that you set here gets the controller as its data source and as its delegate, where it has none.
    public var collectionView: CollectionView! {
        get {
            loadViewIfNeeded()
            return loadedCollection
        }
        set {
            loadedCollection?.removeFromSuperview()
            loadedCollection = newValue
            if let newValue { install(newValue) }
        }
    }

    open override func loadView() { collectionView = CollectionView(collectionViewLayout: collectionViewLayout) }

    open override func setEditing(_ editing: Bool, animated: Bool) {
        super.setEditing(editing, animated: animated)
        collectionView?.setEditing(editing, animated: animated)
    }

    private func install(_ collection: CollectionView) {
        if !isViewLoaded { view = View() }
        collection.fillsSuperview = true
        collection.installsStandardGesture = installsStandardGestureForInteractiveMovement
        view.insertSubview(collection, at: 0)
        if collection.dataSource == nil { collection.dataSource = self }
        if collection.delegate == nil { collection.delegate = self }
    }

    // MARK: CollectionViewDataSource

    open func collectionView(_ collectionView: CollectionView, numberOfItemsInSection section: Int) -> Int {
        0
    }

    open func collectionView(_ collectionView: CollectionView, cellForItemAt indexPath: IndexPath) -> CollectionViewCell
    {
        preconditionFailure("\(Self.self) has items, so it must override collectionView(_:cellForItemAt:)")
    }

    open func numberOfSections(in collectionView: CollectionView) -> Int {
        defaults.numberOfSections(in: collectionView)
    }

    open func collectionView(_ collectionView: CollectionView, titleForHeaderInSection section: Int) -> String? {
        defaults.collectionView(collectionView, titleForHeaderInSection: section)
    }

    open func collectionView(
        _ collectionView: CollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> CollectionReusableView {
        defaults.collectionView(collectionView, viewForSupplementaryElementOfKind: kind, at: indexPath)
    }

    open func collectionView(_ collectionView: CollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
        defaults.collectionView(collectionView, canMoveItemAt: indexPath)
    }

    open func collectionView(
        _ collectionView: CollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {
        defaults.collectionView(collectionView, moveItemAt: sourceIndexPath, to: destinationIndexPath)
    }

    // MARK: CollectionViewDelegate

    open func collectionView(
        _ collectionView: CollectionView, targetIndexPathForMoveFromItemAt originalIndexPath: IndexPath,
        toProposedIndexPath proposedIndexPath: IndexPath
    ) -> IndexPath {
        defaults.collectionView(
            collectionView, targetIndexPathForMoveFromItemAt: originalIndexPath, toProposedIndexPath: proposedIndexPath)
    }

    open func collectionView(
        _ collectionView: CollectionView,
        targetIndexPathForMoveOfItemFromOriginalIndexPath originalIndexPath: IndexPath,
        atCurrentIndexPath currentIndexPath: IndexPath, toProposedIndexPath proposedIndexPath: IndexPath
    ) -> IndexPath {
        self.collectionView(
            collectionView, targetIndexPathForMoveFromItemAt: originalIndexPath, toProposedIndexPath: proposedIndexPath)
    }

    open func collectionView(
        _ collectionView: CollectionView, willDisplay cell: CollectionViewCell, forItemAt indexPath: IndexPath
    ) {
        defaults.collectionView(collectionView, willDisplay: cell, forItemAt: indexPath)
    }

    open func collectionView(_ collectionView: CollectionView, shouldSelectItemAt indexPath: IndexPath) -> Bool {
        defaults.collectionView(collectionView, shouldSelectItemAt: indexPath)
    }

    open func collectionView(_ collectionView: CollectionView, didSelectItemAt indexPath: IndexPath) {
        defaults.collectionView(collectionView, didSelectItemAt: indexPath)
    }

    open func collectionView(_ collectionView: CollectionView, didDeselectItemAt indexPath: IndexPath) {
        defaults.collectionView(collectionView, didDeselectItemAt: indexPath)
    }

    open func collectionView(_ collectionView: CollectionView, performPrimaryActionForItemAt indexPath: IndexPath) {
        defaults.collectionView(collectionView, performPrimaryActionForItemAt: indexPath)
    }

    open func collectionView(
        _ collectionView: CollectionView, shouldSpringLoadItemAt indexPath: IndexPath,
        with context: SpringLoadedInteractionContext
    ) -> Bool {
        defaults.collectionView(collectionView, shouldSpringLoadItemAt: indexPath, with: context)
    }
}

// The sizes are no members of the class, or a subclass would have to write `override`, which it does not on iOS.
extension CollectionViewDelegate where Self: UICollectionViewController {
    /// Returns the size of an item, in points.
    ///
    /// If the subclass adopts ``UICollectionViewDelegateFlowLayout``, the answer is that of its method.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that asks.
    ///   - collectionViewLayout: The layout that the collection is using.
    ///   - indexPath: The section of the item, and its index there.
    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize {
        guard let flow = self as? any UICollectionViewDelegateFlowLayout else {
            return defaults.collectionView(collectionView, layout: collectionViewLayout, sizeForItemAt: indexPath)
        }
        return flow.collectionView(collectionView, layout: collectionViewLayout, sizeForItemAt: indexPath)
    }

    /// Returns the size of a section's header, in points.
    ///
    /// If the subclass adopts ``UICollectionViewDelegateFlowLayout``, the answer is that of its method.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that asks.
    ///   - collectionViewLayout: The layout that the collection is using.
    ///   - section: The index of the section, from zero.
    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        referenceSizeForHeaderInSection section: Int
    ) -> CGSize {
        guard let flow = self as? any UICollectionViewDelegateFlowLayout else {
            return defaults.collectionView(
                collectionView, layout: collectionViewLayout, referenceSizeForHeaderInSection: section)
        }
        return flow.collectionView(
            collectionView, layout: collectionViewLayout, referenceSizeForHeaderInSection: section)
    }

    /// Returns the size of a section's footer, in points.
    ///
    /// If the subclass adopts ``UICollectionViewDelegateFlowLayout``, the answer is that of its method.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that asks.
    ///   - collectionViewLayout: The layout that the collection is using.
    ///   - section: The index of the section, from zero.
    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        referenceSizeForFooterInSection section: Int
    ) -> CGSize {
        guard let flow = self as? any UICollectionViewDelegateFlowLayout else {
            return defaults.collectionView(
                collectionView, layout: collectionViewLayout, referenceSizeForFooterInSection: section)
        }
        return flow.collectionView(
            collectionView, layout: collectionViewLayout, referenceSizeForFooterInSection: section)
    }

    /// Returns the room around a section's items.
    ///
    /// If the subclass adopts ``UICollectionViewDelegateFlowLayout``, the answer is that of its method.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that asks.
    ///   - collectionViewLayout: The layout that the collection is using.
    ///   - section: The index of the section, from zero.
    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        insetForSectionAt section: Int
    ) -> EdgeInsets {
        guard let flow = self as? any UICollectionViewDelegateFlowLayout else {
            return defaults.collectionView(collectionView, layout: collectionViewLayout, insetForSectionAt: section)
        }
        return flow.collectionView(collectionView, layout: collectionViewLayout, insetForSectionAt: section)
    }

    /// Returns the room between a section's lines, in points.
    ///
    /// If the subclass adopts ``UICollectionViewDelegateFlowLayout``, the answer is that of its method.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that asks.
    ///   - collectionViewLayout: The layout that the collection is using.
    ///   - section: The index of the section, from zero.
    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat {
        guard let flow = self as? any UICollectionViewDelegateFlowLayout else {
            return defaults.collectionView(
                collectionView, layout: collectionViewLayout, minimumLineSpacingForSectionAt: section)
        }
        return flow.collectionView(
            collectionView, layout: collectionViewLayout, minimumLineSpacingForSectionAt: section)
    }

    /// Returns the least room between the items of a line, in points.
    ///
    /// If the subclass adopts ``UICollectionViewDelegateFlowLayout``, the answer is that of its method.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that asks.
    ///   - collectionViewLayout: The layout that the collection is using.
    ///   - section: The index of the section, from zero.
    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat {
        guard let flow = self as? any UICollectionViewDelegateFlowLayout else {
            return defaults.collectionView(
                collectionView, layout: collectionViewLayout, minimumInteritemSpacingForSectionAt: section)
        }
        return flow.collectionView(
            collectionView, layout: collectionViewLayout, minimumInteritemSpacingForSectionAt: section)
    }
}

// Without these, the methods above would be their own defaults, and call themselves.
extension UICollectionViewDelegateFlowLayout where Self: UICollectionViewController {
    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize {
        defaults.collectionView(collectionView, layout: collectionViewLayout, sizeForItemAt: indexPath)
    }

    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        referenceSizeForHeaderInSection section: Int
    ) -> CGSize {
        defaults.collectionView(collectionView, layout: collectionViewLayout, referenceSizeForHeaderInSection: section)
    }

    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        referenceSizeForFooterInSection section: Int
    ) -> CGSize {
        defaults.collectionView(collectionView, layout: collectionViewLayout, referenceSizeForFooterInSection: section)
    }

    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        insetForSectionAt section: Int
    ) -> EdgeInsets {
        defaults.collectionView(collectionView, layout: collectionViewLayout, insetForSectionAt: section)
    }

    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat {
        defaults.collectionView(collectionView, layout: collectionViewLayout, minimumLineSpacingForSectionAt: section)
    }

    public func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat {
        defaults.collectionView(
            collectionView, layout: collectionViewLayout, minimumInteritemSpacingForSectionAt: section)
    }
}

extension UICollectionViewController: ForwardsMethods {
    package func forwards(_ method: String) -> Bool {
        self is any UICollectionViewDelegateFlowLayout && method.contains(" layout: ")
    }
}

/// It has the protocols' defaults, by which a collection notices that a method is not implemented.
private final class CollectionDefaults: CollectionViewDataSource, CollectionViewDelegate {
    func collectionView(_ collectionView: CollectionView, numberOfItemsInSection section: Int) -> Int { 0 }

    func collectionView(_ collectionView: CollectionView, cellForItemAt indexPath: IndexPath) -> CollectionViewCell {
        preconditionFailure("There are no items")
    }
}
