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
    var titles: [String] { grid.entries.map(\.title) }

    func open(_ name: String, x: CGFloat = 0) throws -> GalleryGrid {
        let importer = PictureImporter(thumbnails: Thumbnails(folder: root.appending("cache"))) { [unowned self] url in
            requests.append(url.absoluteString)
            guard let body = web[url.absoluteString] else { throw Failure("The site answered 403 Forbidden.") }
            return body
        }
        let grid = GalleryGrid(
            gallery: try Gallery(folder: root.appending(name)), importer: importer,
            undoManager: desktop.window.undoManager)
        grid.frame = CGRect(x: x, y: 0, width: 400, height: 600)
        grid.collector.onFailure = { [unowned self] in failures.append("\($0): \($1)") }
        desktop.window.addSubview(grid)
        return grid
    }

    func drop(_ formats: KeyValuePairs<String, Data>) async throws {
        try await desktop.dragFromAnotherApp(formats: formats).move(to: grid, at: CGPoint(x: 390, y: 500)).drop()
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
            desktop.window.subviews.allSatisfy { ($0 as? GalleryGrid)?.collector.pending ?? 0 == 0 }
        }
        desktop.finishAnimations()
    }

    func bytes(_ index: Int) throws -> Data { try gallery.file(of: grid.entries[index]).read() }
}
