import Foundation
internal import ToteBase

extension StyledText {
    /// Puts each piece on a line of its own.
    init(lines: [StyledText]) {
        self = lines.first ?? StyledText()
        for line in lines.dropFirst() {
            append("\n")
            append(line)
        }
    }
}

extension ItemProvider {
    /// Whether a text control can take the item. A link or a file arrives as its address.
    var hasText: Bool { canLoadObject(ofClass: AttributedString.self) || canLoadObject(ofClass: URL.self) }

    @MainActor func loadText(keepingStyles: Bool) async -> StyledText? {
        let prefersHTML = keepingStyles || !canLoadObject(ofClass: String.self)
        if prefersHTML, let styled = await loadHTML() {
            return keepingStyles ? styled : StyledText(styled.plain)
        }
        if let plain = try? await loadObject(ofClass: String.self) { return StyledText(plain) }
        guard let url = try? await loadObject(ofClass: URL.self) else { return nil }
        return StyledText(FilePath(url: url)?.text ?? url.absoluteString)
    }

    /// Nil if the item has no HTML, or that holds no text.
    @MainActor private func loadHTML() async -> StyledText? {
        guard hasItem(conformingTo: .html) else { return nil }
        guard let attributed = try? await loadObject(ofClass: AttributedString.self) else { return nil }
        let text = StyledText(attributed)
        return text.length > 0 ? text : nil
    }
}
