import Testing
import ToteAppPlatform
import ToteGTK
import ToteTestSupport

@testable import ToteApps

@Suite @MainActor struct ShelfScriptingTests {
    let temporary: TemporaryFolder
    let folder: FilePath
    let remote: ShelfRemote

    init() throws {
        temporary = try TemporaryFolder()
        folder = FilePath(temporary.url.path).appending("shelf")
        remote = ShelfRemote(folder: folder, trash: Trash(in: folder.parent.appending("trash")))
    }

    private func texts(_ words: String...) -> [Offering] { words.map { Offering(.text($0), label: $0) } }

    @Test func everyLetterReadsAsItWasWrittenAndTheReleasedOnesKeepTheirVersion() throws {
        let released: [ShelfLetter] = [.show, .addFiles([URL(fileURLWithPath: "/a b")])]
        let later: [ShelfLetter] = [.add([ShelfItem(title: "a", detail: "")]), .remove([UUID()]), .save, .toggle]
        for letter in released + later {
            let data = try StoredJSON.encode(letter)
            let object = try JSONSerialization.jsonObject(with: data) as? [String: Any]
            #expect(try StoredJSON.decode(ShelfLetter.self, from: data) == letter)
            #expect(object?["version"] as? Int == (released.contains(letter) ? 1 : 2))
        }
    }

    @Test func lettersAreObeyedInOrderAndOneThatCantBeReadIsLeft() async throws {
        let file = try temporary.write("old.txt", "x".utf8)
        try temporary.write("shelf/inbox/1.json", #"{"version":1,"files":["\#(file.absoluteString)"]}"#.utf8)
        try temporary.write("shelf/inbox/2.json", #"{"version":3,"request":"save"}"#.utf8)
        try temporary.write("shelf/inbox/3.json", "{".utf8)
        let doomed = ShelfItem(title: "doomed", detail: "")
        try remote.inbox.post(.add([doomed]))
        try await remote.add(texts("a", "b"))
        try remote.inbox.post(.remove([doomed.id]))
        #expect(try await remote.items().map(\.title) == ["old.txt", "a", "b"])
        #expect(try remote.inbox.folder.children().map(\.name) == ["2.json", "3.json"])
    }

    @Test func aLetterThatOutlivesItsSaveAddsNothingTwice() async throws {
        try await remote.add(texts("a"))
        let letter = try #require(remote.inbox.read().first?.letter)
        let items = try await remote.items()
        try remote.inbox.post(letter)
        #expect(try await remote.items() == items && items[0].text(of: .plainText, in: folder) == "a")
    }

    @Test func theListGoesByAgeWhateverTheRowsOrder() async throws {
        try await remote.add(texts("a", "b"))
        let items = try await remote.items()
        let released = ShelfItem(title: "without a number", detail: "")
        let reordered = ShelfDocument(items: [items[1], items[0], released])
        try folder.appending("shelf.json").write(StoredJSON.encode(reordered))
        try await remote.add(texts("c"))
        #expect(try await remote.items().map(\.title) == ["without a number", "a", "b", "c"])
    }

    @Test func aTemporaryFolderThatHasChangedInsideKeepsBothVersionsAndTheSameOneIsNotDoubled() async throws {
        let out = FilePath(temporary.url.path).appending("out")
        for text in ["old", nil, "newer"] {
            if let text { try temporary.write("out/deep/a.txt", text.utf8) }
            try await remote.add([Offering(.file(out), label: "")])
        }
        out.remove()
        let kept = try await remote.items().map { try $0.mainFile(in: folder)?.appending("deep/a.txt").read().text }
        #expect(kept == ["old", "newer"])
    }

    @Test func theShelfsOwnFilesAreCopiedAndLastingOnesGoInTheReleasedLetter() async throws {
        #expect(ShelfItem.needsSpare(FilePath("/home/shelf/items/a"), in: FilePath("/home/shelf")))
        let lasting = FilePath("/etc/passwd")
        try await remote.add([Offering(.file(lasting), label: "")])
        #expect(remote.inbox.read().map(\.letter) == [.addFiles([lasting.url])])
    }

    @Test func aFailureStopsAllUnlessItIsForgiven() async throws {
        let offerings = texts("a") + [Offering(.file(folder.appending("absent")), label: "")] + texts("b")
        await #expect(throws: (any Error).self) { try await remote.add(offerings) }
        #expect(try await remote.items().isEmpty)
        try await remote.add(offerings) { _, _ in }
        #expect(try await remote.items().map(\.title) == ["a", "b"])
    }

    @Test func aDamagedShelfIsLeftForTheWindowToTellOfAndThenListsNothing() async throws {
        try temporary.write("shelf/shelf.json", "{".utf8)
        try remote.inbox.post(.toggle)
        let stored = ShelfFolder(path: folder)
        try stored.requireReadableVersion()
        let shelf = try remote.open()
        #expect(shelf?.fault?.contains("damaged") == true && remote.inbox.read().isEmpty)
        #expect(try stored.savedItems().isEmpty)
    }

    @Test func aLetterGoesOnceASaveWorksAgain() async throws {
        let opened = try remote.open()
        let shelf = try #require(opened)
        await shelf.save()
        // A folder in its place makes the document unwritable, even for root.
        let document = folder.appending("shelf.json")
        document.remove()
        try document.appending("obstacle").makeFolder()
        let reader = InboxReader(for: shelf)
        try await remote.add(texts("a"))
        await reader.read().value
        #expect(remote.inbox.read().count == 1)
        document.remove()
        #expect(await shelf.save())
        try await eventually { remote.inbox.read().isEmpty }
        withExtendedLifetime(reader) {}
    }

    @Test func unmarkedInputIsAllNamesOrOneText() throws {
        func read(_ text: String) throws -> [String] {
            try ShelfInput.offerings(inUnmarked: Array(text.utf8)).map(\.label)
        }

        let file = try temporary.write("a b", []).path
        #expect(try read("\(file)\r\n\r\n  \r\ntel:1") == [file, "tel:1"])
        #expect(try read("\u{FEFF}\(file)\r\n") == [file])
        #expect(try read("two\n\nlines\n") == ["two\n\nlines"])
        #expect(try read("\n").isEmpty)
        #expect(try read("Info: all is well\nand so on") == ["Info: all is well\nand so on"])
        #expect(throws: Failure.self) { try read("\(file)\nno such file") }
        #expect(throws: Failure.self) { try ShelfInput.offerings(inUnmarked: [0xFF, 0xFE, 0x61, 0]) }
    }

    @Test func aFileIsNotTakenForItsNamesakeFromAnotherFolder() throws {
        let shelved = try temporary.write("a/Package.swift", [])
        let item = ShelfItem(title: "Package.swift", detail: "", name: "Package.swift", original: shelved)
        let index = ShelfIndex([item], in: folder)
        #expect(try index.ids(named: Array(shelved.absoluteString.utf8)) == [item.id])
        // The tests run in the package's folder.
        #expect(throws: Failure.self) { try index.ids(named: Array("Package.swift".utf8)) }
    }

    @Test func theLoginEntryQuotesItsProgramAndHeedsTheDesktopsSwitch() throws {
        let login = LoginItem(file: folder.appending("autostart/a.desktop"))
        try login.turnOn(starting: FilePath(#"/my "apps"/$x 100%/tote"#))
        let entry = try login.file.read()
        #expect(entry.text.contains(#"Exec="/my \\"apps\\"/\\$x 100%%/tote" shelf --auto"#) && login.isOn)
        try login.file.write(entry + "Hidden=true\r\n".bytes)
        #expect(!login.isOn)
    }
}
