import Foundation
import Testing
import ToteBase
import ToteTestSupport
import ToteTesting
import ToteWire

func items(_ formats: KeyValuePairs<String, Data>) async throws -> [ItemProvider] {
    try await IncomingOffer(
        formats: formats.map(\.key), channel: CannedChannel(Dictionary(uniqueKeysWithValues: formats.map { ($0, $1) }))
    ).items()
}

func withServices<Value>(_ change: (inout TransferServices) -> Void, _ body: () async throws -> Value) async rethrows
    -> Value
{
    var services = TransferServices()
    change(&services)
    return try await TransferServices.$override.withValue(services, operation: body)
}

@Suite struct IncomingTests {
    @Test(arguments: [
        "# c\r\nfile:///t/a\r\nfile:///t/b\r\n", "file:///t/a\nfile:///t/b", "file:///t/a\rfile:///t/b\r\0",
        "\u{FEFF}file://localhost/t/a \n\nfile:/t/b", "/t/a\nFILE:///t/b/\n",
    ])
    func everyFormOfListGivesItsFiles(list: String) async throws {
        var paths: [String] = []
        for item in try await items(["text/uri-list": list.bytes]) {
            paths.append(try await item.loadObject(ofClass: URL.self).path)
        }
        #expect(paths == ["/t/a", "/t/b"])
    }

