import Foundation
import Testing
import ToteAppPlatform
import ToteTestSupport

@testable import ToteApps

/// Tote never removes what it did not put there.
@Suite @MainActor struct GalleryFolderTests {
    let temporary: TemporaryFolder
    let folder: FilePath
    let bin: FilePath

    init() throws {
        temporary = try TemporaryFolder()
        folder = FilePath(temporary.url.path).appending("Photos")
        bin = folder.parent.appending("trash")
    }

    func tree(_ root: FilePath) -> [String] {
        (FileManager.default.subpaths(atPath: root.text) ?? []).sorted()
    }

    func makeGallery(trash: Trash) throws -> Gallery {
        for name in ["a", "deleted"] { try temporary.write("Photos/images/\(name).png", sample("sample.png")) }
        let json = #"{"version":1,"images":[{"file":"images/a.png"},{"file":"images/deleted.png"}]}"#
        try temporary.write("Photos/gallery.json", json.utf8)
        let gallery = try Gallery(folder: folder, trash: trash)
        gallery.delete(1)
        return gallery
    }

    @Test(arguments: [nil, #"{"version":1,"images":[]}"#, #"{"theme":"dark"}"#])
    func anOrdinaryFolderShowsItsPicturesByNameAndIsNeverChanged(document: String?) async throws {
        for name in ["10.png", "9.png", "no ending", ".hidden.png", "inner/1.png"] {
            try temporary.write("Photos/\(name)", sample("sample.png"))
        }
        try temporary.write("Photos/Turned.jpg", sample("turned.jpg"))
        try temporary.write("Photos/notes.txt", "words".utf8)
        if let document { try temporary.write("Photos/gallery.json", document.utf8) }
        let before = tree(folder)
        let gallery = try Gallery(folder: folder, trash: Trash(in: bin))
        try await eventually { gallery.listing?.isReady == true }
        #expect(gallery.titles.map { $0.lowercased() }.prefix(2) == ["9.png", "10.png"])
        #expect(Set(gallery.titles) == ["9.png", "10.png", "no ending", "Turned.jpg"])
        #expect(gallery.entries.map(\.aspectRatio).sorted() == [64.0 / 96, 1.5, 1.5, 1.5])
        #expect(try gallery.file(of: gallery.entries[0]) == folder.child("9.png"))

        #expect(throws: Failure.self) { try gallery.prepareToReceive() }
        await #expect(throws: Failure.self) { try await gallery.moveToTrash() }
        await #expect(throws: Failure.self) { try await gallery.move(to: folder.parent.child("Other")) }
        #expect(await gallery.save() && tree(folder) == before)
        gallery.close()
    }

    @Test func onlyAFolderThatIsAbsentOrEmptyIsMadeAGalleryAndOnlyWhenAsked() throws {
        #expect(throws: FileError.self) { try Gallery(folder: folder) }
        try folder.makeFolder()
        #expect(GalleryFolder(folder).isOrdinary)
        try GalleryFolder(folder).makeIfNew()
        #expect(!GalleryFolder(folder).isOrdinary)

        try temporary.write("site/images/logo.png", sample("sample.png"))
        let site = GalleryFolder(folder.parent.child("site"))
        try site.makeIfNew()
        #expect(site.isOrdinary && !site.document.exists)
    }

    @Test func aGalleryThatHoldsOnlyItsOwnGoesToTheTrashWhole() async throws {
        #expect(try await !makeGallery(trash: Trash(in: bin)).moveToTrash())
        #expect(
            !folder.exists
                && tree(bin.child("Photos")) == ["gallery.json", "images", "images/a.png", "images/deleted.png"])
    }

    @Test func theUsersOwnFilesStayWhenTheGalleryAroundThemIsTrashed() async throws {
        for name in ["mine.png", "images/mine.png"] { try temporary.write("Photos/\(name)", sample("sample.png")) }
        #expect(try await makeGallery(trash: Trash(in: bin)).moveToTrash())
        #expect(tree(folder) == ["images", "images/mine.png", "mine.png"])
        #expect(try Gallery(folder: bin.child("Photos.gallery"), trash: .missing).titles == ["a.png"])
    }

    @Test func withNoTrashTheGalleryStaysAsItWas() async throws {
        try temporary.write("Photos/mine.png", sample("sample.png"))
        let gallery = try makeGallery(trash: .missing)
        let before = tree(folder)
        await #expect(throws: Failure.self) { try await gallery.moveToTrash() }
        #expect(tree(folder) == before)
    }
}
