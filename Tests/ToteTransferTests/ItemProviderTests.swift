import Foundation
import Testing
import ToteBase
import ToteTestSupport

@testable import ToteTransfer

private struct Note: ItemProviderReading, ItemProviderWriting {
    static let writableTypeIdentifiersForItemProvider = ["public.html"]
    static let readableTypeIdentifiersForItemProvider = ["public.plain-text", "public.html"]
    var text = ""
    var writableTypeIdentifiersForItemProvider: [String] { ["public.rtf", "public.html"] }

    static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Note {
        Note(text: typeIdentifier)
    }

    func itemProviderVisibilityForRepresentation(withTypeIdentifier type: String)
        -> ItemProviderRepresentationVisibility
    { type == "public.rtf" ? .ownProcess : .all }

    func loadData(
        withTypeIdentifier type: String,
        forItemProviderCompletionHandler done: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        done(type.bytes, nil)
        return nil
    }
}

private func provider(_ types: ContentType...) -> ItemProvider {
    let provider = ItemProvider()
    for type in types { provider.registerDataRepresentation(for: type) { type.identifier.bytes } }
    return provider
}

@Suite struct ItemProviderTests {
    @Test func typesKeepTheirOrderAndObjectsSkipThosePresent() async throws {
        let item = provider(.html, .png)
        item.registerObject(AttributedString("x"), visibility: .all)
        #expect(item.registeredContentTypes == [.html, .png, .utf8PlainText])
        #expect(try await item.loadDataRepresentation(for: .html).text == "public.html")
    }

    @Test func aHandlerRunsOncePerRequestAndNeverBefore() async throws {
        let item = ItemProvider()
        let runs = Shared(0)
        item.registerDataRepresentation(for: .png) {
            runs.update { $0 += 1 }
            return Data()
        }
        #expect(item.hasItem(conformingTo: .image) && item.canLoadObject(ofClass: Image.self) && runs.value == 0)
        for _ in 1...2 { _ = try await item.loadDataRepresentation(for: .png) }
        #expect(runs.value == 2)
    }

    @Test func loadingTakesTheFirstConformingType() async throws {
        #expect(try await provider(.html, .jpeg, .png).loadDataRepresentation(for: .image).text == "public.jpeg")
        #expect(!provider(.image).hasItemConformingToTypeIdentifier("public.png"))
    }

