import Tote

/// A collection's delegate gives the sizes already. They are restated for a subclass of ``UICollectionViewController``,
/// which adopts this protocol and writes no `override`. `@_nonoverride` has Swift look for them in that subclass.
@MainActor public protocol UICollectionViewDelegateFlowLayout: CollectionViewDelegate {
    /// An item's size.
    @_nonoverride func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize
    /// The size of a section's header.
    @_nonoverride func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        referenceSizeForHeaderInSection section: Int
    ) -> CGSize
    /// The size of a section's footer.
    @_nonoverride func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        referenceSizeForFooterInSection section: Int
    ) -> CGSize
    /// The room around a section's items.
    @_nonoverride func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        insetForSectionAt section: Int
    ) -> EdgeInsets
    /// The room between a section's lines.
    @_nonoverride func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat
    /// The least room between the items of a line.
    @_nonoverride func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat
}

extension View {
    /// Animates with Tote's curve, whose duration is its own.
    public static func animate(
        withDuration duration: TimeInterval, animations: @escaping @MainActor () -> Void,
        completion: (@MainActor (Bool) -> Void)? = nil
    ) {
        animate(animations)
        if let completion { DispatchQueue.main.asyncAfter(deadline: .now() + duration) { completion(true) } }
    }
}

/// There are no events to pass; the argument is always nil.
public enum UIEvent {}

extension View {
    /// Whether a point lies within the view.
    public func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

    /// The deepest interactive subview at a point, or else the view itself.
    public func hitTest(_ point: CGPoint, with event: UIEvent?) -> View? { views(containing: point).first }
}

extension ImageView {
    /// Makes a view of the picture's size.
    public convenience init(image: Image?) {
        self.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        self.image = image
    }
}

extension Label {
    /// The text. Attributes are not shown.
    public var attributedText: NSAttributedString? {
        get { text.map { NSAttributedString(string: $0) } }
        set { text = newValue?.string }
    }
}

extension DragPreview {
    /// A preview that shows a link's title, or else its address.
    public convenience init(for url: URL, title: String? = nil) {
        let label = Label(frame: CGRect(x: 0, y: 0, width: 240, height: 40))
        label.text = title ?? url.absoluteString
        label.textAlignment = .center
        self.init(view: label)
    }
}

extension TargetedDragPreview {
    /// A preview that shows a link's title, or else its address.
    public convenience init(for url: URL, title: String? = nil, target: DragPreviewTarget) {
        self.init(view: DragPreview(for: url, title: title).view, parameters: DragPreviewParameters(), target: target)
    }
}

extension ListView {
    /// With no updates, it asks for the heights and sizes again.
    @_disfavoredOverload public func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil)
    {
        performBatchUpdates({ updates?() }, completion: completion)
    }
}
