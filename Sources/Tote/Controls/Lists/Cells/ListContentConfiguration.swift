import Foundation

/// The standard content of a row: a picture and one or two texts.
///
/// ```swift
/// var content = cell.defaultContentConfiguration()
/// content.text = "Inbox"
/// cell.contentConfiguration = content
/// ```
public struct ListContentConfiguration: Sendable {
    /// How one of the texts is shown.
    public struct TextProperties: Sendable {
        /// The most lines to show, or 0, the default, for no limit.
        public var numberOfLines = 0
        /// The colour, or nil for the theme's.
        public var color: Color?
        /// The font, or nil for the theme's.
        public var font: LabelFont?
    }

    /// How the picture is shown.
    public struct ImageProperties: Sendable {
        /// The room that the picture is fitted into. A side of zero stands for 24 points.
        public var maximumSize = CGSize.zero
        /// Rounds its corners.
        public var cornerRadius: CGFloat = 0
    }

    enum Role { case row, sidebarRow, header, footer }

    /// The main text.
    public var text: String?
    /// Dimmer text, below or beside that.
    public var secondaryText: String?
    /// A picture ahead of the texts.
    public var image: Image?
    /// How the main text is shown.
    public var textProperties = TextProperties()
    /// How the secondary text is shown.
    public var secondaryTextProperties = TextProperties()
    /// How the picture is shown.
    public var imageProperties = ImageProperties()
    /// Whether the secondary text is at the row's far end, rather than below the text.
    public var prefersSideBySideTextAndSecondaryText = false

    let role: Role

    var isHeader: Bool { role == .header }

    /// A row, with any secondary text below the text.
    public static func cell() -> Self { Self(role: .row) }

    /// The same.
    public static func subtitleCell() -> Self { cell() }

    /// A row, with the secondary text at the far end.
    public static func valueCell() -> Self { Self(prefersSideBySideTextAndSecondaryText: true, role: .row) }

    /// A row of a sidebar, which is lower and has no line below it.
    public static func sidebarCell() -> Self { Self(role: .sidebarRow) }

    /// The same.
    public static func sidebarSubtitleCell() -> Self { sidebarCell() }

    /// A heading, in bold.
    public static func header() -> Self { Self(prefersSideBySideTextAndSecondaryText: true, role: .header) }

    /// The same.
    public static func plainHeader() -> Self { header() }

    /// The same.
    public static func groupedHeader() -> Self { header() }

    /// The same.
    public static func sidebarHeader() -> Self { header() }

    /// A dimmed note below a section.
    public static func footer() -> Self { Self(role: .footer) }

    /// The same.
    public static func plainFooter() -> Self { footer() }

    /// The same.
    public static func groupedFooter() -> Self { footer() }
}
