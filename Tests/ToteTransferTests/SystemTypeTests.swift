import Foundation
import Testing
import ToteTransfer

@Suite struct SystemTypeTests {
    private static let kinds: [ContentType] = [
        .audio, .movie, .image, .plainText, .archive, .font, .spreadsheet, .presentation,
    ]

    @Test(arguments: [
        (ContentType.audio, "flac ogg opus wav m4a aac wma mka aiff mid ape wv caf mp3"),
        (.movie, "mkv webm mov avi wmv ogv mpg flv 3gp ts asf m4v mp4"), (.image, "xcf psd cr2 nef tga jp2 svgz"),
        (.plainText, "md swift py c cpp sh rs go yaml toml log srt tsv css js patch"),
        (.archive, "zip tar gz tgz bz2 xz zst 7z rar deb rpm"), (.font, "ttf otf woff"),
        (.spreadsheet, "ods xlsx xls"), (.presentation, "odp pptx"),
    ])
    func aFileIsOfItsKindAndOfNoOther(kind: ContentType, extensions: String) throws {
        for ending in extensions.split(separator: " ") {
            let type = try #require(ContentType(filenameExtension: String(ending)))
            #expect(Self.kinds.filter(type.conforms(to:)) == [kind], "\(ending)")
            #expect(type.conforms(to: .data) && type.preferredMIMEType != nil, "\(ending)")
        }
    }

    @Test(arguments: [
        ("flac", "audio/flac", "org.xiph.flac"), ("wav", "audio/wav", "com.microsoft.waveform-audio"),
        ("mov", "video/quicktime", "com.apple.quicktime-movie"),
        ("gz", "application/x-gzip", "org.gnu.gnu-zip-archive"),
        ("md", "text/x-markdown", "net.daringfireball.markdown"), ("py", "text/x-python", "public.python-script"),
    ])
    func aTypeHasApplesIdentifierByEveryRoute(ending: String, mimeType: String, identifier: String) {
        #expect(ContentType(filenameExtension: ending)?.identifier == identifier)
        #expect(ContentType(mimeType: mimeType)?.identifier == identifier)
        #expect(ContentType(identifier)?.preferredFilenameExtension == ending)
    }

    @Test func aTypeThatAppleDoesNotNameIsTheSameByExtensionAndByMIMEType() throws {
        let type = try #require(ContentType(filenameExtension: "XCF"))
        #expect(type == ContentType(mimeType: "image/x-xcf") && type.preferredFilenameExtension == "xcf")
        #expect(type.localizedDescription == "GIMP image")
        #expect(ContentType(filenameExtension: "xyzzy")?.localizedDescription == nil)
    }

    @Test func identifiersThatTheFirstReleaseStoredAreTheTypesThatTheyStoodFor() {
        let flac = ContentType(identifier: "org.xiph.flac")
        for stored in ["dyn.e666c6163", "dyn.m617564696f2f666c6163", "dyn.m617564696f2f782d666c6163"] {
            let type = ContentType(identifier: stored)
            #expect(Set([type, flac]).count == 1 && flac.conforms(to: type) && type.conforms(to: .audio))
            #expect(type.identifier == stored && type.preferredFilenameExtension == "flac")
        }
        #expect(ContentType(identifier: "dyn.e796d6c").preferredFilenameExtension == "yml")
    }

    @Test(arguments: ["c", "sh", "swift", "rs", "go", "kt", "lua", "hs", "sql", "js"])
    func aProgramIsSourceCode(ending: String) {
        #expect(ContentType(filenameExtension: ending)?.conforms(to: .sourceCode) == true)
    }

    @Test func markupStaysApartFromPlainTextAndADocumentFromItsContainer() throws {
        let page = try #require(ContentType(mimeType: "application/xhtml+xml"))
        #expect(page.conforms(to: .xml) && !page.conforms(to: .plainText))
        let letter = try #require(ContentType(filenameExtension: "docx"))
        #expect(letter.conforms(to: .compositeContent) && !letter.conforms(to: .archive))
    }

    @Test func anAppsOwnClaimOutranksTheSystems() {
        let own = ContentType(
            exportedAs: "org.tote.test.game", mimeType: "application/x-go-sgf", filenameExtension: "sgf")
        #expect(ContentType(filenameExtension: "sgf") == own && ContentType(mimeType: "application/x-go-sgf") == own)
    }

    @Test func aFileWithoutAnExtensionIsTypedByItsName() {
        #expect(
            ItemProvider(contentsOf: URL(fileURLWithPath: "/t/Makefile"))?.hasItem(conformingTo: .sourceCode) == true)
    }

    @Test func aSongAndMarkdownAreFilesUnlessTheyAreOneFormOfASnippet() throws {
        let own = ContentType(exportedAs: "org.tote.test.own")
        for ending in ["flac", "xlsx", "md"] {
            let type = try #require(ContentType(filenameExtension: ending))
            let provider = ItemProvider(data: Data(), contentType: own)
            provider.registerData(Data(), for: type)
            #expect(provider.fileContentType == type)
            provider.registerObject("words", visibility: .all)
            #expect(provider.fileContentType == (ending == "md" ? nil : type))
        }
    }

    @Test func aCopyOfAMakefileKeepsItsName() {
        #expect(FileName.make(from: "Makefile", type: FileName.typeOfFile(named: "Makefile")) == "Makefile")
    }
}
