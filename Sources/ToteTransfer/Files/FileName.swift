import Foundation

/// File names made from what other code suggests.
package enum FileName {
    /// Leaves room under the file system's 255 bytes for a number that makes a name unique.
    private static let byteLimit = 240

    /// A single path component that ends in an extension of `type`.
    package static func make(from suggestion: String?, type: ContentType) -> String {
        let name = safe(suggestion ?? "", fallback: genericName(for: type))
        guard let wanted = type.preferredFilenameExtension else { return name }
        if let own = self.type(of: name), own.conforms(to: type) || own.preferredFilenameExtension == wanted {
            return name
        }
        // Plain text goes by countless extensions: notes.md, main.swift.
        if type.conforms(to: .plainText), self.type(of: name) != nil { return name }
        return safe("\(name).\(wanted)")
    }

    /// The last part of a path, without control characters and short enough for any file system.
    package static func safe(_ suggestion: String, fallback: String = "Item") -> String {
        let last = suggestion.unicodeScalars.split(separator: "/").last ?? "".unicodeScalars[...]
        let name = String(String.UnicodeScalarView(last.filter { $0.properties.generalCategory != .control }))
        guard !name.allSatisfy({ $0 == "." || $0.isWhitespace }) else { return fallback }
        guard name.utf8.count > byteLimit else { return name }
        let ending = type(of: name) == nil ? "" : "." + (split(name).ending ?? "")
        var stem = String(String.UnicodeScalarView(name.unicodeScalars.prefix(byteLimit)))
        while stem.utf8.count + ending.utf8.count > byteLimit { stem.unicodeScalars.removeLast() }
        return stem + ending
    }

    package static func type(of name: String) -> ContentType? {
        split(name).ending.flatMap(ContentType.init(filenameExtension:))
    }

    package static func split(_ name: String) -> (stem: String, ending: String?) {
        guard let dot = name.lastIndex(of: "."), dot != name.startIndex else { return (name, nil) }
        return (String(name[..<dot]), String(name[dot...].dropFirst()))
    }

    private static func genericName(for type: ContentType) -> String {
        let names: [(ContentType, String)] = [
            (.image, "Image"), (.text, "Text"), (.pdf, "Document"), (.folder, "Folder"),
        ]
        return names.first { type.conforms(to: $0.0) }?.1 ?? "Item"
    }
}
