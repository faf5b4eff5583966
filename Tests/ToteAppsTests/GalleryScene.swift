import ToteAppPlatform
import ToteGTK
import ToteTestSupport
import ToteTesting

@testable import ToteApps

func sample(_ name: String) throws -> Data { try Data(contentsOf: fixtures.appendingPathComponent("pictures/\(name)")) }

/// A gallery's grid on a headless desktop, with a made-up web.
@MainActor final class GalleryScene {
    let desktop = TestDesktop()
    let temporary: TemporaryFolder
    var web: [String: Data] = [:]
    /// What the site says that a path holds. It calls the rest pictures.
    var declaredTypes: [String: String] = [:]
    var admits: (_ referrer: URL?) -> Bool = { _ in true }
    /// Cleared, it holds every answer back.
    var isWebOpen = true
    var requests: [String] = []
    var failures: [String] = []
    private(set) var grid: GalleryGrid!

    init() throws {
        TransferServices.gdk.install()
        temporary = try TemporaryFolder()
        grid = try open("A.gallery")
    }

    var root: FilePath { FilePath(temporary.url.path) }
    var gallery: Gallery { grid.gallery }
    var titles: [String] { gallery.titles }
    var files: [String] { gallery.folder.images.readableChildren.map(\.name) }

    func open(_ name: String, x: CGFloat = 0) throws -> GalleryGrid {
        let importer = PictureImporter(thumbnails: Thumbnails(folder: root.appending("cache"))) { [unowned self] in
            try await answer($0, referrer: $1)
        }
        try GalleryFolder(root.appending(name)).makeIfNew()
        let grid = GalleryGrid(gallery: try Gallery(folder: root.appending(name)), importer: importer)
        grid.frame = CGRect(x: x, y: 0, width: 400, height: 600)
        grid.arrange(.rows, tileSize: 80)
        grid.collector.onFailure = { [unowned self] in failures.append("\($0): \($1)") }
        desktop.window.addSubview(grid)
        return grid
    }

    private func answer(_ url: URL, referrer: URL?) async throws -> WebClient.Response {
        requests.append(url.absoluteString)
        while !isWebOpen { try await Task.sleep(for: .milliseconds(1)) }
        guard let body = web[url.absoluteString] else { throw WebClient.Refusal(status: 404) }
        guard admits(referrer) else { throw WebClient.Refusal(status: 403) }
        return WebClient.Response(url: url, mimeType: declaredTypes[url.absoluteString] ?? "image/png") { _ in body }
    }

    func serve(page html: String, at address: String) {
        web[address] = html.bytes
        declaredTypes[address] = "text/html"
    }

    func startDrop(_ formats: KeyValuePairs<String, Data>) async throws {
        try await desktop.dragFromAnotherApp(formats: formats).move(to: grid, at: CGPoint(x: 390, y: 590)).drop()
    }

    func drop(_ formats: KeyValuePairs<String, Data>) async throws {
        try await startDrop(formats)
        try await settle()
    }

    func drop(files: [URL]) async throws {
        try await drop(["text/uri-list": files.map(\.absoluteString).joined(separator: "\r\n").bytes])
    }

    func fill(_ names: String...) async throws {
        try await drop(files: names.map { try temporary.write("\($0).png", sample("sample.png")) })
    }

    func settle() async throws {
        try await desktop.settle()
        try await desktop.wait {
            desktop.window.subviews.allSatisfy { ($0 as? GalleryGrid)?.collector.isBusy != true }
        }
        desktop.finishAnimations()
    }

    func bytes(_ index: Int) throws -> Data { try gallery.file(of: gallery.entries[index]).read() }
}

extension Gallery {
    var titles: [String] { entries.map(\.title) }

    func add(_ entry: GalleryEntry, at index: Int) {
        GalleryStep("Add", in: [self]).make(.insert([EntryRun(entries: [entry], rank: index)]), in: self)
    }

    func delete(_ indices: Int...) {
        GalleryStep("Delete", in: [self]).make(.remove(Set(indices.map { entries[$0].id })), in: self)
    }

    func setNote(_ note: String, at index: Int) {
        GalleryStep("Note", in: [self]).make(.setNote(note, of: entries[index].id), in: self)
    }
}

extension Trash {
    static let missing = Trash { _ in throw Failure("There is no trash.") }

    /// A folder of the test's own.
    init(in folder: FilePath) {
        self.init { file in
            try folder.makeFolder()
            _ = try folder.move(in: file, named: file.name)
        }
    }
}
