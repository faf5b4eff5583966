import Tote
import ToteAppPlatform

/// Finds the items that `tote shelf remove` is given, by what `tote shelf list` prints of them.
struct ShelfIndex {
    private let items: [ShelfItem]
    private var byFile: [FilePath: [UUID]] = [:]
    private var byContent: [String: [UUID]] = [:]
    private var byName: [String: [UUID]] = [:]

    /// The items are in the order of the list.
    init(_ items: [ShelfItem], in shelf: FilePath) {
        self.items = items
        for item in items {
            let record = DroppedItem(describing: item, in: shelf, measuresPictures: false)
            let files = Set([record.file, item.originalFile].compactMap(\.self))
            for file in files { byFile[file, default: []].append(item.id) }
            for case let content? in [record.url, record.text, record.hexColor] {
                byContent[content, default: []].append(item.id)
            }
            byName[item.shownTitle, default: []].append(item.id)
        }
    }

    /// A path or an address, or else what a row shows.
    func ids(named name: [UInt8]) throws -> [UUID] {
        let text = String(decoding: name, as: UTF8.self)
        let file = Offering.uri(in: text).flatMap(FilePath.init(argument:)) ?? FilePath(bytes: name)
        if let found = byFile[file] ?? byContent[text] { return found }
        // A file that is here and not on the shelf must not be taken for its namesake from another folder.
        guard !file.exists, let found = byName[text] else {
            throw Failure(tr(error: "“{1}” is not on the shelf", text))
        }
        return found
    }

    func ids(withText text: String) throws -> [UUID] {
        guard let found = byContent[text] else {
            throw Failure(tr(error: "the text “{1}” is not on the shelf", text.prefix(80)))
        }
        return found
    }

    /// They are counted from 1.
    func id(numbered number: Int) throws -> UUID {
        guard number <= items.count else {
            throw Failure(
                tr(
                    error: "there is no item {2}: the shelf has {1} item",
                    plural: "there is no item {2}: the shelf has {1} items", count: items.count, number))
        }
        return items[number - 1].id
    }
}
