import Foundation
import ToteBase
internal import ToteGTKSupport

/// One command-line option. `value` names its argument, if it takes one.
public struct Option: Hashable, Sendable {
    let names: [String]
    let short: Character?
    let value: String?
    let help: String

    public init(_ names: String..., short: Character? = nil, value: String? = nil, help: String) {
        (self.names, self.short, self.value, self.help) = (names, short, value, help)
    }
}

/// A parsed command line. Values stay bytes, because file names need not be UTF-8.
public struct Arguments: Sendable {
    public private(set) var operands: [[UInt8]] = []
    private var values: [Option: [[UInt8]]] = [:]

    /// For `--help`, this prints the help and ends the process.
    public init(
        _ arguments: [[UInt8]], command: String, operands usage: String, summary: String, epilogue: String? = nil,
        options: [Option]
    ) throws {
        setlocale(LC_ALL, "")
        g_set_prgname(command)
        let context = g_option_context_new(usage)
        defer { g_option_context_free(context) }
        g_option_context_set_summary(context, summary)
        g_option_context_set_description(context, epilogue)
        let rest = Option("", value: "", help: "")
        let spellings = (options + [rest]).flatMap { option in option.names.map { (option: option, name: $0) } }
        let slots = UnsafeMutableBufferPointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?>.allocate(
            capacity: spellings.count)
        slots.initialize(repeating: nil)
        defer { slots.deallocate() }
        let entries = spellings.enumerated().map { index, spelling in
            let (option, isMain) = (spelling.option, spelling.name == spelling.option.names[0])
            return GOptionEntry(
                long_name: g_intern_string(spelling.name),
                short_name: isMain ? gchar(option.short?.asciiValue ?? 0) : 0, flags: 0,
                arg: option.value == nil ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME_ARRAY,
                arg_data: slots.baseAddress?.advanced(by: index),
                description: g_intern_string(isMain ? option.help : "The same as --\(option.names[0])"),
                arg_description: option.value.flatMap { $0.isEmpty ? nil : g_intern_string($0) })
        }
        g_option_context_add_main_entries(context, entries + [GOptionEntry()], nil)
        var words: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>? = cast(
            g_malloc0_n(gsize(arguments.count + 2), gsize(MemoryLayout<Int>.size)))
        for (index, word) in ([Array(command.utf8)] + arguments).enumerated() {
            words?[index] = g_strdup(word.map(CChar.init(bitPattern:)) + [0])
        }
        defer { g_strfreev(words) }
        try checked { g_option_context_parse_strv(context, &words, $0) }
        for ((option, _), slot) in zip(spellings, slots) {
            guard let slot else { continue }
            // A switch's slot holds a Boolean, not a pointer.
            values[option, default: []] +=
                option.value == nil ? [[]] : (0..<Int(g_strv_length(slot))).compactMap { slot[$0].map(FilePath.take) }
        }
        operands = values[rest] ?? []
    }

    public static var ofProcess: [[UInt8]] {
        (1..<Int(CommandLine.argc)).compactMap { CommandLine.unsafeArgv[$0].map { FilePath.take(g_strdup($0)) } }
    }

    public func has(_ option: Option) -> Bool { values[option] != nil }

    public func bytes(_ option: Option) -> [UInt8]? { values[option]?.last }

    public func texts(_ option: Option) -> [String] {
        (values[option] ?? []).map { String(decoding: $0, as: UTF8.self) }
    }

    public func number(_ option: Option, in range: ClosedRange<Int>) throws -> Int? {
        guard let text = texts(option).last else { return nil }
        guard let number = Int(text), range.contains(number) else {
            throw GLibError(
                "--\(option.names[0]) needs a number from \(range.lowerBound) to \(range.upperBound), not “\(text)”")
        }
        return number
    }
}
