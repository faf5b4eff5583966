import Testing
import ToteAppPlatform
import ToteTestSupport

@testable import ToteApps

@Suite @MainActor struct GallerySearchTests {
    let scene: GalleryScene
    let other: Gallery
    let results = SearchGrid()

    init() throws {
        scene = try GalleryScene()
        other = try scene.open("B.gallery").gallery
        let origin = "https://Example.com/caf%C3%A9/x.png"
        scene.gallery.add(GalleryEntry(url: origin, aspectRatio: 1, file: "images/Sněžka 山.jpg"), at: 0)
        scene.gallery.add(
            GalleryEntry(url: nil, page: "https://pins.example/1", aspectRatio: 1, file: "images/b"), at: 1)
        scene.gallery.setNote("Red DOOR, 100% wood", at: 1)
        other.add(GalleryEntry(url: nil, aspectRatio: 1, file: "images/door 2.png", name: "door.png"), at: 0)
    }

    var titles: [String] { (0..<results.count).map { results.tile(at: $0).entry.title } }

    @Test(arguments: [
        ("SNEZ", ["Sněžka 山.jpg"]), ("山", ["Sněžka 山.jpg"]), ("sne\u{30C}z\u{30C}", ["Sněžka 山.jpg"]),
        ("example.com/café", ["Sněžka 山.jpg"]), ("caf%C3%A9", ["Sněžka 山.jpg"]), ("pins wood", ["b"]),
        ("100%", ["b"]), (" door ", ["b", "door.png"]), ("door jpg", []), ("images", []), ("bred", []),
    ])
    func everyWordMustBeInTheNameTheNoteOrTheOrigin(query: String, found: [String]) async {
        await results.search(for: query, in: [scene.gallery, other]).value
        #expect(titles == found)
    }

    @Test func aLaterSearchOvertakesAnEarlierOne() async {
        let earlier = results.search(for: "door", in: [scene.gallery, other])
        await results.search(for: "door", in: [other]).value
        await earlier.value
        #expect(titles == ["door.png"])
    }

    @Test func searchingAgainKeepsTheSelection() async {
        await results.search(for: "door", in: [scene.gallery, other]).value
        results.select([1])
        scene.gallery.delete(1)
        await results.search(for: "door", in: [scene.gallery, other]).value
        #expect(titles == ["door.png"] && results.selectedIndices == [0])
    }
}
