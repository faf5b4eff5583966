import Tote
import ToteAppPlatform

/// Names the files in a gallery.
enum PictureName {
    /// A file name has at most 255 bytes, and a number and the ending must fit too.
    private static let longestStem = 220

    /// One short path component, with an ending that fits the content.
    static func fileName(_ suggestion: String, mimeType: String) -> String {
        let type = ContentType(mimeType: mimeType)
        var stem = visibleName(in: suggestion)
        var ending = type?.preferredFilenameExtension
        if let dot = stem.lastIndex(of: ".") {
            let givenEnding = String(stem[dot...].dropFirst())
            if let givenType = ContentType(filenameExtension: givenEnding), givenType.conforms(to: .image) {
                stem = String(stem[..<dot])
                // An ending that is right keeps its spelling, such as "JPEG", and a camera's TIFF stays a ".dng".
                if type.map(givenType.conforms) ?? true { ending = givenEnding }
            }
        }
        if stem.isEmpty { stem = "Picture" }
        guard let ending else { return shortened(stem) }
        return "\(shortened(stem)).\(ending)"
    }

    /// The last path component, without control characters or the dots that would hide the file.
    private static func visibleName(in path: String) -> String {
        let lastComponent = path.split(separator: "/").last ?? ""
        let printable = lastComponent.unicodeScalars.filter { $0.properties.generalCategory != .control }
        return String(printable.drop { $0 == "." })
    }

    private static func shortened(_ stem: String) -> String {
        var short = String(stem.unicodeScalars.prefix(longestStem))
        while short.utf8.count > longestStem { short.unicodeScalars.removeLast() }
        return short
    }
}
