import Tote
import ToteAppPlatform

/// What `tote shelf add` is given, in order.
@MainActor struct ShelfInput {
    private typealias Flag = ShelfCommand.Flag

    private static let dash = Array("-".utf8)

    private(set) var offerings: [Offering] = []
    /// The files that standard input has listed. One of them that fails does not stop the others.
    private(set) var listedFiles: Set<FilePath> = []
    /// Whether a listed name was of no use, which has been said.
    private(set) var hasFailures = false
    private let separator: UInt8
    private var hasReadStandardInput = false
    /// A list may be empty.
    private var hasListedNames = false

    init(toAdd arguments: Arguments, separator: UInt8) throws {
        self.separator = separator
        do {
            for entry in arguments.entries { try take(entry) }
            let namesNothing = arguments.entries.allSatisfy { $0.option == Flag.null }
            let isPiped = isatty(STDIN_FILENO) == 0
            if namesNothing, isPiped { try takeNamesOrText() }
        } catch {
            discardPipedFiles()
            throw error
        }
        if offerings.isEmpty, !hasListedNames {
            throw Failure(tr(error: "nothing to add: name a file or a link, or use --text"))
        }
    }

    func discardPipedFiles() { Offering.discardPipedFiles(of: offerings) }

    private mutating func take(_ entry: Arguments.Entry) throws {
        let text = String(decoding: entry.value, as: UTF8.self)
        switch entry.option {
        case Flag.text?:
            guard !text.isEmpty else { throw Failure(tr(error: "--text is empty")) }
            offerings.append(Offering(.text(text), label: text))
        case Flag.pipe?:
            try claimStandardInput()
            offerings.append(Offering(.piped(try StandardInput.save(as: text)), label: text))
        case Flag.stdin?:
            try claimStandardInput()
            takeNames(try StandardInput.allRecords(endingIn: separator))
        case nil where entry.value == Self.dash && !FilePath(bytes: Self.dash).exists:
            try takeNamesOrText()
        case nil where !entry.value.isEmpty:
            offerings.append(try Self.offering(named: entry.value))
        default:
            break
        }
    }

    private static func offering(named name: [UInt8]) throws -> Offering {
        let offering = try Offering(argument: name)
        try offering.file?.requireFileOrFolder()
        return offering
    }

    private mutating func claimStandardInput() throws {
        guard !hasReadStandardInput else { throw Failure(tr(error: "standard input can be read only once")) }
        hasReadStandardInput = true
    }

    private mutating func takeNames(_ names: [[UInt8]]) {
        hasListedNames = true
        for name in names where !Self.isBlank(name) {
            do {
                let offering = try Self.offering(named: name)
                offerings.append(offering)
                if let file = offering.file { listedFiles.insert(file) }
            } catch {
                Command.warn(error.localizedDescription)
                hasFailures = true
            }
        }
    }

    private mutating func takeNamesOrText() throws {
        try claimStandardInput()
        let bytes = try StandardInput.readAll()
        guard separator != 0 else { return takeNames(StandardInput.split(bytes, at: separator)) }
        offerings += try Self.offerings(inUnmarked: bytes)
    }

    private static func isBlank(_ line: [UInt8]) -> Bool { line.allSatisfy { isspace(Int32($0)) != 0 } }

    /// "Info: all is well" starts like an address, but no address has spaces.
    private static func offering(inUnmarkedLine line: [UInt8]) -> Offering? {
        guard let offering = try? offering(named: line) else { return nil }
        let isProse = offering.file == nil && offering.label.contains(where: \.isWhitespace)
        return isProse ? nil : offering
    }

    /// Lines that all name files or links are those. If none does, they are one text. A mix is not guessed at.
    static func offerings(inUnmarked bytes: [UInt8]) throws -> [Offering] {
        let lines = StandardInput.split(bytes, at: UInt8(ascii: "\n")).filter { !isBlank($0) }
        let named = lines.map(offering(inUnmarkedLine:))
        guard let stray = named.firstIndex(where: { $0 == nil }) else { return named.compactMap(\.self) }
        if named.contains(where: { $0 != nil }) {
            let line = String(decoding: lines[stray].prefix(200), as: UTF8.self)
            throw Failure(
                tr(
                    error: """
                        standard input names files or links, but “{1}” is neither; \
                        use --stdin to add the others, or --text "$(…)" for one text
                        """, line))
        }
        guard !bytes.contains(0), let text = String(validating: bytes, as: UTF8.self) else {
            throw Failure(
                tr(
                    error:
                        "standard input is not UTF-8 text; use --pipe NAME for a file, or -0 for names that end in NUL")
            )
        }
        // As in a shell's $(…), the last line's end is no part of the text.
        let trimmed = text.last?.isNewline == true ? String(text.dropLast()) : text
        return [Offering(.text(trimmed), label: trimmed)]
    }
}
