import Tote
import ToteAppPlatform

extension ShelfItem {
    private static let longestMadeName = 48

    /// Receivers get the shelf's own files only as copies. An item that is gone offers nothing.
    func provider(in shelf: FilePath) -> ItemProvider {
        guard let file = existingOriginal else { return providerOfParts(in: shelf) }
        // The portal refuses to pass on a file that it has lent, so a copy goes out.
        if fileLabel == nil, file.isLentByPortal { return ItemProvider(contentsOf: file.url, contentType: nil) }
        guard let fileLabel else { return ItemProvider(contentsOf: original) ?? ItemProvider() }
        // The user's own file keeps its name, so a copy takes the new one.
        let provider = ItemProvider(contentsOf: file.url, contentType: nil)
        provider.suggestedName = fileLabel
        return provider
    }

    private func providerOfParts(in shelf: FilePath) -> ItemProvider {
        let provider = ItemProvider()
        if name != nil { provider.suggestedName = fileLabel ?? name }
        for part in parts {
            guard let file = file(of: part, in: shelf), file.exists else { continue }
            if name != nil, part == parts.first {
                provider.registerFileRepresentation(for: part.contentType) { file.url }
            } else {
                provider.registerDataRepresentation(for: part.contentType) { try file.read() }
            }
        }
        if let label, provider.hasItem(conformingTo: .url) { provider.registerData(Data(label.utf8), for: .urlName) }
        return provider
    }

    /// The label with the file's own ending, which tells other apps what it is. A text may take another text's.
    private var fileLabel: String? {
        guard let label else { return nil }
        let typed = label.replacing("/", with: "-")
        let ending = name?.firstMatch(of: /.+?((\.tar)?\.[^.]+)$/).map { String($0.1) } ?? ""
        let hasOwnEnding = typed.lowercased().hasSuffix(ending.lowercased())
        let staysText = Self.isNamedLikeText(typed) && Self.isNamedLikeText(name ?? "")
        return hasOwnEnding || staysText ? typed : typed + ending
    }

    /// To the system, "Chapter 3.1" would be a manual page.
    private static func isNamedLikeText(_ name: String) -> Bool {
        let ending = (name as NSString).pathExtension
        return ending.contains(where: \.isLetter) && ContentType(filenameExtension: ending)?.conforms(to: .text) == true
    }

    // MARK: Files for what is no file

    /// What a file manager gets for a link, a colour or a text. Nil for an item that is a file already.
    func standInFile(in shelf: FilePath) -> ItemProvider? {
        guard name == nil, original == nil else { return nil }
        if let shade { return swatchFile(of: shade) }
        if let address = link(in: shelf) { return linkFile(to: address) }
        guard let part = part(conformingTo: .plainText) ?? parts.first else { return nil }
        guard let file = file(of: part, in: shelf) else { return nil }
        let provider = ItemProvider()
        provider.registerFileRepresentation(for: part.contentType) { file.url }
        provider.suggestedName = Self.fileName(from: shownTitle, ending: part.contentType.preferredFilenameExtension)
        return provider
    }

    private func swatchFile(of shade: Color) -> ItemProvider {
        let hex = hexNotation(of: shade.channelBytes.dropLast())
        let drawing = """
            <svg xmlns="http://www.w3.org/2000/svg" width="128" height="128">\
            <rect width="128" height="128" fill="\(hex)" fill-opacity="\(shade.alpha)"/></svg>

            """
        let provider = ItemProvider(data: Data(drawing.utf8), contentType: .svg)
        provider.suggestedName = Self.fileName(from: label ?? "Colour \(hex.dropFirst())", ending: "svg")
        return provider
    }

    /// A web page that leads on to the address. Every desktop opens one, which holds for no other kind of link file.
    private func linkFile(to address: String) -> ItemProvider {
        let url = URL(address: address)
        let target = escapedForMarkup(address)
        // Another kind of address could run a script or start a program, so that waits for a click.
        let forwarding = url?.isWeb == true ? #"<meta http-equiv="refresh" content="0; url=\#(target)">"# : ""
        let page = """
            <!DOCTYPE html>
            <meta charset="utf-8">\(forwarding)
            <title>\(escapedForMarkup(shownTitle))</title>
            <a href="\(target)">\(target)</a>

            """
        let isUntitled = shownTitle.uriScheme != nil && address.hasPrefix(shownTitle)
        let words = isUntitled ? url?.host() ?? "Link" : shownTitle
        let provider = ItemProvider(data: Data(page.utf8), contentType: .html)
        provider.suggestedName = Self.fileName(from: words, ending: "html")
        return provider
    }

    /// The first words, without what some file systems refuse or hide.
    private static func fileName(from words: String, ending: String?) -> String {
        let plain = words.unicodeScalars.prefix(longestMadeName).map { scalar in
            let isUnfit = #"/\:*?"<>|"#.unicodeScalars.contains(scalar) || scalar.properties.generalCategory == .control
            return isUnfit ? " " : String(scalar)
        }
        let spaced = plain.joined().split(separator: " ").joined(separator: " ")
        let stem = spaced.trimmingCharacters(in: [".", " ", "-"])
        let dottedEnding = ending.map { ".\($0)" } ?? ""
        let name = stem.isEmpty ? "Item" : stem
        return name.hasSuffix(dottedEnding) ? name : name + dottedEnding
    }
}
