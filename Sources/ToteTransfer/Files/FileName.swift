import Foundation

/// File names made from what other code suggests.
package enum FileName {
    /// Leaves room under the file system's 255 bytes for a number that makes a name unique.
    private static let byteLimit = 240

    /// A single path component that ends in an extension of `type`.
    package static func make(from suggestion: String?, type: ContentType) -> String {
        let name = safe(suggestion ?? "", fallback: genericName(for: type))
        guard let wanted = type.preferredFilenameExtension else { return name }
        // A name such as `Makefile` needs none.
        if typeOfFile(named: name) == type { return name }
        if let own = self.type(of: name) {
            if own.conforms(to: type) || own.preferredFilenameExtension == wanted { return name }
            // Plain text goes by countless extensions: notes.md, main.swift.
            if type.conforms(to: .plainText) { return name }
        }
        return safe("\(name).\(wanted)")
    }

    /// The last part of a path, without control characters and short enough for any file system.
    package static func safe(_ suggestion: String, fallback: String = "Item") -> String {
        let last = suggestion.unicodeScalars.split(separator: "/").last ?? "".unicodeScalars[...]
        let name = String(String.UnicodeScalarView(last.filter { $0.properties.generalCategory != .control }))
        let isBlank = name.allSatisfy { $0 == "." || $0.isWhitespace }
        guard !isBlank else { return fallback }
        guard name.utf8.count > byteLimit else { return name }
        return shortened(name)
    }

    package static func type(of name: String) -> ContentType? {
        split(name).ending.flatMap(ContentType.init(filenameExtension:))
    }

    /// For a real file's name, which may tell its type without an extension, as `Makefile` does.
    package static func typeOfFile(named name: String) -> ContentType {
        if let byExtension = type(of: name) { return byExtension }
        return SystemTypes.identifier(forFileNamed: name).map(ContentType.init(identifier:)) ?? .data
    }

    /// A dot at the start hides a file, and begins no extension.
    package static func split(_ name: String) -> (stem: String, ending: String?) {
        guard let dot = name.lastIndex(of: "."), dot != name.startIndex else { return (name, nil) }
        return (String(name[..<dot]), String(name[dot...].dropFirst()))
    }

    /// Cuts the name before its extension.
    private static func shortened(_ name: String) -> String {
        var suffix = ""
        if type(of: name) != nil, let ending = split(name).ending { suffix = "." + ending }
        var stem = String(String.UnicodeScalarView(name.unicodeScalars.prefix(byteLimit)))
        while stem.utf8.count + suffix.utf8.count > byteLimit { stem.unicodeScalars.removeLast() }
        return stem + suffix
    }

    private static func genericName(for type: ContentType) -> String {
        if type.conforms(to: .image) { return "Image" }
        if type.conforms(to: .text) { return "Text" }
        if type.conforms(to: .pdf) { return "Document" }
        if type.conforms(to: .folder) { return "Folder" }
        return "Item"
    }
}
