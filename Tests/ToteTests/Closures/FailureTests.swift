import Testing
import ToteTestSupport
import ToteTesting

@MainActor private final class FrozenClipboard: PasteboardHost {
    func write(_ providers: [ItemProvider], isRestricted: Bool) {}

    func read() async throws -> [ItemProvider] { throw ItemProviderError(.unknown, "No answer.") }
}

@MainActor private final class Destination: DropInteractionDelegate {
    var perform: (any DropSession) -> Void = { _ in }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: .copy)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) { perform(session) }
}

@Suite @MainActor struct FailureTests {
    private let desktop = TestDesktop()
    private let view = View(frame: CGRect(x: 200, y: 0, width: 200, height: 200))
    private let destination = Destination()
    private let log = Shared([String]())

    init() { desktop.window.addSubview(view) }

    private var goodAndBroken: [ItemProvider] {
        let broken = ItemProvider()
        broken.suggestedName = "Letter"
        broken.registerDataRepresentation(for: .utf8PlainText) { throw ItemProviderError(.unknown, "No ink.") }
        return [broken, ItemProvider(object: "good")]
    }

    private func drop(_ providers: [ItemProvider], on target: View? = nil) async throws {
        try await desktop.dragFromAnotherApp(providers).move(to: target ?? view).drop()
        try await desktop.settle()
    }

    private func takeStrings() {
        view.dropDestination(for: String.self) { [log] strings, _ in
            log.update { $0 += strings }
            return true
        }
    }

    @Test func aFailedItemIsShownToTheUserAndTheRestArrive() async throws {
        takeStrings()
        try await drop(goodAndBroken)
        #expect(log.value == ["good"] && desktop.shownErrors == ["Letter: No ink."])
    }

    @Test func aHandlerFurtherOutTakesTheErrorInTheUsersPlace() async throws {
        takeStrings()
        desktop.window.onTransferError { [log] error in log.update { $0.append(error.localizedDescription) } }
        try await drop(goodAndBroken)
        #expect(log.value == ["No ink.", "good"] && desktop.shownErrors.isEmpty)
    }

    @Test func aListATextViewAndLoadObjectsShowTheirFailuresToo() async throws {
        let list = ReorderableList(["a"]) { _, _ in }
        let text = TextView()
        for (index, other) in [list, text].enumerated() {
            other.frame = CGRect(x: 400, y: 200 * index, width: 200, height: 200)
            desktop.window.addSubview(other)
        }
        destination.perform = { $0.loadObjects(ofClass: String.self) { _ in } }
        view.addInteraction(DropInteraction(delegate: destination))
        for target in [list, text, view] { try await drop(goodAndBroken, on: target) }
        #expect(desktop.shownErrors == Array(repeating: "Letter: No ink.", count: 3))
    }

    @Test func aScriptGivesAFieldItsPathAndAnUnreadableTextSaysWhy() async throws {
        let folder = try TemporaryFolder()
        let files = try [folder.write("run.sh", "exit".utf8), folder.write("old.txt", [0x63, 0xE9, 0x21])]
        let text = TextView()
        text.frame = CGRect(x: 400, y: 0, width: 200, height: 200)
        desktop.window.addSubview(text)
        try await drop(files.compactMap(ItemProvider.init(contentsOf:)), on: text)
        #expect(text.text == files[0].path)
        #expect(desktop.shownErrors == ["old.txt: The text is not UTF-8, and does not name its encoding."])
        withExtendedLifetime(folder) {}
    }

    @Test func aCancelIsNoError() async throws {
        takeStrings()
        let held = desktop.heldItem()
        ForeignDrag([held.provider], desktop: desktop).move(to: view).drop()
        desktop.advance(by: 1)
        try #require(desktop.shownProgress).cancel()
        try await desktop.settle()
        #expect(desktop.shownErrors.isEmpty && log.value.isEmpty)
    }

