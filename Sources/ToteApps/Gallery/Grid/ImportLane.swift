import Tote
import ToteAppPlatform

/// Brings in the pictures that one placeholder stands for, in their order. The first takes the placeholder's place, and
/// the others follow it in batches, so that the cost of a picture does not depend on how many there are.
@MainActor final class ImportLane {
    enum Picture {
        case lead(PictureLead)
        case tile(Tile)

        var tile: Tile? {
            guard case .tile(let tile) = self else { return nil }
            return tile
        }

        @MainActor var name: String {
            switch self {
            case .lead(let lead): lead.name
            case .tile(let tile): tile.entry.title
            }
        }
    }

    private enum Place {
        case placeholder(DropPlaceholderContext)
        case after(GalleryEntry.ID, at: Int)
        /// The lane has been cancelled.
        case nowhere
    }

    private struct Job {
        let picture: Picture
        let task: Task<GalleryEntry, any Error>
    }

    /// Enough to keep the downloads and the cores busy while an earlier picture is slow.
    private static let mostJobs = 16
    private static let batchInterval = Duration.milliseconds(150)
    /// How many pictures are listed before the window gets a turn.
    private static let listingBatch = 500

    /// How many pictures there are. An item counts as one until it has been loaded.
    private(set) var total: Int
    private(set) var settledCount = 0
    private unowned let owner: PictureImport
    private let items: ArraySlice<DragItem>
    private var place: Place
    private var finding: Task<Void, Never>?
    /// A slice, since it gives up its first element at no cost.
    private var waiting: ArraySlice<Picture> = []
    private var jobs: [Job] = []
    /// Stored, and waiting for the next batch.
    private var ready: [(entry: GalleryEntry, picture: Picture)] = []
    private var batchTimer: Task<Void, Never>?
    private var copies: [LoadedFile] = []
    private var hasFleetingFiles = false

    init(_ items: ArraySlice<DragItem>, at placeholder: DropPlaceholderContext, in owner: PictureImport) {
        self.items = items
        self.owner = owner
        total = items.count
        place = .placeholder(placeholder)
        placeholder.onRemove = { [weak self] in self?.cancel() }
    }

    private var isCancelled: Bool {
        guard case .nowhere = place else { return false }
        return true
    }

    func cancel() {
        let old = exchange(&place, with: .nowhere)
        if case .placeholder(let placeholder) = old { placeholder.deletePlaceholder() }
        finding?.cancel()
        for job in jobs { job.task.cancel() }
    }

    /// Keeps the pictures that are only waiting for their batch.
    func deliverAndCancel() {
        deliver()
        cancel()
    }

    // MARK: Finding

    /// The first load goes out at once, while the drop is surely open.
    func startFinding() {
        finding = Task.immediate {
            for (count, item) in zip(1..., items) where !isCancelled {
                await find(in: item)
                if count.isMultiple(of: Self.listingBatch) { await Task.yield() }
            }
        }
    }

    /// Returns whether the source may delete any of the files.
    func waitUntilFound() async -> Bool {
        await finding?.value
        return hasFleetingFiles
    }

    private func find(in item: DragItem) async {
        if let tile = item.tile {
            waiting.append(.tile(tile))
            return
        }
        do {
            let found = try await Finding.load(item.itemProvider)
            if let copy = found.copy { copies.append(copy) }
            if found.isFleeting { hasFleetingFiles = true }
            total += found.leads.count - 1
            waiting += found.leads.lazy.map(Picture.lead)
        } catch {
            let kind = item.itemProvider.hasItem(conformingTo: .plainText) ? tr("Text") : tr("Item")
            fail(item.itemProvider.suggestedName ?? kind, error)
        }
    }

    // MARK: Storing

    func storeAll() async {
        await finding?.value
        owner.onProgress()
        startJobs()
        while let job = jobs.first {
            let result = await job.task.result
            jobs.removeFirst()
            take(result, of: job.picture)
            startJobs()
        }
        deliver()
        // A placeholder that is still there has brought nothing.
        cancel()
        await Self.discard(copies)
    }

    private func startJobs() {
        while jobs.count < Self.mostJobs, !isCancelled, let picture = waiting.popFirst() {
            let task = Task { [owner] in try await owner.store(picture) }
            jobs.append(Job(picture: picture, task: task))
        }
    }

    private func take(_ result: Result<GalleryEntry, any Error>, of picture: Picture) {
        switch result {
        case .success(let entry):
            settledCount += 1
            ready.append((entry, picture))
        case .failure(let error):
            fail(picture.name, error)
        }
        guard batchTimer == nil else { return }
        deliver()
        batchTimer = Task { [weak self, owner] in
            try? await Task.sleep(for: Self.batchInterval)
            self?.batchTimer = nil
            withExtendedLifetime(owner) { self?.deliver() }
        }
    }

    /// Whoever has cancelled needs no message.
    private func fail(_ name: String, _ error: any Error) {
        settledCount += 1
        if !isCancelled, !error.isCancellation { owner.report(name, cause: error.cause) }
    }

    // MARK: Delivering

    private func deliver() {
        var batch = exchange(&ready, with: [])[...]
        if case .placeholder(let placeholder) = place, let first = batch.first {
            let didCommit = placeholder.commitInsertion { path in insert([first], after: nil, rank: path.item) }
            if didCommit { batch.removeFirst() }
        }
        if case .after(let neighbour, let index) = place {
            insert(batch, after: neighbour, rank: index + 1)
        } else {
            // Their files are copies that were made for this import, and never shown.
            for stored in batch { try? owner.grid.gallery.file(of: stored.entry).remove() }
        }
        owner.onProgress()
    }

    private func insert(
        _ batch: ArraySlice<(entry: GalleryEntry, picture: Picture)>, after neighbour: GalleryEntry.ID?, rank: Int
    ) {
        guard let last = batch.last else { return }
        let run = EntryRun(entries: batch.map(\.entry), neighbour: neighbour, rank: rank)
        place = .after(last.entry.id, at: owner.insert(run, from: batch.map(\.picture.tile)))
    }

    @concurrent private static func discard(_ copies: [LoadedFile]) async {
        for copy in copies { copy.discard() }
    }
}