    @Test(arguments: [ItemProviderRepresentationVisibility.team, .group, .ownProcess])
    func outsidersDoNotSeeHiddenTypes(visibility: ItemProviderRepresentationVisibility) {
        let item = provider(.png)
        item.registerDataRepresentation(for: .json, visibility: visibility) { Data() }
        #expect(
            item.registeredContentTypes == [.png, .json] && item.visibleToOthers().registeredContentTypes == [.png])
    }

    @Test @MainActor func aLoadCompletesOnceOffTheMainThread() async throws {
        let item = ItemProvider()
        let calls = Shared([Bool]())
        item.registerDataRepresentation(forTypeIdentifier: "public.data", visibility: .all) { done in
            for _ in 1...3 { done(Data(), nil) }
            return nil
        }
        let progress = item.loadDataRepresentation(forTypeIdentifier: "public.data") { _, _ in
            calls.update { $0.append(isOnMainQueue) }
        }
        try await eventually { !calls.value.isEmpty }
        _ = try await item.loadDataRepresentation(for: .data)
        #expect(calls.value == [false] && progress.isFinished)
    }

    @Test func aHandlerThatDropsItsCompletionFailsTheLoad() async {
        let item = ItemProvider()
        item.registerDataRepresentation(forTypeIdentifier: "public.data", visibility: .all) { _ in nil }
        await #expect(throws: ItemProviderError.self) { try await item.loadDataRepresentation(for: .data) }
    }

    @Test func anyFormLoadsAsAnyOther() async throws {
        let folder = try TemporaryFolder()
        #expect(
            try await ItemProvider(contentsOf: folder.write("a.txt", "file".utf8))?.loadDataRepresentation(for: .text)
                .text == "file")
        #expect(try Data(contentsOf: await provider(.png).loadFileRepresentation(for: .png)).text == "public.png")
        var services = TransferServices()
        await TransferServices.$override.withValue(services) {
            let error = await #expect(throws: ItemProviderError.self) {
                try await ItemProvider(contentsOf: folder.url)?.loadDataRepresentation(for: .folder)
            }
            #expect(error?.code == .unavailableCoercion)
        }
        services.zip = { "zip of \($0.name)".bytes }
        let zipped = try await TransferServices.$override.withValue(services) {
            try await ItemProvider(contentsOf: folder.url)?.loadDataRepresentation(for: .folder)
        }
        #expect(zipped?.text == "zip of \(folder.url.lastPathComponent)")
    }

    @Test func aFileIsCopiedAsItIsHandedOver() async throws {
        let folder = try TemporaryFolder()
        let item = ItemProvider()
        let file = try folder.write("a.txt", "kept".utf8)
        item.registerFileRepresentation(forTypeIdentifier: "public.plain-text", visibility: .all) { done in
            done(file, false, nil)
            try? FileManager.default.removeItem(at: file)
            return nil
        }
        #expect(try Data(contentsOf: await item.loadFileRepresentation(for: .text)).text == "kept")
        withExtendedLifetime(folder) {}
    }

    @Test func aTemporaryCopyGoesWhenTheCompletionReturns() async throws {
        let seen = Shared<(URL, Data?)?>(nil)
        provider(.png).loadFileRepresentation(forTypeIdentifier: "public.png") { url, _ in
            seen.update { $0 = url.map { ($0, try? Data(contentsOf: $0)) } }
        }
        try await eventually { seen.value.map { !FileManager.default.fileExists(atPath: $0.0.path) } ?? false }
        #expect(seen.value?.1?.text == "public.png")
    }

    @Test func inPlaceGivesTheOriginalOrALastingCopy() async throws {
        let folder = try TemporaryFolder()
        let file = try folder.write("a.txt", "x".utf8)
        let original = try await #require(ItemProvider(contentsOf: file)).loadInPlaceFileRepresentation(for: .text)
        original.discard()
        #expect(
            original.isInPlace && original.url.path == file.path && FileManager.default.fileExists(atPath: file.path))
        let copy = try await provider(.png).loadInPlaceFileRepresentation(for: .png)
        #expect(!copy.isInPlace && FileManager.default.fileExists(atPath: copy.url.path))
        copy.discard()
        #expect(!FileManager.default.fileExists(atPath: copy.url.path))
        withExtendedLifetime(folder) {}
    }

    @Test(arguments: [
        ("Cat", "Cat.png"), ("Cat.PNG", "Cat.PNG"), ("../../etc/Cat", "Cat.png"), ("..", "Image.png"),
        ("a\nb\u{1b}", "ab.png"), ("Cat.jpg", "Cat.jpg.png"),
    ])
    func theSuggestedNameNamesTheFile(suggestion: String, name: String) async throws {
        let item = provider(.png)
        item.suggestedName = suggestion
        #expect(try await item.loadFileRepresentation(for: .png).lastPathComponent == name)
    }

    @Test func progressFlowsForwardAndCancellationBack() async throws {
        let item = ItemProvider()
        let source = Progress(totalUnitCount: 4)
        let wasCancelled = Shared(false)
        let failure = Shared<(any Error)?>(nil)
        let pending = Shared<(@Sendable (Data?, (any Error)?) -> Void)?>(nil)
        source.completedUnitCount = 2
        source.cancellationHandler = { wasCancelled.update { $0 = true } }
        item.registerDataRepresentation(forTypeIdentifier: "public.data", visibility: .all) { done in
            pending.update { $0 = done }
            return source
        }
        let progress = item.loadDataRepresentation(forTypeIdentifier: "public.data") { _, error in
            failure.update { $0 = error }
        }
        try await eventually { progress.fractionCompleted == 0.5 }
        progress.cancel()
        try await eventually { wasCancelled.value && failure.value != nil }
        #expect((failure.value as? CocoaError)?.errorCode == 3072)
    }

    @Test func aFailedLoadHasTheErrorCodeOfIOS() async {
        #expect(
            [ItemProviderError.Code.unknown, .itemUnavailable, .unexpectedValueClass, .unavailableCoercion].map(
                \.rawValue) == [-1, -1000, -1100, -1200])
        #expect(
            await #expect(throws: ItemProviderError.self) {
                try await provider(.png).loadDataRepresentation(for: .text)
            }?.errorCode == -1000)
        #expect(
            await #expect(throws: ItemProviderError.self) {
                try await provider(.color).loadObject(ofClass: Color.self)
            }?.errorCode == -1100)
    }

    @Test func instancesOverrideTheirClassAndClassesDeferTheObject() async throws {
        #expect(ItemProvider(object: Note()).registeredContentTypes == [.rtf, .html])
        #expect(ItemProvider(object: Note()).visibleToOthers().registeredContentTypes == [.html])
        let item = ItemProvider()
        let made = Shared(false)
        item.registerObject(ofClass: Note.self, visibility: .all) { done in
            made.update { $0 = true }
            done(Note(), nil)
            return nil
        }
        #expect(item.registeredContentTypes == [.html] && !made.value)
        #expect(try await item.loadDataRepresentation(for: .html).text == "public.html")
    }

    @Test func theReadersOrderDecidesWhichTypeIsLoaded() async throws {
        #expect(
            try await provider(.html, .utf8PlainText).loadObject(ofClass: Note.self).text == "public.utf8-plain-text")
    }

    @Test func builtInTypesMakeTheRoundTrip() async throws {
        func crossed<Value: ItemProviderReading & ItemProviderWriting & Equatable>(_ value: Value) async throws -> Bool
        { try await ItemProvider(object: value).loadObject(ofClass: Value.self) == value }
        var styled = AttributedString("<b> & 😀\n")
        styled.isBold = true
        styled.link = URL(string: "https://example.com/?a=1&b=2")
        #expect(try await crossed("Héllo 😀"))
        #expect(try await crossed("plain " + styled))
        #expect(try await crossed(#require(URL(string: "https://example.com/caf%C3%A9"))))
        #expect(try await crossed(Color(red: 1, green: 0.2, blue: 0, alpha: 1)))
        #expect(try await crossed(Place(latitude: 50.0875, longitude: -10, name: "Café (old) & bar")))
        #expect(
            ItemProvider(object: "x").registeredContentTypes == [.utf8PlainText]
                && provider(.plainText).canLoadObject(ofClass: String.self))
        #expect(ItemProvider(object: Image(data: Data(), contentType: .png)).registeredContentTypes == [.png, .jpeg])
    }

    @Test func aContactKeepsItsFields() async throws {
        let contact = try await ItemProvider(
            object: Contact(name: "Lovelace, Ada", emailAddresses: ["ada@example.com"])
        ).loadObject(ofClass: Contact.self)
        #expect(contact.name == "Lovelace, Ada" && contact.emailAddresses == ["ada@example.com"])
        let folded = try Contact.object(
            withItemProviderData: "BEGIN:VCARD\nFN;CHARSET=UTF-8:Ada Love\n lace\nitem1.TEL;type=CELL:123\nEND:VCARD"
                .bytes, typeIdentifier: "")
        #expect(folded.name == "Ada Lovelace" && folded.phoneNumbers == ["123"])
    }

    @Test func aCodableTypeTakesOneLine() async throws {
        struct Person: CodableItem, Equatable {
            static let contentType = ContentType(exportedAs: "org.tote.test.person")
            var age: Int
        }
        #expect(try await ItemProvider(object: Person(age: 3)).loadObject(ofClass: Person.self) == Person(age: 3))
        await #expect(throws: ItemProviderError.self) {
            try await provider(Person.contentType).loadObject(ofClass: Person.self)
        }
    }

    @Test func aFileOffersItsContentAndItsURL() {
        let item = ItemProvider(contentsOf: URL(fileURLWithPath: "/t/cat.JPG"))
        #expect(item?.registeredContentTypes == [.jpeg, .fileURL] && item?.suggestedName == "cat.JPG")
        #expect(ItemProvider(contentsOf: URL(string: "https://example.com/cat.jpg")) == nil)
    }

    @Test func teamDataStaysInTheProcessAndHasALimit() async {
        let item = provider(.png)
        #expect(item.preferredPresentationSize == .zero)
        item.teamData = Data(count: 8192)
        item.suggestedName = "Cat"
        #expect(item.visibleToOthers().teamData == nil && item.visibleToOthers().suggestedName == "Cat")
        await #expect(processExitsWith: .failure) { ItemProvider().teamData = Data(count: 8193) }
    }

    @Test func scratchFilesAreSweptAfterADayAndNoSooner() throws {
        let folder = try TemporaryFolder()
        let ours = try folder.write("tote-\(UUID().uuidString)/a", [])
        let theirs = try folder.write("other/a", [])
        ScratchFile.sweep(folder.url, now: Date() + 3600)
        #expect(FileManager.default.fileExists(atPath: ours.path))
        ScratchFile.sweep(folder.url, now: Date() + 90000)
        #expect(
            !FileManager.default.fileExists(atPath: ours.path) && FileManager.default.fileExists(atPath: theirs.path))
        withExtendedLifetime(folder) {}
    }

    @Test func aFolderIsCopiedWithItsLinksButNeverIntoItself() throws {
        let temporary = try TemporaryFolder()
        try temporary.write("from/deep/a.txt", "a".utf8)
        let root = try #require(FilePath(url: temporary.url))
        symlink("/nowhere", root.child("from/link").text)
        mkfifo(root.child("from/pipe").text, 0o600)
        try root.child("from").copy(to: root.child("to"))
        #expect(try root.child("to/deep/a.txt").readWhole(limit: 9).text == "a")
        #expect(try root.child("to/link").isLink && root.child("to").sortedChildNames().count == 2)
        #expect(throws: ItemProviderError.self) { try root.copy(to: root.child("to/inner")) }
        #expect(try root.child("to").sortedChildNames().count == 2)
    }
}
