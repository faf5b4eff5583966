import Tote
import ToteAppPlatform

/// The tiles that a search has found, in one gallery or in several. They can be dragged away, but not reordered.
final class SearchGrid: TileGrid {
    /// Where a tile is among the entries that were searched.
    private struct Hit: Sendable {
        let gallery: Int
        let index: Int
    }

    /// Called when there are new results.
    var onChange: () -> Void = {}
    private var galleries: [Gallery] = []
    /// Each gallery's entries as they were searched.
    private var searched: [[GalleryEntry]] = []
    private var hits: [Hit] = []
    private var words: [SearchText] = []
    private var searching: Task<Void, Never>?

    override init() {
        super.init()
        accessibilityLabel = tr("Results")
    }

    override var count: Int { hits.count }

    override var spansGalleries: Bool { galleries.count > 1 }

    override func tile(at index: Int) -> Tile {
        let hit = hits[index]
        return Tile(gallery: galleries[hit.gallery], entry: searched[hit.gallery][hit.index])
    }

    override func shape(at index: Int) -> Double {
        let hit = hits[index]
        guard galleries[hit.gallery].failures.isEmpty else { return super.shape(at: index) }
        return searched[hit.gallery][hit.index].shape
    }

    /// Its own tiles would only be doubled.
    override func canPaste(_ itemProviders: [ItemProvider]) -> Bool { !hasActiveDrag }

    /// Finds the pictures whose names, notes and origins hold every word. It overtakes any earlier search.
    @discardableResult func search(for query: String, in wanted: [Gallery]) -> Task<Void, Never> {
        searching?.cancel()
        let newWords = SearchText.words(in: query)
        let task = Task {
            let entries = wanted.map(\.entries)
            let found = await Self.find(newWords, in: entries)
            guard !Task.isCancelled else { return }
            show(found, of: wanted, entries: entries, for: newWords)
        }
        searching = task
        return task
    }

    func clear() {
        searching?.cancel()
        show([], of: [], entries: [], for: [])
    }

    /// The same search again, after a gallery has changed, keeps its place and its selection.
    private func show(_ found: [Hit], of wanted: [Gallery], entries: [[GalleryEntry]], for newWords: [SearchText]) {
        let isRepeated = newWords == words
        let selected = isRepeated ? Set(selectedTiles.map(\.entry.id)) : []
        galleries = wanted
        searched = entries
        hits = found
        words = newWords
        reloadData()
        if !isRepeated { contentOffset = .zero }
        if !selected.isEmpty { select(hits.indices.filter { selected.contains(tile(at: $0).entry.id) }) }
        onChange()
    }

    @concurrent private static func find(_ words: [SearchText], in galleries: [[GalleryEntry]]) async -> [Hit] {
        var hits: [Hit] = []
        for (gallery, entries) in galleries.enumerated() where !Task.isCancelled {
            for index in entries.indices where words.allSatisfy(entries[index].searchText.contains) {
                hits.append(Hit(gallery: gallery, index: index))
            }
        }
        return hits
    }
}
