import Foundation
import Testing
import ToteTestSupport
import ToteTransfer

private typealias Answer = @Sendable (Data?, (any Error)?) -> Void

/// An item whose picture comes when the test says so, and whose link is at hand.
private struct SlowPicture {
    let provider = ItemProvider()
    let answer = Shared<Answer?>(nil)
    let linkWasAsked = Shared(false)

    init(progress: Progress? = nil) {
        provider.registerDataRepresentation(for: .png) { [answer] done in
            answer.update { $0 = done }
            return progress
        }
        provider.registerDataRepresentation(for: .url) { [linkWasAsked] done in
            done("https://a.example".bytes, nil)
            linkWasAsked.update { $0 = true }
            return nil
        }
    }

    func finish() async throws {
        try await eventually { answer.value != nil }
        answer.value?("pixels".bytes, nil)
    }
}

private struct Stuck: Transferable {
    static let wall = DispatchSemaphore(value: 0)
    static let hasBegun = Shared(false)

    init() {
        Self.hasBegun.update { $0 = true }
        Self.wall.wait()
    }

    static var transferRepresentation: some TransferRepresentation {
        DataRepresentation(importedContentType: .png) { _ in Stuck() }
    }
}

@Suite struct LoadTests {
    private let log = Shared([String]())

    private func note(_ name: String) -> Answer {
        { [log] _, error in log.update { $0.append(error == nil ? name : "\(name) failed") } }
    }

    @Test func aQuickLinkWaitsForThePictureThatWasAskedForFirst() async throws {
        let item = SlowPicture()
        item.provider.loadDataRepresentation(for: .png, completionHandler: note("picture"))
        item.provider.loadDataRepresentation(for: .url, completionHandler: note("link"))
        item.provider.loadDataRepresentation(for: .pdf, completionHandler: note("absent"))
        try await eventually { item.linkWasAsked.value }
        try await item.finish()
        try await eventually { log.value.count == 3 }
        #expect(log.value == ["picture", "link", "absent failed"])
    }

    @Test func manyCompletionsOfOneItemKeepTheirOrder() async throws {
        let provider = ItemProvider(data: Data(), contentType: .png)
        for index in 0..<500 { provider.loadDataRepresentation(for: .png, completionHandler: note("\(index)")) }
        try await eventually { log.value.count == 500 }
        #expect(log.value == (0..<500).map(String.init))
    }

    @Test func anotherItemAndACancelDoNotWait() async throws {
        let item = SlowPicture()
        item.provider.loadDataRepresentation(for: .png, completionHandler: note("picture"))
        let link = item.provider.loadDataRepresentation(for: .url, completionHandler: note("link"))
        item.provider.loadDataRepresentation(for: .url, completionHandler: note("last"))
        SlowPicture().provider.loadDataRepresentation(for: .url, completionHandler: note("other"))
        try await eventually { log.value == ["other"] }
        link.cancel()
        try await eventually { log.value.count == 2 }
        try await item.finish()
        try await eventually { log.value.count == 4 }
        #expect(log.value == ["other", "link failed", "picture", "last"])
    }

    @Test func aHandlerMayLoadAnotherTypeOfItsOwnItem() async throws {
        let provider = ItemProvider(data: "words".bytes, contentType: .utf8PlainText)
        provider.registerDataRepresentation(for: .html) { [unowned provider] done in
            provider.loadDataRepresentation(for: .utf8PlainText, completionHandler: done)
        }
        provider.loadDataRepresentation(for: .html, completionHandler: note("html"))
        try await eventually { log.value == ["html"] }
        withExtendedLifetime(provider) {}
    }

