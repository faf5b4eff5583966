/// One command-line option. `value` names its argument, if it takes one.
public struct Option: Hashable, Sendable {
    static let help = Option("help", short: "h", help: tr("Show this help"))

    public let names: [String]
    public let short: Character?
    let value: String?
    let help: String

    /// The first name is the main one, and the others are aliases.
    public init(_ names: String..., short: Character? = nil, value: String? = nil, help: String) {
        self.names = names
        self.short = short
        self.value = value
        self.help = help
    }

    public var isSwitch: Bool { value == nil }

    /// A line for each option, with the help in a column.
    public static func table(of options: [Option]) -> String {
        let width = options.map(\.spellings.count).max() ?? 0
        let lines = options.map { option in
            let padding = String(repeating: " ", count: width - option.spellings.count)
            return "  \(option.spellings)\(padding)  \(option.help)"
        }
        return lines.joined(separator: "\n")
    }

    /// Such as "-s, --size=PIXELS".
    private var spellings: String {
        let letter = short.map { "-\($0), " } ?? "    "
        let words = names.map { "--\($0)" }.joined(separator: ", ")
        let argument = value.map { "=\($0)" } ?? ""
        return letter + words + argument
    }
}
