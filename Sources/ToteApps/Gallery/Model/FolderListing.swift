import Foundation
import ToteAppPlatform

/// Keeps a gallery's entries in step with the pictures in an ordinary folder. It only ever reads.
@MainActor final class FolderListing {
    /// What a picture is taken to be until its header has been read.
    nonisolated private static let usualAspectRatio = 1.5
    /// These are measured before anything shows, so that the first tiles need not move.
    private static let firstBatch = 120
    /// A copy into the folder is many changes in a row.
    private static let delay = Duration.milliseconds(300)

    /// Whether the folder has been listed once.
    private(set) var isReady = false
    private let folder: FilePath
    private weak var gallery: Gallery?
    private var watch: FolderWatch?
    private var listing: Task<Void, Never>?
    private var isOutdated = true
    /// When each file that has been measured was last written.
    private var measured: [FilePath: Date] = [:]

    init(of folder: FilePath, for gallery: Gallery) {
        self.folder = folder
        self.gallery = gallery
        watch = FolderWatch(folder) { [weak self] in self?.listSoon() }
        listSoon()
    }

    func stop() {
        watch = nil
        listing?.cancel()
    }

    private func listSoon() {
        isOutdated = true
        guard listing == nil else { return }
        listing = Task {
            while isOutdated, !Task.isCancelled {
                if isReady { try? await Task.sleep(for: Self.delay) }
                isOutdated = false
                await list()
            }
            listing = nil
        }
    }

    private func list() async {
        let known = gallery?.entries ?? []
        var survey = await Self.survey(folder, known: known, measured: measured)
        let isNew = !isReady || survey.entries.map(\.id) != known.map(\.id)
        guard isNew else { return }
        if !isReady { report(survey) }
        var change = GalleryChange.replaced
        var batchSize = Self.firstBatch
        repeat {
            survey = await Self.measure(batchSize, of: survey)
            isReady = true
            measured = survey.measured
            gallery?.show(survey.entries, as: change)
            change = .reshaped
            // Each batch lays the whole grid out again, so there must be few of them.
            batchSize *= 2
        } while !survey.unmeasured.isEmpty && !Task.isCancelled
    }

    private func report(_ survey: Survey) {
        if let cause = survey.failure { gallery?.onNotice(cause) }
        guard let first = survey.unreadable.first else { return }
        let cause = PictureFile.missingLoader(for: PictureFile.mimeType(ofFileNamed: first.name))
        // Translators: {2} is the name of a file, and {3} a sentence that gives the cause.
        let notice = tr(
            "{1} picture not shown, such as {2}. {3}", plural: "{1} pictures not shown, such as {2}. {3}",
            count: survey.unreadable.count, first.name, cause)
        gallery?.onNotice(notice)
    }

    // MARK: Off the main thread

    private struct Survey: Sendable {
        var entries: [GalleryEntry] = []
        /// Indices of `entries`.
        var unmeasured: ArraySlice<Int> = []
        var measured: [FilePath: Date] = [:]
        /// Pictures that no loader reads.
        var unreadable: [FilePath] = []
        var failure: String?
    }

    /// A file that has not changed keeps its entry, and with that its identity and its shape.
    @concurrent private static func survey(_ folder: FilePath, known: [GalleryEntry], measured: [FilePath: Date]) async
        -> Survey
    {
        let knownByFile = Dictionary(known.map { ($0.location, $0) }) { first, _ in first }
        var survey = Survey()
        if !folder.isReadable { survey.failure = folder.failure().localizedDescription }
        for file in PictureFolder.pictures(directlyIn: folder) {
            let isReadable = PictureFile.hasLoader(for: PictureFile.mimeType(ofFileNamed: file.name))
            if file.isNamedLikePicture, !isReadable {
                survey.unreadable.append(file)
            } else if let entry = knownByFile[file], let date = measured[file], date == file.modified {
                survey.entries.append(entry)
                survey.measured[file] = date
            } else {
                survey.unmeasured.append(survey.entries.count)
                survey.entries.append(GalleryEntry(showing: file, aspectRatio: usualAspectRatio))
            }
        }
        return survey
    }

    @concurrent private static func measure(_ count: Int, of old: Survey) async -> Survey {
        var survey = old
        for index in old.unmeasured.prefix(count) where !Task.isCancelled {
            guard let file = survey.entries[index].location else { continue }
            survey.measured[file] = file.modified
            if let ratio = PictureFolder.aspectRatio(of: file) { survey.entries[index].aspectRatio = ratio }
        }
        survey.unmeasured = old.unmeasured.dropFirst(count)
        return survey
    }
}
