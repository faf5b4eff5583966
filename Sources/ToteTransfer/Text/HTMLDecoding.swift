import Foundation
internal import ToteBase

/// Turns the bytes of HTML into text.
package enum HTMLDecoding {
    /// How far into a page browsers look for its charset.
    private static let declarationRange = 1024

    /// `charset` is what its format declares, which outranks the page's own word.
    package static func decode(_ data: Data, charset: String? = nil) throws -> String {
        try TextDecoding.decode(data, charset: charset ?? ownCharset(of: data))
    }

    private static func ownCharset(of data: Data) -> String? {
        // Qt, like Tote, sends every page in UTF-8 and leaves its old declaration in it.
        if String(validating: data, as: UTF8.self) != nil { return nil }
        let head = String(decoding: data.prefix(declarationRange), as: UTF8.self)
        let declared = HTMLParser.first("meta", in: head) { attributes in
            let inContent = attributes["content"]?.firstMatch(of: /(?i)charset=["']?([\w-]+)/)?.1
            return attributes["charset"] ?? inContent.map(String.init)
        }
        // To browsers, Latin-1 is a name for Windows-1252.
        return declared?.lowercased() == "iso-8859-1" ? "windows-1252" : declared
    }
}
