import Foundation

/// Stands for a placeholder until its item has loaded. Letting go of the context removes the placeholder.
@preconcurrency @MainActor public protocol DropPlaceholderContext: DragAnimating, Sendable {
    /// The item that is awaited.
    var dragItem: DragItem { get }
    /// Called if the placeholder goes without being committed: it was deleted, the drop was undone, or the list reloaded.
    var onRemove: (@MainActor () -> Void)? { get set }
    /// Swaps the placeholder for a real cell. `dataSourceUpdates` runs at once, and must put one item in the model at
    /// the index that it is given. It need not tell the view. If the placeholder is gone, it does not run.
    @discardableResult func commitInsertion(dataSourceUpdates: (_ insertionIndexPath: IndexPath) -> Void) -> Bool

    /// Removes the placeholder. Returns false if it was gone already.
    @discardableResult func deletePlaceholder() -> Bool

    /// Runs the placeholder's `cellUpdateHandler` again, if its cell shows.
    func setNeedsCellUpdate()
}

@MainActor final class PlaceholderHandle: DropPlaceholderContext {
    let dragItem: DragItem
    /// Of the placeholder, and later of its item. Nil if it never found a place.
    let id: ItemID?
    private let placeholder: Placeholder
    private weak var list: ListView?
    private let animator: Animator

    init(item: DragItem, placeholder: Placeholder, list: ListView?, animator: Animator) {
        dragItem = item
        id = placeholder.id
        self.placeholder = placeholder
        self.list = list
        self.animator = animator
    }

    deinit {
        DispatchQueue.main.async { [placeholder, weak list] in
            list?.placeholders.remove(placeholder)
            // If the list has gone, the step of undo must still be let go.
            placeholder.end()
        }
    }

    var onRemove: (@MainActor () -> Void)? {
        get { placeholder.onRemove }
        set {
            guard !placeholder.isCommitted else { return }
            if placeholder.state == .ended { newValue?() } else { placeholder.onRemove = newValue }
        }
    }

    @discardableResult func commitInsertion(dataSourceUpdates: (_ insertionIndexPath: IndexPath) -> Void) -> Bool {
        guard let list else { return false }
        return withExtendedLifetime(list) { list.placeholders.commit(placeholder, updates: dataSourceUpdates) }
    }

    @discardableResult func deletePlaceholder() -> Bool {
        guard let list else { return false }
        return withExtendedLifetime(list) { list.placeholders.remove(placeholder) }
    }

    func setNeedsCellUpdate() {
        if let id, let cell = list?.cells[.placeholder(id)] as? ListCell { placeholder.update(cell) }
    }

    func addAnimations(_ animations: @escaping @MainActor () -> Void) { animator.addAnimations(animations) }

    func addCompletion(_ completion: @escaping @MainActor (ViewAnimatingPosition) -> Void) {
        animator.addCompletion(completion)
    }
}
