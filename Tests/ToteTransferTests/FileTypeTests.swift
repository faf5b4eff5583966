import Foundation
import Testing
import ToteTransfer

@Suite struct FileTypeTests {
    private let unknown = ContentType(identifier: "org.example.unknown")

    private func fileType(of types: [ContentType], named name: String? = nil) -> ContentType? {
        let provider = ItemProvider()
        for type in types { provider.registerData(Data([1]), for: type) }
        provider.suggestedName = name
        return provider.fileContentType
    }

    @Test func aPictureIsAFileAndSnippetsLinksAndColoursAreNot() {
        #expect(fileType(of: [.url, .html, .png]) == .png)
        #expect(fileType(of: [.rtf, .html, .utf8PlainText, .url, .color, unknown]) == nil)
    }

    @Test func aNameMakesAFileOfTextButNotOfALinksText() {
        #expect(fileType(of: [.utf8PlainText], named: "Notes") == .utf8PlainText)
        #expect(fileType(of: [.url, .utf8PlainText], named: "Home page") == nil)
    }

    @Test func aPrivateTypeIsNeverTheFileThatOtherAppsGet() {
        #expect(fileType(of: [unknown], named: "Plan") == nil)
        #expect(fileType(of: [unknown, .url], named: "Plan") == nil)
        #expect(fileType(of: [unknown, .pdf], named: "Plan") == .pdf)
    }

    @Test func bareBytesAreAFileOnlyIfTheyHaveAName() {
        #expect(fileType(of: [.data], named: "Dump") == .data)
        #expect(fileType(of: [.url, .data]) == nil)
        #expect(fileType(of: [.data, .png]) == .png)
    }

    @Test func textThatIsRegisteredAsAFileStaysOne() {
        let provider = ItemProvider()
        provider.registerFileRepresentation(for: .plainText) { URL(fileURLWithPath: "/notes.txt") }
        #expect(provider.fileContentType == .plainText)
    }
}
