import Foundation
import ToteAppPlatform

/// The folder in which other processes leave letters for the shelf, whether it is running or not.
struct ShelfInbox {
    typealias Post = (file: FilePath, letter: ShelfLetter)

    let folder: FilePath

    init(of shelf: FilePath) { folder = shelf.appending("inbox") }

    /// Waits until no other process is opening the shelf or adding to it, and keeps them waiting in turn.
    func takeTurn() throws -> FolderLock {
        try folder.makeFolder()
        return FolderLock(waitingFor: folder)
    }

    /// Returns the letter's file, which goes once the shelf has saved what it asks for.
    @discardableResult func post(_ letter: ShelfLetter) throws -> FilePath {
        try folder.makeFolder()
        // Named for their times, letters are listed in the order that they came.
        let microseconds = Int(Date().timeIntervalSince1970 * 1e6)
        return try folder.addFile(named: "\(microseconds).json", holding: StoredJSON.encode(letter))
    }

    /// Oldest first. A letter that is damaged, or of a later version, is left where it is.
    func read(except known: Set<FilePath> = []) -> [Post] {
        // A hidden file is a letter that is still being written.
        let files = folder.readableChildren.filter { !$0.isHidden && !known.contains($0) }
        return files.compactMap { file in
            guard let letter = try? StoredJSON.read(ShelfLetter.self, from: file) else { return nil }
            return (file, letter)
        }
    }
}
