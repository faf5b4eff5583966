import Testing
import ToteTransfer

@Suite struct ContentTypeTests {
    @Test func conformanceIsReflexiveTransitiveOneWayAndIgnoresCase() {
        #expect(
            ContentType.png.conforms(to: .png) && ContentType.png.conforms(to: .image)
                && ContentType.png.conforms(to: .data))
        #expect(ContentType.png.conforms(to: .content))
        #expect(!ContentType.image.conforms(to: .png))
        #expect(ContentType(identifier: "PUBLIC.PNG").conforms(to: ContentType(identifier: "Public.Image")))
    }

    @Test func undeclaredTypesMatchOnlyThemselvesAndUnknownTagsAreStable() throws {
        let stranger = ContentType(identifier: "com.example.stranger")
        #expect(stranger.conforms(to: stranger) && !stranger.conforms(to: .data))
        let dynamic = try #require(ContentType(mimeType: "application/x-unheard-of"))
        #expect(dynamic.identifier.hasPrefix("dyn.") && dynamic.conforms(to: .data))
        #expect(dynamic == ContentType(mimeType: "Application/X-Unheard-Of"))
        #expect(ContentType(identifier: dynamic.identifier).preferredMIMEType == "application/x-unheard-of")
        #expect(ContentType(filenameExtension: "xyzzy")?.preferredFilenameExtension == "xyzzy")
    }

    @Test(arguments: [
        ("text/html", ContentType.text), ("text/rtf", .text), ("application/json", .text),
        ("text/plain;charset=utf-8", .plainText), ("image/gif", .image),
        ("image/svg+xml", .image), ("application/pdf", .compositeContent), ("inode/directory", .directory),
        ("text/vcard", .text), ("application/zip", .data),
    ])
    func commonMIMETypesConformToTheirParents(mime: String, parent: ContentType) {
        #expect(ContentType(mimeType: mime)?.conforms(to: parent) == true)
        #expect(ContentType(mimeType: mime)?.preferredMIMEType == mime)
    }

    @Test func markupIsNotPlainTextAndAURLIsNotText() {
        #expect(![ContentType.html, .rtf, .json].contains { $0.conforms(to: .plainText) })
        #expect(!ContentType.url.conforms(to: .text) && ContentType.fileURL.conforms(to: .url))
    }

    @Test func anAppDeclaresItsOwnTypes() {
        let recipe = ContentType(
            exportedAs: "org.tote.test.recipe", conformingTo: .json, mimeType: "application/x-recipe",
            filenameExtension: "recipe")
        #expect(recipe.conforms(to: .text))
        #expect(
            ContentType(mimeType: "application/x-recipe") == recipe
                && ContentType(filenameExtension: "RECIPE") == recipe)
    }
}
