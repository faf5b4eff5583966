import ToteAppPlatform

/// The shelf's choices, and how its window was left. See docs/formats.md.
struct ShelfPreferences: WindowPreferences {
    static let fileName = "shelf-window.json"

    var version = StoredJSON.version
    var width = 320
    var height = 460
    var removesAfterDrag = false
    var edge = ScreenEdge.right
}
