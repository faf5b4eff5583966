import Tote
import ToteAppPlatform

/// A link that was saved as a file: by a Linux desktop, by Windows or by macOS. It is only ever read.
enum LinkFile {
    private static let sizeLimit = 1 << 20

    /// Nil if the file is of another kind. It throws for one that leads elsewhere than to the web.
    static func address(in file: FilePath) throws -> URL? {
        let written: String?
        switch (file.name as NSString).pathExtension.lowercased() {
        case "desktop": written = try desktopLink(in: file.read(limit: sizeLimit))
        case "url": written = try KeyFile(file.read(limit: sizeLimit)).value("URL", in: "InternetShortcut")
        case "webloc":
            written = try? PropertyListDecoder().decode(Webloc.self, from: file.read(limit: sizeLimit)).address
        default: return nil
        }
        guard let written, let url = PictureAddress.web(written) else {
            throw Failure(tr(error: "It is not a link to a web address."))
        }
        return url
    }

    private static func desktopLink(in data: Data) throws -> String? {
        let keys = try KeyFile(data)
        let group = "Desktop Entry"
        guard keys.value("Type", in: group) == "Link" else { return nil }
        // KDE marks the keys in which it would expand variables.
        return keys.value("URL", in: group) ?? keys.value("URL[$e]", in: group)
    }

    private struct Webloc: Decodable {
        enum CodingKeys: String, CodingKey {
            case address = "URL"
        }

        let address: String
    }
}

/// Groups of keys and values. GLib's reader refuses a whole file for one of KDE's keys, or for Windows's own marks.
private struct KeyFile {
    private let lines: [String]

    init(_ data: Data) throws {
        let text = try String.object(withItemProviderData: data, typeIdentifier: ContentType.plainText.identifier)
        lines = text.split(whereSeparator: \.isNewline).map { $0.trimmingCharacters(in: .whitespaces) }
    }

    func value(_ key: String, in group: String) -> String? {
        let inGroup = lines.drop { $0 != "[\(group)]" }.dropFirst().prefix { !$0.hasPrefix("[") }
        for line in inGroup {
            let parts = line.split(separator: "=", maxSplits: 1).map { $0.trimmingCharacters(in: .whitespaces) }
            if parts.count == 2, parts[0] == key { return parts[1] }
        }
        return nil
    }
}
