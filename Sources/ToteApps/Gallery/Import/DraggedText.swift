import Foundation
import ToteAppPlatform

/// Finds pictures in plain text: one that is written out, or an address or a path on each line.
enum DraggedText {
    enum Mention: Equatable, Sendable {
        case inline(InlinePicture)
        case link(URL)
        case file(FilePath)
    }

    /// Empty if any line is prose. A page can choose a browser's text, so paths count only with `trustsPaths`.
    static func mentions(in text: String, trustsPaths: Bool) -> [Mention] {
        if let inline = InlinePicture(text) { return [.inline(inline)] }
        let lines = text.split(whereSeparator: \.isNewline).map { $0.trimmingCharacters(in: .whitespaces) }
        let written = lines.filter { !$0.isEmpty }
        let mentions = written.compactMap { mention(in: String(Substring($0).unquoted), trustsPaths: trustsPaths) }
        return mentions.count == written.count ? mentions : []
    }

    private static func mention(in line: String, trustsPaths: Bool) -> Mention? {
        if line.loneWebAddress != nil { return PictureAddress.web(line).map(Mention.link) }
        guard trustsPaths, !line.contains("\0") else { return nil }
        if let file = FilePath(uri: line) { return .file(file) }
        if line.hasPrefix("~/") { return .file(FilePath.home.appending(String(line.dropFirst(2)))) }
        return line.hasPrefix("/") ? .file(FilePath(line)) : nil
    }
}