    @Test func twoDestinationsOnOneViewAreEachTargetedByTheirOwnItems() async throws {
        for name in ["colour", "text"] {
            let note: @MainActor (Bool) -> Void = { [log] isTargeted in
                log.update { $0.append("\(name) \(isTargeted)") }
            }
            if name == "colour" {
                view.dropDestination(for: Color.self, action: { _, _ in true }, isTargeted: note)
            } else {
                view.dropDestination(for: String.self, action: { _, _ in true }, isTargeted: note)
            }
        }
        try await drop([ItemProvider(object: Color.black)])
        try await drop([ItemProvider(object: "a")])
        #expect(log.value == ["colour true", "colour false", "text true", "text false"])
    }

    @Test func aDragWithNothingInItIsRefused() async throws {
        view.addInteraction(DropInteraction(delegate: destination))
        let drag = try await desktop.dragFromAnotherApp(formats: ["chromium/x-drag-id": Data([1])])
        #expect(drag.move(to: view).drop() == .cancel)
    }

    @Test func aPasteFromAFrozenAppSaysSo() async {
        desktop.window.pasteboard.host = FrozenClipboard()
        view.pasteConfiguration = PasteConfiguration(forAccepting: String.self)
        #expect(await !view.pasteFromPasteboard())
        #expect(desktop.shownErrors == ["No answer."])
    }

    @Test(arguments: [true, false]) func droppedItemsOfAPasteLoadFromATask(isLocal: Bool) async throws {
        view.pasteConfiguration = PasteConfiguration(forAccepting: String.self)
        view.onPaste = { [log] providers in
            Task {
                for provider in providers + providers {
                    let text = try await provider.loadObject(ofClass: String.self)
                    log.update { $0.append(text) }
                }
            }
        }
        if isLocal {
            let source = View(frame: CGRect(x: 0, y: 0, width: 100, height: 100)).draggable("a")
            desktop.window.addSubview(source)
            desktop.drag(source).move(to: view).drop()
            try await desktop.settle()
        } else {
            try await drop([ItemProvider(object: "a")])
        }
        #expect(log.value == ["a", "a"])
    }

    @Test func anotherAppIsKeptWaitingOnlyWhileItsItemsMayStillBeLoaded() async throws {
        var kept: [ItemProvider] = []
        view.pasteConfiguration = PasteConfiguration(forAccepting: String.self)
        view.onPaste = { kept = $0 }
        let drag = ForeignDrag([ItemProvider(object: "a")], desktop: desktop).move(to: view)
        drag.drop()
        desktop.advance(by: 4)
        #expect(try await kept[0].loadObject(ofClass: String.self) == "a")
        desktop.advance(by: 4)
        #expect(!drag.session.gate.isDrained && desktop.shownProgress == nil)
        desktop.advance(by: 1.5)
        #expect(drag.session.gate.isDrained)
    }

    @Test func aCompletionMayStartTheNextLoad() async throws {
        destination.perform = { [log] session in
            let provider = session.items[0].itemProvider
            provider.loadObject(ofClass: String.self) { _, _ in
                provider.loadObject(ofClass: String.self) { text, _ in log.update { $0.append(text ?? "failed") } }
            }
        }
        view.addInteraction(DropInteraction(delegate: destination))
        try await drop([ItemProvider(object: "a")])
        #expect(log.value == ["a"])
    }

    @Test func aSlowLoadThatStartsLateShowsItsProgress() async throws {
        let held = desktop.heldItem()
        let (signals, start) = AsyncStream<Void>.makeStream()
        destination.perform = { session in
            session.keepOpen {
                for await _ in signals {}
                _ = try? await session.items[0].itemProvider.loadObject(ofClass: String.self)
            }
        }
        view.addInteraction(DropInteraction(delegate: destination))
        let drag = ForeignDrag([held.provider], desktop: desktop).move(to: view)
        drag.drop()
        desktop.advance(by: 2)
        #expect(desktop.shownProgress == nil)
        start.finish()
        try await desktop.wait { drag.session.gate.isLoading }
        desktop.advance(by: 1.1)
        #expect(desktop.shownProgress != nil)
        held.finish(with: "a")
        try await desktop.settle()
        #expect(desktop.shownProgress == nil)
    }
}
