import Tote

/// Takes the tiles that are dropped on it, and refuses all else.
final class GalleryTrash: DropInteractionDelegate {
    /// A preview shrinks to this length as it flies in, or to the largest scale if that is smaller.
    private static let landingSide: CGFloat = 16
    private static let largestLandingScale: CGFloat = 0.1

    var onTarget: (Bool) -> Void = { _ in }
    var onDrop: ([Tile]) -> Void = { _ in }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        let accepts = session.tiles.canBeRemoved
        onTarget(accepts)
        return DropProposal(operation: accepts ? .move : .forbidden)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession) { onTarget(false) }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        onDrop(session.tiles)
    }

    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        guard let bin = interaction.view else { return nil }
        let longestSide = max(defaultPreview.size.width, defaultPreview.size.height, 1)
        let scale = min(Self.landingSide / longestSide, Self.largestLandingScale)
        let center = CGPoint(x: bin.bounds.midX, y: bin.bounds.midY)
        let target = DragPreviewTarget(container: bin, center: center, transform: Transform(scaleX: scale, y: scale))
        return defaultPreview.retargetedPreview(with: target)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnd session: any DropSession) { onTarget(false) }
}
