import Testing
import ToteTesting

private final class Inbox: View {
    var received: [String] = [], isOpen = true

    override func canPaste(_ itemProviders: [ItemProvider]) -> Bool { isOpen }

    override func paste(itemProviders: [ItemProvider]) {
        for provider in itemProviders {
            Task.immediate { received.append((try? await provider.loadObject(ofClass: String.self)) ?? "failed") }
        }
    }
}

@Suite @MainActor struct PasteTests {
    let scene = Scene()
    private let inbox = Inbox(frame: rect(0, 300, 50, 50))

    @Test func oneConfigurationTakesBothDropAndPaste() async throws {
        scene.add(inbox).pasteConfiguration = PasteConfiguration(forAccepting: String.self)
        scene.desktop.drag(scene.source).move(to: inbox).drop()
        try await scene.desktop.settle()
        scene.desktop.focus = scene.source
        scene.desktop.type(.letter("c"), .letter("v"), control: true)
        try await scene.desktop.wait { inbox.received == ["Hello", "Hello"] }
    }

    @Test func matchingIsByConformanceWithAVetoAndTheDropIsACopy() {
        scene.add(inbox).pasteConfiguration = PasteConfiguration(acceptableTypeIdentifiers: ["public.image"])
        func operation() -> DropOperation { scene.desktop.drag(scene.source).move(to: inbox).operation }
        #expect(operation() == .cancel)
        inbox.pasteConfiguration?.addAcceptableTypeIdentifiers(["public.text"])
        #expect(operation() == .copy)
        inbox.isOpen = false
        #expect(operation() == .cancel)
    }

    @Test func aPasteFindsTheViewThatTakesItAndAListNeedsNoDropDelegate() async throws {
        var count = 0
        let table = TableView(frame: rect(500, 300, 100, 100))
        scene.add(inbox).pasteConfiguration = PasteConfiguration(forAccepting: Image.self)
        scene.add(table).pasteConfiguration = PasteConfiguration(forAccepting: String.self)
        table.onPaste = { count += $0.count }
        #expect(scene.desktop.drag(scene.source).move(to: table).drop() == .copy && count == 1)
        scene.desktop.focus = scene.source
        scene.desktop.type(.letter("c"), .letter("v"), control: true)
        try await scene.desktop.wait { count == 2 }
    }
}
