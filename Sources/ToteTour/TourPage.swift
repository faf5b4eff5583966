import Tote

/// One page of the tour.
public struct TourPage: Sendable {
    /// Pages that belong together in the sidebar.
    public struct Chapter: Sendable {
        /// The CSS class of its pages' tabs.
        public let style: String
        /// The heading above the pages.
        public let title: String
        /// The pages, in order.
        public let pages: [TourPage]
    }

    /// One of the files that a page is written in.
    public struct SourceFile {
        /// The name, without a folder.
        public let name: String
        /// The very text that was compiled.
        public let text: String
    }

    /// What `tote tour PAGE` calls the page.
    public let id: String
    /// What the sidebar calls it.
    public let title: String
    /// The name of one of the theme's icons.
    public let icon: String
    /// What to try there.
    public let summary: String
    let fileNames: [String]
    /// Makes the page's view.
    public let make: @MainActor () -> View

    /// The page's own file, those that it needs, and those that all pages share.
    public var sourceFiles: [SourceFile] {
        (fileNames + ["PageParts.swift", "Words.swift"]).map { name in
            guard let text = sourcesByFileName[name] else { preconditionFailure("The tour has no file \(name)") }
            return SourceFile(name: name, text: text)
        }
    }

    /// Every page, in the order of the sidebar.
    public static let all = chapters.flatMap(\.pages)

    /// The sidebar's contents.
    public static let chapters = [
        // Translators: A view is a widget.
        Chapter(style: "views", title: tr("Views"), pages: viewPages),
        Chapter(style: "lists", title: tr("Lists"), pages: listPages),
        Chapter(style: "input", title: tr("Input"), pages: inputPages),
    ]

    private static let viewPages = [
        TourPage(
            id: "hello",
            title: tr("Hello World"),
            icon: "face-smile-symbolic",
            summary: tr("Drag the red square to the field, to the green label, or into any other app."),
            fileNames: ["HelloPage.swift"],
            make: HelloPage.init),
        TourPage(
            id: "person",
            title: tr("Person"),
            icon: "avatar-default-symbolic",
            summary: tr("A type of your own. Drag a card to the label, here or in a second tour."),
            fileNames: ["PersonPage.swift"],
            make: PersonPage.init),
        TourPage(
            id: "images",
            title: tr("Image Views"),
            icon: "image-x-generic-symbolic",
            summary: tr("Move the picture between the frames, hold Ctrl to copy it, or bring one from a browser."),
            fileNames: ["ImagesPage.swift", "Artwork.swift"],
            make: ImagesPage.init),
        TourPage(
            id: "previews",
            title: tr("Previews"),
            icon: "starred-symbolic",
            summary: tr("Previews have shapes, and choose where they land. Drop a shape in the jar, or anywhere else."),
            fileNames: ["PreviewsPage.swift"],
            make: PreviewsPage.init),
        TourPage(
            id: "text",
            title: tr("Text"),
            icon: "format-text-italic-symbolic",
            summary: tr("Select some words and drag them: within a control they move, elsewhere they are copied."),
            fileNames: ["TextPage.swift"],
            make: TextPage.init),
    ]

    private static let listPages = [
        TourPage(
            id: "planner",
            title: tr("Planner"),
            icon: "x-office-calendar-symbolic",
            summary: tr(
                "Drag cards, columns and projects, or drop files and text on a card. The inbox syncs meanwhile."),
            fileNames: ["PlannerPage.swift"],
            make: PlannerPage.init),
        TourPage(
            // Translators: A board with columns of cards, as in kanban.
            id: "board",
            title: tr("Board"),
            icon: "view-dual-symbolic",
            summary: tr("Three lists that trade cards. Select several with Ctrl or Shift."),
            fileNames: ["BoardPage.swift"],
            make: BoardPage.init),
        TourPage(
            id: "timestamps",
            title: tr("Timestamps"),
            icon: "document-open-recent-symbolic",
            summary: tr("Add rows, reorder them, and trade them with other apps as text."),
            fileNames: ["TimestampsPage.swift", "TextTable.swift"],
            make: TimestampsPage.init),
        TourPage(
            id: "places",
            title: tr("Places"),
            icon: "mark-location-symbolic",
            summary: tr("Reorder the names, or trade them with a notes app. Space picks one up from the keyboard."),
            fileNames: ["PlacesPage.swift", "TextTable.swift"],
            make: PlacesPage.init),
        TourPage(
            id: "grid",
            title: tr("Grid"),
            icon: "view-grid-symbolic",
            summary: tr("Placeholders keep their place while items load, however long that takes."),
            fileNames: ["GridPage.swift"],
            make: GridPage.init),
        TourPage(
            id: "million",
            title: tr("A Million Rows"),
            icon: "view-list-symbolic",
            summary: tr("Hold a row near the top or bottom edge to scroll."),
            fileNames: ["MillionPage.swift"],
            make: MillionPage.init),
    ]

    private static let inputPages = [
        TourPage(
            id: "touch",
            title: tr("Many Fingers"),
            icon: "input-touchpad-symbolic",
            summary: tr("Hold a fruit to lift it, and tap others to add them. Each finger can carry its own drag."),
            fileNames: ["TouchPage.swift", "Well.swift"],
            make: TouchPage.init),
        TourPage(
            // Translators: A control that is spring-loaded opens when a drag rests on it.
            id: "spring",
            title: tr("Spring Loading"),
            icon: "go-jump-symbolic",
            summary: tr("Hold any drag over a tab, the drawer or a page in the sidebar, and it opens."),
            fileNames: ["SpringPage.swift", "Well.swift"],
            make: SpringPage.init),
    ]
}
