import Tote
import ToteAppPlatform

/// Brings pictures into a grid: by drop, paste or the Add button, from anywhere.
final class GalleryCollector: CollectionViewDropDelegate {
    /// Sends an item's preview to its placeholder, as a drop's coordinator does.
    typealias Landing = (DragItem, CollectionViewDropPlaceholder) -> DropPlaceholderContext

    /// One picture on its way. A folder's item has many.
    private struct Arrival {
        let item: DragItem
        let lead: Task<PictureLead, any Error>
    }

    /// Gives the tile that the picture came from, if it was one and has arrived.
    private typealias Storing = Task<DraggedTile?, Never>

    var onFailure: (_ name: String, _ cause: String) -> Void = { _, _ in }
    var onActivity: () -> Void = {}
    /// How many pictures are on their way.
    private(set) var pending = 0 { didSet { onActivity() } }
    /// How many drops and pastes are still being read.
    private var collecting = 0
    private weak var grid: GalleryGrid?
    private let gallery: Gallery
    private let importer: PictureImporter

    init(grid: GalleryGrid, importer: PictureImporter) {
        self.grid = grid
        self.importer = importer
        gallery = grid.gallery
    }

    var isBusy: Bool { pending > 0 || collecting > 0 }

    /// Whether the item may hold a picture or lead to one.
    static func accepts(_ item: DragItem) -> Bool {
        if item.tile != nil { return true }
        let provider = item.itemProvider
        return PictureLead.acceptedTypes.contains(where: provider.hasItem) || provider.typeToSave != nil
    }

    /// Takes a drop's items. Without `landing` their previews are the caller's business.
    func take(_ items: [DragItem], from session: any DropSession, moving: Bool, at index: Int, landing: Landing? = nil)
    {
        session.progressIndicatorStyle = .none
        if moving {
            // This keeps their galleries open until the tiles have been taken out.
            for tile in items.compactMap(\.tile) { tile.gallery.isTouched = true }
        }
        grid?.undoManager?.setActionName(moving ? "Move" : "Add")
        session.keepOpen { [self] in await collect(items, moving: moving, at: index, landing: landing) }
    }

    /// Takes pasted or chosen items, after the selection or else at the end.
    func add(_ providers: [ItemProvider]) {
        guard let grid, gallery.isEditable else {
            reportFault()
            return
        }
        var index = grid.entries.count
        if let lastSelected = grid.indexPathsForSelectedItems?.last { index = lastSelected.item + 1 }
        grid.select([])
        let items = providers.map(DragItem.init)
        Task { await collect(items, moving: false, at: index, reveals: true, landing: nil) }
    }

    /// Tells the user why the gallery takes nothing.
    func reportFault() { onFailure(gallery.name, gallery.fault?.message ?? "") }

    // MARK: Drops on the grid

    func collectionView(_ collectionView: CollectionView, canHandle session: any DropSession) -> Bool {
        session.items.contains(where: Self.accepts)
    }

