import Tote
import ToteAppPlatform

/// Brings pictures into a grid: by drop, paste or the Add button, from anywhere.
final class GalleryCollector: CollectionViewDropDelegate {
    var onFailure: (_ name: String, _ cause: String) -> Void = { _, _ in }
    var onActivity: () -> Void = {}
    /// How many pictures are on their way.
    private(set) var pending = 0 { didSet { onActivity() } }
    private var collecting = 0
    private weak var grid: GalleryGrid?
    private let gallery: Gallery
    private let importer: PictureImporter
    private var fetching: Set<GalleryEntry.ID> = []

    init(grid: GalleryGrid, importer: PictureImporter) {
        (self.grid, gallery, self.importer) = (grid, grid.gallery, importer)
    }

    var isBusy: Bool { pending > 0 || collecting > 0 || !fetching.isEmpty }

    static func accepts(_ provider: ItemProvider) -> Bool {
        PictureLead.acceptedTypes.contains(where: provider.hasItem) || provider.fileContentType != nil
    }

    static func tiles(in session: any DropSession) -> [DraggedTile] {
        session.items.compactMap { $0.localObject as? DraggedTile }
    }

    func operation(for session: any DropSession) -> DropOperation {
        let tiles = Self.tiles(in: session)
        return !gallery.isEditable
            ? .forbidden
            : !tiles.isEmpty && session.allowsMoveOperation && tiles.allSatisfy(\.gallery.isEditable) ? .move : .copy
    }

    func collectionView(_ collectionView: CollectionView, canHandle session: any DropSession) -> Bool {
        session.items.contains { $0.localObject is DraggedTile || Self.accepts($0.itemProvider) }
    }

