import Tote
import ToteAppPlatform

/// The shelf's items that hold all the words of a search.
final class ShelfResults: ShelfRows {
    /// How many bytes of a text are searched.
    nonisolated private static let longestText = 1 << 20

    var onChange: () -> Void = {}
    private var found: [ShelfItem] = []
    private var searching: Task<Void, Never>?

    override init(shelf: Shelf) {
        super.init(shelf: shelf)
        accessibilityLabel = tr("Results")
    }

    override var items: [ShelfItem] { found }

    /// Call it again when the shelf has changed. A query without words finds nothing.
    @discardableResult func search(for query: String) -> Task<Void, Never> {
        searching?.cancel()
        let task = Task { [all = shelf.items.elements, folder = shelf.folder] in
            let matches = await Self.find(SearchText.words(in: query), among: all, in: folder)
            guard !Task.isCancelled else { return }
            if matches != found {
                found = matches
                reloadData()
            }
            onChange()
        }
        searching = task
        return task
    }

    @concurrent private static func find(
        _ words: [SearchText], among items: [ShelfItem], in shelf: FilePath
    ) async -> [ShelfItem] {
        guard !words.isEmpty else { return [] }
        return items.filter { item in
            guard !Task.isCancelled else { return false }
            // A title holds only the start of a long text.
            let body = item.name == nil ? item.text(of: .plainText, in: shelf, limit: longestText) : nil
            let text = SearchText(
                texts: [item.label, item.title, body], addresses: [item.original?.absoluteString, item.link(in: shelf)])
            return words.allSatisfy(text.contains)
        }
    }
}
