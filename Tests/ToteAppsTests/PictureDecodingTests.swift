import Foundation
import Testing
import ToteAppPlatform
import ToteGTKSupport
import ToteTestSupport

@testable import ToteApps

@Suite @MainActor struct PictureDecodingTests {
    /// The top right pixel, as it shows.
    func corner(of pixels: Data) throws -> [Int] {
        let bitmap = try Bitmap(data: pixels)
        let offset = (Int(bitmap.size.width) - 1) * bitmap.channelCount
        var rows: [[Int]] = []
        bitmap.forEachRow { row in
            rows.append((0..<3).map { Int(row.load(fromByteOffset: offset + $0, as: UInt8.self)) })
        }
        return rows[0]
    }

    /// Each is 96 × 64 and blue, with a red top left quarter. It says that it lies on its side, and its profile swaps
    /// red and green.
    @Test(arguments: ["jpg", "png", "webp", "tiff", "avif", "heic"])
    func orientationAndProfileAreAppliedInEveryFormat(ending: String) throws {
        let file = try PictureFile(sample("marked.\(ending)"))
        let thumbnail = try Thumbnails.decode(file, side: 32)
        #expect(file.size == CGSize(width: 64, height: 96) && thumbnail.originalSize == file.size)
        for shown in [try #require(thumbnail.encoded()), try Pixels.png(of: file)] {
            let color = try corner(of: shown)
            #expect(color[0] < 40 && color[1] > 215 && color[2] < 40, "\(color)")
        }
    }

    @Test(arguments: ["jpg", "png", "webp", "tiff", "avif", "heic"])
    func aFolderKnowsEachPicturesShapeBeforeDecodingIt(ending: String) {
        let folder = FilePath(fixtures.path).appending("pictures")
        #expect(PictureFolder.aspectRatio(of: folder.child("marked.\(ending)")) == 64.0 / 96)
        #expect(PictureFolder.aspectRatio(of: folder.child("sample.\(ending)")) == 1.5)
    }

    @Test func aGrayProfileIsAppliedToo() throws {
        let color = try corner(of: Pixels.png(of: PictureFile(sample("linear-gray.png"))))
        #expect(color.allSatisfy { (185...191).contains($0) }, "\(color)")
    }

    @Test(arguments: ["marked.png", "marked.webp", "marked.tiff"])
    func aPictureThatIsCutShortAnywhereNeverCrashes(name: String) throws {
        let whole = try sample(name)
        let lengths = stride(from: 0, to: whole.count, by: 7)
        let decoded = lengths.filter { (try? Thumbnails.decode(PictureFile(whole.prefix($0)), side: 8)) != nil }
        #expect(!decoded.contains(0))
    }

    @Test(arguments: ["sample.svgz", "sample.ico", "sample.ppm", "sample.tga", "sample.xpm"])
    func whateverALoaderReadsIsKeptAsItCame(name: String) async throws {
        let scene = try GalleryScene()
        try await scene.drop(files: [scene.temporary.write(name, sample(name))])
        try #require(scene.titles == [name], "\(scene.failures)")
        #expect(try scene.bytes(0) == sample(name) && scene.gallery.entries[0].aspectRatio == 1.5)
    }

    @Test(arguments: ["", "<?xml version='1.0'?>\n", "<?xml version='1.0'?><!DOCTYPE svg [<!ENTITY a 'b'>]>"])
    func aDrawingIsFoundBehindALongComment(start: String) throws {
        let comment = "<!-- \(String(repeating: "A <licence>. ", count: 10_000)) -->"
        let text = start + comment + "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='3'/>"
        #expect(try Thumbnails.decode(PictureFile(text.bytes), side: 30).size == CGSize(width: 90, height: 30))
    }

    @Test func aPictureWithNoLoaderNamesTheOneThatIsMissing() throws {
        let photoshop = try PictureFile("8BPS\0\u{1}\0\0\0\0\0\0".bytes)
        let error = #expect(throws: GLibError.self) { try Thumbnails.decode(photoshop, side: 8) }
        #expect(error?.description == "No gdk-pixbuf loader for image/vnd.adobe.photoshop is installed.")
        #expect(PictureFile.missingLoader(for: "image/jxl").contains("libjxl-gdk-pixbuf"))
    }

    @Test(arguments: ["moving.gif", "moving.webp"]) func anAnimationGivesItsFramesAndLoops(name: String) async throws {
        let animation = try #require(Animation(try PictureFile(sample(name))))
        for _ in 0..<7 { #expect(await animation.nextFrame()?.duration == .milliseconds(200)) }
        #expect(try Animation(PictureFile(sample("sample.gif"))) == nil)
    }
}
