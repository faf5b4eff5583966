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
        #expect(try scene.bytes(0) == sample("sample.\(ending)") && scene.gallery.entries[0].aspectRatio == 1.5)
    }

    @Test func theOrientationInTheExifIsApplied() async throws {
        try await scene.drop(["image/jpeg": sample("turned.jpg")])
        #expect(scene.gallery.entries.map(\.aspectRatio) == [64.0 / 96] && scene.gallery.entries[0].url == nil)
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
        scene.gallery.undoManager.undo()
        #expect(scene.titles == [])
    }

    @Test func aSearchResultGivesTheFullPictureWithTheBytesAsFallback() async throws {
        let link = "http://h.example/imgres?imgurl=http%3A%2F%2Fh.example%2Fbig.jpg%3Fa%3Db&tbnid=x&imgrefurl=y".bytes
        try await scene.drop(["text/uri-list": link, "application/octet-stream": sample("sample.png")])
        scene.web["http://h.example/big.jpg?a=b"] = try sample("sample.jpg")
        try await scene.drop(["text/uri-list": link, "application/octet-stream": sample("sample.png")])
        #expect(try scene.bytes(0) == sample("sample.png") && scene.bytes(1) == sample("sample.jpg"))
        #expect(scene.titles[1] == "big.jpg" && scene.gallery.entries[1].url == "http://h.example/big.jpg?a=b")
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
        trash.onDrop = { $0.removeFromTheirGalleries(in: GalleryStep("Delete", in: [scene.gallery])) }
        bin.addInteraction(DropInteraction(delegate: trash))
        scene.desktop.window.addSubview(bin)
        scene.grid.select([0, 2])
        for target in [scene.grid as View, bin] {
            scene.desktop.drag(scene.grid.visibleCells.filter(\.isSelected)[0]).move(to: target).drop()
            try await scene.settle()
        }
        #expect(scene.titles == ["b.png", "d.png"])
        scene.gallery.undoManager.undo()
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
            !file.isInPlace && file.url.lastPathComponent == "a.jpg"
                && scene.gallery.entries[1].file == "images/a 2.jpg")
        #expect(try await PictureFile(item.loadDataRepresentation(for: .png)).mimeType == "image/png")
    }

    @Test func aFailedTileKeepsItsRatioAndOffersNothingToOtherApps() async throws {
        scene.gallery.add(GalleryEntry(url: "http://h.example/dead.png", aspectRatio: 3, file: nil), at: 0)
        scene.grid.fetcher.fetchMissing()
        try await scene.desktop.wait { !scene.gallery.failures.isEmpty }
        let frame = scene.grid.rectForItem(at: IndexPath(item: 0, section: 0))
        #expect(abs(frame.width - frame.height) <= 1 && scene.gallery.entries[0].aspectRatio == 3)
        #expect(try await scene.desktop.drag(scene.grid.visibleCells[0]).dropInAnotherApp().isEmpty)
    }

    @Test func aFolderKeepsItsPlaceAmongMorePicturesThanGetPlaceholders() async throws {
        try await scene.fill("first", "last")
        let loose = try (0..<60).map { try scene.temporary.write("loose \($0).png", sample("sample.png")) }
        for index in 0..<70 { try scene.temporary.write("folder/\(index).png", sample("sample.png")) }
        let files = loose.prefix(3) + [scene.root.appending("folder").url] + loose.dropFirst(3)
        scene.grid.select([0])
        scene.grid.collector.add(files.compactMap(ItemProvider.init(contentsOf:)))
        try await scene.settle()
        let names = loose.map(\.lastPathComponent)
        let parts: [[String]] = [["first.png"], Array(names[..<3]), (0..<70).map { "\($0).png" }, Array(names[3...])]
        #expect(scene.titles == parts.joined() + ["last.png"])
        scene.gallery.undoManager.undo()
        #expect(scene.titles == ["first.png", "last.png"])
    }

    @Test(arguments: [false, true]) func anImportThatIsStoppedLeavesNoFileThatTheDocumentDoesNotName(byUndo: Bool)
        async throws
    {
        for index in 0..<300 { try scene.temporary.write("folder/\(index).png", sample("sample.png")) }
        // Later pictures are being stored when the first one arrives.
        scene.grid.collector.onActivity = { [scene] in
            guard !scene.titles.isEmpty else { return }
            scene.grid.collector.onActivity = {}
            if byUndo { scene.gallery.undoManager.undo() } else { scene.grid.collector.cancel() }
        }
        try await scene.drop(files: [scene.root.appending("folder").url])
        #expect(await scene.gallery.save())
        let saved = try DocumentReading(of: scene.gallery.folder).document
        #expect(saved.images.count == (byUndo ? 0 : 1) && scene.failures == [])
        #expect(scene.files.map { "images/\($0)" } == saved.images.compactMap(\.file) + saved.removed)
        #expect(!scene.gallery.folder.arrivals.file.exists)
    }

    @Test func undoWhileADownloadWaitsTakesItsPlaceholderAndNothingElse() async throws {
        try await scene.fill("a")
        scene.web["http://h.example/b.png"] = try sample("sample.png")
        scene.isWebOpen = false
        try await scene.startDrop(["text/uri-list": "http://h.example/b.png".bytes])
        try await scene.desktop.wait { !scene.requests.isEmpty }
        scene.gallery.undoManager.undo()
        scene.isWebOpen = true
        try await scene.settle()
        #expect(scene.grid.shownNames == ["a.png"] && scene.files == ["a.png"] && scene.failures == [])
    }

    @Test func cancelDoesNotWaitForATurnBehindOtherDownloads() async throws {
        scene.isWebOpen = false
        for index in 0..<6 {
            scene.gallery.add(GalleryEntry(url: "http://h.example/\(index)", aspectRatio: 1, file: nil), at: 0)
        }
        scene.grid.fetcher.fetchMissing()
        try await scene.startDrop(["text/uri-list": "http://h.example/b.png".bytes])
        try await scene.desktop.finishLoads()
        await scene.grid.stopArrivals()
        #expect(!scene.grid.collector.isBusy && !scene.grid.fetcher.isBusy && scene.failures == [])
    }

    @Test func aTileThatIsDroppedOnTheLastOneGoesLastThoughThatOnesRowIsThenGone() async throws {
        scene.grid.frame.size.width = 583
        scene.grid.arrange(.rows, tileSize: 64)
        for (index, shape) in [2.0 / 3, 1, 1.5, 1.5, 16.0 / 9, 4.0 / 3, 0.8].enumerated() {
            scene.gallery.add(GalleryEntry(url: nil, aspectRatio: shape, file: "\(index)"), at: index)
        }
        scene.desktop.finishAnimations()
        let last = scene.grid.rectForItem(at: IndexPath(tile: 6))
        try #require(last.minX == 16)
        scene.desktop.drag(scene.grid.visibleCells[5]).move(to: scene.grid, at: CGPoint(x: last.midX, y: last.midY))
            .drop()
        #expect(scene.titles == ["0", "1", "2", "3", "4", "6", "5"])
    }

    @Test func aDropSelectsOnlyWhatItHasBrought() async throws {
        try await scene.fill("a", "b")
        try await scene.fill("c")
        #expect(scene.grid.selectedIndices == [2])
    }

    @Test func aLinkToADeviceIsRefusedByName() async throws {
        let link = scene.root.appending("endless.png")
        symlink("/dev/zero", link.cString)
        try await scene.drop(files: [link.url])
        #expect(scene.failures == ["endless.png: It is a device, a pipe or a socket, and not a regular file."])
    }

    @Test func aRubberBandSelectsWhatItTouchesAndBeginsOnlyBetweenTiles() async throws {
        try await scene.fill("a", "b", "c", "d", "e", "f", "g")
        func middle(_ index: Int) -> CGPoint {
            let frame = scene.grid.rectForItem(at: IndexPath(tile: index))
            return CGPoint(x: frame.midX, y: frame.midY)
        }
        #expect(RubberBand(in: scene.grid, at: middle(0), keepsSelection: false) == nil)
        var band = try #require(RubberBand(in: scene.grid, at: CGPoint(x: 2, y: 2), keepsSelection: false))
        band.stretch(to: middle(4))
        #expect(scene.grid.selectedIndices == [0, 1, 3, 4])
        band.stretch(to: middle(0))
        #expect(scene.grid.selectedIndices == [0])
        band = try #require(RubberBand(in: scene.grid, at: CGPoint(x: 2, y: 590), keepsSelection: true))
        band.stretch(to: middle(6))
        #expect(scene.grid.selectedIndices == [0, 6])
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
        try scene.gallery.file(of: scene.gallery.entries[0]).remove()
        scene.grid.select([0, 1])
        let out = try await scene.desktop.drag(scene.grid.visibleCells[1]).dropInAnotherApp()
        #expect(out.map(\.suggestedName) == ["b.png"])
    }
}
