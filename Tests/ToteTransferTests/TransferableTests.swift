import Foundation
import Testing
import ToteTestSupport
import ToteTransfer

private struct Recipe: Codable, Equatable, Transferable {
    static let type = ContentType(exportedAs: "org.tote.test.transferable-recipe")
    var title: String

    static var transferRepresentation: some TransferRepresentation {
        CodableRepresentation(contentType: type).visibility(.ownProcess)
        DataRepresentation(exportedContentType: .pdf) { "PDF of \($0.title)".bytes }.exportingCondition {
            !$0.title.isEmpty
        }.suggestedFileName { $0.title }
        ProxyRepresentation(exporting: \.title, importing: { Recipe(title: "From \($0)") })
    }
}

private struct Movie: Transferable {
    var file: URL
    var content = ""

    static var transferRepresentation: some TransferRepresentation {
        FileRepresentation(contentType: .mpeg4Movie) {
            SentTransferredFile($0.file)
        } importing: {
            Movie(file: $0.file, content: try Data(contentsOf: $0.file).text)
        }
    }
}

@Suite @MainActor struct TransferableTests {
    @Test func representationsKeepTheirOrderAndModifiers() {
        let item = ItemProvider(transferring: Recipe(title: "Soup"))
        #expect(item.registeredContentTypes == [Recipe.type, .pdf, .utf8PlainText] && item.suggestedName == "Soup")
        #expect(item.visibleToOthers().registeredContentTypes == [.pdf, .utf8PlainText])
        #expect(!ItemProvider(transferring: Recipe(title: "")).hasItem(conformingTo: .pdf))
        #expect(!ItemProvider(data: Data(), contentType: .pdf).canLoadTransferable(type: Recipe.self))
    }

    @Test func standardTypesAreTransferable() async throws {
        #expect(try await ItemProvider(transferring: "é").loadTransferable(type: String.self) == "é")
        #expect(try await ItemProvider(transferring: Data([1])).loadTransferable(type: Data.self) == Data([1]))
        #expect(
            try await ItemProvider(transferring: URL(fileURLWithPath: "/a")).loadTransferable(type: URL.self).path
                == "/a")
        #expect(
            ItemProvider(transferring: Image(data: Data(), contentType: .gif)).registeredContentTypes == [
                .gif, .png, .jpeg,
            ])
    }

    @Test func aValueTravelsAsCodableAsDataAndThroughAProxy() async throws {
        let item = ItemProvider(transferring: Recipe(title: "Soup"))
        #expect(try await item.loadTransferable(type: Recipe.self) == Recipe(title: "Soup"))
        #expect(try await item.loadDataRepresentation(for: .pdf).text == "PDF of Soup")
        #expect(try await item.visibleToOthers().loadTransferable(type: Recipe.self) == Recipe(title: "From Soup"))
    }

    @Test func anImportedFileIsACopyThatGoesAfterwards() async throws {
        let folder = try TemporaryFolder()
        let original = try folder.write("a.mp4", "film".utf8)
        let movie = try await ItemProvider(transferring: Movie(file: original)).loadTransferable(type: Movie.self)
        #expect(
            movie.content == "film" && !FileManager.default.fileExists(atPath: movie.file.path)
                && FileManager.default.fileExists(atPath: original.path))
        withExtendedLifetime(folder) {}
    }
}
