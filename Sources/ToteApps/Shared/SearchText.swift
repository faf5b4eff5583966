import Foundation
import ToteAppPlatform

/// Text as a search compares it: without case or accents, and as bytes, since there may be 100,000 to go through.
struct SearchText: Equatable, Sendable {
    private static let separator = UInt8(ascii: "\n")
    /// An inline picture's address is the picture itself, and of no use to a search.
    private static let longestAddress = 2048

    private var bytes: [UInt8] = []

    init(texts: [String?] = [], addresses: [String?] = []) {
        for case let text? in texts { append(Array(text.utf8)) }
        for case let address? in addresses {
            let readable = PercentCoding.decode(Array(address.utf8).prefix(Self.longestAddress))
            append(readable)
        }
    }

    /// What a user has typed, as the words that a text must all hold.
    static func words(in query: String) -> [SearchText] {
        // A pasted address may be escaped.
        let plain = query.removingPercentEncoding ?? query
        return plain.split(whereSeparator: \.isWhitespace).map { SearchText(texts: [String($0)]) }
    }

    func contains(_ word: SearchText) -> Bool {
        bytes.withUnsafeBufferPointer { text in
            word.bytes.withUnsafeBufferPointer { word in
                guard let first = word.first, text.count >= word.count else { return word.isEmpty }
                return (0...text.count - word.count).contains { start in
                    text[start] == first && text[start..<start + word.count].elementsEqual(word)
                }
            }
        }
    }

    private mutating func append(_ text: [UInt8]) {
        if !bytes.isEmpty { bytes.append(Self.separator) }
        // Foundation's folding takes many times as long, and most names need none.
        let isASCII = text.allSatisfy(Unicode.ASCII.isASCII)
        if isASCII {
            bytes += text.lazy.map(Self.lowercased)
            return
        }
        let whole = String(decoding: text, as: UTF8.self).precomposedStringWithCanonicalMapping
        bytes += whole.folding(options: [.caseInsensitive, .diacriticInsensitive, .widthInsensitive], locale: nil).utf8
    }

    private static func lowercased(_ byte: UInt8) -> UInt8 {
        let capitals = UInt8(ascii: "A")...UInt8(ascii: "Z")
        return capitals.contains(byte) ? byte - capitals.lowerBound + UInt8(ascii: "a") : byte
    }
}
