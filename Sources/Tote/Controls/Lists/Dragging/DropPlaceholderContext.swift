import Foundation

/// Your handle on a placeholder, which is a temporary cell that holds a dropped item's place while its data loads.
///
/// Keep the context until you commit or delete the placeholder. Releasing the context removes the placeholder. This
/// protocol belongs to the main actor.
@preconcurrency @MainActor public protocol DropPlaceholderContext: DragAnimating, Sendable {
    /// The dragged item whose data the placeholder waits for.
    var dragItem: DragItem { get }
    /// A closure that is called on the main actor if the placeholder goes away without being committed.
    ///
    /// That happens when the placeholder is deleted, the drop is undone or the list is reloaded. A closure that you
    /// set after the placeholder was removed is called at once. One that you set after a commit is never called.
    var onRemove: (@MainActor () -> Void)? { get set }
    /// Replaces the placeholder with a real item.
    ///
    /// Do not call this inside a batch of updates.
    ///
    /// - Parameter dataSourceUpdates: A closure that must insert one item into your model, at the index path that it
    ///   receives. That index path allows for every change since the drop. The closure is called before this method
    ///   returns, and it need not tell the list about the item.
    /// - Returns: True if the item was inserted. False if the placeholder was gone, in which case the closure is not
    ///   called.
    @discardableResult func commitInsertion(dataSourceUpdates: (_ insertionIndexPath: IndexPath) -> Void) -> Bool

    /// Removes the placeholder without inserting an item, as you would after a failed load.
    ///
    /// - Returns: False if the placeholder was already gone.
    @discardableResult func deletePlaceholder() -> Bool

    /// Calls the placeholder's `cellUpdateHandler` again at once, if the placeholder has a cell on screen.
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
