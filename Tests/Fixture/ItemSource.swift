import ToteGTK

/// Offers one kind of item, and reports how the drag goes.
final class ItemSource: View, DragInteractionDelegate {
    private let kind: String
    private let amount: Double

    init(kind: String, amount: Double) {
        (self.kind, self.amount) = (kind, amount)
        super.init()
        backgroundColor = .systemBlue
        addInteraction(DragInteraction(delegate: self))
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        (0..<(["many", "one-fails"].contains(kind) ? Int(amount) : 1)).map { DragItem(itemProvider: provider($0)) }
    }

    func dragInteraction(
        _ interaction: DragInteraction, sessionIsRestrictedToDraggingApplication session: any DragSession
    ) -> Bool { kind == "restricted" }

    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation)
    { report(["ended": "\(operation)"]) }

    func dragInteraction(_ interaction: DragInteraction, sessionDidTransferItems session: any DragSession) {
        report(["transferred": true])
    }

    private func provider(_ index: Int) -> ItemProvider {
        let provider = ItemProvider()
        switch kind {
        case "promise":
            provider.suggestedName = "Promised é"
            provider.registerDataRepresentation(for: .pdf) { [amount] in
                report(["producing": true])
                defer { if Task.isCancelled { report(["stopped": true]) } }
                try await Task.sleep(for: .seconds(amount))
                return Data("made on demand".utf8)
            }
        case "one-fails":
            provider.suggestedName = "Page \(index)"
            provider.registerDataRepresentation(for: .pdf) {
                if index == 1 { throw ItemProviderError(.unknown, "Out of paper.") }
                return Data("page".utf8)
            }
        case "bytes":
            let data = Data(repeating: 7, count: Int(amount) << 20)
            provider.registerDataRepresentation(for: ContentType(exportedAs: "org.tote.fixture.bytes")) { data }
        case "stream":
            provider.registerFileRepresentation(for: ContentType(exportedAs: "org.tote.fixture.bytes")) {
                URL(fileURLWithPath: "large.bin")
            }
        case "made":
            provider.registerFileRepresentation(for: ContentType(exportedAs: "org.tote.fixture.bytes")) { [amount] in
                // Tote asks as soon as the drag leaves the window, but a benchmark's clock starts at the drop.
                while (try? FileManager.default.removeItem(atPath: "dropped")) == nil {
                    try await Task.sleep(for: .milliseconds(1))
                }
                return try Self.makeFile(megabytes: Int(amount))
            }
        case "colour":
            provider.registerObject(Color(rgb: 0xFF8000), visibility: .all)
        case "html":
            var text = AttributedString("Héllo")
            text.isBold = true
            provider.registerObject(text, visibility: .all)
        case "many":
            provider.suggestedName = "Item \(index)"
            provider.registerDataRepresentation(for: ContentType(exportedAs: "org.tote.fixture.number")) {
                Data("\(index)".utf8)
            }
            provider.registerDataRepresentation(for: .png, visibility: .ownProcess) { Data("secret".utf8) }
        default:
            provider.registerObject("text", visibility: .all)
        }
        return provider
    }

    nonisolated private static func makeFile(megabytes: Int) throws -> URL {
        let url = URL(fileURLWithPath: "made.bin")
        try Data().write(to: url)
        let file = try FileHandle(forWritingTo: url)
        let megabyte = Data(count: 1 << 20)
        for _ in 0..<megabytes { try file.write(contentsOf: megabyte) }
        return url
    }
}

/// Loads each item's first type as data or as a file, and reports its size and the time taken.
final class ItemSink: View, DropInteractionDelegate {
    private let form: String

    init(form: String) {
        self.form = form
        super.init()
        addInteraction(DropInteraction(delegate: self))
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: .copy)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) async {
        for provider in session.items.map(\.itemProvider) {
            let (start, type) = (Date(), provider.registeredContentTypes[0])
            var fields: [String: Any] = [
                "name": provider.suggestedName ?? "", "types": provider.registeredTypeIdentifiers,
            ]
            do {
                let file = form == "file" ? try await provider.loadFileRepresentation(for: type) : nil
                let data = file == nil ? try await provider.loadDataRepresentation(for: type) : Data()
                fields["seconds"] = -start.timeIntervalSinceNow
                fields["bytes"] = try file?.resourceValues(forKeys: [.fileSizeKey]).fileSize ?? data.count
                fields["start"] = String(decoding: data.prefix(16), as: UTF8.self)
                if let file { try FileManager.default.removeItem(at: file.deletingLastPathComponent()) }
            } catch {
                fields["error"] = error.localizedDescription
            }
            report(fields)
        }
    }
}
