import Tote

/// Image views that move a picture between them, and copy one from other apps.
final class ImagesPage: FixedPage, DragInteractionDelegate, DropInteractionDelegate {
    init() {
        super.init(width: 540, height: 220)
        addImageView(named: tr("Left frame"), x: 10, image: Artwork.landscape)
        addImageView(named: tr("Right frame"), x: 280, image: nil)
    }

    // MARK: Dragging

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        guard let image = (interaction.view as? ImageView)?.image else { return [] }
        let item = DragItem(itemProvider: ItemProvider(object: image))
        // Only this app can see a local object, so it tells our own drags from those of others.
        item.localObject = interaction.view
        return [item]
    }

    // MARK: Dropping

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        let isOverItsSource = sourceView(of: session) === interaction.view
        return session.canLoadObjects(ofClass: Image.self) && !isOverItsSource
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: session.allowsMoveOperation ? .move : .copy)
    }

    /// A picture from another app has to be loaded.
    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        let isFromAnotherApp = sourceView(of: session) == nil
        guard isFromAnotherApp, let view = interaction.view as? ImageView else { return }
        session.loadObjects(ofClass: Image.self) { [self] images in
            if let image = images.first { show(image, in: view) }
        }
    }

    /// A picture from the other image view shows only once its preview has landed, or it would be seen twice.
    func dropInteraction(_ interaction: DropInteraction, concludeDrop session: any DropSession) {
        guard let source = sourceView(of: session), let image = source.image else { return }
        guard let view = interaction.view as? ImageView else { return }
        show(image, in: view)
        if session.allowsMoveOperation { show(nil, in: source) }
    }

    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        guard let view = interaction.view else { return nil }
        let target = DragPreviewTarget(container: stage, center: view.center)
        return defaultPreview.retargetedPreview(with: target)
    }

    // MARK: The image views

    private func addImageView(named name: String, x: CGFloat, image: Image?) {
        let view = ImageView(frame: CGRect(x: x, y: 10, width: 250, height: 190))
        view.backgroundColor = Palette.wash
        view.cornerRadius = 12
        view.contentMode = .scaleAspectFill
        view.accessibilityLabel = name
        view.image = image
        view.isUserInteractionEnabled = true
        view.addInteraction(DragInteraction(delegate: self))
        view.addInteraction(DropInteraction(delegate: self))
        stage.addSubview(view)
    }

    private func sourceView(of session: any DropSession) -> ImageView? {
        session.items.first?.localObject as? ImageView
    }

    private func show(_ image: Image?, in view: ImageView) {
        let oldImage = view.image
        undoManager?.registerUndo(withTarget: self) { page in page.show(oldImage, in: view) }
        view.image = image
    }
}
