import Tote

/// Previews with their own outlines, a drop that flies into a jar, and a cancel that flies to a tray.
final class PreviewsPage: FixedPage, DragInteractionDelegate, DropInteractionDelegate {
    private let jar = Label(
        chip: "Jar: 0", color: Color(rgb: 0x5E5C64), frame: CGRect(x: 10, y: 190, width: 200, height: 130))
    private let tray = Label(caption: "Lost and found: 0", frame: CGRect(x: 230, y: 190, width: 200, height: 130))
    private var outlines: [View: BezierPath] = [:]
    private var counts = (jar: 0, tray: 0)

    init() {
        super.init(width: 440, height: 330)
        let square = CGRect(x: 0, y: 0, width: 120, height: 120)
        let shapes = [
            ("Circle", BezierPath(ovalIn: square)), ("Star", Self.polygon(corners: 10, dent: 0.55)),
            ("Hexagon", Self.polygon(corners: 6, dent: 1)),
        ]
        for (index, (name, outline)) in shapes.enumerated() {
            let tile = Label(
                chip: name, color: AppStyle.palette[[0, 3, 5][index]],
                frame: square.offsetBy(dx: 10 + CGFloat(index) * 150, dy: 10))
            tile.addInteraction(DragInteraction(delegate: self))
            outlines[tile] = outline
            stage.addSubview(tile)
        }
        (tray.backgroundColor, tray.cornerRadius) = (AppStyle.wash, 8)
        jar.addInteraction(DropInteraction(delegate: self))
        stage.addSubview(jar)
        stage.addSubview(tray)
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        [DragItem(itemProvider: ItemProvider(object: (interaction.view as? Label)?.text ?? ""))]
    }

    func dragInteraction(_ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession)
        -> TargetedDragPreview?
    {
        guard let tile = interaction.view else { return nil }
        let parameters = DragPreviewParameters()
        parameters.visiblePath = outlines[tile]
        return TargetedDragPreview(view: tile, parameters: parameters)
    }

    func dragInteraction(
        _ interaction: DragInteraction, willAnimateLiftWith animator: any DragAnimating, session: any DragSession
    ) {
        animator.addAnimations { interaction.view?.alpha = 0.25 }
    }

    func dragInteraction(
        _ interaction: DragInteraction, previewForCancelling item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        defaultPreview.retargetedPreview(
            with: DragPreviewTarget(
                container: stage, center: tray.center,
                transform: Transform(rotationAngle: 2.5).scaledBy(x: 0.05, y: 0.05)))
    }

    func dragInteraction(
        _ interaction: DragInteraction, item: DragItem, willAnimateCancelWith animator: any DragAnimating
    ) {
        animator.addAnimations { interaction.view?.alpha = 1 }
        animator.addCompletion { [self] _ in
            counts.tray += 1
            tray.text = "Lost and found: \(counts.tray)"
        }
    }

    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation)
    { View.animate { interaction.view?.alpha = 1 } }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: session.localDragSession == nil ? .forbidden : .copy)
    }

    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        defaultPreview.retargetedPreview(
            with: DragPreviewTarget(container: stage, center: jar.center, transform: Transform(scaleX: 0.05, y: 0.05)))
    }

    func dropInteraction(_ interaction: DropInteraction, concludeDrop session: any DropSession) {
        counts.jar += session.items.count
        jar.text = "Jar: \(counts.jar)"
    }

    private static func polygon(corners: Int, dent: CGFloat) -> BezierPath {
        let path = BezierPath()
        for corner in 0..<corners {
            let (angle, radius) = (
                2 * .pi * CGFloat(corner) / CGFloat(corners), corner.isMultiple(of: 2) ? 60 : 60 * dent
            )
            (corner == 0 ? path.move(to:) : path.addLine(to:))(
                CGPoint(x: 60 + radius * sin(angle), y: 60 - radius * cos(angle)))
        }
        path.close()
        return path
    }
}
