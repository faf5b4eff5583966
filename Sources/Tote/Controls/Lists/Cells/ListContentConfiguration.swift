import Foundation

/// A description of the standard content of a row, which is a picture and one or two texts.
///
/// ```swift
/// @MainActor func configure(_ cell: TableViewCell) {
///     var content = cell.defaultContentConfiguration()
///     content.text = "Inbox"
///     cell.contentConfiguration = content
/// }
/// ```
///
/// Values of this type may be used from any thread.
public struct ListContentConfiguration: Sendable {
    /// The appearance of one of a row's two texts.
    ///
    /// Values of this type may be used from any thread.
    public struct TextProperties: Sendable {
        /// The greatest number of lines to show. The default is 0, which means that there is no limit.
        public var numberOfLines = 0
        /// The colour of the text, or nil for the theme's colour.
        public var color: Color?
        /// The font of the text, or nil for the theme's font.
        public var font: LabelFont?
    }

    /// The appearance of a row's picture.
    ///
    /// Values of this type may be used from any thread.
    public struct ImageProperties: Sendable {
        /// The size, in points, that the picture is fitted into. A width or height of zero stands for 24 points.
        public var maximumSize = CGSize.zero
        /// The radius of the picture's corners, in points.
        public var cornerRadius: CGFloat = 0
    }

    enum Role { case row, sidebarRow, header, footer }

    /// The main text of the row.
    public var text: String?
    /// A second, dimmer text, which is shown below or beside the main text.
    public var secondaryText: String?
    /// A picture that is shown at the leading end of the row, before the texts.
    public var image: Image?
    /// The appearance of the main text.
    public var textProperties = TextProperties()
    /// The appearance of the secondary text.
    public var secondaryTextProperties = TextProperties()
    /// The appearance of the picture.
    public var imageProperties = ImageProperties()
    /// Whether the secondary text is at the trailing end of the row, rather than below the main text.
    public var prefersSideBySideTextAndSecondaryText = false

    let role: Role

    var isHeader: Bool { role == .header }

    /// Returns empty content for a row that has its secondary text below its main text.
    public static func cell() -> Self { Self(role: .row) }

    /// Returns the same content as ``cell()``.
    public static func subtitleCell() -> Self { cell() }

    /// Returns empty content for a row that has its secondary text at its trailing end.
    public static func valueCell() -> Self { Self(prefersSideBySideTextAndSecondaryText: true, role: .row) }

    /// Returns empty content for a row of a sidebar, which is less tall than other rows and has no line below it.
    public static func sidebarCell() -> Self { Self(role: .sidebarRow) }

    /// Returns the same content as ``sidebarCell()``.
    public static func sidebarSubtitleCell() -> Self { sidebarCell() }

    /// Returns empty content for a section's header, whose text is bold.
    public static func header() -> Self { Self(prefersSideBySideTextAndSecondaryText: true, role: .header) }

    /// Returns the same content as ``header()``.
    public static func plainHeader() -> Self { header() }

    /// Returns the same content as ``header()``.
    public static func groupedHeader() -> Self { header() }

    /// Returns the same content as ``header()``.
    public static func sidebarHeader() -> Self { header() }

    /// Returns empty content for a section's footer, whose text is dimmed.
    public static func footer() -> Self { Self(role: .footer) }

    /// Returns the same content as ``footer()``.
    public static func plainFooter() -> Self { footer() }

    /// Returns the same content as ``footer()``.
    public static func groupedFooter() -> Self { footer() }
}
