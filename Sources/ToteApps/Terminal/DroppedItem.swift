import Tote
import ToteAppPlatform

/// All that can be said of one dropped item. Its JSON is an interface: see docs/terminal.md.
struct DroppedItem: Encodable, Equatable, Sendable {
    struct ImageFacts: Encodable, Equatable {
        var width: Int
        var height: Int
        var url: String?
    }

    private enum CodingKeys: CodingKey { case types, name, text, html, url, title, path, image, color, error }

    var types: [String] = []
    var name: String?
    var text: String?
    var html: String?
    var url: String?
    var title: String?
    var path: String?
    var image: ImageFacts?
    /// Red, green, blue and alpha, each from 0 to 255.
    var color: [Int]?
    var error: String?
    var file: FilePath? { didSet { path = file?.text } }

    /// What is printed with `--json`.
    var json: [UInt8] { Array(((try? TerminalText.json(self)) ?? "{}").utf8) }

    /// What is printed without `--json`.
    func line(asPath: Bool) -> [UInt8]? {
        if let file { return asPath ? file.bytes : Array(file.url.absoluteString.utf8) }
        let bestFirst = [url, text, hexColor, image?.url, html]
        guard let best = bestFirst.compactMap(\.self).first else { return nil }
        return Array(best.utf8)
    }

    var hexColor: String? { color.map(hexNotation(withoutFullOpacity:)) }

    /// JSON can't hold a name that is not UTF-8, but its URI can.
    static func uriIfPathIsNotText(of file: FilePath) -> String? {
        String(validating: file.bytes, as: UTF8.self) == nil ? file.uri : nil
    }
}
