import Foundation
import ToteAppPlatform

/// What another process asks of the shelf. See docs/formats.md.
enum ShelfLetter: Equatable, Sendable {
    /// Files that the shelf is yet to look at, as version 1 sends them.
    case addFiles([URL])
    /// Items whose content is in its place already.
    case add([ShelfItem])
    case remove([UUID])
    /// That the letter has gone tells its writer that `shelf.json` is up to date.
    case save
    case show
    case toggle

    var items: [ShelfItem] {
        if case .add(let items) = self { items } else { [] }
    }
}

extension ShelfLetter: Codable {
    private enum CodingKeys: CodingKey { case version, files, request, items, ids }
    private enum Request: String, Codable { case add, remove, save, toggle }

    private static let versionOfFiles = 1
    private static let versionOfRequests = 2

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        let version = try values.decode(Int.self, forKey: .version)
        if version == Self.versionOfFiles {
            let files = try values.decode([URL].self, forKey: .files)
            self = files.isEmpty ? .show : .addFiles(files)
            return
        }
        guard version == Self.versionOfRequests else { throw Failure(tr(error: "it has format version {1}", version)) }
        switch try values.decode(Request.self, forKey: .request) {
        case .add: self = .add(try values.decode([ShelfItem].self, forKey: .items))
        case .remove: self = .remove(try values.decode([UUID].self, forKey: .ids))
        case .save: self = .save
        case .toggle: self = .toggle
        }
    }

    func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)

        func write(files: [URL]) throws {
            try values.encode(Self.versionOfFiles, forKey: .version)
            try values.encode(files, forKey: .files)
        }

        func write(_ request: Request) throws {
            try values.encode(Self.versionOfRequests, forKey: .version)
            try values.encode(request, forKey: .request)
        }

        switch self {
        case .addFiles(let files):
            try write(files: files)
        case .show:
            try write(files: [])
        case .add(let items):
            try write(.add)
            try values.encode(items, forKey: .items)
        case .remove(let ids):
            try write(.remove)
            try values.encode(ids, forKey: .ids)
        case .save:
            try write(.save)
        case .toggle:
            try write(.toggle)
        }
    }
}
