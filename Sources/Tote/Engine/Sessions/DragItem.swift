import Foundation

/// One thing that is being dragged, such as a picture, a file or a row of a list.
///
/// The item's content is in its ``itemProvider``, which lists the formats on offer and produces the data when a
/// destination asks for it. An item belongs to the main actor.
@preconcurrency @MainActor open class DragItem {
    /// Any value that helps your app to recognise the item, such as the model object that it stands for.
    ///
    /// It never leaves the process, so it is nil for an item from another app.
    public var localObject: Any?

    /// A closure that supplies the picture to show while the item is dragged, in place of the one that rose from its
    /// view.
    ///
    /// You may set it at any time. It is called on the main actor, at most once each time that you set it, as soon as
    /// the drag is moving. It may never be called, since at most 12 items of a drag have a picture. If the closure
    /// returns nil, the item is hidden. If the property is nil, the item shows the picture that it started with.
    public var previewProvider: (@MainActor () -> DragPreview?)? {
        didSet {
            hasNewPreviewProvider = true
            drag?.previewsDidChange()
        }
    }

    /// The source's own provider, which no drop rule restrains.
    package let sourceProvider: ItemProvider
    /// What a screen reader calls the item.
    var spokenName: String?
    weak var drag: Drag?
    /// Lets loads start only during the drop. Nil until the item is in a drag.
    var gate: LoadGate? { didSet { gatedProvider = nil } }
    /// Whether the pile has yet to follow a change of ``previewProvider``.
    var hasNewPreviewProvider = false
    /// Set while the item's preview is landing.
    var onDropPreviewUpdate: (@MainActor () -> Void)?
    private var gatedProvider: ItemProvider?

    /// Makes an item to return from a drag's delegate.
    ///
    /// - Parameter itemProvider: The provider that offers the item's content in one or more formats.
    public init(itemProvider: ItemProvider) {
        sourceProvider = itemProvider
    }

    /// Asks the destination again where the dropped item's picture should land.
    ///
    /// Call it when you learn more during the drop's animation, as when the data has loaded and its real size is known.
    /// The delegate's `previewForDropping` is called again after this method returns, and the picture heads for the
    /// place that it gives. The call does nothing unless the picture is still landing.
    public func setNeedsDropPreviewUpdate() { onDropPreviewUpdate?() }

    /// The provider that lists the item's formats and loads its data.
    ///
    /// You can ask it for its formats at any time. Once the item is in a drag, a load can start only while the drop is
    /// being performed. At other times the load fails with an `ItemProviderError` whose code is `itemUnavailable`.
    public var itemProvider: ItemProvider {
        guard let gate else { return sourceProvider }
        if let gatedProvider { return gatedProvider }
        let provider = ItemProvider(sourceProvider, gate: gate)
        gatedProvider = provider
        return provider
    }
}

extension DragItem: Hashable {
    /// Returns whether two items are the same object. It may be called from any thread.
    ///
    /// - Parameters:
    ///   - left: An item to compare.
    ///   - right: The item to compare it with.
    public nonisolated static func == (left: DragItem, right: DragItem) -> Bool { left === right }

    /// Hashes the item's identity, and not its content. It may be called from any thread.
    ///
    /// - Parameter hasher: The hasher to feed the identity to.
    public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
