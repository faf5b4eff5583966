import ToteGTK
import ToteGTKSupport

/// `ToteKind`.
struct ItemKind: OptionSet {
    let rawValue: UInt32

    static let file = ItemKind(rawValue: 1)
    static let picture = ItemKind(rawValue: 2)
    static let link = ItemKind(rawValue: 4)
    static let text = ItemKind(rawValue: 8)
    static let all: ItemKind = [.file, .picture, .link, .text]

    static let type: GType = {
        let names: KeyValuePairs<String, ItemKind> = ["file": .file, "picture": .picture, "link": .link, "text": .text]
        // GLib keeps the table for good. It ends in an entry of zeros.
        let table = UnsafeMutablePointer<GFlagsValue>.allocate(capacity: names.count + 1)
        table.initialize(repeating: GFlagsValue(), count: names.count + 1)
        for (index, (nick, kind)) in names.enumerated() {
            let name = g_intern_string("TOTE_KIND_\(nick.uppercased())")
            table[index] = GFlagsValue(value: kind.rawValue, value_name: name, value_nick: g_intern_string(nick))
        }
        return g_flags_register_static("ToteKind", table)
    }()

    /// The richest of these kinds that an item can be had as.
    func best(for provider: ItemProvider) -> ItemKind? {
        let isLocalFile = provider.hasItem(conformingTo: .fileURL)
        if contains(.picture), provider.hasItem(conformingTo: .image) { return .picture }
        if contains(.file), isLocalFile || provider.typeAsFile != nil { return .file }
        if contains(.link), !isLocalFile, provider.hasItem(conformingTo: .url) { return .link }
        if contains(.text), provider.canLoadObject(ofClass: String.self) { return .text }
        return nil
    }
}

extension ItemProvider {
    /// Bare bytes count too, although they have no name.
    var typeAsFile: ContentType? { fileContentType ?? registeredContentTypes.first { $0 == .data || $0 == .folder } }
}

@_cdecl("tote_kind_get_type")
public func toteKindGetType() -> UInt { ItemKind.type }
