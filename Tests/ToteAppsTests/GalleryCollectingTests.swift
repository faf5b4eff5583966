import Testing
import ToteAppPlatform
import ToteTestSupport
import ToteTesting

@testable import ToteApps

@Suite @MainActor struct GalleryCollectingTests {
    let scene: GalleryScene

    init() throws { scene = try GalleryScene() }

    @Test(arguments: ["jpg", "png", "gif", "webp", "avif", "heic", "tiff", "svg"])
    func eachFormatIsToldByItsContentAndKeptAsItCame(ending: String) async throws {
        try await scene.drop(files: [scene.temporary.write("misnamed.bmp", sample("sample.\(ending)"))])
        #expect(scene.titles == ["misnamed.\(ending)"] && scene.failures == [])
        #expect(try scene.bytes(0) == sample("sample.\(ending)") && scene.grid.entries[0].aspectRatio == 1.5)
    }

    @Test func theOrientationInTheExifIsApplied() async throws {
        try await scene.drop(["image/jpeg": sample("turned.jpg")])
        #expect(scene.grid.entries.map(\.aspectRatio) == [64.0 / 96] && scene.grid.entries[0].url == nil)
        #expect(try Image(data: sample("turned.jpg"), contentType: .jpeg).size == CGSize(width: 64, height: 96))
    }

