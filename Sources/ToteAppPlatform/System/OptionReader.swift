internal import CToteAdwaita
import ToteBase
internal import ToteGTKSupport

/// Reads a command line with `getopt_long`.
@MainActor final class OptionReader {
    /// What `getopt_long` returns, besides an option's code.
    private enum Code {
        static let end: Int32 = -1
        static let operand: Int32 = 1
        static let unknown = Int32(UInt8(ascii: "?"))
        static let missingValue = Int32(UInt8(ascii: ":"))
        /// Options that are given by name are numbered from here, beyond all letters.
        static let firstName: Int32 = 256
    }

    private let options: [Option]
    /// The first stands for the program's name, and the last is NULL.
    private var words: [UnsafeMutablePointer<CChar>?]
    private var next: Int32 = 0

    init(_ given: [[UInt8]], options: [Option]) {
        self.options = options
        words = ([[]] + given).map { g_strdup($0.map(CChar.init(bitPattern:)) + [0]) } + [nil]
    }

    func readAll() throws -> [Arguments.Entry] {
        defer { for word in words { g_free(word) } }
        let (letters, names) = (letters, names)
        var entries: [Arguments.Entry] = []
        while true {
            let step = tote_next_option(count, &words, letters, names, next)
            next = step.next
            if step.code == Code.end { break }
            entries.append(try entry(for: step))
        }
        // What follows "--" is left to us.
        let rest = words[Int(next)..<Int(count)]
        return entries + rest.map { Arguments.Entry(nil, value: Self.bytes(of: $0)) }
    }

    private var count: Int32 { Int32(words.count - 1) }

    private var letters: String {
        let inOrderAndQuietly = "-:"
        let letters = options.compactMap { option in option.short.map { option.isSwitch ? "\($0)" : "\($0):" } }
        return inOrderAndQuietly + letters.joined()
    }

    private var names: [option] {
        let all = zip(Code.firstName..., options).flatMap { code, known in
            known.names.map { name in
                let argument = known.isSwitch ? no_argument : required_argument
                return option(name: g_intern_string(name), has_arg: argument, flag: nil, val: code)
            }
        }
        let end = option()
        return all + [end]
    }

    private func entry(for step: ToteOptionStep) throws -> Arguments.Entry {
        if step.code == Code.operand { return Arguments.Entry(nil, value: Self.bytes(of: step.value)) }
        if let known = known(by: step.code) { return Arguments.Entry(known, value: takeValue(of: step)) }
        let asksForHelp = step.faulty == Code.unknown || lastWord == "--help-all"
        if asksForHelp { return Arguments.Entry(.help) }
        if step.code == Code.missingValue { throw GLibError(tr(error: "{1} needs a value", lastWord)) }
        if step.faulty >= Code.firstName, let known = known(by: step.faulty) {
            throw GLibError(tr(error: "--{1} takes no value", known.names[0]))
        }
        let letter = String(decoding: [UInt8(truncatingIfNeeded: step.faulty)], as: UTF8.self)
        let spelling = step.faulty == 0 ? lastWord : "-\(letter)"
        throw GLibError(tr(error: "unknown option {1}; try --help", spelling))
    }

    private func known(by code: Int32) -> Option? {
        if code >= Code.firstName { return options[Int(code - Code.firstName)] }
        return options.first { $0.short?.asciiValue.map(Int32.init) == code }
    }

    /// In `-sx 32`, the letter's value is the next word, and `-x` is then read in that word's place.
    private func takeValue(of step: ToteOptionStep) -> [UInt8] {
        let value = Self.bytes(of: step.value)
        let isAttachedToLetter = step.code < Code.firstName && step.value != words[Int(next) - 1]
        let isMoreLetters = !value.isEmpty && value.allSatisfy { known(by: Int32($0)) != nil }
        let isNumber = Int(String(decoding: value, as: UTF8.self)) != nil
        guard isAttachedToLetter, isMoreLetters, !isNumber, let following = words[Int(next)] else { return value }
        words[Int(next)] = g_strdup("-" + String(decoding: value, as: UTF8.self))
        return FilePath.take(following)
    }

    private var lastWord: String { String(decoding: Self.bytes(of: words[Int(next) - 1]), as: UTF8.self) }

    private static func bytes(of word: UnsafeMutablePointer<CChar>?) -> [UInt8] {
        guard let word else { return [] }
        return FilePath.take(g_strdup(word))
    }
}
