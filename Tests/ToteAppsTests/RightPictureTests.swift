import Testing
import ToteAppPlatform
import ToteTestSupport
import ToteTesting

@testable import ToteApps

private let host = "http://h.example"
private let responsive = "<img src='\(host)/small.png' srcset='/small.png 100w, /big.png 1000w'>"
private let drawing =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 30'><rect fill='#f00' width='100%'/></svg>"

/// Of all that a drag names, the gallery keeps the picture that the user means.
@Suite @MainActor struct RightPictureTests {
    let scene: GalleryScene
    let small: Data
    let big: Data

    init() throws {
        scene = try GalleryScene()
        small = try sample("sample.png")
        big = try sample("marked.png")
        scene.web = ["\(host)/small.png": small, "\(host)/big.png": big]
    }

    func expectBigPicture(page: String? = nil, sourceLocation: SourceLocation = #_sourceLocation) throws {
        try #require(scene.titles == ["big.png"], "\(scene.failures)", sourceLocation: sourceLocation)
        let entry = scene.gallery.entries[0]
        #expect(try scene.bytes(0) == big && entry.url == "\(host)/big.png", sourceLocation: sourceLocation)
        #expect(entry.page == page, sourceLocation: sourceLocation)
    }

    @Test(arguments: ["PATH", "file://PATH", "'PATH'\n", " \"PATH\" ", "PATH\r\nPATH\r\n"])
    func aPathAsTextIsThePicture(form: String) async throws {
        let path = try scene.temporary.write("a hill.png", small).path
        try await scene.drop(["text/plain": form.replacing("PATH", with: path).bytes])
        #expect(scene.titles == form.ranges(of: "PATH").map { _ in "a hill.png" } && scene.failures == [])
    }

    @Test(arguments: ["chromium/x-renderer-taint", "text/_moz_htmlcontext", "application/x-moz-custom-clipdata"])
    func aBrowsersTextNeverNamesALocalFile(mark: String) async throws {
        let file = try scene.temporary.write("secret.png", small)
        for text in [file.path, file.absoluteString] { try await scene.drop(["text/plain": text.bytes, mark: Data()]) }
        #expect(scene.titles == [] && scene.failures.count == 2)
    }

    @Test func norDoesTheTextThatAScriptHasGivenFirefox() async throws {
        let path = try scene.temporary.write("secret.png", small).path.bytes
        try await scene.drop([
            "text/plain": path, "text/plain;charset=utf-8": path, "UTF8_STRING": path, "STRING": path,
        ])
        #expect(scene.titles == [] && scene.failures.count == 1)
    }

    @Test func aPagesLinkToALocalFileIsRefusedButADownloadIsTaken() async throws {
        let list = try scene.temporary.write("a.png", small).absoluteString.bytes
        try await scene.drop(["text/uri-list": list, "text/x-moz-url": Data(), "text/html": "<a href=x>a</a>".bytes])
        #expect(scene.titles == [] && scene.failures == ["a.png: A web page may not name a local file."])
        try await scene.drop(["text/uri-list": list, "text/x-moz-url": Data()])
        #expect(scene.titles == ["a.png"])
    }

    @Test func aFoldersPathAsTextBringsNothing() async throws {
        try scene.temporary.write("a.png", small)
        try await scene.drop(["text/plain": scene.root.text.bytes])
        #expect(scene.titles == [] && scene.failures.count == 1)
    }

    @Test(arguments: [
        ("a.desktop", "[Desktop Entry]\nName[cs]=Á\nType=Link\nURL=ADDRESS\n"),
        ("a.desktop", "[Desktop Entry]\nIcon=x\nType = Link\nURL[$e]=ADDRESS"),
        ("a.URL", "\u{FEFF}[{000214A0}]\r\nProp3=19,11\r\n[InternetShortcut]\r\nIDList=\r\nURL=ADDRESS\r\n"),
        ("a.webloc", "<?xml version='1.0'?><plist><dict><key>URL</key><string>ADDRESS</string></dict></plist>"),
    ])
    func aLinkThatWasSavedAsAFileIsFollowed(name: String, content: String) async throws {
        let file = try scene.temporary.write(name, content.replacing("ADDRESS", with: "\(host)/big.png").utf8)
        try await scene.drop(files: [file])
        try expectBigPicture()
    }

    @Test(arguments: ["Type=Application\nExec=false\nURL=\(host)/big.png", "Type=Link\nURL=file:///etc/passwd"])
    func anyOtherDesktopFileIsRefused(keys: String) async throws {
        try await scene.drop(files: [scene.temporary.write("a.desktop", "[Desktop Entry]\n\(keys)".utf8)])
        #expect(scene.failures == ["a.desktop: It is not a link to a web address."] && scene.requests == [])
    }

    @Test(arguments: [true, false], ["small", "big"])
    func aResponsivePictureIsItsLargestVersion(isOnline: Bool, listed: String) async throws {
        if !isOnline { scene.web = [:] }
        try await scene.drop([
            "text/uri-list": "\(host)/\(listed).png".bytes, "application/octet-stream;name=\"small.png\"": big,
            "text/html": responsive.bytes,
        ])
        try expectBigPicture()
    }

