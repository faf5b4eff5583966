import Testing
import ToteGTK
import ToteTestSupport

@Suite struct ServiceGuardTests {
    init() { TransferServices.gdk.install() }

    @Test(arguments: [("sample.heic", ContentType.heic), ("sample.avif", .avif)])
    func aHEIFPictureThatDeclaresAHugeSizeIsMeasuredAndRefusedUndecoded(name: String, type: ContentType) throws {
        // Only the header is left, so whatever asks the decoder learns nothing.
        let whole = try sample(name)
        let sizeBox = try #require(whole.firstRange(of: "ispe".bytes))
        let versionAndFlags = Data(count: 4)
        let twentyThousand = Data([0, 0, 0x4E, 0x20])
        let header = whole[..<sizeBox.upperBound] + versionAndFlags + twentyThousand + twentyThousand

        #expect(Image(data: header, contentType: type).size == CGSize(width: 20000, height: 20000))
        let error = #expect(throws: (any Error).self) { try TransferServices.gdk.convertImage(header, .png) }
        #expect(error?.localizedDescription == "At 20000 × 20000 it is over the limit of 300 megapixels.")
    }

    @Test(arguments: [("outer/inner/..", "Item/"), ("two\nlines", "twolines/")])
    func aZippedFolderUnpacksUnderASafeName(path: String, rootEntry: String) async throws {
        let temporary = try TemporaryFolder()
        try temporary.write("outer/inner/a.txt", [])
        try temporary.write("two\nlines/a.txt", [])
        let folder = try #require(ItemProvider(contentsOf: temporary.url.appendingPathComponent(path)))

        let archive = try await folder.loadDataRepresentation(for: .folder)

        let entryHeaderSize = 30
        #expect(archive.dropFirst(entryHeaderSize).prefix(rootEntry.utf8.count).text == rootEntry)
        withExtendedLifetime(temporary) {}
    }
}
