import Foundation
import ToteBase
internal import ToteGTKSupport

/// One command-line option. `value` names its argument, if it takes one.
public struct Option: Hashable, Sendable {
    /// What stands for the words that belong to no option. GLib knows it by its empty name.
    fileprivate static let operands = Option("", value: "", help: "")

    let names: [String]
    let short: Character?
    let value: String?
    let help: String

    /// The first name is the main one, and the others are aliases.
    public init(_ names: String..., short: Character? = nil, value: String? = nil, help: String) {
        self.names = names
        self.short = short
        self.value = value
        self.help = help
    }

    fileprivate var mainName: String { names[0] }
    fileprivate var isSwitch: Bool { value == nil }
}

/// An array of C strings that ends in NULL.
private typealias CStrings = UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>

/// One name of an option, and the memory that GLib writes its values to.
private final class Spelling {
    let option: Option
    private let name: String
    private let result = UnsafeMutablePointer<CStrings?>.allocate(capacity: 1)

    init(_ name: String, of option: Option) {
        self.name = name
        self.option = option
        result.initialize(to: nil)
    }

    deinit { result.deallocate() }

    var entry: GOptionEntry {
        var entry = GOptionEntry()
        entry.long_name = g_intern_string(name)
        // GLib leaves the bytes of file names as they are.
        entry.arg = option.isSwitch ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME_ARRAY
        entry.arg_data = UnsafeMutableRawPointer(result)
        if name == option.mainName {
            entry.short_name = gchar(option.short?.asciiValue ?? 0)
            entry.description = g_intern_string(option.help)
        } else {
            entry.description = g_intern_string("The same as --\(option.mainName)")
        }
        if let value = option.value, !value.isEmpty {
            entry.arg_description = g_intern_string(value)
        }
        return entry
    }

    /// Takes over what GLib has parsed, so call it only once. A switch that is on has one empty value.
    func takeValues() -> [[UInt8]] {
        guard let strings = result.pointee else { return [] }
        // For a switch, GLib has written a Boolean and not a pointer.
        if option.isSwitch { return [[]] }
        let count = Int(g_strv_length(strings))
        return (0..<count).compactMap { strings[$0] }.map(FilePath.take)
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

        let spellings = (options + [.operands]).flatMap { option in
            option.names.map { Spelling($0, of: option) }
        }
        let endOfEntries = GOptionEntry()
        g_option_context_add_main_entries(context, spellings.map(\.entry) + [endOfEntries], nil)

        var words: CStrings? = Self.makeCStrings([Array(command.utf8)] + arguments)
        defer { g_strfreev(words) }
        try checked { g_option_context_parse_strv(context, &words, $0) }

        for spelling in spellings {
            for value in spelling.takeValues() {
                values[spelling.option, default: []].append(value)
            }
        }
        operands = values[.operands] ?? []
    }

    /// The words after the program's name.
    public static var ofProcess: [[UInt8]] {
        let words = (1..<Int(CommandLine.argc)).compactMap { CommandLine.unsafeArgv[$0] }
        return words.map { FilePath.take(g_strdup($0)) }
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
                "--\(option.mainName) needs a number from \(range.lowerBound) to \(range.upperBound), not “\(text)”")
        }
        return number
    }

    /// The caller frees the result with `g_strfreev`.
    private static func makeCStrings(_ words: [[UInt8]]) -> CStrings {
        let pointerSize = MemoryLayout<UnsafeRawPointer>.size
        let strings: CStrings = cast(g_malloc0_n(gsize(words.count + 1), gsize(pointerSize)))
        for (index, word) in words.enumerated() {
            strings[index] = g_strdup(word.map(CChar.init(bitPattern:)) + [0])
        }
        return strings
    }
}