    func collectionView(
        _ collectionView: CollectionView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> CollectionViewDropProposal {
        CollectionViewDropProposal(operation: operation(for: session), intent: .insertAtDestinationIndexPath)
    }

    func collectionView(_ collectionView: CollectionView, performDropWith coordinator: CollectionViewDropCoordinator) {
        let items = coordinator.items.map(\.dragItem)
        let index = coordinator.destinationIndexPath?.item ?? 0
        let isMove = coordinator.proposal.operation == .move
        func isReordered(_ item: DragItem) -> Bool { isMove && item.tile?.gallery === gallery }

        let reordered = items.filter(isReordered)
        reorder(reordered, to: index, with: coordinator)
        let others = items.filter { !isReordered($0) }
        take(others, from: coordinator.session, moving: isMove, at: index + reordered.count, landing: coordinator.drop)
    }

    private func operation(for session: any DropSession) -> DropOperation {
        guard gallery.isEditable else { return .forbidden }
        let canMove = session.allowsMoveOperation && session.tiles.canBeRemoved
        return canMove ? .move : .copy
    }

    private func reorder(_ items: [DragItem], to index: Int, with coordinator: CollectionViewDropCoordinator) {
        let entries = items.compactMap(\.tile?.entry)
        gallery.pictures.place(entries, at: index)
        grid?.select(Set(entries.map(\.id)))
        for (offset, item) in items.enumerated() {
            coordinator.drop(item, toItemAt: IndexPath(item: index + offset, section: 0))
        }
    }

    // MARK: Collecting

    /// Returns once the source has nothing more to give. Storing goes on after that.
    private func collect(_ items: [DragItem], moving: Bool, at index: Int, reveals: Bool = false, landing: Landing?)
        async
    {
        guard let grid else { return }
        collecting += 1
        defer { collecting -= 1 }

        // The grid may change while a folder is listed, so the place is held by the entry that follows it.
        let following = index < grid.entries.count ? grid.entries[index].id : nil
        let (arrivals, folderCopies) = await listArrivals(in: items.filter(Self.accepts))
        let currentIndex = following.flatMap(grid.index(of:)) ?? grid.entries.count

        let storings = startStoring(arrivals, at: currentIndex, in: grid, landing: landing)
        if reveals, currentIndex > 0 {
            let before = IndexPath(item: currentIndex - 1, section: 0)
            grid.scrollToItem(at: before, at: .centeredVertically, animated: true)
        }
        await waitWhileSourceIsNeeded(arrivals, storings: storings)

        let finishing = Task { await finish(storings, discarding: folderCopies, moving: moving) }
        // A move is over only when its tiles have left their galleries.
        guard moving else { return }
        await withTaskCancellationHandler {
            await finishing.value
        } onCancel: {
            finishing.cancel()
        }
    }

    /// It waits only for folders: how many placeholders one needs is known once it has been listed.
    private func listArrivals(in items: [DragItem]) async -> (arrivals: [Arrival], folderCopies: [LoadedFile]) {
        var arrivals: [Arrival] = []
        var folderCopies: [LoadedFile] = []
        for item in items {
            let lead = Task.immediate { @MainActor in try await Self.lead(for: item) }
            let arrival = Arrival(item: item, lead: lead)
            guard let (folder, copy) = await folder(of: arrival) else {
                arrivals.append(arrival)
                continue
            }
            if let copy { folderCopies.append(copy) }
            let inside = await PictureLead.leads(in: folder)
            if inside.isEmpty { onFailure(folder.name, "The folder holds no pictures.") }
            for found in inside {
                arrivals.append(Arrival(item: item, lead: Task { found }))
            }
        }
        return (arrivals, folderCopies)
    }

    private static func lead(for item: DragItem) async throws -> PictureLead {
        guard let tile = item.tile else { return try await PictureLead(loading: item.itemProvider) }
        let file = try tile.gallery.file(of: tile.entry)
        return PictureLead(file: file, name: tile.entry.title, origin: tile.entry.url)
    }

    private func folder(of arrival: Arrival) async -> (folder: FilePath, copy: LoadedFile?)? {
        let provider = arrival.item.itemProvider
        // An archiver does not say what its entry is, and a share may not have answered in time.
        let isOfUnknownKind = provider.registeredContentTypes.first == .data
        let mayBeFolder = isOfUnknownKind || provider.hasItem(conformingTo: .folder)
        guard mayBeFolder, let lead = try? await arrival.lead.value else { return nil }
        guard case .file(let file) = lead.sources.first, file.kind == .folder else { return nil }
        return (file, lead.copy)
    }

    /// Gives each arrival a placeholder. They are one step of undo, however late they are filled.
    private func startStoring(_ arrivals: [Arrival], at index: Int, in grid: GalleryGrid, landing: Landing?)
        -> [Storing]
    {
        var storings: [Storing] = []
        func start() {
            for arrival in arrivals where !Task.isCancelled {
                let placeholder = insertPlaceholder(for: arrival.item, at: index, in: grid, landing: landing)
                storings.append(startStoring(arrival, into: placeholder))
            }
        }
        if let undoManager = grid.undoManager {
            undoManager.performStep(start)
        } else {
            start()
        }
        return storings
    }

    private func insertPlaceholder(
        for item: DragItem, at index: Int, in grid: GalleryGrid, landing: Landing?
    ) -> DropPlaceholderContext {
        let path = IndexPath(item: index, section: 0)
        let placeholder = CollectionViewDropPlaceholder(insertionIndexPath: path, reuseIdentifier: "tile")
        placeholder.cellUpdateHandler = { [weak grid] cell in grid?.configure(cell, nil) }
        let size = item.itemProvider.preferredPresentationSize
        if size.height > 0 { placeholder.size = size }
        if let landing { return landing(item, placeholder) }
        return grid.insertPlaceholder(placeholder, for: item.itemProvider)
    }

    /// The source is needed until every lead is loaded, and every file that it may delete is stored.
    private func waitWhileSourceIsNeeded(_ arrivals: [Arrival], storings: [Storing]) async {
        for arrival in arrivals { _ = await arrival.lead.result }
        for (arrival, storing) in zip(arrivals, storings) {
            let isFromAnotherApp = arrival.item.localObject == nil
            guard isFromAnotherApp, let lead = try? await arrival.lead.value else { continue }
            if lead.isFleeting { _ = await storing.value }
        }
    }

    private func finish(_ storings: [Storing], discarding folderCopies: [LoadedFile], moving: Bool) async {
        var arrivedTiles: [DraggedTile] = []
        for storing in storings {
            if let tile = await storing.value { arrivedTiles.append(tile) }
        }
        for copy in folderCopies { copy.discard() }
        guard moving, !arrivedTiles.isEmpty else { return }
        // A tile leaves its gallery only when the new one has been saved with it.
        let isSaved = await gallery.save()
        if isSaved, !Task.isCancelled { arrivedTiles.removeFromTheirGalleries() }
    }

    // MARK: Storing one picture

    private func startStoring(_ arrival: Arrival, into placeholder: DropPlaceholderContext) -> Storing {
        pending += 1
        let storing = Storing {
            defer { pending -= 1 }
            let hasArrived = await store(arrival, into: placeholder)
            return hasArrived ? arrival.item.tile : nil
        }
        placeholder.onRemove = { storing.cancel() }
        return storing
    }

    /// Returns whether the picture has taken the placeholder's place.
    private func store(_ arrival: Arrival, into placeholder: DropPlaceholderContext) async -> Bool {
        var name = arrival.item.itemProvider.suggestedName ?? "Item"
        do {
            let lead = try await arrival.lead.value
            defer { lead.copy?.discard() }
            name = lead.name
            let entry = try await importer.store(lead, in: gallery, thumbnailWidth: grid?.tileWidth ?? 0)
            return commit(entry, of: arrival.item, to: placeholder)
        } catch {
            // If the placeholder is gone already, the user has undone the drop and needs no message.
            let wasWaiting = placeholder.deletePlaceholder()
            if wasWaiting, !error.isCancellation { onFailure(name, error.cause) }
            return false
        }
    }

    /// Returns false, and deletes the entry's file, if the placeholder is gone.
    private func commit(_ entry: GalleryEntry, of item: DragItem, to placeholder: DropPlaceholderContext) -> Bool {
        let path = gallery.pictures.commit(entry, to: placeholder)
        guard let path else {
            try? gallery.file(of: entry).remove()
            return false
        }
        grid?.selectItem(at: path, animated: false, scrollPosition: [])
        if item.tile != nil, let file = entry.file { gallery.movedIn.insert(file) }
        return true
    }
}
