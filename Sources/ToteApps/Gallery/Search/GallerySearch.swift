import ToteAppPlatform
import ToteGTK

/// The search bar and its results.
@MainActor final class GallerySearch {
    let results = SearchGrid()
    let bar: SearchBar
    /// Called when the results come to stand for the gallery, change, or give way to it again.
    var onChange: () -> Void = {}
    /// Whether there are results to show in place of the gallery.
    private(set) var isActive = false
    /// All that the results may come from, which must stay open.
    private(set) var galleries: [Gallery] = []

    private let everywhere = Toggle(Text(tr("All Galleries"))).leavingFocus()
    private let open: OpenGalleries
    private let library: GalleryLibrary
    private let shown: () -> Gallery
    private var searching: Task<Void, Never>?
    private var isRepeatDue = false

    init(in open: OpenGalleries, library: GalleryLibrary, shown: @escaping () -> Gallery) {
        self.open = open
        self.library = library
        self.shown = shown
        bar = SearchBar(prompt: tr("Names, notes and origins"), beside: everywhere)
        bar.onChange { [unowned self] in
            // The next search is of one gallery again, where Delete reaches no others.
            if !bar.isOpen { everywhere.release() }
            search()
        }
        everywhere.onChange { [unowned self] in search() }
        results.onChange = { [unowned self] in
            isActive = !galleries.isEmpty
            onChange()
        }
    }

    var isEverywhere: Bool { everywhere.isOn }

    func begin(everywhere isWanted: Bool) {
        bar.open()
        if isWanted { everywhere.choose() }
    }

    /// Returns whether the bar was open.
    @discardableResult func end() -> Bool {
        guard bar.isOpen else { return false }
        bar.isOpen = false
        return true
    }

    /// Searches again soon, once for a whole run of changes.
    func galleryDidChange(_ gallery: Gallery) {
        guard !isRepeatDue, galleries.contains(where: { $0 === gallery }) else { return }
        isRepeatDue = true
        Task {
            isRepeatDue = false
            search()
        }
    }

    func search() {
        searching?.cancel()
        let query = bar.isOpen ? bar.text : ""
        guard !query.allSatisfy(\.isWhitespace) else {
            galleries = []
            results.clear()
            return
        }
        searching = Task.immediate {
            let wanted = await galleriesToSearch()
            guard !Task.isCancelled else { return }
            galleries = wanted
            results.search(for: query, in: wanted)
        }
    }

    /// The one that shows comes first.
    private func galleriesToSearch() async -> [Gallery] {
        var wanted = [shown()]
        guard isEverywhere else { return wanted }
        for folder in library.folders {
            guard let gallery = await open.openInBackground(folder)?.gallery else { continue }
            if !wanted.contains(where: { $0 === gallery }) { wanted.append(gallery) }
        }
        return wanted
    }
}
