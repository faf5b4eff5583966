internal import CToteGLib
import Foundation

/// The system's shared-mime-info, through GIO.
enum MIMEDatabase {
    struct Entry {
        let mimeType: String
        let parents: [String]
        /// The usual one is first.
        let extensions: [String]
        /// The name of the icon that all types of its kind share, such as `package-x-generic`.
        let genericIcon: String
    }

    /// The database's own spellings, by their lower case.
    private static let spellings: [String: String] = {
        let names = (take(tote_mime_types()) ?? "").split(separator: "\n")
        return Dictionary(names.map { ($0.lowercased(), String($0)) }) { first, _ in first }
    }()

    /// The type that a name in lower case stands for, perhaps as an alias. Nil if the database does not know it.
    static func canonical(_ mimeType: String) -> String? {
        if spellings[mimeType] != nil { return mimeType }
        guard let unaliased = take(tote_mime_unalias(mimeType))?.lowercased() else { return nil }
        return spellings[unaliased] == nil ? nil : unaliased
    }

    /// In lower case. Nil if the name says nothing.
    static func mimeType(ofFileNamed name: String) -> String? {
        take(tote_mime_type_of_name(name))?.lowercased()
    }

    /// In the user's language.
    static func description(of mimeType: String) -> String? {
        guard let spelling = canonical(mimeType).flatMap({ spellings[$0] }) else { return nil }
        return take(tote_mime_description(spelling))
    }

    /// `mimeType` must be canonical. GIO lists neither a type's parents nor its extensions, so they are read from the
    /// file that the database keeps for each type.
    static func entry(for mimeType: String) -> Entry? {
        guard let spelling = spellings[mimeType] else { return nil }
        let files = folders.compactMap { try? String(contentsOfFile: "\($0)/\(mimeType).xml", encoding: .utf8) }
        let lines = files.flatMap { $0.split(separator: "\n") }.filter { !$0.contains("<comment") }
        let parents = lines.compactMap { $0.firstMatch(of: /<sub-class-of type="([^"]+)"/)?.1 }
        let extensions = lines.compactMap { $0.firstMatch(of: /<glob .*pattern="\*\.([\w+-]+)"/)?.1 }
        return Entry(
            mimeType: spelling, parents: parents.map { $0.lowercased() }, extensions: extensions.map(String.init),
            genericIcon: take(tote_mime_generic_icon(spelling)) ?? "")
    }

    private static var folders: [String] {
        var folders: [String] = []
        var cursor = tote_mime_folders()
        while let folder = cursor?.pointee {
            folders.append(String(cString: folder))
            cursor = cursor?.successor()
        }
        return folders
    }

    private static func take(_ text: UnsafeMutablePointer<CChar>?) -> String? {
        defer { free(text) }
        return text.map { String(cString: $0) }
    }
}
