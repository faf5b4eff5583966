import Tote
import ToteAppPlatform

/// The shelf's items and their folder.
@MainActor final class Shelf {
    /// What `tote shelf add` leaves for the shelf. With no files it only calls the window up.
    private struct Letter: Codable {
        var version = StoredJSON.version
        var files: [URL]
    }

    let folder: FilePath
    let items = UndoableArray<ShelfItem>()
    var onChange: () -> Void = {}
    var onFailure: (String) -> Void = { _ in }
    private(set) var fault: String? { didSet { onChange() } }
    private let lock: FolderLock
    private lazy var saver = Autosaver(file: folder.appending("shelf.json")) { [weak self] in
        self.map { ShelfDocument(items: $0.items.elements) }
    }
    private var reading: Task<Void, Never>?

    /// Nil if a shelf is running already.
    init?(folder: FilePath) throws {
        try folder.appending("inbox").makeFolder()
        guard let lock = FolderLock(folder) else { return nil }
        (self.folder, self.lock) = (folder, lock)
        do {
            if saver.file.exists || (try? folder.appending("items").children().isEmpty) == false {
                items.reset(to: try StoredJSON.read(ShelfDocument.self, from: saver.file).items)
                sweep()
            }
        } catch let newer as StoredJSON.Newer {
            throw Failure("cannot open \(saver.file.text): \(newer.localizedDescription)")
        } catch {
            // The items go aside with the document, so that a later sweep can't take them.
            let aside = folder.appending("damaged-\(UUID().uuidString.prefix(8))")
            try aside.makeFolder()
            for part in [folder.appending("items"), saver.file] where part.exists {
                _ = try aside.move(in: part, named: part.name)
            }
            fault = "shelf.json was damaged: \(error.localizedDescription). The old shelf is in \(aside.text)."
        }
        saver.onSave = { [weak self] error in
            guard let self else { return }
            fault = error.map { "The shelf is not saved: \($0.cause)" }
            // The running shelf is the one that the user sees, so another program's version is kept beside it.
            if error is Autosaver<ShelfDocument>.Conflict,
                (try? folder.move(in: saver.file, named: "shelf.other.json")) != nil
            {
                saver.changed()
            }
        }
        items.onChange = { [weak self] _ in
            self?.saver.changed()
            self?.onChange()
        }
    }

    static func post(_ files: [FilePath], to folder: FilePath) throws {
        let inbox = folder.appending("inbox")
        try inbox.makeFolder()
        _ = try inbox.addFile(
            named: "\(Int(Date().timeIntervalSince1970 * 1e6)).json",
            holding: StoredJSON.encode(Letter(files: files.map(\.url))))
    }

    @discardableResult func save() async -> Bool { await saver.save() }

    /// Takes in what was posted. A letter is deleted only once its files have been saved to the shelf.
    @discardableResult func readInbox(onLetter: @escaping () -> Void = {}) -> Task<Void, Never> {
        let task = Task { [earlier = reading] in
            await earlier?.value
            for post in ((try? folder.appending("inbox").children()) ?? []).filter({ !$0.name.hasPrefix(".") }) {
                guard let letter = try? StoredJSON.read(Letter.self, from: post), letter.version == StoredJSON.version
                else { continue }
                var arrived: [ShelfItem] = []
                for file in letter.files.compactMap(FilePath.init(url:))
                where !items.elements.contains(where: { $0.isCurrentReference(to: file, in: folder) }) {
                    do { arrived.append(try await ShelfItem.keeping(file, in: folder)) } catch {
                        onFailure(error.localizedDescription)
                    }
                }
                items.place(arrived, at: items.elements.count)
                detachEarlierVersions(of: arrived)
                if await save() { post.remove() }
                if letter.files.isEmpty { onLetter() }
            }
        }
        reading = task
        return task
    }

    /// A temporary file that is rewritten and added again has two rows. The earlier one falls back on its spare copy.
    func detachEarlierVersions(of arrived: [ShelfItem]) {
        let (ids, files) = (Set(arrived.map(\.id)), Set(arrived.filter { !$0.parts.isEmpty }.compactMap(\.original)))
        guard !files.isEmpty else { return }
        for var item in items.elements where !ids.contains(item.id) {
            guard let original = item.original, files.contains(original), let file = FilePath(url: original),
                !item.isCurrentReference(to: file, in: folder)
            else { continue }
            item.original = nil
            items.update(item)
        }
    }

    /// What was removed stays for undo, until the next start.
    private func sweep() {
        let kept = Set(items.elements.map(\.id))
        for child in (try? folder.appending("items").children()) ?? []
        where UUID(uuidString: child.name).map({ !kept.contains($0) }) ?? false { child.remove() }
    }
}
