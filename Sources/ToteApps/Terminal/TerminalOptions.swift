import ToteAppPlatform

/// How the window of `tote drag` looks and behaves. Each ``Dialect`` reads them from its own flags.
struct TerminalOptions {
    /// How all the items are dragged at once.
    enum Gathering {
        case bySelection
        case byAnyRow
        case byButton
        /// There are no rows, and only a count.
        case byWholeWindow
    }

    /// Which drag out of the window ends the command.
    enum LastDrag {
        case none
        case firstDelivered
        case lastUndelivered
        /// Even one that is cancelled.
        case first
    }

    static let iconSizes = 8...1024
    static let windowSides = 1...16384

    var title: String
    /// What window managers know it by. On Wayland that is the application's id.
    var windowClass: String
    var applicationID: String?

    var takesDrops = false
    var offersThings = true
    var keepsDrops = false
    var streamsNames = false
    /// What ends a name on standard input, and a printed item.
    var separator = UInt8(ascii: "\n")
    /// What the drop zone says that it takes.
    var invitation = ""

    var exitsAfterDrop = false
    var lastDrag = LastDrag.none

    var gathering = Gathering.bySelection
    var showsNames = true
    var showsThumbnails = true
    var opensOnClick = true
    var iconSize: Int
    var width: Int?
    var height: Int?
    var isResizable = false
    var staysOnTop = false
}
