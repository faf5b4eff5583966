import Tote

/// The methods by which a subclass of ``UICollectionViewController`` gives sizes and spacing to a flow layout.
///
/// A flow layout puts items in lines that wrap. Every method is optional, and the collection calls it on the main actor
/// while it lays out its items.
///
/// `CollectionViewDelegate` has the same methods. They are declared again here so that a subclass can adopt this
/// protocol and write them without `override`, as on iOS. `@_nonoverride` makes Swift look for them in that subclass.
@MainActor public protocol UICollectionViewDelegateFlowLayout: CollectionViewDelegate {
    /// Returns the size of an item, in points.
    ///
    /// It is called for every item after a reload, so keep it quick.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that asks.
    ///   - collectionViewLayout: The layout that the collection is using.
    ///   - indexPath: The section of the item, and its index there.
    @_nonoverride func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize
    /// Returns the size of a section's header, in points. Only its length along the scroll direction counts.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that asks.
    ///   - collectionViewLayout: The layout that the collection is using.
    ///   - section: The index of the section, from zero.
    @_nonoverride func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        referenceSizeForHeaderInSection section: Int
    ) -> CGSize
    /// Returns the size of a section's footer, in points. Only its length along the scroll direction counts.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that asks.
    ///   - collectionViewLayout: The layout that the collection is using.
    ///   - section: The index of the section, from zero.
    @_nonoverride func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        referenceSizeForFooterInSection section: Int
    ) -> CGSize
    /// Returns the room around a section's items. The default is the layout's own.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that asks.
    ///   - collectionViewLayout: The layout that the collection is using.
    ///   - section: The index of the section, from zero.
    @_nonoverride func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        insetForSectionAt section: Int
    ) -> EdgeInsets
    /// Returns the room between a section's lines, in points. The default is the layout's own.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that asks.
    ///   - collectionViewLayout: The layout that the collection is using.
    ///   - section: The index of the section, from zero.
    @_nonoverride func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat
    /// Returns the least room between the items of a line, in points. The default is the layout's own.
    ///
    /// - Parameters:
    ///   - collectionView: The collection that asks.
    ///   - collectionViewLayout: The layout that the collection is using.
    ///   - section: The index of the section, from zero.
    @_nonoverride func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat
}

extension View {
    /// Animates changes to views, with Tote's own curve and duration.
    ///
    /// - Parameters:
    ///   - duration: The time in seconds until `completion` is called. It does not change how long the animation takes.
    ///   - animations: Makes the changes. It is called on the main actor before this method returns.
    ///   - completion: Called on the main actor once `duration` has passed, always with true.
    public static func animate(
        withDuration duration: TimeInterval, animations: @escaping @MainActor () -> Void,
        completion: (@MainActor (Bool) -> Void)? = nil
    ) {
        animate(animations)
        if let completion { DispatchQueue.main.asyncAfter(deadline: .now() + duration) { completion(true) } }
    }
}

/// The type of an input event on iOS, which exists here only so that calls such as `hitTest(_:with:)` compile.
///
/// It has no values, so an argument of this type is always nil, on any thread.
public enum UIEvent {}

extension View {
    /// Returns whether a point lies within the view's bounds.
    ///
    /// - Parameters:
    ///   - point: The point, in the view's own coordinates.
    ///   - event: Always nil.
    public func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

    /// Returns the innermost view at a point that takes input, which may be this view itself.
    ///
    /// - Parameters:
    ///   - point: The point, in the view's own coordinates.
    ///   - event: Always nil.
    /// - Returns: The view, or nil if the point is outside this view, or if this view is hidden or takes no input.
    public func hitTest(_ point: CGPoint, with event: UIEvent?) -> View? { views(containing: point).first }
}

extension ImageView {
    /// Makes a view that shows a picture, and is as many points in size as the picture has pixels.
    ///
    /// - Parameter image: The picture, or nil for an empty view of size zero.
    public convenience init(image: Image?) {
        self.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        self.image = image
    }
}

extension Label {
    /// The label's text as an attributed string. Attributes are neither shown nor kept.
    public var attributedText: NSAttributedString? {
        get { text.map { NSAttributedString(string: $0) } }
        set { text = newValue?.string }
    }
}

extension DragPreview {
    /// Makes a preview, the picture that follows a drag, that shows a link as a line of text.
    ///
    /// - Parameters:
    ///   - url: The link, whose address shows if there is no title.
    ///   - title: The text to show, or nil to show the address.
    public convenience init(for url: URL, title: String? = nil) {
        let label = Label(frame: CGRect(x: 0, y: 0, width: 240, height: 40))
        label.text = title ?? url.absoluteString
        label.textAlignment = .center
        self.init(view: label)
    }
}

extension TargetedDragPreview {
    /// Makes a preview that shows a link as a line of text, at a given place.
    ///
    /// - Parameters:
    ///   - url: The link, whose address shows if there is no title.
    ///   - title: The text to show, or nil to show the address.
    ///   - target: The place that the preview starts from or lands at.
    public convenience init(for url: URL, title: String? = nil, target: DragPreviewTarget) {
        self.init(view: DragPreview(for: url, title: title).view, parameters: DragPreviewParameters(), target: target)
    }
}

extension ListView {
    /// Applies several changes to the list as one animated update.
    ///
    /// - Parameters:
    ///   - updates: Inserts, deletes and moves items. It is called before this method returns. With nil, the list only
    ///     asks for its heights and sizes again.
    ///   - completion: Called on the main actor after the animation, always with true.
    @_disfavoredOverload public func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil)
    {
        performBatchUpdates({ updates?() }, completion: completion)
    }
}
