import Testing
import ToteAppPlatform
import ToteGTK
import ToteTestSupport
import ToteTesting

@testable import ToteApps

@Suite @MainActor struct ShelfPileTests {
    let temporary: TemporaryFolder
    let folder: FilePath

    init() throws {
        temporary = try TemporaryFolder()
        folder = FilePath(temporary.url.path).appending("shelf")
    }

    private func keep(_ provider: ItemProvider) async throws -> ShelfItem {
        try await ShelfItem.keeping(provider, in: folder)
    }

    private func link(_ address: String) async throws -> ShelfItem {
        try await keep(ItemProvider(data: address.bytes, contentType: .url))
    }

    private func file(_ name: String) throws -> ShelfItem {
        ShelfItem(title: name, detail: "", name: name, original: try temporary.write(name, "theirs".utf8))
    }

    private func drag(_ items: [ShelfItem], isWhole: Bool = true) -> [ItemProvider] {
        items.map(ShelfPile(from: folder, isWhole: isWhole).add).map(\.itemProvider)
    }

    private func names(_ providers: [ItemProvider]) -> [String?] {
        providers.map { ($0.standInFile ?? $0).suggestedName }
    }

    private func content(of item: ShelfItem) async throws -> String {
        let file = try #require(item.standInFile(in: folder))
        return try await file.loadDataRepresentation(for: .data).text
    }

    @Test func eachKindOfItemGetsAFileUnderANameOfItsOwn() async throws {
        let text = ItemProvider(object: "notes")
        let picture = ItemProvider(data: Data([1]), contentType: .png)
        var items: [ShelfItem] = []
        for provider in [
            text, text, picture, picture, ItemProvider(object: Color(red: 1, green: 0, blue: 0, alpha: 1)),
        ] {
            items.append(try await keep(provider))
        }
        items += [try await link("https://example.com/a"), try file("notes.txt")]
        let expected = [
            "notes 3.txt", "notes 2.txt", "Image.png", "Image 2.png", "Colour ff0000.svg", "example.com.html",
            "notes.txt",
        ]
        let pile = drag(items)
        #expect(names(pile) == expected)
        #expect(try await pile[4].loadObject(ofClass: String.self) == "#ff0000")
    }

    @Test func aSingleLinkStaysWhatItIsUntilASecondRowJoinsIt() async throws {
        let items = [try await link("https://example.com"), try await keep(ItemProvider(object: "b"))]
        #expect(names(drag([items[0]], isWhole: false)) == [nil])
        #expect(names(drag([items[1]], isWhole: false)) == ["b.txt"])
        #expect(names(drag(items, isWhole: false)) == ["example.com.html", "b.txt"])
    }

    @Test(arguments: [
        ("a.tar.gz", "backup", "backup.tar.gz"), ("a.txt", "b.md", "b.md"), ("a.b.pdf", "x.org", "x.org.pdf"),
        ("a.txt", "Chapter 3.1", "Chapter 3.1.txt"),
        ("a.JPG", "b.jpg", "b.jpg"), (".profile", "mine", "mine"), ("a.qqq", "b.qqq", "b.qqq"),
    ])
    func aNewNameGetsTheFilesEndingUnlessItHasOne(name: String, typed: String, expected: String) throws {
        var item = try file(name)
        item.rename(to: typed)
        #expect(item.provider(in: folder).suggestedName == expected)
    }

    @Test(arguments: [
        ("../../etc/passwd", "etc passwd.txt"), (".hidden", "hidden.txt"), ("-rf *", "rf.txt"), ("???", "Item.txt"),
        ("a\u{1b}[31m\nb", "a [31m b.txt"),
        (String(repeating: "😀", count: 300), String(repeating: "😀", count: 48) + ".txt"),
    ])
    func aTextsFileHasAHarmlessNameAndTheWholeText(text: String, name: String) async throws {
        let item = try await keep(ItemProvider(object: text))
        #expect(names(drag([item])) == [name])
        #expect(try await content(of: item) == text)
    }

    @Test func aLinksPageKeepsTextAsTextAndForwardsOnlyToTheWeb() async throws {
        var web = try await link("https://example.com/?a=1&b=2")
        web.rename(to: "</title><script>")
        let page = try await content(of: web)
        #expect(page.contains(#"url=https://example.com/?a=1&amp;b=2""#) && !page.contains("<script>"))
        #expect(try await !content(of: link("javascript:alert(1)")).contains("refresh"))
    }

    @Test func aRenamedFileLeavesAsACopyThatKeepsItsEnding() async throws {
        var item = try file("a.txt")
        item.rename(to: " Q1/Q2 ")
        let provider = item.provider(in: folder)
        #expect(provider.suggestedName == "Q1-Q2.txt" && !provider.hasItem(conformingTo: .fileURL))
        #expect(try await provider.loadDataRepresentation(for: .data).text == "theirs")
        item.rename(to: " ")
        #expect(item.provider(in: folder).hasItem(conformingTo: .fileURL))
    }

    @Test func aFileThatIsGoneIsCountedAndNotCarried() throws {
        let items = [try file("gone"), try file("kept")]
        items[0].originalFile?.remove()
        let pile = ShelfPile(from: folder, isWhole: true)
        _ = items.map(pile.add)
        #expect(pile.goneCount == 1 && pile.carried == [items[1].id])
    }
}
