import Foundation
import ToteAppPlatform

extension FilePath {
    private static let temporaryFolders =
        [FilePath.cache.parent] + ["/tmp", "/var/tmp", "/run", NSTemporaryDirectory()].map { FilePath($0) }

    var isHidden: Bool { name.hasPrefix(".") }

    /// Whether the file lies where the app that gave it may soon delete it.
    var isTemporary: Bool { Self.temporaryFolders.contains(where: isInside) }

    /// Whether it is a copy that the library has made for a transfer, as of a mail's attachment. It lasts a day.
    var isInTransit: Bool { isInside(FilePath.cache.appending("transfers")) }

    /// Whether the document portal has lent it to this process, which then runs in a Flatpak.
    var isLentByPortal: Bool { resolved?.isInside(FilePath("/run/flatpak/doc")) == true }

    var isNamedLikePicture: Bool { PictureFile.mimeType(ofFileNamed: name).hasPrefix("image/") }

    /// What the folder holds, or nothing if it can't be listed.
    var readableChildren: [FilePath] { (try? children()) ?? [] }

    /// The same in no order, which is far quicker for a large folder.
    var unsortedChildren: [FilePath] { ((try? childNames()) ?? []).map(child) }

    /// Whether two copies have the same names, sizes and dates throughout. Only a file's copy keeps its date.
    func looksLike(_ other: FilePath) -> Bool {
        if isLink || other.isLink { return isLink == other.isLink }
        guard kind == .folder, other.kind == .folder else { return modified == other.modified && size == other.size }
        let ours = readableChildren
        let theirs = other.readableChildren
        guard ours.map(\.name) == theirs.map(\.name) else { return false }
        return zip(ours, theirs).allSatisfy { $0.looksLike($1) }
    }

    /// The whole file, unless it is too large to be taken for a picture.
    func readPicture() throws -> Data {
        if let size, size > PictureFile.sizeLimit {
            throw Failure(tr(error: "It is over the limit of {1} MB.", PictureFile.sizeLimit >> 20))
        }
        return try read()
    }
}
