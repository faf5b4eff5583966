/// A piece of Swift source, told apart just well enough to colour the tour's pages.
struct SwiftToken {
    enum Kind { case comment, string, keyword, type, number, other }

    let text: Substring
    let kind: Kind

    private static let keywords = Set(
        """
        any as async await case class continue default defer else enum extension false final for func guard if import \
        in init is lazy let nil override private required return self some static struct super switch throw throws \
        true try unowned var weak where while
        """.split(separator: " "))

    /// Together, the tokens are the whole source.
    static func split(_ source: String) -> [SwiftToken] {
        var tokens: [SwiftToken] = []
        var rest = source[...]
        while !rest.isEmpty {
            let token = first(in: rest)
            tokens.append(token)
            rest = rest[token.text.endIndex...]
        }
        return tokens
    }

    private static func first(in text: Substring) -> SwiftToken {
        if text.hasPrefix("//") { return SwiftToken(text: text.prefix { !$0.isNewline }, kind: .comment) }
        if text.hasPrefix("\"") { return SwiftToken(text: stringLiteral(startOf: text), kind: .string) }
        let word = text.prefix { $0.isLetter || $0.isNumber || "_@$".contains($0) }
        guard let initial = word.first else { return SwiftToken(text: text.prefix(1), kind: .other) }
        if initial == "@" || keywords.contains(word) { return SwiftToken(text: word, kind: .keyword) }
        if initial.isNumber { return SwiftToken(text: word, kind: .number) }
        return SwiftToken(text: word, kind: initial.isUppercase ? .type : .other)
    }

    /// It ends with its line at the latest.
    private static func stringLiteral(startOf text: Substring) -> Substring {
        let line = text.prefix { !$0.isNewline }
        var isEscaped = false
        for index in line.indices.dropFirst() {
            if line[index] == "\"", !isEscaped { return line[...index] }
            isEscaped = line[index] == "\\" && !isEscaped
        }
        return line
    }
}
