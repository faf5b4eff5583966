import Tote

/// Previews with their own outlines, a drop that flies into a jar, and a cancel that flies to a tray.
final class PreviewsPage: FixedPage, DragInteractionDelegate, DropInteractionDelegate {
    private static let tileBounds = CGRect(x: 0, y: 0, width: 120, height: 120)
    /// A preview shrinks to this as it flies into the jar or the tray.
    private static let landingScale: CGFloat = 0.05

    private let jar = Label(
        chip: tr("Jar: {1}", 0), color: Palette.grey, frame: CGRect(x: 10, y: 190, width: 200, height: 130))
    private let tray = Label(
        caption: tr("Lost and found: {1}", 0), frame: CGRect(x: 230, y: 190, width: 200, height: 130))
    private var outlinesByTile: [View: BezierPath] = [:]
    private var countInJar = 0
    private var countInTray = 0

    init() {
        super.init(width: 440, height: 330)
        addTile(tr("Circle"), outline: BezierPath(ovalIn: Self.tileBounds), color: Palette.blue, x: 10)
        addTile(tr("Star"), outline: Self.polygon(corners: 10, dent: 0.55), color: Palette.orange, x: 160)
        addTile(tr("Hexagon"), outline: Self.polygon(corners: 6, dent: 1), color: Palette.purple, x: 310)

        jar.addInteraction(DropInteraction(delegate: self))
        stage.addSubview(jar)

        tray.backgroundColor = Palette.wash
        tray.cornerRadius = 8
        stage.addSubview(tray)
    }

    // MARK: Lifting

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        guard let tile = interaction.view as? Label, let name = tile.text else { return [] }
        return [DragItem(itemProvider: ItemProvider(object: name))]
    }

    func dragInteraction(_ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession)
        -> TargetedDragPreview?
    {
        guard let tile = interaction.view else { return nil }
        let parameters = DragPreviewParameters()
        parameters.visiblePath = outlinesByTile[tile]
        return TargetedDragPreview(view: tile, parameters: parameters)
    }

    func dragInteraction(
        _ interaction: DragInteraction, willAnimateLiftWith animator: any DragAnimating, session: any DragSession
    ) {
        animator.addAnimations { interaction.view?.alpha = 0.25 }
    }

    func dragInteraction(
        _ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation
    ) {
        View.animate { interaction.view?.alpha = 1 }
    }

    // MARK: Cancelling

    func dragInteraction(
        _ interaction: DragInteraction, previewForCancelling item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        let spinAndShrink = Transform(rotationAngle: 2.5).scaledBy(x: Self.landingScale, y: Self.landingScale)
        let target = DragPreviewTarget(container: stage, center: tray.center, transform: spinAndShrink)
        return defaultPreview.retargetedPreview(with: target)
    }

    func dragInteraction(
        _ interaction: DragInteraction, item: DragItem, willAnimateCancelWith animator: any DragAnimating
    ) {
        animator.addAnimations { interaction.view?.alpha = 1 }
        animator.addCompletion { [self] _ in
            countInTray += 1
            tray.text = tr("Lost and found: {1}", countInTray)
        }
    }

    // MARK: Dropping

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        let isFromThisApp = session.localDragSession != nil
        return DropProposal(operation: isFromThisApp ? .copy : .forbidden)
    }

    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        let shrink = Transform(scaleX: Self.landingScale, y: Self.landingScale)
        let target = DragPreviewTarget(container: stage, center: jar.center, transform: shrink)
        return defaultPreview.retargetedPreview(with: target)
    }

    /// This is called once the previews have landed.
    func dropInteraction(_ interaction: DropInteraction, concludeDrop session: any DropSession) {
        countInJar += session.items.count
        jar.text = tr("Jar: {1}", countInJar)
    }

    // MARK: The tiles

    private func addTile(_ name: String, outline: BezierPath, color: Color, x: CGFloat) {
        let tile = Label(chip: name, color: color, frame: Self.tileBounds.offsetBy(dx: x, dy: 10))
        tile.addInteraction(DragInteraction(delegate: self))
        outlinesByTile[tile] = outline
        stage.addSubview(tile)
    }

    /// Every second corner lies at `dent` times the radius, so less than 1 makes a star.
    private static func polygon(corners: Int, dent: CGFloat) -> BezierPath {
        let radius = tileBounds.width / 2
        let path = BezierPath()
        for corner in 0..<corners {
            let angle = 2 * .pi * CGFloat(corner) / CGFloat(corners)
            let distance = corner.isMultiple(of: 2) ? radius : radius * dent
            let point = CGPoint(x: tileBounds.midX + distance * sin(angle), y: tileBounds.midY - distance * cos(angle))
            if corner == 0 {
                path.move(to: point)
            } else {
                path.addLine(to: point)
            }
        }
        path.close()
        return path
    }
}
