import Foundation
import Testing
import ToteBase
import ToteTestSupport
import ToteTesting
import ToteWire

/// Drags that other software has been reported to lose.
@Suite struct ArrivalTests {
    private let folder: TemporaryFolder
    private var root: String { folder.url.path }

    init() throws { folder = try TemporaryFolder() }

    private static let ark: KeyValuePairs<String, Data> = [
        "application/x-kde-ark-dndextract-service": ":1.7".bytes,
        "application/x-kde-ark-dndextract-path": "/DndExtract/1".bytes,
    ]

    @Test func arkIsAskedOnceAndOnlyAfterTheDrop() async throws {
        let orders = Shared([String]())
        let dropped = try await withServices {
            $0.extractFromArk = { service, object, folder in
                orders.update { $0.append("\(service) \(object)") }
                try "entry".bytes.write(to: folder.child("a.txt").url)
            }
        } _: {
            try await items(Self.ark)
        }
        #expect(dropped.map(\.registeredContentTypes) == [[.data, .archiveEntries]] && orders.value.isEmpty)
        #expect(try await dropped[0].loadFileRepresentation(for: .data).lastPathComponent == "a.txt")
        let entries = try await dropped[0].loadFileRepresentation(for: .archiveEntries)
        #expect(try FileManager.default.contentsOfDirectory(atPath: entries.path) == ["a.txt"])
        #expect(orders.value == [":1.7 /DndExtract/1"])
    }

    @Test func aBrowsersTabIsOneLink() async throws {
        let tab = try await items([
            "application/x-moz-tabbrowser-tab": Data(),
            "text/x-moz-text-internal": TextDecoding.utf16LittleEndian("https://a.example/é"),
        ])
        #expect(tab.map(\.registeredContentTypes) == [[.url]])
        #expect(try await tab[0].loadDataRepresentation(for: .url).text == "https://a.example/é")
    }

    @Test(arguments: [
        ["chromium/x-renderer-taint", "chromium/x-drag-id"], ["GTK_TREE_MODEL_ROW"], ["application/x-rootwindow-drop"],
        [],
    ])
    func aDragWithNothingInItHasNoItems(formats: [String]) async throws {
        #expect(try await IncomingOffer(formats: formats, channel: CannedChannel([:])).items().isEmpty)
    }

    @Test(arguments: ["text/plain;charset=utf-8", "application/pdf", "text/html"])
    func anAnswerOfNoBytesIsNoSuccess(format: String) async throws {
        let item = try await items([format: Data()])[0]
        await #expect(throws: ItemProviderError.self) { try await item.loadFileRepresentation(for: .data) }
    }

