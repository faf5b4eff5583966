import Foundation
import ToteBase
internal import ToteGTKSupport

/// A parsed command line. Values stay bytes, because file names need not be UTF-8.
public struct Arguments: Sendable {
    /// An option with its value, which is empty for a switch, or else an operand.
    public struct Entry: Sendable {
        public let option: Option?
        public let value: [UInt8]

        public init(_ option: Option?, value: [UInt8] = []) {
            self.option = option
            self.value = value
        }
    }

    /// In the order given.
    public let entries: [Entry]
    private var values: [Option: [[UInt8]]] = [:]

    public init(_ entries: [Entry]) {
        self.entries = entries
        for entry in entries {
            if let option = entry.option { values[option, default: []].append(entry.value) }
        }
    }

    /// For `--help`, this prints the help and ends the process.
    @MainActor public init(
        _ words: [[UInt8]], command: String, operands usage: String, summary: String, epilogue: String? = nil,
        options: [Option]
    ) throws {
        let known = options + [.help]
        self.init(try OptionReader(words, options: known).readAll())
        guard has(.help) else { return }
        // Translators: {1} is a command, such as tote drag, and {2} its operands, such as [FILE…].
        let heading = tr("Usage: {1} [OPTION…] {2}", command, usage).trimmingCharacters(in: .whitespaces)
        let paragraphs = [heading, summary, tr("Options:") + "\n" + Option.table(of: known), epilogue]
        print(paragraphs.compactMap(\.self).joined(separator: "\n\n"))
        exit(0)
    }

    /// The program's name as it was called, and then its arguments.
    public static var ofProcess: [[UInt8]] {
        let words = (0..<Int(CommandLine.argc)).compactMap { CommandLine.unsafeArgv[$0] }
        return words.map { FilePath.take(g_strdup($0)) }
    }

    public var operands: [[UInt8]] { entries.filter { $0.option == nil }.map(\.value) }

    public func has(_ option: Option) -> Bool { values[option] != nil }

    public func bytes(_ option: Option) -> [UInt8]? { values[option]?.last }

    public func texts(_ option: Option) -> [String] {
        (values[option] ?? []).map { String(decoding: $0, as: UTF8.self) }
    }

    public func number(_ option: Option, in range: ClosedRange<Int>) throws -> Int? {
        try numbers(option, in: range).last
    }

    public func numbers(_ option: Option, in range: ClosedRange<Int>) throws -> [Int] {
        try texts(option).map { text in
            // Some parsers take -s=32 too.
            guard let number = Int(text.trimmingPrefix("=")), range.contains(number) else {
                throw GLibError(
                    tr(
                        error: "--{1} needs a number from {2} to {3}, not “{4}”", option.names[0], range.lowerBound,
                        range.upperBound, text))
            }
            return number
        }
    }
}
