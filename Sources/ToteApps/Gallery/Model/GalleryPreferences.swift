import ToteAppPlatform

/// How the gallery's window was left. See docs/formats.md.
struct GalleryPreferences: WindowPreferences {
    enum Arrangement: String, CaseIterable, Codable, Sendable {
        case rows, columns

        var title: String {
            switch self {
            case .rows: tr("Rows")
            case .columns: tr("Columns")
            }
        }
    }

    static let fileName = "gallery-window.json"
    static let tileSizes = 40.0...720.0

    var version = StoredJSON.version
    var width = 1040
    var height = 700
    var isMaximized = false
    /// About how tall a row is, in points.
    var tileSize = 180.0
    var arrangement = Arrangement.rows

    mutating func tame() { tileSize = tileSize.clamped(to: Self.tileSizes) }
}
