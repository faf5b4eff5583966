import Foundation

/// One thing that is being dragged.
@preconcurrency @MainActor open class DragItem {
    /// Anything that the app wants to recognise the item by. It never leaves the process.
    public var localObject: Any?

    /// Gives the preview to show in flight, in place of the lifted one; returning nil hides the item.
    /// It may be set at any time, and is called only for the items that show.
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

    /// Makes an item.
    public init(itemProvider: ItemProvider) {
        sourceProvider = itemProvider
    }

    /// Has the destination asked again for the item's drop preview, as when its data has loaded and its real size is
    /// known. The preview then heads for the new place. It does nothing unless the preview is still landing.
    public func setNeedsDropPreviewUpdate() { onDropPreviewUpdate?() }

    /// The item's content. Once the item is in a drag, this loads only while the drop is being performed.
    public var itemProvider: ItemProvider {
        guard let gate else { return sourceProvider }
        if let gatedProvider { return gatedProvider }
        let provider = ItemProvider(sourceProvider, gate: gate)
        gatedProvider = provider
        return provider
    }
}

extension DragItem: Hashable {
    /// Items are equal only to themselves.
    public nonisolated static func == (left: DragItem, right: DragItem) -> Bool { left === right }

    /// Hashes the item's identity.
    public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
