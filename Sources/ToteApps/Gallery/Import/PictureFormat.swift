import Tote
import ToteAppPlatform

enum PictureFormat {
    static let all: [ContentType] = [.jpeg, .png, .gif, .webP, .avif, .heic, .tiff, .svg, .bmp]

    /// Told by content alone.
    static func type(of data: Data) -> ContentType? {
        ContentType(mimeType: Pixels.mimeType(of: data)).flatMap { all.contains($0) ? $0 : nil }
    }

    /// One short path component, with an ending that fits the content.
    static func fileName(_ suggestion: String, for type: ContentType) -> String {
        let last = (suggestion.split(separator: "/").last ?? "").unicodeScalars.filter {
            $0.properties.generalCategory != .control
        }.drop { $0 == "." }
        var (stem, ending) = (String(last), type.preferredFilenameExtension ?? "")
        if let dot = stem.lastIndex(of: "."),
            let named = ContentType(filenameExtension: String(stem[dot...].dropFirst())), named.conforms(to: .image)
        {
            if named == type { ending = String(stem[dot...].dropFirst()) }
            stem = String(stem[..<dot])
        }
        stem = String(stem.unicodeScalars.prefix(220))
        while stem.utf8.count > 220 { stem.unicodeScalars.removeLast() }
        return "\(stem.isEmpty ? "Picture" : stem).\(ending)"
    }
}
