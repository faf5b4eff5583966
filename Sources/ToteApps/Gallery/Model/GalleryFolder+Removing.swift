import Foundation
import ToteAppPlatform

// Tote removes only files that the document names, and none of them for good.
extension GalleryFolder {
    struct Sweep: Sendable {
        /// The paths that the document need no longer list.
        var settled: Set<String> = []
        /// How many files went to `refuge`.
        var keptCount = 0
    }

    /// Takes away the files that a document lists as removed.
    @concurrent func sweep(_ stored: GalleryDocument, to trash: Trash) async -> Sweep {
        let inUse = Set(stored.images.compactMap(\.file).map(path.appending))
        var sweep = Sweep(settled: stored.removed)
        for relative in stored.removed.sorted() {
            guard let file = ownImage(at: relative), !inUse.contains(file) else { continue }
            let isInTrash = (try? trash.take(file)) != nil
            if isInTrash { continue }
            do {
                try refuge.makeFolder()
                _ = try refuge.move(in: file, named: file.name)
                sweep.keptCount += 1
            } catch {
                // It stays where it is, for the next opening.
                sweep.settled.remove(relative)
            }
        }
        return sweep
    }

    /// Moves the gallery to the trash. If the folder holds other files, it stays with those. Returns whether it does.
    @concurrent func move(to trash: Trash, with stored: GalleryDocument) async throws -> Bool {
        let named = stored.images.compactMap(\.file) + stored.removed
        let own = Set(named.compactMap(ownImage) + [document])
        let present = path.unsortedChildren.filter { $0 != images && $0 != arrivals.file } + images.unsortedChildren
        if present.allSatisfy(own.contains) {
            try trash.take(path)
            return false
        }
        try move(own.filter(\.exists), asGalleryTo: trash)
        // This fails, as it should, unless the folder is empty now.
        rmdir(images.cString)
        return true
    }

    /// They are gathered first, so that what comes back from the trash is a whole gallery.
    private func move(_ files: Set<FilePath>, asGalleryTo trash: Trash) throws {
        let gathered = path.child(name + Self.ending)
        guard !gathered.exists else { throw gathered.failure(EEXIST) }
        var moved: [(from: FilePath, to: FilePath)] = []
        do {
            for file in files {
                let target = gathered.child(Array(file.bytes.dropFirst(path.bytes.count + 1)))
                try target.parent.makeFolder()
                try file.rename(to: target)
                moved.append((from: file, to: target))
            }
            try trash.take(gathered)
        } catch {
            for move in moved { try move.to.rename(to: move.from) }
            gathered.remove()
            throw error
        }
    }

    /// Nil unless it is a file in `images/`.
    private func ownImage(at relative: String) -> FilePath? {
        guard let file = try? file(at: relative), file.isInside(images), file.kind == .file else { return nil }
        return file
    }
}
