import Foundation

/// Stands for a placeholder until its item has loaded. Letting go of the context removes the placeholder.
@preconcurrency @MainActor public protocol DropPlaceholderContext: DragAnimating, Sendable {
    /// The item that is awaited.
    var dragItem: DragItem { get }
    /// Called if the placeholder goes without being committed: it was deleted, the drop was undone, or the list reloaded.
    var onRemove: (@MainActor () -> Void)? { get set }
    /// Swaps the placeholder for a real cell. `dataSourceUpdates` runs at once, and must put one item in the model at
    /// the index that it is given, without telling the view. If the placeholder is gone, it does not run.
    @discardableResult func commitInsertion(dataSourceUpdates: (_ insertionIndexPath: IndexPath) -> Void) -> Bool

    /// Removes the placeholder. Returns false if it was gone already.
    @discardableResult func deletePlaceholder() -> Bool

    /// Runs the placeholder's `cellUpdateHandler` again, if its cell shows.
    func setNeedsCellUpdate()
}

@MainActor final class PlaceholderHandle: DropPlaceholderContext {
    let dragItem: DragItem
    private let record: PlaceholderRecord
    private weak var list: ListView?
    private let animator: Animator

    init(item: DragItem, record: PlaceholderRecord, list: ListView?, animator: Animator) {
        (dragItem, self.record, self.list, self.animator) = (item, record, list, animator)
    }

    deinit {
        DispatchQueue.main.async { [record, weak list] in if list?.remove(record) != true { record.vanish() } }
    }

    var onRemove: (@MainActor () -> Void)? {
        get { record.onRemove }
        set { if record.position == nil { newValue?() } else { record.onRemove = newValue } }
    }

    @discardableResult func commitInsertion(dataSourceUpdates: (_ insertionIndexPath: IndexPath) -> Void) -> Bool {
        list?.commit(record, updates: dataSourceUpdates) ?? false
    }

    @discardableResult func deletePlaceholder() -> Bool { list?.remove(record) ?? false }

    func setNeedsCellUpdate() {
        if let cell = list?.display.views[.placeholder(record)] as? ListCell { record.update(cell) }
    }

    func addAnimations(_ animations: @escaping @MainActor () -> Void) { animator.addAnimations(animations) }

    func addCompletion(_ completion: @escaping @MainActor (ViewAnimatingPosition) -> Void) {
        animator.addCompletion(completion)
    }
}
