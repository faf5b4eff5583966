import Foundation

/// The names that other apps use for what a drag holds: MIME types, and X11's older targets.
package enum WireFormat {
    package static let uriList = "text/uri-list"
    package static let mozillaURL = "text/x-moz-url"
    package static let netscapeURL = "_NETSCAPE_URL"
    package static let mozillaCustomData = "application/x-moz-custom-clipdata"
    package static let mozillaImageAddress = "application/x-moz-file-promise-url"
    package static let mozillaFileName = "application/x-moz-file-promise-dest-filename"
    package static let mozillaImage = "application/x-moz-nativeimage"
    /// Beside a URI list, it says that the file was written for the drag.
    static let mozillaFilePromise = "application/x-moz-file-promise"
    static let mozillaTab = "application/x-moz-tabbrowser-tab"
    static let mozillaTabAddress = "text/x-moz-text-internal"
    static let arkService = "application/x-kde-ark-dndextract-service"
    static let arkObject = "application/x-kde-ark-dndextract-path"
    package static let html = "text/html"
    package static let bytes = "application/octet-stream"
    package static let color = "application/x-color"
    package static let directSave = "XdndDirectSave0"
    package static let portal = ["application/vnd.portal.filetransfer", "application/vnd.portal.files"]
    /// What GNOME's file managers paste.
    static let copiedFiles = "x-special/gnome-copied-files"
    package static let manifest = "application/x-tote-manifest+json"

    /// All three, in UTF-8, are the one offer that browsers, GTK and Qt all read rightly.
    package static let text = ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain"]

    /// Chromium's formats for the page that a copy was made on, and for the site that a drag began on.
    static let referrers = ["chromium/x-source-url", "chromium/x-renderer-taint"]

    /// The formats that GDK can send on Wayland, by the names that it needs. It puts the name in a request in lower
    /// case, and sends nothing for one of X11's targets, which GTK 3 would choose above all others.
    package static func namesOnWayland(of formats: [String]) -> [(name: String, format: String)] {
        let mimeTypes = formats.filter { $0.contains("/") }
        return mimeTypes.map { (name: $0.lowercased(), format: $0) }
    }

    static func isFromBrowser(_ formats: [String]) -> Bool {
        formats.contains { $0.hasPrefix("chromium/") || $0.hasPrefix("application/x-moz-") }
    }

    /// Whether a web page may have chosen the content. Any of an engine's own formats tells.
    static func mayBeFromWebPage(_ formats: [String]) -> Bool {
        // Text that a page's script has set comes from Firefox with no such format, but in a set that neither GTK
        // nor Qt offers.
        let firefoxText: Set = ["text/plain", "text/plain;charset=utf-8", "UTF8_STRING", "STRING"]
        if Set(formats).subtracting(["DELETE"]) == firefoxText { return true }
        let marks = ["text/_moz_", "text/x-moz-", "org.webkitgtk.", "application/vnd.webkitgtk."]
        return isFromBrowser(formats) || formats.contains { marks.contains(where: $0.hasPrefix) }
    }

    /// The format without its parameters, in lower case.
    static func essence(of format: String) -> String {
        format.prefix { $0 != ";" }.trimmingCharacters(in: .whitespaces).lowercased()
    }

    static func parameter(_ name: String, of format: String) -> String? {
        guard let start = format.range(of: ";\\s*\(name)=", options: [.regularExpression, .caseInsensitive]) else {
            return nil
        }
        let value = format[start.upperBound...]
        guard value.first == "\"" else { return value.prefix { $0 != ";" }.trimmingCharacters(in: .whitespaces) }
        return unquoted(value.dropFirst())
    }

    /// Reads up to the closing quote. A backslash protects the character after it.
    private static func unquoted(_ text: Substring) -> String {
        var unquoted = ""
        var rest = text
        while let character = rest.popFirst() {
            if character == "\"" { break }
            if character == "\\", !rest.isEmpty {
                unquoted.append(rest.removeFirst())
            } else {
                unquoted.append(character)
            }
        }
        return unquoted
    }
}
