import Testing
import ToteAppPlatform
import ToteTestSupport

@testable import ToteApps

@Suite @MainActor struct LongDocumentTests {
    static let count = 2100

    let temporary: TemporaryFolder
    let folder: GalleryFolder

    init() throws {
        temporary = try TemporaryFolder()
        folder = GalleryFolder(FilePath(temporary.url.path).appending("Long.gallery"))
        try temporary.write("Long.gallery/images/0.png", sample("sample.png"))
    }

    /// Long notes make it a long document with few entries. Their braces are no place to cut it.
    func write(ending: String = #"],"version":1}"#) throws {
        let note = String(repeating: "word ", count: 200) + "}]} and }"
        let entries = (0..<Self.count).map { #"{"file":"images/\#($0).png","more":{"a":1},"note":"\#(note)"}"# }
        try folder.document.write(#"{"images":[\#(entries.joined(separator: ","))\#(ending)"#.bytes)
    }

    func open() throws -> Gallery {
        let beginning = try #require(DocumentBeginning(of: folder))
        return try Gallery(folder: folder.path, from: .beginning(beginning))
    }

    @Test func itsFirstPicturesShowAtOnceAndNothingIsSavedUntilAllAreRead() async throws {
        try write()
        let stored = try folder.document.read()
        let gallery = try open()
        #expect(gallery.entries.count > 50 && gallery.entries.count < 100)
        #expect(gallery.titles == gallery.entries.indices.map { "\($0).png" })
        #expect(gallery.fault == .opening && !gallery.isEditable)
        let shown = gallery.entries.map(\.id)
        await gallery.save()
        try await eventually { gallery.fault == nil }
        #expect(gallery.entries.count == Self.count && gallery.isEditable)
        #expect(gallery.entries.map(\.id).starts(with: shown))
        #expect(try folder.document.read() == stored)
    }

    @Test(arguments: [(#"],"version":2}"#, "newer Tote"), (",", "not valid JSON")])
    func aFaultAtItsEndIsStillNamed(ending: String, cause: String) async throws {
        try write(ending: ending)
        let gallery = try open()
        try await eventually { gallery.fault != .opening }
        #expect(gallery.obstacle.contains(cause) && !gallery.isEditable && gallery.entries.isEmpty)
    }

    @Test func aShortDocumentIsReadWhole() throws {
        try folder.document.write(#"{"images":[{"file":"images/0.png"}],"version":1}"#.bytes)
        #expect(DocumentBeginning(of: folder) == nil)
    }
}
