import Testing
import ToteAppPlatform

@testable import ToteApps

@Suite @MainActor struct ArgumentsTests {
    private func parse(_ line: String) throws -> [String] {
        let words = line.split(separator: " ").map { Array($0.utf8) }
        let arguments = try Arguments(words, command: "", operands: "", summary: "", options: ToteFlag.every)
        return arguments.entries.map { "\($0.option?.names[0] ?? "")=\(String(decoding: $0.value, as: UTF8.self))" }
    }

    @Test(arguments: ["-s 32 -x", "-s32 -x", "-sx 32", "--icon-size=32 --and-exit", "--thumb-size 32 -x"])
    func everySpellingOfAValueIsTheSame(line: String) throws {
        #expect(try parse(line) == ["thumb-size=32", "and-exit="])
    }

    @Test func optionsAndOperandsKeepTheirOrder() throws {
        #expect(try parse("a --text -x -xt b - -- -x") == ["=a", "text=-x", "and-exit=", "target=", "=b", "=-", "=-x"])
    }

    @Test(arguments: [("-xz", "-z"), ("--nope", "--nope"), ("a --text", "needs a value"), ("--all=1", "no value")])
    func aMistakeIsNamedAndDoesNotSpoilTheNextReading(line: String, cause: String) throws {
        let error = #expect(throws: (any Error).self) { try parse(line) }
        #expect(error?.localizedDescription.contains(cause) == true)
        #expect(try parse("-t") == ["target="])
    }
}
