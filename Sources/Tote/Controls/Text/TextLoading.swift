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

    /// Nil if the item holds no text. A poorer form stands in for HTML that fails.
    @MainActor func loadText(keepingStyles: Bool) async throws -> StyledText? {
        var firstFailure: (any Error)?
        for form in textForms(keepingStyles: keepingStyles) {
            do {
                guard let text = try await loadText(as: form) else { continue }
                return keepingStyles ? text : StyledText(text.plain)
            } catch {
                // A file's address is no stand-in for the text in it.
                if error.isUserCancellation || form == .plain { throw error }
                if firstFailure == nil { firstFailure = error }
            }
        }
        if let firstFailure { throw firstFailure }
        return nil
    }

    private enum TextForm { case html, plain, address }

    /// Those on offer, best first.
    private func textForms(keepingStyles: Bool) -> [TextForm] {
        // Whoever drops a script or a log on a field means its path. Only a file of mere text or HTML is put in.
        if hasItem(conformingTo: .fileURL), let type = registeredContentTypes.first {
            if type.conforms(to: .plainText), !type.isStandardOrTheApps { return [.address] }
        }
        let hasPlain = canLoadObject(ofClass: String.self)
        var forms: [TextForm] = []
        if hasItem(conformingTo: .html), keepingStyles || !hasPlain { forms.append(.html) }
        if hasPlain { forms.append(.plain) }
        if canLoadObject(ofClass: URL.self) { forms.append(.address) }
        return forms
    }

    /// Nil for HTML that holds no text.
    @MainActor private func loadText(as form: TextForm) async throws -> StyledText? {
        switch form {
        case .html:
            let text = StyledText(try await loadObject(ofClass: AttributedString.self))
            return text.length > 0 ? text : nil
        case .plain:
            return StyledText(try await loadObject(ofClass: String.self))
        case .address:
            let data = try await loadDataRepresentation(for: .url)
            let address = String(decoding: data, as: UTF8.self).trimmingCharacters(in: .whitespacesAndNewlines)
            return StyledText(FilePath(uri: address)?.text ?? address)
        }
    }
}
