import Testing
import ToteAppPlatform
import ToteTestSupport
import ToteTesting

@testable import ToteApps

@Suite @MainActor struct GalleryDocumentTests {
    let temporary: TemporaryFolder
    let folder: FilePath

    init() throws {
        temporary = try TemporaryFolder()
        folder = FilePath(temporary.url.path).appending("A.gallery")
        try temporary.write("A.gallery/images/a.png", sample("sample.png"))
    }

    var document: FilePath { folder.appending("gallery.json") }

    func open(_ json: String) throws -> Gallery {
        try document.write(json.bytes)
        return try Gallery(folder: folder)
    }

    @Test func versionOneOpensWholeAndKeysOfOthersSurviveASave() async throws {
        let gallery = try open(
            #"{"version":1,"note":[1,true,null],"images":[{"url":"https://a.example/é","aspectRatio":1.5,"file":"images/a.png","stars":{"n":4.5}}]}"#
        )
        gallery.add(GalleryEntry(url: nil, aspectRatio: 2, file: "images/b.png"), at: 1)
        try await eventually { try StoredJSON.read(GalleryDocument.self, from: document).images.count == 2 }
        let saved = try StoredJSON.read(GalleryDocument.self, from: document)
        #expect(
            saved.others == ["note": .list([.whole(1), .flag(true), .null])]
                && saved.images[0].others == ["stars": .object(["n": .number(4.5)])])
        #expect(saved.images[0].url == "https://a.example/é" && gallery.fault == nil)
    }

    @Test(arguments: [
        ("", "it is empty"), ("{\"version\":1,", "not valid JSON"), ("[]", "wrong kind"),
        ("{\"images\":[]}", "“version” is missing"),
        ("{\"version\":1,\"images\":[{\"file\":7}]}", "“images[0].file” has the wrong kind"),
        ("{\"version\":2,\"removed\":[\"images/a.png\"]}", "newer Tote"),
    ])
    func aDocumentThatCannotBeReadIsNamedAndNeverOverwritten(json: String, cause: String) async throws {
        let gallery = try open(json)
        #expect(gallery.fault?.message.contains(cause) == true && !gallery.isEditable)
        gallery.add(GalleryEntry(url: nil, aspectRatio: 1, file: nil), at: 0)
        await gallery.save()
        #expect(try document.read().text == json)
        try await gallery.rebuild()
        #expect(
            try gallery.entries.map(\.file) == ["images/a.png"] && gallery.fault == nil
                && folder.appending("gallery.old.json").read().text == json)
    }

    @Test func picturesWithoutADocumentAreNoEmptyGallery() throws {
        #expect(try Gallery(folder: folder).fault?.message.contains("missing") == true && !document.exists)
    }

    @Test(arguments: ["../secret.png", "/etc/passwd", "images/../../secret.png", "images/link.png"])
    func aFileOutsideTheFolderIsRefusedAndNeverSwept(path: String) throws {
        let secret = try temporary.write("secret.png", sample("sample.png"))
        try FileManager.default.createSymbolicLink(
            at: folder.appending("images/link.png").url, withDestinationURL: secret)
        let gallery = try open(
            #"{"version":1,"images":[{"aspectRatio":1,"file":"\#(path)"}],"removed":["../secret.png"]}"#)
        #expect(
            #expect(throws: Failure.self) { try gallery.file(of: gallery.entries[0]) }?.errorDescription?
                .contains("outside") == true)
        #expect(FileManager.default.fileExists(atPath: secret.path))
    }

    @Test(arguments: [true, false])
    func onlyFilesThatWereDeletedAreSweptAtTheNextOpeningAndNeverForGood(hasTrash: Bool) async throws {
        try temporary.write("A.gallery/images/stranger.png", [])
        let first = try open(#"{"version":1,"images":[{"aspectRatio":0,"file":"images/a.png"}]}"#)
        #expect(first.entries[0].shape == 1)
        first.delete(0)
        #expect(await first.save() && folder.appending("images/a.png").exists)
        first.close()

        let bin = hasTrash ? folder.parent.appending("trash") : first.folder.refuge
        let second = try Gallery(folder: folder, trash: hasTrash ? Trash(in: bin) : .missing)
        var notices: [String] = []
        second.onNotice = { notices.append($0) }
        try await eventually { !second.isNeeded }
        #expect(try folder.appending("images").children().map(\.name) == ["stranger.png"])
        #expect(try bin.appending("a.png").read() == sample("sample.png"))
        #expect(try DocumentReading(of: second.folder).document.removed.isEmpty && notices.isEmpty == hasTrash)
    }

    @Test func anotherProgramsChangeIsNotOverwrittenAndAReloadKeepsOurs() async throws {
        let scene = try GalleryScene()
        #expect(await scene.gallery.save())
        try scene.gallery.folder.document.write(#"{"version":1,"images":[{"file":"images/theirs.png"}]}"#.bytes)
        try await scene.fill("a")
        #expect(await !scene.gallery.save() && scene.gallery.fault == .changedElsewhere)
        scene.gallery.reread()
        #expect(await scene.gallery.save() && scene.titles == ["theirs.png", "a.png"])
    }

    @Test(arguments: [
        (#"{"version":1,"images":[{"file":"images/a.png"}]}"#, true),
        ("{\r\n \"images\": [{\"file\": \"images\\/a.png\"}],\r\n \"version\": 1}", true),
        (#"{"version":1,"images":[{"file":"images/b.png"}]}"#, false),
    ])
    func onlyOtherContentsAreAConflictWhateverTheFilesDate(rewritten: String, isSaved: Bool) async throws {
        let gallery = try open(#"{"version":1,"images":[{"file":"images/a.png"}]}"#)
        let date = isSaved ? Date.distantFuture : try #require(document.modified)
        try document.write(rewritten.bytes)
        try FileManager.default.setAttributes([.modificationDate: date], ofItemAtPath: document.text)
        gallery.setNote("mine", at: 0)
        #expect(await gallery.save() == isSaved)
    }

    @Test func notesAndPagesAreSavedAndAnotherProgramsKeysOfThoseNamesSurvive() async throws {
        let gallery = try open(
            #"{"version":1,"images":[{"file":"a","note":{"n":1},"page":7},{"file":"b","page":"p"}]}"#)
        gallery.setNote("Žlutá <b>", at: 1)
        #expect(await gallery.save())
        let saved = try DocumentReading(of: gallery.folder).document.images
        #expect(saved[0].others == ["note": .object(["n": .whole(1)]), "page": .whole(7)] && saved[0].note == nil)
        #expect(saved[1].note == "Žlutá <b>" && saved[1].page == "p" && saved[1].others.isEmpty)
    }

    @Test func picturesThatArrivedBeforeAKillAreTakenInAndHalfWrittenFilesGo() async throws {
        try temporary.write("A.gallery/images/b.png", sample("sample.png"))
        try temporary.write("A.gallery/images/.tote-part-1", [1])
        let lines = ["a", "b", "cancelled"].map { #"{"file":"images/\#($0).png","url":"http://h.example/"}"# }
        try temporary.write("A.gallery/.tote-arrivals", (lines + [#"{"fi"#]).joined(separator: "\n").utf8)
        let gallery = try open(#"{"version":1,"images":[{"file":"images/a.png"}]}"#)
        #expect(gallery.titles == ["a.png", "b.png"] && gallery.entries[1].url == "http://h.example/")
        #expect(await gallery.save() && !gallery.folder.arrivals.file.exists)
        #expect(gallery.folder.images.readableChildren.map(\.name) == ["a.png", "b.png"])
    }

    @Test func aSecondOpeningIsReadOnly() throws {
        let first = try open(#"{"version":1,"images":[]}"#)
        #expect(try Gallery(folder: folder).fault == .inUse && first.fault == nil)
    }

    @Test func aBareFileImportsBesideItselfAndStaysAsItWas() throws {
        let json = "\u{FEFF}" + #"{"images":[{"url":"https:\/\/a.example\/b.png","aspectRatio":0.5,"file":"../x"}]}"#
        let (source, library) = (
            FilePath(try temporary.write("A.json", json.utf8).path),
            GalleryLibrary(file: folder.appending("list.json"), home: folder)
        )
        let gallery = try Gallery(folder: library.importBare(source))
        #expect(
            try gallery.name == "A 2" && gallery.entries.map(\.aspectRatio) == [0.5]
                && gallery.entries[0].file == nil && source.read() == json.bytes)
        library.didOpen(gallery.folder.path)
        #expect(library.folderToOpen == gallery.folder.path)
    }

    @Test func theFirstListOfGalleriesIsRead() throws {
        let list = FilePath(
            try temporary.write(
                "list.json", #"{"version":1,"galleries":["\#(folder.url)"],"last":"\#(folder.url)"}"#.utf8
            ).path)
        #expect(GalleryLibrary(file: list).folders == [folder])
    }

    @Test func preferencesComeBackAndAbsurdOnesAreTamed() throws {
        let file = folder.appending("window.json")
        #expect(GalleryPreferences.read(from: file) == GalleryPreferences())
        GalleryPreferences(width: -5, height: 500, tileSize: 1e9, arrangement: .columns).write(to: file)
        let expected = GalleryPreferences(width: 200, height: 500, tileSize: 720, arrangement: .columns)
        #expect(GalleryPreferences.read(from: file) == expected)
    }

    @Test func theDiskCacheKeepsWhatWasUsedLast() throws {
        for index in 0..<4 {
            try FileManager.default.setAttributes(
                [.modificationDate: Date(timeIntervalSince1970: Double(index))],
                ofItemAtPath: temporary.write("cache/\(index)", Data(count: 10)).path)
        }
        Thumbnails.trim(folder.parent.appending("cache"), to: 25)
        #expect(try folder.parent.appending("cache").children().map(\.name) == ["2", "3"])
    }
}
