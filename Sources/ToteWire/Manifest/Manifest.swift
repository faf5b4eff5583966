import Foundation
internal import ToteBase
import ToteTransfer

/// Tells another Tote app every item of a drag and all its types. See docs/wire.md.
package struct Manifest: Codable, Equatable, Sendable {
    package struct Item: Codable, Equatable, Sendable {
        package var name: String?
        package var size: [Double]?
        package var style: Int?
        package var types: [Entry]
    }

    /// One type of one item, and where its content is: exactly one of `slot`, `file` and `text`.
    package struct Entry: Codable, Equatable, Sendable {
        package var type: String
        package var form: Representation.Form?
        package var slot: Int?
        package var file: String?
        package var text: String?
    }

    package static let currentVersion = 1
    /// Each slot is a format of the system drag, and display servers choke on several thousand.
    package static let slotLimit = 1000

    package var version = Self.currentVersion
    package var items: [Item]

    /// Nil if the bytes are no manifest that this version reads; the common formats are then used instead.
    package static func decode(_ data: Data) -> Manifest? {
        guard let manifest = try? JSONDecoder().decode(Manifest.self, from: data) else { return nil }
        return manifest.version == currentVersion && !manifest.items.isEmpty ? manifest : nil
    }

    private static let slotPrefix = "application/x-tote-slot-"

    package static func format(ofSlot slot: Int) -> String { slotPrefix + String(slot) }

    static func isSlot(_ format: String) -> Bool { format.hasPrefix(slotPrefix) }

    var namesUnreadableFiles: Bool {
        items.contains { $0.types.contains { $0.file.flatMap(FilePath.init(uri:))?.isReadable == false } }
    }

    /// Describes `providers`, and lists what each slot stands for.
    static func describing(_ providers: [ItemProvider]) -> (manifest: Manifest, slots: [ItemProvider]) {
        var slots: [ItemProvider] = []
        let items = providers.map { provider in
            let types = provider.representations.map { representation in
                var entry = Entry(type: representation.type.identifier)
                switch representation.knownPayload {
                case .fileInPlace(let path):
                    entry.file = path.uri
                case .data(let data)
                where representation.type == .fileURL
                    || data.count <= 2048 && String(validating: data, as: UTF8.self) != nil:
                    entry.text = String(decoding: data, as: UTF8.self)
                default:
                    (entry.form, entry.slot) = (representation.form, slots.count)
                    slots.append(ItemProvider(representations: [representation]))
                }
                return entry
            }
            let size = provider.preferredPresentationSize
            let style = provider.preferredPresentationStyle
            return Item(
                name: provider.suggestedName, size: size == .zero ? nil : [size.width, size.height].map { Double($0) },
                style: style == .unspecified ? nil : style.rawValue, types: types)
        }
        return (Manifest(items: items), slots)
    }

    func providers(reading reader: FormatReader) -> [ItemProvider] {
        items.map { item in
            let provider = ItemProvider(representations: item.types.compactMap { $0.representation(reading: reader) })
            provider.suggestedName = item.name.map { FileName.safe($0) }
            if let size = item.size, size.count == 2, size.allSatisfy({ (0...1e6).contains($0) }) {
                provider.preferredPresentationSize = CGSize(width: size[0], height: size[1])
            }
            provider.preferredPresentationStyle = item.style.flatMap { .init(rawValue: $0) } ?? .unspecified
            return provider
        }
    }
}

extension Manifest.Entry {
    fileprivate func representation(reading reader: FormatReader) -> Representation? {
        let type = ContentType(identifier: type)
        if let path = file.flatMap(FilePath.init(uri:)) { return Representation(type, payload: .fileInPlace(path)) }
        if let text { return Representation(type, payload: .data(Data(text.utf8))) }
        guard let slot else { return nil }
        return Representation(type, form: form ?? .data) { wanted, progress in
            let reply = SlotReply.Reader(toFile: wanted != .data, progress: progress)
            try await reader.channel.read(Manifest.format(ofSlot: slot), chunk: reply.take)
            return try reply.finish()
        }
    }
}
