import Tote

/// Deletes the tiles that are dropped on it, and refuses all else.
final class GalleryTrash: DropInteractionDelegate {
    var onTarget: (Bool) -> Void = { _ in }
    var didDelete: (_ count: Int) -> Void = { _ in }

    func delete(_ tiles: [DraggedTile]) {
        guard let first = tiles.first, tiles.allSatisfy(\.gallery.isEditable) else { return }
        for group in Dictionary(grouping: tiles, by: { ObjectIdentifier($0.gallery) }).values {
            group[0].gallery.pictures.remove(Set(group.map(\.entry.id)))
        }
        first.gallery.pictures.list?.undoManager?.setActionName("Delete")
        didDelete(tiles.count)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        let tiles = GalleryCollector.tiles(in: session)
        let accepts = !tiles.isEmpty && tiles.allSatisfy(\.gallery.isEditable)
        onTarget(accepts)
        return DropProposal(operation: accepts ? .move : .forbidden)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession) { onTarget(false) }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        delete(GalleryCollector.tiles(in: session))
    }

    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        interaction.view.map { bin in
            let scale = min(0.1, 16 / max(defaultPreview.size.width, defaultPreview.size.height, 1))
            return defaultPreview.retargetedPreview(
                with: DragPreviewTarget(
                    container: bin, center: CGPoint(x: bin.bounds.midX, y: bin.bounds.midY),
                    transform: Transform(scaleX: scale, y: scale)))
        }
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnd session: any DropSession) { onTarget(false) }
}
