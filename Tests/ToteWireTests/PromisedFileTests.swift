import Foundation
import Testing
import ToteBase
import ToteTestSupport
import ToteTesting
import ToteWire

@Suite struct PromisedFileTests {
    /// Beside the transfers, since a hard link can't leave its file system.
    private final class Originals: Sendable {
        let scratch: ScratchFile

        init() throws { scratch = try ScratchFile(named: "unused") }

        func write(_ name: String, age: TimeInterval) throws -> URL {
            let file = scratch.path.url.deletingLastPathComponent().appendingPathComponent(name)
            let folder = file.deletingLastPathComponent()
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            try "original".bytes.write(to: file)
            try FileManager.default.setAttributes([.modificationDate: Date() - age], ofItemAtPath: file.path)
            return file
        }
    }

    private let originals: Originals

    init() throws { originals = try Originals() }

    private func promise(of file: URL, as type: ContentType = .pdf) -> ItemProvider {
        let provider = ItemProvider()
        provider.suggestedName = file.lastPathComponent
        provider.registerFileRepresentation(for: type) { file }
        return provider
    }

    private func files(of offer: OutgoingOffer) async throws -> [URL] {
        URIList.parse(try await offer.bytes("text/uri-list")).compactMap { FilePath(uri: $0)?.url }
    }

    private func attribute(_ key: FileAttributeKey, of file: URL) throws -> Int? {
        try FileManager.default.attributesOfItem(atPath: file.path)[key] as? Int
    }

    @Test(arguments: [false, true]) func aHoveringDragLinksAndTheDropCopies(isInFolder: Bool) async throws {
        let original = try originals.write("Papers/a.pdf", age: 60)
        let folder = original.deletingLastPathComponent()
        let offer = OutgoingOffer([isInFolder ? promise(of: folder, as: .folder) : promise(of: original)])
        let listed = try #require(try await files(of: offer).first)
        let given = isInFolder ? listed.appendingPathComponent("a.pdf") : listed
        #expect(try attribute(.systemFileNumber, of: given) == attribute(.systemFileNumber, of: original))

        await offer.handOverFiles()
        #expect(try Data(contentsOf: given).text == "original" && attribute(.referenceCount, of: original) == 1)
        #expect(FilePath(url: given)?.modified == FilePath(url: original)?.modified)
        #expect(
            try FileManager.default.contentsOfDirectory(atPath: given.deletingLastPathComponent().path) == ["a.pdf"])
    }

    @Test func aFileThatTheReceiverHasMovedAwayDoesNotComeBack() async throws {
        let offer = OutgoingOffer([promise(of: try originals.write("a.pdf", age: 60))])
        let given = try #require(try await files(of: offer).first)
        try FileManager.default.removeItem(at: given)
        await offer.handOverFiles()
        #expect(!FileManager.default.fileExists(atPath: given.path))
    }

    @Test func nothingIsLinkedAfterTheDropForTheClipboardOrWhileItIsBeingWritten() async throws {
        let (old, fresh) = (try originals.write("old.pdf", age: 60), try originals.write("fresh.pdf", age: -60))
        let dropped = OutgoingOffer([promise(of: old)])
        await dropped.handOverFiles()
        let offers = [
            dropped, OutgoingOffer([promise(of: old)], forClipboard: true), OutgoingOffer([promise(of: fresh)]),
        ]
        for offer in offers {
            let given = try #require(try await files(of: offer).first)
            #expect(try attribute(.referenceCount, of: given) == 1)
        }
    }

    @Test func aReceiverThatAsksAfterTheDropNeverGetsTheLink() async throws {
        let original = try originals.write("a.pdf", age: 60)
        try Data(count: 20 << 20).write(to: original)
        try FileManager.default.setAttributes([.modificationDate: Date() - 60], ofItemAtPath: original.path)
        let offer = OutgoingOffer([promise(of: original)])
        _ = try await files(of: offer)
        Task.immediate { await offer.handOverFiles() }
        let given = try #require(try await files(of: offer).first)
        #expect(try attribute(.referenceCount, of: given) == 1)
    }

    private func note(_ words: String) -> ItemProvider {
        let (note, standIn) = (ItemProvider(object: words), ItemProvider(object: "The file of \(words)"))
        standIn.suggestedName = "Note"
        note.standInFile = standIn
        return note
    }

    @Test func aStandInGoesOnlyToThoseWhoWantFiles() async throws {
        let offer = OutgoingOffer([note("words"), ItemProvider(data: Data([1]), contentType: .png)])
        let file = try #require(try await files(of: offer).first)
        #expect(try file.lastPathComponent == "Note.txt" && Data(contentsOf: file).text == "The file of words")
        #expect(try await offer.bytes("text/plain").text == "words")
        #expect(try await offer.bytes("application/x-tote-manifest+json").text.contains("Note") == false)
    }

    @Test func textsAloneListNoFilesAndAreAllSavedDirectlyWithoutReplacingAny() async throws {
        let offer = OutgoingOffer([note("a"), note("b")])
        #expect(!offer.formats.contains("text/uri-list") && offer.directSaveName == "Note.txt")
        let taken = try originals.write("out/Note.txt", age: 0)
        try await offer.saveDirectly(to: try #require(FilePath(url: taken)))
        let saved = try ["Note.txt", "Note 2.txt", "Note 3.txt"].map { name in
            try Data(contentsOf: taken.deletingLastPathComponent().appendingPathComponent(name)).text
        }
        #expect(saved == ["original", "The file of a", "The file of b"])
    }

    @Test func oneTextGivesWayTooAndAFailedSaveIsNoted() async throws {
        let offer = OutgoingOffer([note("a")])
        let taken = try originals.write("out/Note.txt", age: 0)
        let folder = taken.deletingLastPathComponent()
        try await offer.saveDirectly(to: try #require(FilePath(url: taken)))
        #expect(try Data(contentsOf: folder.appendingPathComponent("Note 2.txt")).text == "The file of a")
        let nowhere = try #require(FilePath(url: folder.appendingPathComponent("absent/Note.txt")))
        await #expect(throws: ItemProviderError.self) { try await offer.saveDirectly(to: nowhere) }
        #expect(offer.failures.count == 1)
    }

    @Test func aColourBesideTextsListsTheirFiles() {
        let colour = note("#ff0000")
        colour.registerData(Data(count: 8), for: .color)
        #expect(OutgoingOffer([note("a"), colour]).formats.contains("text/uri-list"))
    }

    @Test func aStandInThatIsNoFileOrIsHiddenCountsForNothing() {
        let hidden = ItemProvider()
        hidden.registerDataRepresentation(for: .pdf, visibility: .ownProcess) { Data([1]) }
        for standIn in [ItemProvider(object: "no name"), hidden] {
            let note = ItemProvider(object: "words")
            note.standInFile = standIn
            #expect(OutgoingOffer([note]).directSaveName == nil)
        }
    }
}
