import Foundation
import Testing
import ToteBase
import ToteTestSupport
import ToteTesting
import ToteWire

extension OutgoingOffer {
    func bytes(_ format: String) async throws -> Data {
        let sent = Shared(Data())
        try await send(format) { chunk, _ in sent.update { $0 += chunk } }
        return sent.value
    }
}

@Suite struct OutgoingTests {
    @Test func filesAreOneListWithCRLF() async throws {
        let offer = OutgoingOffer(
            ["/t/a b", "/t/é#"].compactMap { ItemProvider(contentsOf: URL(fileURLWithPath: $0)) })
        #expect(try await offer.bytes("text/uri-list").text == "file:///t/a%20b\r\nfile:///t/%C3%A9%23\r\n")
        #expect(!offer.formats.contains("text/x-moz-url"))
    }

    @Test func textIsJoinedAndOfferedInTheFormThatAllRead() async throws {
        let offer = OutgoingOffer([ItemProvider(object: "é"), ItemProvider(object: "b")])
        for format in ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain"] {
            #expect(try await offer.bytes(format).text == "é\nb")
        }
        #expect(!offer.formats.contains("text/uri-list"))
    }

    @Test func waylandGetsOnlyMIMETypesAndInLowerCase() {
        let workbook = "application/vnd.ms-excel.sheet.macroEnabled.12"
        let renamed = WireFormat.namesOnWayland(of: [workbook, "UTF8_STRING", "text/plain"])
        #expect(renamed.map(\.name) == ["application/vnd.ms-excel.sheet.macroenabled.12", "text/plain"])
        #expect(renamed.map(\.format) == [workbook, "text/plain"])
    }

    @Test func aLinkCarriesItsTitleToBrowsers() async throws {
        let link = ItemProvider(object: try #require(URL(string: "https://a.example/")))
        link.registerDataRepresentation(for: .urlName) { "Title".bytes }
        #expect(
            Link(pair: try await OutgoingOffer([link]).bytes("text/x-moz-url"))
                == Link(url: "https://a.example/", title: "Title"))
    }

    @Test func aPromisedFileIsMadeOnceIsCompleteAndOutlivesTheDrag() async throws {
        let item = ItemProvider()
        let runs = Shared(0)
        item.suggestedName = "Report"
        item.registerDataRepresentation(for: .pdf) {
            runs.update { $0 += 1 }
            return "whole".bytes
        }
        var offer: OutgoingOffer? = OutgoingOffer([item])
        #expect(runs.value == 0 && offer?.directSaveName == "Report.pdf")
        let lists = [try await offer?.bytes("text/uri-list"), try await offer?.bytes("text/uri-list")]
        for format in ["application/pdf", "application/x-tote-slot-0"] {
            #expect(try await offer?.bytes(format).text.hasSuffix("whole") == true)
        }
        offer = nil
        let file = try #require(lists[0].flatMap { URIList.parse($0).first }.flatMap(FilePath.init(uri:)))
        #expect(
            try file.readWhole(limit: 9).text == "whole" && file.name == "Report.pdf" && runs.value == 1
                && lists[0] == lists[1])
    }

    @Test func directSaveNeverReplacesAFile() async throws {
        let folder = try TemporaryFolder()
        let taken = try #require(FilePath(url: folder.write("a.png", "mine".utf8)))
        await #expect(throws: ItemProviderError.self) {
            try await OutgoingOffer([ItemProvider(data: Data([1]), contentType: .png)]).saveDirectly(to: taken)
        }
        #expect(try taken.readWhole(limit: 9).text == "mine")
        withExtendedLifetime(folder) {}
    }

    @Test func wholeItemsCrossInOrderAndOnlyWhatIsAskedForIsProduced() async throws {
        let custom = ContentType(exportedAs: "org.tote.test.custom")
        let produced = Shared([String]())
        let sent = (0..<50).map { index in
            let item = ItemProvider()
            item.suggestedName = "Item \(index)"
            item.preferredPresentationSize = CGSize(width: index + 1, height: 2)
            for type in [custom, .png, .utf8PlainText] {
                item.registerDataRepresentation(for: type) {
                    produced.update { $0.append("\(index) \(type)") }
                    return Data(repeating: UInt8(index), count: 3 << 20)
                }
            }
            return item
        }
        let received = try await ForeignDrag.cross(sent)
        #expect(
            received.map(\.suggestedName) == sent.map(\.suggestedName)
                && received.map(\.preferredPresentationSize) == sent.map(\.preferredPresentationSize))
        #expect(
            received.allSatisfy { $0.registeredContentTypes == [custom, .png, .utf8PlainText] }
                && produced.value.isEmpty)
        #expect(try await received[7].loadDataRepresentation(for: custom) == Data(repeating: 7, count: 3 << 20))
        #expect(produced.value == ["7 \(custom)"])
    }

    @Test func aHiddenTypeIsInNoFormat() async throws {
        let item = ItemProvider(object: "public")
        item.registerDataRepresentation(for: .png, visibility: .ownProcess) { "secret".bytes }
        item.registerDataRepresentation(for: .html, visibility: .team) { "secret".bytes }
        let offer = OutgoingOffer([item])
        for format in offer.formats { #expect(try await offer.bytes(format).text.contains(/secret|png|html/) == false) }
        await #expect(throws: ItemProviderError.self) { try await offer.bytes("image/png") }
    }

    @Test func theSourcesErrorReachesTheReceiver() async throws {
        let item = ItemProvider()
        item.registerDataRepresentation(for: .png) { throw ItemProviderError(.unknown, "The camera is off.") }
        let received = try await ForeignDrag.cross([item])[0]
        #expect(
            await #expect(throws: ItemProviderError.self) { try await received.loadDataRepresentation(for: .png) }?
                .description == "The camera is off.")
    }

    @Test func aPromisedFileIsMadeFromItsOwnRepresentation() async throws {
        let item = ItemProvider(object: try #require(URL(string: "https://a.example/")))
        item.suggestedName = "download"
        item.registerDataRepresentation(for: .data) { "content".bytes }
        let file = try #require(URIList.parse(try await OutgoingOffer([item]).bytes("text/uri-list")).first)
        #expect(try FilePath(uri: file)?.readWhole(limit: 99).text == "content")
    }
}
