import Testing
import ToteAppPlatform
import ToteGTK
import ToteTestSupport
import ToteTesting

@testable import ToteApps

private struct Person: CodableItem {
    static let contentType = ContentType(exportedAs: "org.tote.test.person")

    var name: String
    var age: Int
}

@Suite @MainActor struct ShelfTests {
    let temporary: TemporaryFolder
    let folder: FilePath

    init() throws {
        temporary = try TemporaryFolder()
        folder = FilePath(temporary.url.path).appending("shelf")
    }

    @Test func versionOneOpensWhole() async throws {
        let id = "8B2F6F0E-5B0B-4E43-9C53-0D1A3B5C7E90"
        try temporary.write("shelf/items/\(id)/Text.txt", "Some words".utf8)
        let parts =
            #"[{"type":"public.utf8-plain-text","file":"Text.txt"},{"type":"public.html","file":"../../shelf.json"}]"#
        try temporary.write(
            "shelf/shelf.json",
            #"{"version":1,"items":[{"id":"\#(id)","title":"Some words","detail":"Text","parts":\#(parts)}]}"#.utf8)
        let shelf = try Shelf(folder: folder)
        let provider = try #require(shelf?.items.elements.first).provider(in: folder)
        #expect(
            try await provider.loadObject(ofClass: String.self) == "Some words"
                && provider.registeredContentTypes == [.utf8PlainText])
    }

    @Test func aNamedDocumentKeepsItsOwnFormatBesideItsText() async throws {
        let own = try #require(ContentType(mimeType: "application/x-example-plan"))
        let provider = ItemProvider()
        provider.registerData(Data([1, 2]), for: own)
        provider.registerData(Data("A plan".utf8), for: .utf8PlainText)
        provider.suggestedName = "Plan"
        let kept = try await ShelfItem.keeping(provider, in: folder).provider(in: folder)
        #expect(kept.registeredContentTypes == [own, .utf8PlainText] && kept.suggestedName == "Plan")
    }

    @Test @MainActor func aSelectionFromQtLeavesTheShelfAsTextAndNotAsADocument() async throws {
        let drag = try await TestDesktop().dragFromAnotherApp(formats: [
            "application/vnd.oasis.opendocument.text": Data([1]), "text/markdown": "*a*".bytes, "text/plain": "a".bytes,
        ])
        let kept = try await ShelfItem.keeping(drag.session.items[0].sourceProvider, in: folder).provider(in: folder)
        #expect(kept.registeredContentTypes == [.utf8PlainText])
    }

    @Test func everyTypeOfADropIsKept() async throws {
        let shelf = try Shelf(folder: folder)
        let (desktop, table) = (TestDesktop(), ShelfTable(shelf: try #require(shelf)))
        table.frame = desktop.window.bounds
        desktop.window.addSubview(table)
        let item = ItemProvider(object: Person(name: "Ada", age: 36))
        item.registerObject(AttributedString("Ada"), visibility: .all)
        try await desktop.dragFromAnotherApp([item]).move(to: table).drop()
        try await desktop.settle()
        let out = try await desktop.drag(table.visibleCells[0]).dropInAnotherApp()[0]
        #expect(
            try await out.loadObject(ofClass: Person.self).age == 36
                && out.registeredContentTypes == item.registeredContentTypes)
    }

    @Test func aLinkToADeviceIsRefused() async throws {
        let link = FilePath(temporary.url.path).appending("endless")
        symlink("/dev/zero", link.cString)
        await #expect(throws: UnfitFile.self) { try await ShelfItem.keeping(link, in: folder) }
    }

    @Test func aDocumentThatWasOnlyTouchedIsNoConflict() async throws {
        let document = try temporary.write("shelf/shelf.json", #"{"version":1,"items":[]}"#.utf8)
        let opened = try Shelf(folder: folder)
        let shelf = try #require(opened)
        try FileManager.default.setAttributes([.modificationDate: Date.distantFuture], ofItemAtPath: document.path)
        shelf.items.place([ShelfItem(title: "Ours", detail: "")], at: 0)
        #expect(await shelf.save() && !folder.appending("shelf.other.json").exists)
    }

    @Test(arguments: [true, false]) func whatWasRemovedIsNeverDeletedForGood(hasTrash: Bool) throws {
        let (id, bin) = (UUID(), folder.parent.appending("trash"))
        try temporary.write("shelf/items/\(id)/Text.txt", "kept".utf8)
        try temporary.write("shelf/shelf.json", #"{"version":1,"items":[]}"#.utf8)
        _ = try Shelf(folder: folder, trash: hasTrash ? Trash(in: bin) : .missing)
        let file = (hasTrash ? bin : folder).appending("Removed from the shelf/\(id)/Text.txt")
        #expect(try file.read().text == "kept" && folder.appending("items").children().isEmpty)
    }

    @Test func aTemporaryFileSurvivesItsDeletion() async throws {
        let file = FilePath(try temporary.write("export.txt", "kept".utf8).path)
        let item = try await ShelfItem.keeping(file, in: folder)
        file.remove()
        #expect(try await item.provider(in: folder).loadObject(ofClass: String.self) == "kept")
    }

    @Test func itemsWithoutADocumentAreSetAsideAndAnotherProgramsChangeDoesNotStopSaving() async throws {
        try temporary.write("shelf/items/\(UUID())/a", [])
        let shelf = try Shelf(folder: folder)
        #expect(try folder.children()[0].appending("items").children().count == 1)
        try temporary.write("shelf/shelf.json", "theirs".utf8)
        shelf?.items.place([ShelfItem(title: "Ours", detail: "")], at: 0)
        try await eventually {
            (try? StoredJSON.read(ShelfDocument.self, from: folder.appending("shelf.json")))?.items.count == 1
        }
        #expect(try folder.appending("shelf.other.json").read().text == "theirs" && shelf != nil)
    }

    @Test func aDamagedShelfIsSetAsideWithItsItemsAndANewerOneIsRefused() throws {
        try temporary.write("shelf/items/\(UUID())/a", [])
        try temporary.write("shelf/shelf.json", #"{"version":2}"#.utf8)
        #expect(throws: Failure.self) { try Shelf(folder: folder) }
        try temporary.write("shelf/shelf.json", "{".utf8)
        #expect(try Shelf(folder: folder)?.fault?.contains("damaged") == true)
        let aside = try folder.children()[0]
        #expect(try aside.appending("items").children().count == 1 && aside.appending("shelf.json").exists)
    }

    @Test func aDocumentAndAPictureAreKeptBehindText() async throws {
        let item = ItemProvider(object: "Invoice")
        for type in [ContentType.pdf, .png, .jpeg] { item.registerData(Data([1]), for: type) }
        let kept = try await ShelfItem.keeping(item, in: folder).provider(in: folder)
        #expect(kept.registeredContentTypes == item.registeredContentTypes.dropLast())
    }

    @Test func aTemporaryFileThatIsAddedAgainKeepsBothVersions() async throws {
        let opened = try Shelf(folder: folder)
        let shelf = try #require(opened)
        for (text, age) in [("old", -60.0), ("new", 60)] {
            let file = try temporary.write("shot.txt", text.utf8)
            try FileManager.default.setAttributes([.modificationDate: Date() + age], ofItemAtPath: file.path)
            try ShelfInbox(of: folder).post(.addFiles([file]))
            await InboxReader(for: shelf).read().value
        }
        #expect(try shelf.items.elements.map { try $0.mainFile(in: folder)?.read().text } == ["old", "new"])
    }
}
