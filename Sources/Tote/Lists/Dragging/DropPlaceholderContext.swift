import Foundation

/// Stands for a placeholder until its item has loaded. Letting go of the context removes the placeholder.
@MainActor public final class DropPlaceholderContext: DragAnimating {
    /// The item that is awaited.
    public let dragItem: DragItem
    private let record: PlaceholderRecord
    private weak var list: ListView?
    private let animator: Animator

    init(item: DragItem, record: PlaceholderRecord, list: ListView?, animator: Animator) {
        (dragItem, self.record, self.list, self.animator) = (item, record, list, animator)
    }

    deinit {
        DispatchQueue.main.async { [record, weak list] in if list?.remove(record) != true { record.vanish() } }
    }

    /// Called if the placeholder goes without being committed: it was deleted, the drop was undone, or the list reloaded.
    public var onRemove: (@MainActor () -> Void)? {
        get { record.onRemove }
        set { if record.position == nil { newValue?() } else { record.onRemove = newValue } }
    }

    /// Swaps the placeholder for a real cell. `dataSourceUpdates` runs at once, and must put one item in the model at
    /// the index that it is given, without telling the view. If the placeholder is gone, it does not run.
    @discardableResult public func commitInsertion(dataSourceUpdates: (_ insertionIndexPath: IndexPath) -> Void) -> Bool
    {
        list?.commit(record, updates: dataSourceUpdates) ?? false
    }

    /// Removes the placeholder. Returns false if it was gone already.
    @discardableResult public func deletePlaceholder() -> Bool { list?.remove(record) ?? false }

    /// Runs the placeholder's `cellUpdateHandler` again, if its cell shows.
    public func setNeedsCellUpdate() {
        if let cell = list?.display.views[.placeholder(record)] as? ListCell { record.update(cell) }
    }

    public func addAnimations(_ animations: @escaping @MainActor () -> Void) { animator.addAnimations(animations) }

    public func addCompletion(_ completion: @escaping @MainActor (ViewAnimatingPosition) -> Void) {
        animator.addCompletion(completion)
    }
}