    func collectionView(
        _ collectionView: CollectionView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> CollectionViewDropProposal {
        CollectionViewDropProposal(operation: operation(for: session), intent: .insertAtDestinationIndexPath)
    }

    func collectionView(_ collectionView: CollectionView, performDropWith coordinator: CollectionViewDropCoordinator) {
        let (items, index, isMove) = (
            coordinator.items.map(\.dragItem), coordinator.destinationIndexPath?.item ?? 0,
            coordinator.proposal.operation == .move
        )
        let own = isMove ? items.filter { ($0.localObject as? DraggedTile)?.gallery === gallery } : []
        let entries = own.compactMap { ($0.localObject as? DraggedTile)?.entry }
        gallery.pictures.place(entries, at: index)
        grid?.select(Set(entries.map(\.id)))
        for (offset, item) in own.enumerated() {
            coordinator.drop(item, toItemAt: IndexPath(item: index + offset, section: 0))
        }
        let placed = Set(own)
        take(
            items.filter { !placed.contains($0) }, from: coordinator.session, moving: isMove, at: index + own.count,
            land: coordinator.drop)
    }

    /// Takes a drop's items. Without `land` their previews are the caller's business.
    func take(
        _ items: [DragItem], from session: any DropSession, moving: Bool, at index: Int,
        land: ((DragItem, CollectionViewDropPlaceholder) -> DropPlaceholderContext)? = nil
    ) {
        session.progressIndicatorStyle = .none
        for case let tile as DraggedTile in items.map(\.localObject) where moving { tile.gallery.isTouched = true }
        grid?.undoManager?.setActionName(moving ? "Move" : "Add")
        session.keepOpen { [self] in await collect(items, moving: moving, at: index, land: land) }
    }

    /// Takes pasted or chosen items, after the selection or else at the end.
    func add(_ providers: [ItemProvider]) {
        guard let grid, gallery.isEditable else { return onFailure(gallery.name, gallery.fault?.message ?? "") }
        let index = grid.indexPathsForSelectedItems?.last.map { $0.item + 1 } ?? grid.entries.count
        grid.select([])
        Task { await collect(providers.map(DragItem.init), moving: false, at: index, reveals: true, land: nil) }
    }

    /// Fetches the entries that an import left without a file.
    func fetchMissing() {
        for entry in gallery.pictures.elements where entry.file == nil && grid?.failures[entry.id] == nil {
            retry(entry)
        }
    }

    func retry(_ entry: GalleryEntry) {
        guard !fetching.contains(entry.id) else { return }
        if (try? gallery.file(of: entry))?.exists == true { return grid?.setFailure(nil, of: entry) ?? () }
        let address = entry.url.flatMap(PictureAddress.usable)
        guard let url = address, gallery.isEditable else {
            let unfetched = address == nil ? "It has no web address to fetch." : gallery.fault?.message
            let cause = entry.file == nil ? unfetched : grid?.failures[entry.id]
            return grid?.setFailure(cause ?? "Its file is missing.", of: entry) ?? ()
        }
        fetching.insert(entry.id)
        if grid?.failures[entry.id] != nil { grid?.setFailure(nil, of: entry) }
        Task {
            defer { fetching.remove(entry.id) }
            do {
                let fetched = try await importer.store(
                    PictureLead(address: url), in: gallery, thumbnailWidth: grid?.tileWidth ?? 0)
                var whole = entry
                (whole.file, whole.name, whole.aspectRatio) = (fetched.file, fetched.name, fetched.aspectRatio)
                grid?.setFailure(nil, of: entry)
                guard !gallery.pictures.update(whole) else { return }
                try? gallery.file(of: fetched).remove()
                grid?.setFailure("It was deleted while it was being fetched.", of: entry)
            } catch {
                grid?.setFailure(error.cause, of: entry)
            }
        }
    }

    /// Returns once the source has nothing more to give. Storing goes on after that.
    private func collect(
        _ items: [DragItem], moving: Bool, at index: Int, reveals: Bool = false,
        land: ((DragItem, CollectionViewDropPlaceholder) -> DropPlaceholderContext)?
    ) async {
        guard let grid else { return }
        collecting += 1
        defer { collecting -= 1 }
        let following = index < grid.entries.count ? grid.entries[index].id : nil
        var jobs: [(item: DragItem, lead: Task<PictureLead, any Error>)] = []
        var copies: [LoadedFile] = []
        // How many placeholders a folder needs is known only once it has been listed.
        for item in items where item.localObject is DraggedTile || Self.accepts(item.itemProvider) {
            let lead = Task.immediate { @MainActor in try await Self.lead(for: item) }
            let mayBeFolder =
                item.itemProvider.hasItem(conformingTo: .folder) || item.itemProvider.registeredContentTypes == [.data]
            guard mayBeFolder, let whole = try? await lead.value, case .file(let folder) = whole.sources.first,
                folder.kind == .folder
            else {
                jobs.append((item, lead))
                continue
            }
            let inside = await PictureLead.leads(in: folder)
            if inside.isEmpty { onFailure(folder.name, "The folder holds no pictures.") }
            copies += whole.copy.map { [$0] } ?? []
            jobs += inside.map { found in (item, Task { found }) }
        }
        let place = IndexPath(
            item: following.flatMap { id in grid.entries.firstIndex { $0.id == id } } ?? grid.entries.count, section: 0)
        var storing: [Task<DraggedTile?, Never>] = []
        let start = {
            for (item, lead) in jobs where !Task.isCancelled {
                let placeholder = CollectionViewDropPlaceholder(insertionIndexPath: place, reuseIdentifier: "tile")
                placeholder.cellUpdateHandler = { [weak grid] in grid?.configure($0, nil) }
                if item.itemProvider.preferredPresentationSize.height > 0 {
                    placeholder.size = item.itemProvider.preferredPresentationSize
                }
                storing.append(
                    self.store(
                        item, lead: lead,
                        at: land?(item, placeholder) ?? grid.insertPlaceholder(placeholder, for: item.itemProvider)))
            }
        }
        if let undoManager = grid.undoManager { undoManager.performStep(start) } else { start() }
        if reveals, place.item > 0 {
            grid.scrollToItem(at: IndexPath(item: place.item - 1, section: 0), at: .centeredVertically, animated: true)
        }
        for job in jobs { _ = await job.lead.result }
        for (job, task) in zip(jobs, storing) where job.item.localObject == nil {
            if (try? await job.lead.value)?.isFleeting == true { _ = await task.value }
        }
        let finish = Task { [storing, copies] in
            var arrived: [DraggedTile] = []
            for task in storing { arrived += await task.value.map { [$0] } ?? [] }
            for copy in copies { copy.discard() }
            // A tile leaves its gallery only when the new one has been saved with it.
            guard moving, !arrived.isEmpty, await gallery.save(), !Task.isCancelled else { return }
            for tiles in Dictionary(grouping: arrived, by: { ObjectIdentifier($0.gallery) }).values {
                tiles[0].gallery.pictures.remove(Set(tiles.map(\.entry.id)))
            }
        }
        if moving {
            await withTaskCancellationHandler {
                await finish.value
            } onCancel: {
                finish.cancel()
            }
        }
    }

    private static func lead(for item: DragItem) async throws -> PictureLead {
        guard let tile = item.localObject as? DraggedTile else {
            return try await PictureLead(reading: item.itemProvider)
        }
        return PictureLead(file: try tile.gallery.file(of: tile.entry), name: tile.entry.title, origin: tile.entry.url)
    }

    /// The task gives the tile that the picture came from, if it was one and has arrived.
    private func store(_ item: DragItem, lead: Task<PictureLead, any Error>, at placeholder: DropPlaceholderContext)
        -> Task<DraggedTile?, Never>
    {
        pending += 1
        let task = Task { () -> DraggedTile? in
            let found = await lead.result
            defer {
                (try? found.get())?.copy?.discard()
                pending -= 1
            }
            do {
                let entry = try await importer.store(found.get(), in: gallery, thumbnailWidth: grid?.tileWidth ?? 0)
                guard let landed = gallery.pictures.commit(entry, to: placeholder) else {
                    try? gallery.file(of: entry).remove()
                    return nil
                }
                grid?.selectItem(at: landed, animated: false, scrollPosition: [])
                if item.localObject is DraggedTile { gallery.movedIn.insert(entry.file ?? "") }
                return item.localObject as? DraggedTile
            } catch {
                if placeholder.deletePlaceholder(), !error.isCancellation {
                    onFailure((try? found.get())?.name ?? item.itemProvider.suggestedName ?? "Item", error.cause)
                }
                return nil
            }
        }
        placeholder.onRemove = { task.cancel() }
        return task
    }
}