    @Test func aRemoteFolderIsKnownAsOneWhateverItsName() async throws {
        let dropped = try await withServices {
            $0.findRemoteFolders = { Set($0.filter { $0.hasSuffix("2024.jpg") }) }
            $0.fetchRemote = { uri, _ in .data(uri.bytes) }
        } _: {
            try await items(["text/uri-list": "mtp://p/2024.jpg\nfish://h/a.jpg\nzip:/t/a.zip/b.txt".bytes])
        }
        #expect(dropped.map(\.registeredContentTypes.first) == [.folder, .jpeg, .plainText])
        #expect(try await dropped[1].loadDataRepresentation(for: .jpeg).text == "sftp://h/a.jpg")
        let error = await #expect(throws: ItemProviderError.self) {
            try await dropped[2].loadObject(ofClass: String.self)
        }
        #expect(error?.description == "Only KDE's programs can read zip:/t/a.zip/b.txt.")
    }

    @Test(arguments: [
        ("any", "application/x-moz-file-promise"), ("evolution/tmp/drag-n-drop-X1", "x"), ("dnd_file-2", "x"),
    ])
    func aFileThatIsWrittenForTheDragOutlivesItsSource(place: String, format: String) async throws {
        let file = try folder.write("\(place)/bill.pdf", "to pay".utf8)
        let item = try await items(["text/uri-list": file.absoluteString.bytes, format: Data()])[0]
        let address = try await item.loadObject(ofClass: URL.self)
        let copy = try await item.loadInPlaceFileRepresentation(for: .pdf)
        try FileManager.default.removeItem(at: file)
        #expect(try Data(contentsOf: address).text == "to pay" && address.lastPathComponent == "bill.pdf")
        #expect(try Data(contentsOf: copy.url).text == "to pay" && !copy.isInPlace)
    }

    @Test(arguments: [
        ("a%20b.png", "file://ROOT/a%20b.png"), ("100%.png", "file://ROOT/100%.png"),
        ("a#1?.png", "file://ROOT/a#1?.png"),
        ("end ", "file://ROOT/end "), ("a b.png", "file://ROOT/a%2520b.png"), ("a b.png", "file://ROOT/a+b.png"),
        ("a b.png", "ROOT/a%20b.png"), ("é.png", "file://ROOT/%E9.png"), ("a.png", "file:/ROOT/a.png"),
        ("[1] é.png", "file://ROOT/[1]%20é.png"),
    ])
    func anAddressThatIsNotByTheBookFindsItsFile(name: String, written: String) async throws {
        try folder.write(name, "found".utf8)
        let item = try await items(["text/uri-list": written.replacing("ROOT", with: root).bytes])[0]
        #expect(try await item.loadObject(ofClass: URL.self).path == "\(root)/\(name)")
        #expect(try await item.loadDataRepresentation(for: .data).text == "found")
    }

    @Test(arguments: ["dnd_files", "drag-n-drop-demo", "mimetmp"])
    func aFolderThatOnlySoundsLikeAMailProgramsIsLeftInPlace(place: String) async throws {
        let file = try folder.write("\(place)/map.png", [])
        #expect(try await items(["text/uri-list": file.absoluteString.bytes])[0].loadObject(ofClass: URL.self) == file)
    }

    @Test func theBookDecidesWhereBothFilesExist() async throws {
        try folder.write("a%20b", [])
        try folder.write("a b", [])
        #expect(try await items(["text/uri-list": "file://\(root)/a%20b".bytes])[0].suggestedName == "a b")
    }

    @Test func aListThatShowsThatItEscapesNothingIsReadSo() async throws {
        try folder.write("a%20b", [])
        try folder.write("a b", [])
        let list = "file://\(root)/a%20b\r\nfile://\(root)/a b\r\n"
        #expect(try await items(["text/uri-list": list.bytes]).map(\.suggestedName) == ["a%20b", "a b"])
    }

    @Test @MainActor func anEmptyItemCrossesBetweenToteApps() async throws {
        #expect(try await ForeignDrag.cross([ItemProvider(object: "")])[0].loadObject(ofClass: String.self) == "")
    }

    @Test func filesOnOneLineAreSeveralItems() async throws {
        #expect(
            try await items(["text/uri-list": "file:///t/a b file:///t/c".bytes]).map(\.suggestedName) == ["a b", "c"])
    }

    @Test(arguments: [
        "https://a.example/a%20b?x[]=1%2C2", "http://[::1]:80/a%20?b[]", "https://a.example/100%|{}#a#b",
        "https://bücher.example/é%20", "mailto:a[b]%20@c.example",
    ])
    func aLinkArrivesAndLeavesExactlyAsItWasSent(link: String) async throws {
        let offers: [KeyValuePairs<String, Data>] = [
            ["text/uri-list": "\(link)\r\n".bytes], ["_NETSCAPE_URL": "\(link)\nTitle".bytes],
            ["text/x-moz-url": TextDecoding.utf16LittleEndian("\(link)\nTitle")],
        ]
        for offer in offers {
            let dropped = try await items(offer)
            #expect(try await dropped[0].loadDataRepresentation(for: .url).text == link)
            #expect(try await OutgoingOffer(dropped).bytes("text/uri-list").text == "\(link)\r\n")
            #expect(try await OutgoingOffer(dropped).bytes("UTF8_STRING").text == link)
        }
    }

    @Test func aURLEscapesBracketsAndLeavesTheOtherEscapes() async throws {
        let item = try await items(["text/uri-list": "https://a.example/a%20b?x[]=1%2C2".bytes])[0]
        #expect(try await item.loadObject(ofClass: URL.self).absoluteString == "https://a.example/a%20b?x%5B%5D=1%2C2")
    }

    @Test func wordsInAListAreNoLinks() {
        #expect(URIList.parse("# see: this\nnot a link: really\nplain\n".bytes).isEmpty)
    }

    @Test func aSelectionFromQtIsTextWhateverItIsExportedAs() async throws {
        let item = try await items([
            "text/html": "<b>a</b>".bytes, "text/markdown": "**a**".bytes,
            "application/vnd.oasis.opendocument.text": Data([1]), "text/plain": "a".bytes,
        ])[0]
        #expect(try await item.loadDataRepresentation(for: .plainText).text == "a" && item.fileContentType == nil)
    }

    @Test(arguments: [
        ("application/pdf", "%PDF-1.7 content %%EOF\n"), ("text/vcard", "BEGIN:VCARD\nFN:A\nEND:VCARD"),
        ("text/rtf", #"{\rtf1 a\} {b} more text}"#), ("application/zip", "PK\u{3}\u{4}entryPK\u{5}\u{6}"),
        ("image/gif", "GIF89a pixels\0;"), ("video/mp4", "\0\0\0\u{8}ftyp\0\0\0\u{C}mdatfilm"),
        ("audio/x-wav", "RIFF\u{8}\0\0\0WAVEdata"), ("UTF8_STRING", "a 😀"),
    ])
    func contentThatShowsItsEndIsNotTakenWithoutIt(format: String, content: String) async throws {
        #expect(try await items([format: content.bytes])[0].loadDataRepresentation(for: .data) == content.bytes)
        await #expect(throws: TransferLimits.cutShort) {
            try await items([format: content.bytes.dropLast(3)])[0].loadDataRepresentation(for: .data)
        }
    }

    @Test(arguments: ["png", "jpg", "webp", "gif", "avif", "heic", "tiff", "svg"])
    func aWholePictureIsNeverTakenForHalf(ending: String) async throws {
        let whole = try Data(contentsOf: fixtures.appendingPathComponent("pictures/sample.\(ending)"))
        #expect(try await items(["image/png": whole])[0].loadDataRepresentation(for: .image) == whole)
    }

    @Test func oneFailingItemLeavesTheRestOfAListAndIsNamed() async throws {
        let broken = ItemProvider()
        broken.suggestedName = "Report"
        broken.registerDataRepresentation(for: .pdf) { throw ItemProviderError(.unknown, "No paper.") }
        let file = try folder.write("a.txt", [])
        let offer = OutgoingOffer([broken, try #require(ItemProvider(contentsOf: file))])
        #expect(try await offer.bytes("text/uri-list").text == "\(file.absoluteString)\r\n")
        #expect(try await offer.bytes("UTF8_STRING").text == file.path)
        #expect(offer.failures.map { "\($0.name ?? ""): \($0.error)" } == ["Report: No paper."])
        await #expect(throws: ItemProviderError.self) { try await OutgoingOffer([broken]).bytes("text/uri-list") }
    }

    @Test func aFileThatThePortalLeavesOutCostsNoneOfTheOthers() async throws {
        let granted = try #require(FilePath(url: folder.write("b.txt", [])))
        let dropped = try await withServices {
            $0.retrieveFromPortal = { _ in [granted] }
        } _: {
            try await items([
                "application/vnd.portal.filetransfer": "key".bytes,
                "text/uri-list": "file:///sandbox/a.txt\nfile:///sandbox/b.txt".bytes,
            ])
        }
        #expect(try await dropped[0].loadObject(ofClass: URL.self).path == "/sandbox/a.txt")
        #expect(try await dropped[1].loadObject(ofClass: URL.self) == granted.url)
    }

    @Test func aKindOfTextIsStillOfferedUnderItsOwnName() throws {
        let event = ItemProvider(data: Data(), contentType: try #require(ContentType(mimeType: "text/calendar")))
        #expect(OutgoingOffer([event]).formats.contains("text/calendar"))
    }
}