    @Test(arguments: [
        "<img src='\(host)/small.png' srcset='big.png 2x,small.png'>",
        "<img src='\(host)/small.png' srcset='/w_1,h_1/small.png 9w,\n/big.png 10w'>",
        "<picture><source srcset='/big.png 900w'><img src='\(host)/small.png'></picture>",
        "<img src='data:image/gif;base64,R0lGOD' data-src='\(host)/big.png'>",
    ])
    func eachWayToNameALargerVersionIsUnderstood(html: String) async throws {
        try await scene.drop(["text/html": html.bytes])
        try expectBigPicture()
    }

    @Test func aCardWithAnOverlayGivesItsPictureAndNotItsAvatar() async throws {
        let card = "<a href='\(host)/pin/1'><img src='\(host)/avatar.png' width=32>\(responsive)<div></div></a>"
        try await scene.drop(["text/uri-list": "\(host)/pin/1".bytes, "text/html": card.bytes])
        try expectBigPicture(page: "\(host)/pin/1")
    }

    @Test(arguments: [
        "<head><meta property='og:image' content='\(host)/big.png'></head><img src='small.png'>",
        "<meta name='twitter:image' content='/big.png'>", "<base href='/'><link rel='image_src' href='big.png'>",
        "<img src='/logo.png'>\(responsive)",
    ])
    func aPageGivesThePictureThatItNames(html: String) async throws {
        scene.serve(page: "<!doctype html><html>\(html)</html>", at: "\(host)/pin/1")
        try await scene.drop(["text/uri-list": "\(host)/pin/1".bytes])
        try expectBigPicture(page: "\(host)/pin/1")
    }

    @Test func aPageWithNoClearPictureSaysSo() async throws {
        scene.serve(page: "<img src='/small.png'><img src='/big.png'>", at: "\(host)/news")
        try await scene.drop(["text/uri-list": "\(host)/news".bytes])
        #expect(scene.failures == ["news: The page names no picture."])
    }

    @Test(arguments: [
        ("text/uri-list", "\(host)/page?a#b", "\(host)/page?a"),
        ("text/uri-list", "http://site.example/private", "http://site.example/"),
        ("chromium/x-renderer-taint", "http://site.example", "http://site.example/"),
        ("text/uri-list", "http://site.example/", "\(host)/"), ("text/plain", "", "\(host)/"),
        ("text/uri-list", "http://site.example/", nil),
    ])
    func aSiteThatChecksTheReferrerIsToldWhatItWants(format: String, page: String, wanted: String?) async throws {
        scene.admits = { $0?.absoluteString == wanted }
        try await scene.drop([format: page.bytes, "text/html": "<img src='\(host)/big.png'>".bytes])
        #expect(scene.titles == ["big.png"])
    }

    @Test(arguments: [
        "data:image/svg+xml,\(drawing.replacing("<", with: "%3c").replacing(">", with: "%3e"))",
        "url(\"data:image/svg+xml;utf8,\(drawing)\")", drawing + "\n",
    ])
    func anInlineDrawingAsTextIsTheDrawing(text: String) async throws {
        try await scene.drop(["text/plain": text.bytes])
        try #require(scene.titles == ["Picture.svg"])
        #expect(try scene.bytes(0) == drawing.bytes && scene.gallery.entries[0].aspectRatio == 3)
    }

    @Test(arguments: ["\(host)/big.png", "http://other.example/big.png", "\(host)/attachment?id=1"])
    func aLinkToAPictureBeatsItsThumbnail(link: String) async throws {
        scene.web[link] = big
        try await dropThumbnail(linkedTo: link)
        #expect(try scene.bytes(0) == big && scene.gallery.entries[0].url == link)
    }

    @Test(arguments: [("\(host)/article", 1), ("\(host)/wiki/File:Big.png", 1), ("http://mail.example/leave", 0)])
    func aLinkToAPageLeavesThePictureAndIsRemembered(link: String, requestCount: Int) async throws {
        scene.serve(page: "<html><meta property='og:image' content='\(host)/big.png'></html>", at: link)
        try await dropThumbnail(linkedTo: link)
        let entry = scene.gallery.entries[0]
        #expect(try scene.bytes(0) == small && entry.url == "\(host)/small.png" && entry.page == link)
        #expect(scene.requests.count == requestCount)
    }

    @Test func aSelectionGivesAllItsPicturesInOrderEachOnce() async throws {
        scene.web["\(host)/c.gif"] = try sample("sample.gif")
        let html = """
            <p>Words <a href='\(host)/big.png'><img src='\(host)/thumb.png'></a><img src='\(host)/dot' width=1>
            <img src='\(host)/gone.png'><img src='\(host)/c.gif'> more <img src='\(host)/c.gif'>
            <img src='data:image/png;base64,\(small.base64EncodedString())'>
            """
        try await scene.drop(["text/plain": "Words more".bytes, "text/html": html.bytes])
        #expect(scene.titles == ["big.png", "c.gif", "Picture.png"])
        #expect(scene.failures == ["gone.png: The site answered 404 Not Found."])
    }

    private func dropThumbnail(linkedTo link: String) async throws {
        try await scene.drop([
            "text/uri-list": link.bytes, "application/octet-stream;name=\"small.png\"": small,
            "text/html": "<img src='\(host)/small.png'>".bytes,
        ])
        try #require(scene.titles.count == 1)
    }
}
