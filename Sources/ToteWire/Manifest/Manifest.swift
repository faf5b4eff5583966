import Foundation
internal import ToteBase
import ToteTransfer

/// Tells another Tote app every item of a drag and all its types. See docs/formats.md.
///
/// Content that is not in the manifest itself is read from a numbered format, one for each type of each item.
package struct Manifest: Codable, Equatable, Sendable {
    package struct Item: Codable, Equatable, Sendable {
        package var name: String?
        /// Width and height.
        package var size: [Double]?
        package var style: Int?
        package var types: [Entry]
    }

    /// One type of one item, and where its content is: exactly one of `formatNumber`, `file` and `text`.
    package struct Entry: Codable, Equatable, Sendable {
        private enum CodingKeys: String, CodingKey {
            case type, form, file, text
            case formatNumber = "slot"
        }

        package var type: String
        package var form: Representation.Form?
        package var formatNumber: Int?
        package var file: String?
        package var text: String?
    }

    package static let currentVersion = 1
    /// Display servers choke on a drag with several thousand formats.
    package static let numberedFormatLimit = 1000
    private static let numberedFormatPrefix = "application/x-tote-slot-"

    package var version = Self.currentVersion
    package var items: [Item]

    package static func format(numbered number: Int) -> String { numberedFormatPrefix + String(number) }

    static func isNumbered(_ format: String) -> Bool { format.hasPrefix(numberedFormatPrefix) }
}

// MARK: Writing

extension Manifest {
    /// Describes `providers`, and lists what each numbered format stands for.
    static func describing(_ providers: [ItemProvider]) -> (manifest: Manifest, numbered: [Representation]) {
        var numbered: [Representation] = []
        var items: [Item] = []
        for provider in providers {
            var item = Item(describing: provider)
            for representation in provider.representations {
                if let entry = Entry(holding: representation) {
                    item.types.append(entry)
                } else {
                    item.types.append(Entry(pointingTo: representation, formatNumber: numbered.count))
                    numbered.append(representation)
                }
            }
            items.append(item)
        }
        return (Manifest(items: items), numbered)
    }
}

extension Manifest.Item {
    /// All but the types. Default values are left out.
    fileprivate init(describing provider: ItemProvider) {
        self.init(name: provider.suggestedName, types: [])
        let preferredSize = provider.preferredPresentationSize
        if preferredSize != .zero { size = [Double(preferredSize.width), Double(preferredSize.height)] }
        let preferredStyle = provider.preferredPresentationStyle
        if preferredStyle != .unspecified { style = preferredStyle.rawValue }
    }
}

extension Manifest.Entry {
    private static let shortTextLimit = 2048

    /// Nil unless the content is at hand, and is a file in place or a short text.
    fileprivate init?(holding representation: Representation) {
        let identifier = representation.type.identifier
        switch representation.knownPayload {
        case .fileInPlace(let path):
            self.init(type: identifier, file: path.uri)
        case .data(let data) where representation.type == .fileURL || Self.isShortText(data):
            self.init(type: identifier, text: String(decoding: data, as: UTF8.self))
        default:
            return nil
        }
    }

    fileprivate init(pointingTo representation: Representation, formatNumber: Int) {
        self.init(type: representation.type.identifier, form: representation.form, formatNumber: formatNumber)
    }

    private static func isShortText(_ data: Data) -> Bool {
        data.count <= shortTextLimit && String(validating: data, as: UTF8.self) != nil
    }
}

// MARK: Reading

extension Manifest {
    /// Nil if the bytes are no manifest that this version reads; the common formats are then used instead.
    package static func decode(_ data: Data) -> Manifest? {
        guard let manifest = try? JSONDecoder().decode(Manifest.self, from: data) else { return nil }
        guard manifest.version == currentVersion, !manifest.items.isEmpty else { return nil }
        return manifest
    }

    var namesUnreadableFiles: Bool {
        items.lazy.flatMap(\.types).compactMap(\.path).contains { !$0.isReadable }
    }

    func providers(reading reader: FormatReader) -> [ItemProvider] {
        items.map { $0.provider(reading: reader) }
    }
}

extension Manifest.Item {
    private static let plausibleSides = 0.0...1e6

    fileprivate func provider(reading reader: FormatReader) -> ItemProvider {
        let provider = ItemProvider(representations: types.compactMap { $0.representation(reading: reader) })
        if let name { provider.suggestedName = FileName.safe(name) }
        if let size, size.count == 2, size.allSatisfy(Self.plausibleSides.contains) {
            provider.preferredPresentationSize = CGSize(width: size[0], height: size[1])
        }
        if let style, let known = ItemProvider.PreferredPresentationStyle(rawValue: style) {
            provider.preferredPresentationStyle = known
        }
        return provider
    }
}

extension Manifest.Entry {
    fileprivate var path: FilePath? { file.flatMap(FilePath.init(uri:)) }

    fileprivate func representation(reading reader: FormatReader) -> Representation? {
        let type = ContentType(identifier: type)
        if let path { return Representation(type, payload: .fileInPlace(path)) }
        if let text { return Representation(type, text: text) }
        guard let formatNumber else { return nil }
        return Representation(type, form: form ?? .data) { wanted, progress in
            let reply = FramedReplyReader(toFile: wanted != .data, progress: progress)
            try await reader.channel.read(Manifest.format(numbered: formatNumber), chunk: reply.take)
            return try reply.finish()
        }
    }
}
