import Foundation
import Testing
import ToteBase
import ToteTestSupport
import ToteTransfer
import ToteWire

@Suite struct PortalTests {
    static let format = "application/vnd.portal.filetransfer"

    let folder: TemporaryFolder
    let calls = Shared<[String]>([])

    init() throws { folder = try TemporaryFolder() }

    private func offer(_ files: [FilePath], isSandboxed: Bool = false, takesFolders: Bool = false) async
        -> OutgoingOffer
    {
        await offer(items: files.map(ItemProvider.init(file:)), isSandboxed: isSandboxed, takesFolders: takesFolders)
    }

    private func offer(items: [ItemProvider], isSandboxed: Bool = false, takesFolders: Bool = false) async
        -> OutgoingOffer
    {
        var portal = FilePortal { [calls] files in
            calls.update { $0.append("start \(files.map(\.name).joined())") }
            return "key"
        } stop: { [calls] key in
            calls.update { $0.append("stop \(key)") }
        }
        portal.isOnlyWayOut = isSandboxed
        portal.takesFolders = takesFolders
        return await withServices {
            $0.portal = portal
        } _: {
            OutgoingOffer(items)
        }
    }

    private func file(_ name: String) throws -> FilePath { try #require(FilePath(url: folder.write(name, [1]))) }

    @Test func oneTransferServesEveryReceiverAndIsThenStopped() async throws {
        let offer = await offer([try file("a"), try file("b")])
        #expect(calls.value == [])
        for format in WireFormat.portal { #expect(try await offer.bytes(format).text == "key") }
        offer.stopSharingFiles(after: 0)
        try await eventually { calls.value == ["start ab", "stop key"] }
    }

    @Test func aFolderIsOfferedOnlyThroughAPortalThatTakesIt() async throws {
        let files = [try file("a"), try #require(FilePath(url: folder.url))]
        #expect(await !offer(files).formats.contains(Self.format))
        #expect(await offer(files, takesFolders: true).formats.contains(Self.format))
    }

    @Test func aURLCountsAsWhatItNames() async throws {
        for (url, isOffered) in [(try file("a").url, true), (folder.url, false)] {
            let transferable = ItemProvider()
            transferable.register(url)
            for item in [ItemProvider(object: url), transferable] {
                #expect(await offer(items: [item]).formats.contains(Self.format) == isOffered)
            }
        }
    }

    @Test func whatThePortalWouldRefuseGoesByTheURIListAlone() async throws {
        let notText = FilePath(absolute: try file("a").bytes + [0xFF])
        close(creat(notText.cString, 0o600))
        let device = FilePath(absolute: Array("/dev/null".utf8))
        let missing = FilePath(absolute: Array("/no/such".utf8))
        for files in [[notText], [device], [missing], Array(repeating: try file("a"), count: 1001)] {
            let formats = await offer(files).formats
            #expect(formats.contains("text/uri-list") && !formats.contains(Self.format))
        }
    }

    @Test func aSandboxedAppAlwaysOffersTheKey() async throws {
        let offer = await offer([try #require(FilePath(url: folder.url))], isSandboxed: true)
        #expect(try await offer.bytes(Self.format).text == "key")
    }
}
