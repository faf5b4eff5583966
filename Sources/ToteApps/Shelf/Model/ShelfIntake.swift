import Tote
import ToteAppPlatform

/// Turns what is dropped or pasted into the shelf's items, and knows how much is still on its way.
@MainActor final class ShelfIntake {
    /// A Tote app offers at most so many items whose content must be asked for. Their loads all go out at once,
    /// before a newer drag can take the source's place.
    private static let mostAtOnce = 1000
    /// Larger drops are of files, and are taken in batches that leave the window time to answer.
    private static let batchSize = 100

    var onProgress: () -> Void = {}
    /// Both count from the time when nothing was on its way.
    private(set) var total = 0
    private(set) var settledCount = 0
    private let shelf: Shelf
    private var running: [UUID: Task<[ShelfItem], Never>] = [:]
    private var waiting: [CheckedContinuation<Void, Never>] = []

    init(for shelf: Shelf) { self.shelf = shelf }

    var isBusy: Bool { !running.isEmpty }

    /// Hands all that could be kept to `place`, in order. If the caller is cancelled, as by undo, it hands over nothing.
    func receive(_ providers: [ItemProvider], place: ([ShelfItem]) -> Void) async {
        let arrivals = shelf.reserveArrivals(providers.count)
        total += providers.count
        let id = UUID()
        let work = Task.immediate { await keepAll(providers, numbered: arrivals) }
        running[id] = work
        onProgress()
        let kept = await work.valuePassingOnCancel
        if Task.isCancelled {
            await Self.discard(kept, in: shelf.folder)
            place([])
        } else {
            place(kept)
        }
        finish(id)
    }

    /// What has arrived stays.
    func stop() {
        for work in running.values { work.cancel() }
    }

    func waitUntilIdle() async {
        while isBusy { await withCheckedContinuation { waiting.append($0) } }
    }

    private func finish(_ id: UUID) {
        running[id] = nil
        if !isBusy {
            total = 0
            settledCount = 0
            for waiter in exchange(&waiting, with: []) { waiter.resume() }
        }
        onProgress()
    }

    @concurrent private static func discard(_ items: [ShelfItem], in folder: FilePath) async {
        for item in items { item.discardContent(in: folder) }
    }

    private func keepAll(_ providers: [ItemProvider], numbered arrivals: Range<Int>) async -> [ShelfItem] {
        let batchSize = providers.count <= Self.mostAtOnce ? Self.mostAtOnce : Self.batchSize
        var kept: [ShelfItem] = []
        var rest = Array(zip(providers, arrivals))[...]
        while !rest.isEmpty, !Task.isCancelled {
            let loads = rest.prefix(batchSize).map { provider, arrival in
                Task.immediate { await keep(provider, as: arrival) }
            }
            rest = rest.dropFirst(batchSize)
            for load in loads {
                kept += await load.valuePassingOnCancel
                settledCount += 1
                onProgress()
            }
        }
        return kept
    }

    /// An item from an archiver may hold several files.
    private func keep(_ provider: ItemProvider, as arrival: Int) async -> [ShelfItem] {
        let entries: ArchiveEntries?
        do {
            entries = try await ArchiveEntries(in: provider)
        } catch {
            report(error, of: provider)
            return []
        }
        defer { entries?.discard() }
        var kept: [ShelfItem] = []
        for each in entries?.providers ?? [provider] {
            do {
                var item = try await ShelfItem.keeping(each, in: shelf.folder)
                item.arrival = arrival
                kept.append(item)
            } catch {
                report(error, of: each)
            }
        }
        return kept
    }

    private func report(_ error: any Error, of provider: ItemProvider) {
        if !error.isCancellation { shelf.onFailure("\(provider.suggestedName ?? tr("Item")): \(error.cause)") }
    }
}
