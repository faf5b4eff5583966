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
        gallery.pictures.place([GalleryEntry(url: nil, aspectRatio: 2, file: "images/b.png")], at: 1)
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
        gallery.pictures.place([GalleryEntry(url: nil, aspectRatio: 1, file: nil)], at: 0)
        await gallery.save()
        #expect(try document.read().text == json)
        try await gallery.rebuild()
        #expect(
            try gallery.pictures.elements.map(\.file) == ["images/a.png"] && gallery.fault == nil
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
            #expect(throws: Failure.self) { try gallery.file(of: gallery.pictures.elements[0]) }?.errorDescription?
                .contains("outside") == true)
        #expect(FileManager.default.fileExists(atPath: secret.path))
    }

    @Test func onlyFilesThatWereDeletedAreSweptAndOnlyAtTheNextOpening() async throws {
        try temporary.write("A.gallery/images/stranger.png", [])
        do {
            let gallery = try open(#"{"version":1,"images":[{"aspectRatio":0,"file":"images/a.png"}]}"#)
            #expect(gallery.pictures.elements[0].shape == 1)
            gallery.pictures.remove([gallery.pictures.elements[0].id])
            #expect(await gallery.save() && folder.appending("images/a.png").exists)
        }
        try await eventually { try Gallery(folder: folder).fault == nil }
        #expect(try folder.appending("images").children().map(\.name) == ["stranger.png"])
    }

    @Test func anotherProgramsChangeIsNotOverwrittenAndAReloadKeepsOurs() async throws {
        let gallery = try open(#"{"version":1,"images":[]}"#)
        try document.write(#"{"version":1,"images":[{"file":"images/theirs.png"}]}"#.bytes)
        gallery.pictures.place([GalleryEntry(url: nil, aspectRatio: 1, file: "images/a.png")], at: 0)
        #expect(await !gallery.save() && gallery.fault == .changedElsewhere)
        gallery.reread()
        #expect(await gallery.save() && gallery.pictures.elements.map(\.title) == ["theirs.png", "a.png"])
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
            try gallery.name == "A 2" && gallery.pictures.elements.map(\.aspectRatio) == [0.5]
                && gallery.pictures.elements[0].file == nil && source.read() == json.bytes)
        library.didOpen(gallery.folder)
        #expect(library.folderToOpen == gallery.folder)
    }

    @Test func theFirstListOfGalleriesIsRead() throws {
        let list = FilePath(
            try temporary.write(
                "list.json", #"{"version":1,"galleries":["\#(folder.url)"],"last":"\#(folder.url)"}"#.utf8
            ).path)
        #expect(GalleryLibrary(file: list).folders == [folder])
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
