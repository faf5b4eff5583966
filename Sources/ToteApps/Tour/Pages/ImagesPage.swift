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
        guard sourceFrame(of: session) == nil, let view = interaction.view as? ImageView else { return }
        session.loadObjects(ofClass: Image.self) { [self] images in
            if let image = images.first { show(image, in: view) }
        }
    }

    /// A picture from the other frame shows only once its preview has landed, or it would be seen twice.
    func dropInteraction(_ interaction: DropInteraction, concludeDrop session: any DropSession) {
        guard let source = sourceFrame(of: session), let image = source.image, let view = interaction.view as? ImageView
        else { return }
        show(image, in: view)
        if session.allowsMoveOperation { show(nil, in: source) }
    }

    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        interaction.view.map {
            defaultPreview.retargetedPreview(with: DragPreviewTarget(container: stage, center: $0.center))
        }
    }

    private func sourceFrame(of session: any DropSession) -> ImageView? {
        session.items.first?.localObject as? ImageView
    }

    private func show(_ image: Image?, in view: ImageView) {
        undoManager?.registerUndo(withTarget: self) { [old = view.image] in $0.show(old, in: view) }
        view.image = image
    }
}
