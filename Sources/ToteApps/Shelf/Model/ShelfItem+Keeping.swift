import Tote
import ToteAppPlatform

extension ShelfItem {
    /// The most bytes that a spare copy may have.
    private static let spareLimit = 256 << 20
    /// What the smallest file takes on a disk.
    private static let blockSize = 4096

    // MARK: Files

    /// Refers to a file. One in a temporary place is copied too, since its app may soon delete it.
    @concurrent static func keeping(_ file: FilePath, in shelf: FilePath) async throws -> ShelfItem {
        try file.requireFileOrFolder()
        var item = ShelfItem(title: file.name, detail: detail(for: file), name: file.name, original: file.url)
        guard needsSpare(file, in: shelf) else { return item }
        guard canCopy(file, to: shelf) else {
            item.detail += unkeptMark
            return item
        }
        let folder = item.folder(in: shelf)
        try folder.makeFolder()
        let type = contentType(of: file)
        do {
            let spare = try folder.addCopy(of: file, named: file.name)
            item.parts = [Part(type: type.identifier, file: spare.name)]
        } catch {
            folder.remove()
            throw error
        }
        return item
    }

    /// What lies in the shelf's own folder goes with the item that it belongs to.
    static func needsSpare(_ file: FilePath, in shelf: FilePath) -> Bool { file.isTemporary || file.isInside(shelf) }

    private static func detail(for file: FilePath) -> String {
        if file.kind == .folder { return "Folder" }
        return sizeInWords(file.size ?? 0)
    }

    private static func contentType(of file: FilePath) -> ContentType {
        if file.kind == .folder { return .folder }
        return ContentType(filenameExtension: file.url.pathExtension) ?? .data
    }

    private static func canCopy(_ file: FilePath, to shelf: FilePath) -> Bool {
        // Copying a folder into itself would never end.
        if shelf.isInside(file) { return false }
        return roomLeft(after: file, of: spareLimit) >= 0
    }

    /// It stops counting once the room is used up, since a folder may be huge.
    private static func roomLeft(after file: FilePath, of room: Int) -> Int {
        var room = room - max(file.size ?? 0, blockSize)
        guard room >= 0, file.kind == .folder else { return room }
        for child in file.readableChildren where !child.isLink {
            room = roomLeft(after: child, of: room)
            if room < 0 { break }
        }
        return room
    }

    // MARK: Content

    /// Keeps every known type that the item comes in, but only its best picture.
    @MainActor static func keeping(_ provider: ItemProvider, in shelf: FilePath) async throws -> ShelfItem {
        if let file = try await provider.loadLocalFile() {
            return try await keeping(file, in: shelf)
        }
        let offered = provider.registeredContentTypes
        let fileType = provider.typeToSave
        let wanted = typesWorthKeeping(of: offered, fileType: fileType)
        // Such an item leaves the shelf as a file, which is made of its first part.
        let isFile = fileType != nil && fileType == wanted.first
        // An item that has only unknown types keeps its best one.
        let types = wanted.isEmpty ? Array(offered.prefix(1)) : wanted

        let typeName = offered.first.map { $0.preferredMIMEType ?? $0.identifier }
        var item = ShelfItem(title: "Item", detail: typeName ?? "")
        let folder = item.folder(in: shelf)
        let (parts, firstPartError) = await loadParts(types, of: provider, into: folder)
        let lacksItsFile = isFile && firstPartError != nil
        if parts.isEmpty || lacksItsFile || Task.isCancelled {
            folder.remove()
            try Task.checkCancellation()
            throw firstPartError ?? Failure(tr(error: "It holds nothing."))
        }
        item.parts = parts
        if isFile { item.name = parts[0].file }
        item.describe(in: shelf)
        return item
    }

    private static func typesWorthKeeping(of offered: [ContentType], fileType: ContentType?) -> [ContentType] {
        // Kept beside their text, the picture of a spreadsheet's cells would make the item leave as a file.
        let isFromOffice = offered.contains { $0.preferredMIMEType?.hasPrefix("application/x-openoffice-") == true }
        let keepsPicture = !isFromOffice || fileType == offered.first
        let bestPicture = offered.first { $0.conforms(to: .image) }
        return offered.filter { type in
            if type.conforms(to: .image) { return keepsPicture && type == bestPicture }
            if type == fileType { return true }
            // So would the document that Qt offers beside every selection.
            let wouldBeFile = ItemProvider(data: Data(), contentType: type).fileContentType != nil
            return !type.isDynamic && (fileType != nil || !wouldBeFile)
        }
    }

    /// A type that fails is left out.
    @MainActor private static func loadParts(
        _ types: [ContentType], of provider: ItemProvider, into folder: FilePath
    ) async -> (parts: [Part], firstPartError: (any Error)?) {
        // All the loads go out at once, before a newer drag can take the source's place.
        let loads = types.map { type in
            Task.immediate { @MainActor in await Result { try await provider.loadFileRepresentation(for: type) } }
        }
        var parts: [Part] = []
        var firstPartError: (any Error)?
        for (index, load) in loads.enumerated() {
            do {
                let stored = try await store(load.valuePassingOnCancel.get(), in: folder)
                parts.append(Part(type: types[index].identifier, file: stored.name))
            } catch {
                if index == 0 { firstPartError = error }
            }
        }
        return (parts, firstPartError)
    }

    @concurrent private static func store(_ loaded: URL, in folder: FilePath) async throws -> FilePath {
        guard let file = FilePath(url: loaded) else { throw Failure(tr(error: "{1} is not a local file.", loaded)) }
        // Each loaded file comes in a folder of its own.
        defer { file.parent.remove() }
        try folder.makeFolder()
        let stored = try folder.move(in: file, named: file.name)
        stored.synchronize()
        return stored
    }
}
