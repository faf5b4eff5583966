import Foundation

extension Pile {
    /// An item, with the preview that its source has given for the lift.
    struct LiftedItem {
        let item: DragItem
        let preview: TargetedDragPreview
    }

    /// A visible item.
    @MainActor struct Card {
        let item: DragItem
        var sprite: Sprite
        /// Where the item was lifted from.
        let home: DragPreviewTarget?
        /// The lifted picture, once a preview provider has replaced it.
        var replaced: Sprite?
        /// Whether the pictured view was on screen at the lift.
        var wasInWindow = false

        /// The picture that the card began with.
        var original: Sprite { replaced ?? sprite }

        /// Where a cancel takes the card.
        var wayHome: DragPreviewTarget {
            let hasLeftWindow = wasInWindow && original.view.window == nil
            if let home, !hasLeftWindow { return home }
            // There is no place to go back to, and a container that is in no window makes the card fade.
            return DragPreviewTarget(container: View(), center: .zero)
        }
    }
}

extension [Pile.Card] {
    @MainActor func inOrder(of items: [DragItem]) -> [Pile.Card] {
        let byItem = Dictionary(map { ($0.item, $0) }) { first, _ in first }
        return items.compactMap { byItem[$0] }
    }
}
