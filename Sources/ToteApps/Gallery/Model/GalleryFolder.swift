import Foundation
import ToteAppPlatform

/// What lies where in a gallery's folder. See docs/formats.md.
struct GalleryFolder: Equatable, Sendable {
    static let ending = ".gallery"
    static let documentName = "gallery.json"
    static let imagesName = "images"

    let path: FilePath

    init(_ path: FilePath) { self.path = path }

    var document: FilePath { path.child(Self.documentName) }
    var images: FilePath { path.child(Self.imagesName) }
    /// Takes deleted pictures on a disk that has no trash.
    var refuge: FilePath { path.child("removed") }
    var arrivals: ArrivalLog { ArrivalLog(file: path.child(".tote-arrivals")) }

    var name: String {
        guard path.name.hasSuffix(Self.ending) else { return path.name }
        return String(path.name.dropLast(Self.ending.count))
    }

    /// Whether it is a folder of the user's own files, which is shown and never changed.
    var isOrdinary: Bool {
        if path.name.hasSuffix(Self.ending) { return false }
        if !document.exists { return !arrivals.file.exists }
        // The first release left an empty document in any folder that it was given.
        return listsNothing && path.unsortedChildren.contains { !$0.isHidden && $0.isNamedLikePicture }
    }

    /// Makes a gallery of a folder that is absent or empty, and leaves any other as it is.
    func makeIfNew() throws {
        if !path.exists { try path.makeFolder() }
        let isEmpty = path.kind == .folder && path.unsortedChildren.allSatisfy(\.isHidden)
        if isEmpty, path.isWritable { try document.write(StoredJSON.encode(GalleryDocument())) }
    }

    /// The file at a path that the document gives, which must lie inside the folder, links and all.
    func file(at relative: String) throws -> FilePath {
        let file = path.appending(relative)
        let climbs = relative.split(separator: "/").contains("..")
        let isPlainPath = !relative.hasPrefix("/") && !relative.contains("\0") && !climbs
        guard isPlainPath, !leadsOutside(file) else {
            throw Failure(tr(error: "Its file, {1}, is outside the gallery.", relative))
        }
        return file
    }

    /// How the document names a file in `images/`.
    static func relativePath(ofImage file: FilePath) -> String { "\(imagesName)/\(file.name)" }

    /// What `images/` holds, for a document that is made anew.
    @concurrent func listImages() async -> [GalleryEntry] {
        let files = images.readableChildren.filter { !$0.isHidden && !$0.isLink }
        return files.compactMap { file in
            guard let aspectRatio = PictureFolder.aspectRatio(of: file) else { return nil }
            return GalleryEntry(url: nil, aspectRatio: aspectRatio, file: Self.relativePath(ofImage: file))
        }
    }

    /// Another program's file of the same name lists nothing either.
    private var listsNothing: Bool {
        let longestEmptyDocument = 4096
        if let size = document.size, size > longestEmptyDocument { return !images.exists }
        guard let stored = try? DocumentReading(of: self).document else { return !images.exists }
        return stored.images.isEmpty && stored.removed.isEmpty
    }

    /// Whether a symbolic link takes the path out of the folder. A file that does not exist leads nowhere.
    private func leadsOutside(_ file: FilePath) -> Bool {
        guard let target = file.resolved else { return false }
        return !target.isInside(path.resolved ?? path)
    }
}
