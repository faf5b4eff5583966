import Tote

/// One page of the tour.
struct TourPage {
    let id: String
    let title: String
    let icon: String
    let summary: String
    let make: @MainActor () -> View

    @MainActor static let all = [
        TourPage(
            id: "hello",
            title: "Hello World",
            icon: "face-smile-symbolic",
            summary: "Drag the red square to the field, to the green label, or into any other app.",
            make: HelloPage.init),
        TourPage(
            id: "person",
            title: "Person",
            icon: "avatar-default-symbolic",
            summary: "A type of your own. Drag a card to the label, here or in a second tour.",
            make: PersonPage.init),
        TourPage(
            id: "images",
            title: "Image Views",
            icon: "image-x-generic-symbolic",
            summary: "Move the picture between the frames, hold Ctrl to copy it, or bring one from a browser.",
            make: ImagesPage.init),
        TourPage(
            id: "previews",
            title: "Previews",
            icon: "starred-symbolic",
            summary: "Previews have shapes, and choose where they land. Drop a shape in the jar, or anywhere else.",
            make: PreviewsPage.init),
        TourPage(
            id: "timestamps",
            title: "Timestamps",
            icon: "document-open-recent-symbolic",
            summary: "Add rows, reorder them, and trade them with other apps as text.",
            make: TimestampsPage.init),
        TourPage(
            id: "places",
            title: "Places",
            icon: "mark-location-symbolic",
            summary: "Reorder the names, or trade them with a notes app. Space picks one up from the keyboard.",
            make: PlacesPage.init),
        TourPage(
            id: "board",
            title: "Board",
            icon: "view-dual-symbolic",
            summary: "Three lists that trade cards. Select several with Ctrl or Shift.",
            make: BoardPage.init),
        TourPage(
            id: "grid",
            title: "Grid",
            icon: "view-grid-symbolic",
            summary: "Placeholders keep their place while items load, however long that takes.",
            make: GridPage.init),
        TourPage(
            id: "text",
            title: "Text",
            icon: "format-text-italic-symbolic",
            summary: "Select some words and drag them: within a control they move, elsewhere they are copied.",
            make: TextPage.init),
        TourPage(
            id: "million",
            title: "A Million Rows",
            icon: "view-list-symbolic",
            summary: "Hold a row near the top or bottom edge to scroll.",
            make: MillionPage.init),
        TourPage(
            id: "touch",
            title: "Many Fingers",
            icon: "input-touchpad-symbolic",
            summary: "Hold a fruit to lift it, and tap others to add them. Each finger can carry its own drag.",
            make: TouchPage.init),
        TourPage(
            id: "spring",
            title: "Spring Loading",
            icon: "go-jump-symbolic",
            summary: "Hold any drag over a tab, the expander or a page in the sidebar, and it opens.",
            make: SpringPage.init),
    ]
}
