import Foundation
import ToteAppPlatform

/// The shelf's document and its items' folders, as they are found on opening.
struct ShelfFolder {
    let path: FilePath

    var documentFile: FilePath { path.appending("shelf.json") }
    private var itemsFolder: FilePath { path.appending("items") }

    /// Nil for a new shelf. `waiting` are the items in the inbox, which have their folders already.
    func readDocument(besides waiting: Set<UUID>) throws -> (document: ShelfDocument, data: Data)? {
        // Items without a document are a damaged shelf, not a new one.
        let isNew = !documentFile.exists && folders(ofItemsOutside: waiting).isEmpty
        if isNew { return nil }
        let data = try StoredJSON.bytes(of: documentFile)
        return (try StoredJSON.decode(ShelfDocument.self, from: data), data)
    }

    /// A shelf that was damaged has no document until it first changes.
    func savedItems() throws -> [ShelfItem] {
        guard documentFile.exists else { return [] }
        return try StoredJSON.read(ShelfDocument.self, from: documentFile).items
    }

    /// It changes nothing. Any other fault is for the window to tell.
    func requireReadableVersion() throws {
        do {
            _ = try savedItems()
        } catch let newer as StoredJSON.Newer {
            throw refusal(of: newer)
        } catch {}
    }

    func refusal(of newer: StoredJSON.Newer) -> Failure {
        Failure(tr(error: "cannot open {1}: {2}", documentFile.text, newer.localizedDescription))
    }

    /// The items go aside with the document, so that a later sweep can't take them. Returns where they are.
    func setAside(allBut waiting: Set<UUID>) throws -> FilePath {
        let aside = path.appending("damaged-\(UUID().uuidString.prefix(8))")
        try aside.makeFolder()
        if documentFile.exists { _ = try aside.move(in: documentFile, named: documentFile.name) }
        try move(folders(ofItemsOutside: waiting), into: aside.appending(itemsFolder.name))
        return aside
    }

    /// What was removed stays for undo until the next opening, and then goes to the trash in one folder.
    func sweep(allBut kept: Set<UUID>, into trash: Trash) {
        let removed = folders(ofItemsOutside: kept)
        guard !removed.isEmpty else { return }
        // On a disk that has no trash, this is where they stay.
        let heap = path.appending("Removed from the shelf")
        try? move(removed, into: heap)
        try? trash.take(heap)
    }

    private func folders(ofItemsOutside ids: Set<UUID>) -> [FilePath] {
        itemsFolder.unsortedChildren.filter { child in
            // A folder with any other name is not the shelf's to move.
            guard let id = UUID(uuidString: child.name) else { return false }
            return !ids.contains(id)
        }
    }

    private func move(_ folders: [FilePath], into heap: FilePath) throws {
        try heap.makeFolder()
        for folder in folders { _ = try heap.move(in: folder, named: folder.name) }
    }
}

/// `shelf.json`. See docs/formats.md.
struct ShelfDocument: Codable, Sendable {
    var version = StoredJSON.version
    var items: [ShelfItem] = []

    init(items: [ShelfItem]) { self.items = items }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        try StoredJSON.check(version: values.decode(Int.self, forKey: .version))
        items = try values.decode([ShelfItem].self, forKey: .items)
        let ids = Set(items.map(\.id))
        guard ids.count == items.count else { throw Failure(tr(error: "two items have the same id")) }
    }
}
