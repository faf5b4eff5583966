import Foundation
import ToteAppPlatform

/// Does what the letters in the inbox ask. A letter is deleted only once the shelf has saved the result.
@MainActor final class InboxReader {
    /// Hears of the letters that are meant for the window.
    var onCall: (ShelfLetter) -> Void = { _ in }
    private let shelf: Shelf
    private let inbox: ShelfInbox
    /// Those that have been obeyed, and wait for a save.
    private var obeyed: Set<FilePath> = []
    private var reading: Task<Void, Never>?
    private var isReadingDue = false

    init(for shelf: Shelf) {
        self.shelf = shelf
        inbox = ShelfInbox(of: shelf.folder)
        shelf.onRecovery = { [weak self] in self?.read() }
    }

    /// One reading follows another, so that no letter is taken twice, and serves all who have asked meanwhile.
    @discardableResult func read() -> Task<Void, Never> {
        if isReadingDue, let reading { return reading }
        isReadingDue = true
        let task = Task { [earlier = reading] in
            await earlier?.value
            isReadingDue = false
            await obey(Self.read(inbox, except: obeyed))
        }
        reading = task
        return task
    }

    @concurrent private static func read(_ inbox: ShelfInbox, except known: Set<FilePath>) async -> [ShelfInbox.Post] {
        inbox.read(except: known)
    }

    private func obey(_ posts: [ShelfInbox.Post]) async {
        // Letters that add are taken together, since each change costs as much as the shelf is long.
        var arriving: [ShelfItem] = []
        for (file, letter) in posts {
            switch letter {
            case .addFiles(let files):
                arriving += await keep(files)
            case .add(let items):
                arriving += items
            case .remove(let ids):
                await add(exchange(&arriving, with: []))
                shelf.items.remove(Set(ids))
            case .save:
                break
            case .show, .toggle:
                file.remove()
                onCall(letter)
                continue
            }
            obeyed.insert(file)
        }
        await add(arriving)
        guard !obeyed.isEmpty, await shelf.save() else { return }
        for file in exchange(&obeyed, with: []) { file.remove() }
    }

    private func keep(_ files: [URL]) async -> [ShelfItem] {
        let (kept, failures) = await Self.keep(files, in: shelf.folder)
        for failure in failures { shelf.onFailure(failure) }
        return kept
    }

    @concurrent private static func keep(
        _ files: [URL], in folder: FilePath
    ) async -> (kept: [ShelfItem], failures: [String]) {
        var kept: [ShelfItem] = []
        var failures: [String] = []
        for file in files.compactMap(FilePath.init(url:)) {
            do {
                kept.append(try await ShelfItem.keeping(file, in: folder))
            } catch {
                failures.append(error.localizedDescription)
            }
        }
        return (kept, failures)
    }

    private func add(_ arriving: [ShelfItem]) async {
        guard !arriving.isEmpty else { return }
        var new = await Self.sift(arriving, against: shelf.items.elements, in: shelf.folder)
        for (index, arrival) in zip(new.indices, shelf.reserveArrivals(new.count)) { new[index].arrival = arrival }
        shelf.append(new)
    }

    /// Leaves out the files that are on the shelf already, and the items of a letter that has been obeyed before.
    @concurrent private static func sift(
        _ arriving: [ShelfItem], against present: [ShelfItem], in folder: FilePath
    ) async -> [ShelfItem] {
        var ids = Set(present.map(\.id))
        var latest = present.lastByOriginal
        var new: [ShelfItem] = []
        for item in arriving where ids.insert(item.id).inserted {
            let earlier = item.original.flatMap { latest[$0] }
            if let earlier, earlier.isSameVersion(as: item, in: folder) {
                item.discardContent(in: folder)
                continue
            }
            if let original = item.original { latest[original] = item }
            new.append(item)
        }
        return new
    }
}