    @Test func picturesLandInTheOrderDraggedAndWhatFailsIsNamed() async throws {
        for name in ["10", "9", "deep/1"] { try scene.temporary.write("folder/\(name).png", sample("sample.png")) }
        try scene.temporary.write("folder/notes.txt", "skipped".utf8)
        let files = [
            try scene.temporary.write("z.jpg", sample("sample.jpg")),
            try scene.temporary.write("bad.png", "words".utf8), scene.root.appending("folder").url,
            scene.root.appending("gone.png").url,
        ]
        try await scene.drop(files: files)
        #expect(scene.titles == ["z.jpg", "9.png", "10.png", "1.png"])
        #expect(
            scene.failures.sorted() == [
                "bad.png: It is text/plain, not a picture.", "gone.png: No such file or directory.",
            ])
        scene.desktop.type(.letter("z"), control: true)
        #expect(scene.titles == [])
    }

    @Test func aSearchResultGivesTheFullPictureWithTheBytesAsFallback() async throws {
        let link = "http://h.example/imgres?imgurl=http%3A%2F%2Fh.example%2Fbig.jpg%3Fa%3Db&tbnid=x&imgrefurl=y".bytes
        try await scene.drop(["text/uri-list": link, "application/octet-stream": sample("sample.png")])
        scene.web["http://h.example/big.jpg?a=b"] = try sample("sample.jpg")
        try await scene.drop(["text/uri-list": link, "application/octet-stream": sample("sample.png")])
        #expect(try scene.bytes(0) == sample("sample.png") && scene.bytes(1) == sample("sample.jpg"))
        #expect(scene.titles[1] == "big.jpg" && scene.grid.entries[1].url == "http://h.example/big.jpg?a=b")
    }

    @Test(arguments: [
        ("https://x.example/images/search?view=d&mediaurl=https%3a%2f%2fa.example%2fb.png", "https://a.example/b.png"),
        ("https://x.example/iu/?u=http://a.example/b?c=d&f=1", "http://a.example/b?c=d"),
        ("https://x.example/imgres?imgurl=file%3A%2F%2F%2Fetc%2Fpasswd", nil),
        ("https://x.example/other?u=http://a.example", nil),
    ])
    func wrappersAreKnownByPathAndParameterAndLeadOnlyToTheWeb(link: String, picture: String?) throws {
        #expect(PictureAddress.unwrapped(try #require(URL(string: link)))?.absoluteString == picture)
    }

    @Test func aDataURLNeedsNoNetworkAndABadOneFailsAlone() async throws {
        try await scene.drop([
            "text/uri-list":
                "data:image/png;base64,@@@\r\ndata:image/png;base64,\(sample("sample.png").base64EncodedString())".bytes
        ])
        #expect(
            scene.titles == ["Picture.png"] && scene.requests == []
                && scene.failures == ["Picture: The data: address holds bad base64."])
    }

    @Test func whenASiteRefusesTheDraggedBytesAreUsedOrElseNothing() async throws {
        let html = "<img src='http://h.example/a.png'>".bytes
        try await scene.drop(["text/html": html, "image/png": sample("sample.png"), "image/jpeg": sample("sample.jpg")])
        #expect(try scene.bytes(0) == sample("sample.png") && scene.requests == ["http://h.example/a.png"])
        scene.web["http://h.example/a.png"] = "<html>Forbidden</html>".bytes
        try await scene.drop(["text/html": html])
        #expect(scene.titles.count == 1 && scene.failures == ["a.png: It is text/html, not a picture."])
    }

    @Test func aBareAddressAndHTMLAreFetchedButNeverALocalFile() async throws {
        scene.web["http://h.example/a?b&c"] = try sample("sample.gif")
        try await scene.drop(["UTF8_STRING": "http://h.example/a?b&c\n".bytes])
        try await scene.drop([
            "text/html":
                "<p><IMG alt=x SRC=\"\(scene.temporary.write("l.png", sample("sample.png")))\"><img src=\"http://h.example/a?b&amp;c\">"
                .bytes
        ])
        #expect(try scene.bytes(0) == sample("sample.gif") && scene.bytes(1) == sample("sample.gif"))
    }

    @Test func picturesOverTheLimitsAreRefusedBeforeDecoding() async throws {
        var huge = try sample("sample.gif")
        huge.replaceSubrange(6..<10, with: [0xFF, 0x7F, 0xFF, 0x7F])
        let heavy = try scene.temporary.write("heavy.png", sample("sample.png"))
        try FileHandle(forWritingTo: heavy).truncate(atOffset: 300 << 20)
        try await scene.drop(files: [scene.temporary.write("huge.gif", huge), heavy])
        #expect(
            scene.failures.sorted() == [
                "heavy.png: It is over the limit of 256 MB.",
                "huge.gif: At 32767 × 32767 it is over the limit of 300 megapixels.",
            ])
    }

    @Test func tilesReorderTrashAndUndo() async throws {
        try await scene.fill("a", "b", "c", "d")
        let (trash, bin) = (GalleryTrash(), View(frame: CGRect(x: 700, y: 0, width: 40, height: 40)))
        bin.addInteraction(DropInteraction(delegate: trash))
        scene.desktop.window.addSubview(bin)
        scene.grid.select([scene.grid.entries[0].id, scene.grid.entries[2].id])
        for target in [scene.grid as View, bin] {
            scene.desktop.drag(scene.grid.visibleCells.filter(\.isSelected)[0]).move(to: target).drop()
            try await scene.settle()
        }
        #expect(scene.titles == ["b.png", "d.png"])
        scene.desktop.type(.letter("z"), control: true)
        #expect(scene.titles == ["b.png", "d.png", "a.png", "c.png"])
        #expect(
            try await scene.desktop.dragFromAnotherApp(formats: ["image/png": Data()]).move(to: bin).operation
                == .forbidden)
        withExtendedLifetime(trash) {}
    }

    @Test func aTileLeavesAsACopyUnderItsOwnNameAndAsPixels() async throws {
        for _ in 1...2 { try await scene.drop(files: [scene.temporary.write("a.jpg", sample("sample.jpg"))]) }
        scene.grid.select([])
        let item = try await scene.desktop.drag(scene.grid.visibleCells[1]).dropInAnotherApp()[0]
        let file = try await item.loadInPlaceFileRepresentation(for: .image)
        #expect(
            !file.isInPlace && file.url.lastPathComponent == "a.jpg" && scene.grid.entries[1].file == "images/a 2.jpg")
        #expect(try await Pixels.mimeType(of: item.loadDataRepresentation(for: .png)) == "image/png")
    }

    @Test func aFailedTileKeepsItsRatioAndOffersNothingToOtherApps() async throws {
        scene.gallery.pictures.place([GalleryEntry(url: "http://h.example/dead.png", aspectRatio: 3, file: nil)], at: 0)
        scene.grid.fetcher.fetchMissing()
        try await scene.desktop.wait { !scene.grid.failures.isEmpty }
        let frame = scene.grid.rectForItem(at: IndexPath(item: 0, section: 0))
        #expect(abs(frame.width - frame.height) <= 1 && scene.grid.entries[0].aspectRatio == 3)
        #expect(try await scene.desktop.drag(scene.grid.visibleCells[0]).dropInAnotherApp().isEmpty)
    }

    @Test func temporaryFilesAreReadBeforeTheirSourceIsLetGo() async throws {
        let files = try (0..<12).map { try scene.temporary.write("\($0).png", sample("sample.png")) }
        let list = files.map(\.absoluteString).joined(separator: "\r\n").bytes
        try await scene.desktop.dragFromAnotherApp(formats: ["text/uri-list": list]).move(to: scene.grid).drop()
        try await scene.desktop.finishLoads()
        #expect(scene.titles.count == 12)
    }

    @Test func aMissingFileDoesNotKeepTheOthersFromLeaving() async throws {
        try await scene.fill("a", "b")
        try scene.gallery.file(of: scene.grid.entries[0]).remove()
        scene.grid.select(Set(scene.grid.entries.map(\.id)))
        let out = try await scene.desktop.drag(scene.grid.visibleCells[1]).dropInAnotherApp()
        #expect(out.map(\.suggestedName) == ["b.png"])
    }
}