    @Test func escapesAreDecodedOnce() async throws {
        #expect(
            try await items(["text/uri-list": "file:///t/a%20b%2520.png".bytes]).first?.suggestedName == "a b%20.png")
    }

    @Test func aNameThatIsNotUTF8OpensAndLeavesAsItCame() async throws {
        let folder = try TemporaryFolder()
        let path = FilePath(absolute: Array(folder.url.path.utf8) + [0x2F, 0xFF] + ".png".utf8)
        try #require(FilePath(url: folder.write("a", "pixels".utf8))).copy(to: path)
        let dropped = try await items(["text/uri-list": path.uri.bytes])
        #expect(
            try await dropped[0].loadDataRepresentation(for: .png).text == "pixels"
                && dropped[0].suggestedName == "\u{FFFD}.png")
        #expect(try await OutgoingOffer(dropped).bytes("text/uri-list").text.hasSuffix("/%FF.png\r\n"))
        unlink(path.cString)
        withExtendedLifetime(folder) {}
    }

    @Test func aRemoteFileResolvesOrFailsButIsNeverLocal() async throws {
        let list = "smb://s/share/a.png\r\nfile://elsewhere.example/etc/passwd\r\nfile:///t/b\r\n".bytes
        let resolved = try await withServices {
            $0.fetchRemote = { uri, _ in .data(uri.bytes) }
        } _: {
            try await items(["text/uri-list": list])
        }
        #expect(resolved.map { $0.hasItem(conformingTo: .fileURL) } == [false, false, true])
        #expect(try await resolved[0].loadDataRepresentation(for: .png).text == "smb://s/share/a.png")
        let unresolved = try await withServices { _ in
        } _: {
            try await items(["text/uri-list": list])
        }
        let error = await #expect(throws: ItemProviderError.self) {
            try await unresolved[0].loadDataRepresentation(for: .png)
        }
        #expect(error?.description.contains("smb://s/share/a.png") == true)
    }

    @Test func thePortalGivesAFileThatTheListCannot() async throws {
        let folder = try TemporaryFolder()
        let granted = try #require(FilePath(url: folder.write("a.txt", "granted".utf8)))
        let dropped = try await withServices {
            $0.retrieveFromPortal = { $0 == "key" ? [granted] : [] }
        } _: {
            try await items([
                "application/vnd.portal.filetransfer": "key\0".bytes, "text/uri-list": "file:///sandbox/a.txt".bytes,
            ])
        }
        #expect(try await dropped[0].loadObject(ofClass: String.self) == "granted")
        withExtendedLifetime(folder) {}
    }

    @Test func withoutAHostAPortalKeyGivesNothingAndARemoteFileSaysWhy() async throws {
        try await withServices {
            $0 = TransferServices()
        } _: {
            let keyed = try await items(["application/vnd.portal.filetransfer": Data()])
            #expect(keyed.flatMap(\.registeredContentTypes).isEmpty)
            let remote = try await items(["text/uri-list": "smb://h/a.png\r\nsmb://h/b.png".bytes])[0]
            let error = await #expect(throws: ItemProviderError.self) {
                try await remote.loadDataRepresentation(for: .png)
            }
            #expect(error?.localizedDescription.contains("needs a host") == true)
        }
    }

    @Test func aRefusedKeyFallsBackToTheList() async throws {
        let folder = try TemporaryFolder()
        let list = try folder.write("a.txt", "listed".utf8).absoluteString + "\r\nfile:///t/gone.txt"
        let dropped = try await withServices {
            $0.retrieveFromPortal = { _ in throw Unmet() }
        } _: {
            try await items(["application/vnd.portal.filetransfer": "key".bytes, "text/uri-list": list.bytes])
        }
        #expect(try await dropped[0].loadObject(ofClass: String.self) == "listed")
        withExtendedLifetime(folder) {}
    }

    @Test func aFolderAndAFileAreTwoItems() async throws {
        let folder = try TemporaryFolder()
        let list = URIList.write([folder.url.absoluteString, try folder.write("a.png", []).absoluteString])
        #expect(
            try await items(["text/uri-list": list]).map(\.registeredContentTypes) == [
                [.folder, .fileURL], [.png, .fileURL],
            ])
        withExtendedLifetime(folder) {}
    }

    @Test(
        arguments: [
            ("text/plain;charset=UTF-8", [0xC3, 0xA9]),
            ("text/plain; charset=\"utf8\"", [0xEF, 0xBB, 0xBF, 0xC3, 0xA9, 0]), ("STRING", [0xE9]),
            ("text/plain;charset=ISO-8859-1", [0xE9]),
            ("text/plain;charset=utf-16", [0xE9, 0]), ("text/plain;charset=UTF-16BE", [0, 0xE9]),
            ("text/plain", [0xFE, 0xFF, 0, 0xE9]), ("UTF8_STRING", [0xC3, 0xA9]),
        ] as [(String, [UInt8])])
    func textIsReadInEverySpelling(format: String, bytes: [UInt8]) async throws {
        #expect(try await items([format: Data(bytes)])[0].loadObject(ofClass: String.self) == "é")
    }

    @Test(
        arguments: [
            ("KOI8-R", [0xE4, 0xC1], "Да"), ("iso_8859-15", [0xA4], "€"), ("GBK", [0xD6, 0xD0], "中"),
            ("windows-1255", [0xE0], "א"), ("UTF-16LE", [0xE9, 0, 0], "é"),
            ("", [0xFF, 0xFE, 0, 0, 0xE9, 0, 0, 0], "é"),
        ] as [(String, [UInt8], String)])
    func otherCharsetsAreReadToo(charset: String, bytes: [UInt8], text: String) throws {
        #expect(try TextDecoding.decode(Data(bytes), charset: charset) == text)
    }

    @Test func aLongTextInAnotherCharsetIsWhole() throws {
        #expect(try TextDecoding.decode(Data(repeating: 0xC1, count: 99999), charset: "koi8-r").utf8.count == 199998)
    }

    @Test func aSourceThatWouldFillTheDiskIsStopped() throws {
        let file = try PartFile(leavingFree: .max)
        #expect(throws: ItemProviderError.self) { for _ in 0..<32 { try file.append(Data(count: 1 << 20)) } }
    }

    @Test func contactsAndPlacesAreTyped() async throws {
        #expect(
            try await items(["text/uri-list": "geo:0,0?q=50.1,14.4(Prague)".bytes])[0].loadObject(ofClass: Place.self)
                == Place(latitude: 50.1, longitude: 14.4, name: "Prague"))
        #expect(
            try await items(["text/x-vcard": "BEGIN:VCARD\r\nFN:Ada\r\nEND:VCARD".bytes])[0].loadObject(
                ofClass: Contact.self
            ).name == "Ada")
    }

    @Test func aProposedNameCannotLeaveItsFolder() async throws {
        let item = try await items(["application/octet-stream;name=\"../../evil.png\"": Data([1])])[0]
        #expect(item.suggestedName == "evil.png")
    }

    @Test func tooManyItemsAreRefusedWithTheLimit() async throws {
        let offer = IncomingOffer(
            formats: ["text/uri-list"],
            channel: CannedChannel(["text/uri-list": String(repeating: "/a\n", count: 100_001).bytes]))
        let error = try #require(await #expect(throws: ItemProviderError.self) { try await offer.items() })
        #expect(error.description.contains("100,000"))
        await #expect(throws: error) {
            try await offer.undescribedItems(because: error)[0].loadDataRepresentation(for: .data)
        }
    }

    @Test(arguments: ["", "{", "{\"version\":2,\"items\":[{\"types\":[]}]}", "[1]"])
    func aManifestThatCannotBeReadFallsBackToTheCommonFormats(manifest: String) async throws {
        #expect(
            try await items([WireFormat.manifest: manifest.bytes, "UTF8_STRING": "x".bytes])[0].loadObject(
                ofClass: String.self) == "x")
    }

    @Test(
        arguments: [
            ([0x43, 0, 0, 0, 0, 0, 0, 0, 4, 1, 2], "stopped"), ([0x43, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2], "more than"),
            ([0x43, 0, 0, 0, 1, 0, 0, 0, 0], "limit"), (Array(repeating: 9, count: 9), "format"),
        ] as [([UInt8], String)])
    func aBrokenReplyFailsItsItem(reply: [UInt8], cause: String) async throws {
        let manifest = #"{"version":1,"items":[{"types":[{"type":"public.png","slot":0}]}]}"#
        let item = try await items([WireFormat.manifest: manifest.bytes, "application/x-tote-slot-0": Data(reply)])[0]
        #expect(
            await #expect(throws: ItemProviderError.self) { try await item.loadDataRepresentation(for: .png) }?
                .description.contains(cause) == true)
    }

    @Test(arguments: ["png", "jpg", "webp"]) func halfAPictureIsNoSuccess(ending: String) async throws {
        let whole = try Data(contentsOf: fixtures.appendingPathComponent("pictures/sample.\(ending)"))
        #expect(
            try await items(["image/png": whole + "trailer".utf8])[0].loadDataRepresentation(for: .image).starts(
                with: whole))
        await #expect(throws: ItemProviderError.self) {
            try await items(["image/png": whole.dropLast(40)])[0].loadFileRepresentation(for: .image)
        }
    }

    @Test func qtOnWaylandWritesAColourAsText() async throws {
        #expect(
            try await items(["application/x-color": "#ff8000".bytes])[0].loadObject(ofClass: Color.self)
                == Color(rgb: 0xFF8000))
    }

    @Test func theFirstManifestVersionIsRead() async throws {
        let manifest =
            #"{"version":1,"items":[{"name":"Cat","size":[4,3],"style":2,"types":[{"type":"public.png","form":"data","slot":0},{"type":"public.url","text":"https://a.example"}]}]}"#
        let item = try await items([
            WireFormat.manifest: manifest.bytes,
            "application/x-tote-slot-0": Data([0, 0, 0x43, 0, 0, 0, 0, 0, 0, 0, 1, 7]),
        ])[0]
        #expect(try await item.loadDataRepresentation(for: .image) == Data([7]))
        #expect(
            item.suggestedName == "Cat" && item.preferredPresentationSize == CGSize(width: 4, height: 3)
                && item.preferredPresentationStyle == .attachment)
    }

    @Test func aManifestsNameIsNoPath() async throws {
        let manifest = #"{"version":1,"items":[{"name":"../../.bashrc","types":[{"type":"public.text","text":"x"}]}]}"#
        #expect(try await items([WireFormat.manifest: manifest.bytes]).map(\.suggestedName) == [".bashrc"])
    }

    @Test func emptyCellsKeepTheirColumns() throws {
        let rows = "<tr><td></td><td><p>b</p></td><td></td></tr><tr><td>a<br>z</td><td><br></td> <td> c</td></tr>"
        #expect(try StyledText(html: "top<table>\(rows)</table>end").plain == "top\n\tb\t\na\nz\t\tc\nend")
    }
}
