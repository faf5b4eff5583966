import ToteAppPlatform
import ToteGTK

/// The viewer's picture: it zooms and pans, plays if it is animated, and can be dragged out while it is not zoomed.
@MainActor final class ViewerPicture: DragInteractionDelegate {
    static let zoomStep: CGFloat = 1.5
    /// At 1 the whole picture fits.
    private static let zooms: ClosedRange<CGFloat> = 1...12
    private static let doubleClickZoom: CGFloat = 2.5
    /// How long the picture's longer side is decoded, up to one step of zoom and beyond it.
    private static let fittedSide: CGFloat = 2560
    private static let zoomedSide: CGFloat = 6144
    /// A denser screen gets no more pixels than this, which bounds the memory.
    private static let largestScreenScale: CGFloat = 1.5
    private static let previewSide: CGFloat = 200

    let scroller: Scroller
    var onFailure: (String) -> Void = { _ in }
    private let picture = PixelsView(fills: false)
    private lazy var drags = DragInteraction(delegate: self)
    private var tile: Tile?
    private var pixels: Pixels? {
        didSet {
            picture.show(pixels)
            // On gray, both black and white line art show.
            scroller.styled("backdrop", if: pixels?.hasAlpha == true)
        }
    }
    private var decoding: Task<Void, Never>?
    private var zoom: CGFloat = 1
    private var decodedSide: CGFloat = 0

    init() {
        scroller = Scroller(picture, across: true).pannable()
        scroller.view.addInteraction(drags)
        scroller.onZoom { [unowned self] factor in zoom(by: factor) }
        scroller.onClick { [unowned self] count, _ in
            if count == 2 { setZoom(zoom > 1 ? 1 : Self.doubleClickZoom) }
        }
    }

    /// Nil lets go of the last picture.
    func show(_ new: Tile?) {
        let isSame = new?.entry.id == tile?.entry.id
        tile = new
        if isSame { return }
        decoding?.cancel()
        decodedSide = 0
        // The tile's thumbnail is there at once.
        pixels = (try? new?.file()).flatMap(Thumbnails.shared.anyCached)
        picture.describe(new?.entry.title ?? "")
        setZoom(1)
    }

    func copy() {
        let wasEnabled = exchange(&drags.isEnabled, with: true)
        defer { drags.isEnabled = wasEnabled }
        scroller.view.copyItems()
    }

    // MARK: Zooming

    func zoom(by factor: CGFloat) { setZoom(zoom * factor) }

    private func setZoom(_ wanted: CGFloat) {
        guard let tile else { return }
        zoom = wanted.clamped(to: Self.zooms)
        // The pointer pans a picture that is larger than its room.
        drags.isEnabled = zoom == 1
        let size = requestedSize(for: tile.entry)
        picture.sized(width: Int(size.width), height: Int(size.height))
        scroller.keepMiddle(for: size)
        sharpen(tile)
    }

    /// A picture that is not zoomed asks for no room, so that it follows the window's size.
    private func requestedSize(for entry: GalleryEntry) -> CGSize {
        guard zoom > 1 else { return .zero }
        let room = scroller.size
        let fittingWidth = min(room.width, room.height * entry.shape)
        let width = fittingWidth * zoom
        return CGSize(width: width, height: width / entry.shape)
    }

    // MARK: Decoding

    /// Decodes the picture, if the zoom needs more pixels than there are.
    private func sharpen(_ tile: Tile) {
        let sideInPoints = zoom > Self.zoomStep ? Self.zoomedSide : Self.fittedSide
        let side = sideInPoints * min(scroller.scale, Self.largestScreenScale)
        guard side > decodedSide else { return }
        decodedSide = side
        decoding?.cancel()
        decoding = Task {
            do {
                let (still, animation) = try await Thumbnails.shared.cores.run(isUrgent: true) {
                    try await Self.decode(tile.file(), side: side)
                }
                guard !Task.isCancelled else { return }
                pixels = still
                if let animation { await play(animation) }
            } catch {
                if !Task.isCancelled { onFailure("\(tile.entry.title): \(error.cause)") }
            }
        }
    }

    /// Each frame is decoded while the one before it shows.
    private func play(_ animation: Animation) async {
        // Its frames are whole already, so zooming need not start it again.
        decodedSide = .infinity
        var due = ContinuousClock.now
        while let frame = await animation.nextFrame() {
            try? await Task.sleep(until: due)
            if Task.isCancelled { return }
            pixels = frame.pixels
            guard let duration = frame.duration else { return }
            due = max(due + duration, .now)
        }
    }

    @concurrent private static func decode(_ path: FilePath, side: CGFloat) async throws -> (Pixels, Animation?) {
        let file = try PictureFile(path.readPicture())
        return try (Pixels(decoding: file, shorter: side, longest: side), Animation(file))
    }

    // MARK: Dragging out

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        guard let tile else { return [] }
        return [tile.makeDragItem()]
    }

    /// The whole picture would cover the place that it is dragged to.
    func dragInteraction(
        _ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession
    ) -> TargetedDragPreview? {
        guard let shape = tile?.entry.shape else { return nil }
        let width = min(Self.previewSide * shape, Self.previewSide)
        let small = PixelsView(fills: true)
        small.show(pixels)
        let card = View(frame: CGRect(x: 0, y: 0, width: width, height: width / shape).integral)
        card.cornerRadius = 10
        card.fill(with: small)
        let target = DragPreviewTarget(container: scroller.view, center: session.location(in: scroller.view))
        return TargetedDragPreview(view: card, parameters: DragPreviewParameters(), target: target)
    }
}
