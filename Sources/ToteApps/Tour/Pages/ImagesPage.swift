import Tote

/// Image views that move a picture between them, and copy one from other apps.
final class ImagesPage: FixedPage, DragInteractionDelegate, DropInteractionDelegate {
    private var frames: [ImageView] = []

    init() {
        super.init(width: 540, height: 220)
        for (index, name) in ["Left frame", "Right frame"].enumerated() {
            let view = ImageView(frame: CGRect(x: 10 + index * 270, y: 10, width: 250, height: 190))
            (view.backgroundColor, view.cornerRadius, view.contentMode) = (AppStyle.wash, 12, .scaleAspectFill)
            (view.isUserInteractionEnabled, view.accessibilityLabel) = (true, name)
            view.addInteraction(DragInteraction(delegate: self))
            view.addInteraction(DropInteraction(delegate: self))
            frames.append(view)
            stage.addSubview(view)
        }
        frames[0].image = Artwork.landscape
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        guard let image = (interaction.view as? ImageView)?.image else { return [] }
        let item = DragItem(itemProvider: ItemProvider(object: image))
        item.localObject = interaction.view
        return [item]
    }

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        session.canLoadObjects(ofClass: Image.self) && session.items.first?.localObject as? View !== interaction.view
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: session.allowsMoveOperation ? .move : .copy)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        let source = session.allowsMoveOperation ? session.items.first?.localObject as? ImageView : nil
        session.loadObjects(ofClass: Image.self) { [self] images in
            guard let image = images.first, let view = interaction.view as? ImageView else { return }
            show(image, in: view)
            // Only now that the picture has arrived does it leave its source.
            if let source { show(nil, in: source) }
        }
    }

    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        interaction.view.map {
            defaultPreview.retargetedPreview(with: DragPreviewTarget(container: stage, center: $0.center))
        }
    }

    private func show(_ image: Image?, in view: ImageView) {
        undoManager?.registerUndo(withTarget: self) { [old = view.image] in $0.show(old, in: view) }
        view.image = image
    }
}
