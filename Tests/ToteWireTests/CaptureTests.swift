import Foundation
import Testing
import ToteBase
import ToteTestSupport
import ToteTesting
import ToteWire

/// A real app's drag, as it was recorded.
private struct Capture: Decodable, DragChannel {
    struct Target: Decodable { let name: String, file: String? }
    struct DirectSave: Decodable { let proposedName: String, savedFiles: [String] }
    struct Expectation: Decodable {
        let image: [Int]?, color: [Int]?, imageURL: String?, urls: [String]?, files: [String]?, savedFiles: [String]?
        let fileName: String?, title: String?, text: String?
    }

    static let root = fixtures.appendingPathComponent("captures")
    static let names = ((try? FileManager.default.contentsOfDirectory(atPath: root.path)) ?? []).filter {
        !$0.hasSuffix(".md")
    }.sorted()

    let targets: [Target], expect: Expectation, xds: DirectSave?
    var folder: URL?

    func read(_ format: String, chunk: @escaping @Sendable (Data) throws -> Void) async throws {
        guard let file = targets.first(where: { $0.name == format })?.file, let folder else {
            throw ItemProviderError(.itemUnavailable, "Refused.")
        }
        try chunk(Data(contentsOf: folder.appendingPathComponent(file)))
    }

    func saveDirectly(to path: FilePath) async throws {
        for name in xds?.savedFiles ?? [] {
            try name.bytes.write(to: path.url.deletingLastPathComponent().appendingPathComponent(name))
        }
    }
}

private func size(of data: Data) -> [Int] {
    let bytes = [UInt8](data)
    func number(_ at: Int) -> Int { Int(bytes[at]) << 8 | Int(bytes[at + 1]) }
    if bytes[1] == UInt8(ascii: "P") { return [number(18), number(22)] }
    var at = 2
    while ![0xC0, 0xC2].contains(bytes[at + 1]) { at += 2 + number(at + 2) }
    return [number(at + 7), number(at + 5)]
}

@Suite struct CaptureTests {
    @Test func everyCaptureIsFound() { #expect(Capture.names.count == 22) }

    @Test(arguments: Capture.names) func aCaptureGivesAllThatIsExpected(name: String) async throws {
        let folder = Capture.root.appendingPathComponent(name)
        var capture = try JSONDecoder().decode(
            Capture.self, from: Data(contentsOf: folder.appendingPathComponent("offer.json")))
        capture.folder = folder
        let items = try await IncomingOffer(
            formats: capture.targets.map(\.name), proposedName: capture.xds?.proposedName, channel: capture
        ).items()
        let expect = capture.expect
        let item = try #require(items.first)
        #expect(items.count == expect.files?.count ?? 1)
        for (path, item) in zip(expect.files ?? [], items) {
            #expect(try await item.loadObject(ofClass: URL.self).path == path)
        }
        if let image = expect.image { #expect(size(of: try await item.loadDataRepresentation(for: .image)) == image) }
        if let address = expect.imageURL {
            #expect(try await item.loadDataRepresentation(for: .imageAddress).text == address)
        }
        if let url = expect.urls?.first { #expect(try await item.loadObject(ofClass: URL.self).absoluteString == url) }
        if let title = expect.title { #expect(try await item.loadDataRepresentation(for: .urlName).text == title) }
        if let text = expect.text { #expect(try await item.loadObject(ofClass: String.self) == text) }
        if let name = expect.fileName { #expect(item.suggestedName == name) }
        if let saved = expect.savedFiles {
            #expect([try await item.loadFileRepresentation(for: .data).lastPathComponent] == saved)
        }
        if let color = expect.color {
            let loaded = try await item.loadObject(ofClass: Color.self)
            #expect([loaded.red, loaded.green, loaded.blue, loaded.alpha].map { Int(($0 * 255).rounded()) } == color)
        }
        if item.hasItem(conformingTo: .html) {
            let html = try await item.loadDataRepresentation(for: .html).text
            #expect(html.hasPrefix("<") && !html.contains("\0"))
        }
    }
}