    @Test(arguments: [false, true])
    func twoHundredBlockedHandlersHoldUpNeitherACancelNorOtherWork(areAsync: Bool) async throws {
        let wall = DispatchSemaphore(value: 0)
        let blocked = Shared(0)
        let block: @Sendable () -> Void = {
            blocked.update { $0 += 1 }
            wall.wait()
        }
        defer { for _ in 0..<200 { wall.signal() } }
        let loads = (0..<200).map { _ in
            let provider = ItemProvider()
            if areAsync {
                provider.registerDataRepresentation(for: .png) {
                    block()
                    return Data()
                }
            } else {
                provider.registerDataRepresentation(for: .png) { done in
                    block()
                    done(Data(), nil)
                    return nil
                }
            }
            return provider.loadDataRepresentation(for: .png, completionHandler: note("load"))
        }
        try await eventually { blocked.value == 200 }
        #expect(try await ItemProvider(object: "free").loadObject(ofClass: String.self) == "free")
        for load in loads { load.cancel() }
        try await eventually { log.value.count == 200 }
        #expect(Set(log.value) == ["load failed"])
    }

    @Test func cancellingATaskEndsItsLoadAndTellsTheSource() async throws {
        let source = Progress(totalUnitCount: 1)
        let item = SlowPicture(progress: source)
        let task = Task { try await item.provider.loadDataRepresentation(for: .png) }
        try await eventually { item.answer.value != nil }
        task.cancel()
        await #expect(throws: CocoaError(.userCancelled)) { try await task.value }
        try await eventually { source.isCancelled }
    }

    @Test func progressThatIsGivenItsSizeAndItsPartsLateIsFollowed() async throws {
        let source = Progress(totalUnitCount: 0)
        let item = SlowPicture(progress: source)
        let progress = item.provider.loadDataRepresentation(for: .png, completionHandler: note("picture"))
        try await eventually { item.answer.value != nil }
        source.totalUnitCount = 4
        source.completedUnitCount = 1
        try await eventually { progress.fractionCompleted == 0.25 }
        let part = Progress(totalUnitCount: 2)
        source.addChild(part, withPendingUnitCount: 2)
        part.completedUnitCount = 1
        try await eventually { progress.fractionCompleted == 0.5 }
    }

    @Test func filesAreRegisteredAndLoadedByTypeAsOnIOS16() async throws {
        let folder = try TemporaryFolder()
        let file = try folder.write("notes.dat", "x".utf8)
        let provider = ItemProvider(contentsOf: file, contentType: .plainText, openInPlace: true)
        provider.registerFileRepresentation(for: .pdf) { done in
            done(file, false, nil)
            return nil
        }
        #expect(provider.registeredContentTypesForOpenInPlace == [.plainText])
        #expect(provider.registeredContentTypes(conformingTo: .content) == [.plainText, .pdf])
        for (type, openInPlace) in [(ContentType.text, true), (.text, false), (.pdf, true)] {
            provider.loadFileRepresentation(for: type, openInPlace: openInPlace) { [log] url, isInPlace, _ in
                log.update { $0.append("\(url == file) \(isInPlace)") }
            }
        }
        try await eventually { log.value.count == 3 }
        #expect(log.value == ["true true", "false false", "false false"])
        withExtendedLifetime(folder) {}
    }

    @Test func aCancelDoesNotWaitForAnImporterThatBlocks() async throws {
        defer { Stuck.wall.signal() }
        let provider = ItemProvider(data: Data(), contentType: .png)
        let progress = provider.loadTransferable(type: Stuck.self) { [log] result in
            log.update { $0.append("\((result.failure as? CocoaError)?.code == .userCancelled)") }
        }
        try await eventually { Stuck.hasBegun.value }
        progress.cancel()
        try await eventually { log.value == ["true"] }
    }

    @Test func aTransferableIsLoadedInItsTurn() async throws {
        let item = SlowPicture()
        item.provider.loadDataRepresentation(for: .png, completionHandler: note("picture"))
        item.provider.loadTransferable(type: URL.self) { [log] result in
            log.update { $0.append((try? result.get().host()) ?? "failed") }
        }
        try await eventually { item.linkWasAsked.value }
        try await item.finish()
        try await eventually { log.value.count == 2 }
        #expect(log.value == ["picture", "a.example"])
    }
}
