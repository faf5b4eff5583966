import Foundation
import ToteAppPlatform

/// The folder in which other processes leave letters for the shelf, whether it is running or not.
struct ShelfInbox {
    /// What `tote shelf add` leaves for the shelf. With no files it only calls the window up.
    struct Letter: Codable {
        var version = StoredJSON.version
        var files: [URL]
    }

    let folder: FilePath

    init(of shelf: FilePath) { folder = shelf.appending("inbox") }

    func post(_ files: [FilePath]) throws {
        try folder.makeFolder()
        let letter = Letter(files: files.map(\.url))
        // Named for their times, letters are listed in the order that they came.
        let microseconds = Int(Date().timeIntervalSince1970 * 1e6)
        _ = try folder.addFile(named: "\(microseconds).json", holding: StoredJSON.encode(letter))
    }

    /// Oldest first. A hidden file is a letter that is still being written.
    var letterFiles: [FilePath] { folder.readableChildren.filter { !$0.isHidden } }

    /// Nil if it is damaged, or of another version.
    func letter(in file: FilePath) -> Letter? {
        guard let letter = try? StoredJSON.read(Letter.self, from: file) else { return nil }
        return letter.version == StoredJSON.version ? letter : nil
    }
}
