import Testing
import ToteTestSupport
import ToteTesting

/// Keeps what is dropped on it, and loads every type at once, as a drop requires.
private final class Receiver: View, DropInteractionDelegate {
    var names: [String?] = []
    var contents: [[ContentType: Data]] = []

    func dropInteraction(_: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: .copy)
    }

    func dropInteraction(_: DropInteraction, performDrop session: any DropSession) async {
        for provider in session.items.map(\.itemProvider) {
            var content: [ContentType: Data] = [:]
            for type in provider.registeredContentTypes {
                content[type] = try? await provider.loadDataRepresentation(for: type)
            }
            names.append(provider.suggestedName)
            contents.append(content)
        }
    }
}

private func recorded(_ name: String) throws -> Data {
    try Data(contentsOf: fixtures.appendingPathComponent("release-1.0/drag/\(name)"))
}

/// The shelf of release 1.0 made this drag.
@Suite @MainActor struct ReleasedDragTests {
    @Test func everyItemArrivesWithItsNameAndAllItsTypes() async throws {
        let home = try TemporaryFolder()
        let file = try home.write("Documents/Žádost.txt", "In place".utf8)
        let manifest = try recorded("manifest.json").text.replacing(#"\/home\/ada"#, with: home.url.path)
        let desktop = TestDesktop()
        let receiver = Receiver(frame: desktop.window.bounds)
        receiver.addInteraction(DropInteraction(delegate: receiver))
        desktop.window.addSubview(receiver)

        try await desktop.dragFromAnotherApp(formats: [
            "application/x-tote-manifest+json": manifest.bytes,
            "application/x-tote-slot-0": recorded("slot-0"), "application/x-tote-slot-1": recorded("slot-1"),
            "application/x-tote-slot-2": recorded("slot-2"), "application/x-tote-slot-3": recorded("slot-3"),
            "application/x-tote-slot-4": recorded("slot-4"), "application/x-tote-slot-5": recorded("slot-5"),
        ]).move(to: receiver).drop()
        try await desktop.wait { receiver.contents.count == 6 }

        let replyHeaderSize = 9
        let expected: [[ContentType: Data]] = [
            [.plainText: "In place".bytes, .fileURL: file.absoluteString.bytes],
            [.utf8PlainText: "Héllo 日本語".bytes],
            [.url: "https://example.com/caf%C3%A9".bytes, .urlName: "Café".bytes],
            [.color: Data([0xFF, 0xFF, 0x80, 0x80, 0, 0, 0xFF, 0xFF])],
            [.png: try recorded("slot-4").dropFirst(replyHeaderSize)],
            [.pdf: "made on demand".bytes],
        ]
        #expect(receiver.contents == expected)
        #expect(receiver.names == ["Žádost.txt", nil, nil, nil, "Image.png", "Promised é.pdf"])
        withExtendedLifetime(home) {}
    }
}
