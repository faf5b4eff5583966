import Foundation
import ToteAppPlatform

/// Finds the pictures in folders.
enum PictureFolder {
    /// How many bytes tell a file's format.
    private static let sniffLength = 4096
    /// How many tell nearly any photo's size, behind its preview and its profile.
    private static let headerLength = 256 << 10

    /// By name.
    static func pictures(directlyIn folder: FilePath) -> [FilePath] {
        folder.readableChildren.filter { !$0.isHidden && isPicture($0) }
    }

    /// By name, with those of the folders below it. Links to folders are never followed.
    static func pictures(in folder: FilePath, followsLinks: Bool) -> [FilePath] {
        var found: [FilePath] = []
        for child in folder.readableChildren where !child.isHidden && !Task.isCancelled {
            let isLink = child.isLink
            if child.kind == .folder, !isLink {
                found += pictures(in: child, followsLinks: followsLinks)
            } else if followsLinks || !isLink, isPicture(child) {
                found.append(child)
            }
        }
        return found
    }

    /// Nil if it is no picture that a loader reads.
    static func aspectRatio(of file: FilePath) -> Double? {
        guard let start = try? PictureFile(file.read(limit: headerLength)) else { return nil }
        if start.tellsSizeEarly, let ratio = aspectRatio(of: start) { return ratio }
        guard let whole = try? PictureFile(file.readPicture()) else { return nil }
        return aspectRatio(of: whole)
    }

    private static func aspectRatio(of picture: PictureFile) -> Double? {
        guard let size = picture.size, size.height > 0 else { return nil }
        return size.width / size.height
    }

    private static func isPicture(_ file: FilePath) -> Bool {
        guard file.kind == .file else { return false }
        if file.isNamedLikePicture { return true }
        guard let start = try? PictureFile(file.read(limit: sniffLength)) else { return false }
        return start.isPicture && start.isToldByMarks
    }
}
