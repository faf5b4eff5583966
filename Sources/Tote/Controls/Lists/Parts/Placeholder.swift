import Foundation

/// A cell that the data source knows nothing of, which holds an item's place while it loads.
@MainActor final class Placeholder {
    enum State: Equatable {
        case new
        case waiting(ItemID)
        /// It has been committed or removed, or never found a place.
        case ended
    }

    let reuseIdentifier: String
    let size: CGSize?
    let update: (ListCell) -> Void
    let previewParameters: (ListCell) -> DragPreviewParameters?
    /// The size that its item is likely to have, for when the app has given none.
    var expectedSize: CGSize?
    var onRemove: (@MainActor () -> Void)?
    private(set) var isCommitted = false
    private(set) var state = State.new
    /// The step of undo that its commit belongs to.
    private(set) var step: OpenStep?

    init(
        reuseIdentifier: String, size: CGSize? = nil, update: @escaping (ListCell) -> Void = { _ in },
        previewParameters: @escaping (ListCell) -> DragPreviewParameters? = { _ in nil }
    ) {
        self.reuseIdentifier = reuseIdentifier
        self.size = size
        self.update = update
        self.previewParameters = previewParameters
    }

    /// While it waits. The item that is committed has the same identity.
    var id: ItemID? {
        guard case .waiting(let id) = state else { return nil }
        return id
    }

    /// Undoing the step calls `remove`.
    func wait(as id: ItemID, in step: OpenStep?, remove: @escaping @MainActor () -> Void) {
        state = .waiting(id)
        self.step = step
        step?.add(placeholder: self, remove: remove)
    }

    /// From here on, its end is no removal.
    func beginCommit() {
        isCommitted = true
        onRemove = nil
    }

    func end() {
        state = .ended
        let onRemove = onRemove.take()
        onRemove?()
        let step = step.take()
        step?.forget(placeholder: self)
    }
}
