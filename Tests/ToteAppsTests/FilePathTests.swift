import Foundation
import Testing
import ToteAppPlatform
import ToteBase
import ToteTestSupport

@testable import ToteFiles

@Suite struct FilePathTests {
    @Test func aNameThatIsNotUTF8SurvivesItsURL() {
        let path = FilePath(absolute: Array("/a b/".utf8) + [0xFF])
        #expect(path.uri == "file:///a%20b/%FF")
        #expect(FilePath(url: path.url) == path)
    }

    @Test func aFileOnAnotherHostIsLocalOnlyAsACommandsArgument() throws {
        let url = try #require(URL(string: "file://other.example/a"))
        #expect(FilePath(url: url) == nil)
        #expect(FilePath(argument: url)?.text == "/a")
    }

    @Test func climbingOutOfALinkedFolderLeadsWhereTheSystemWouldGo() throws {
        let temporary = try TemporaryFolder()
        try temporary.write("real/inner/a", [])
        let root = try #require(FilePath(temporary.url.path).resolved)
        symlink(root.child("real/inner").cString, root.child("link").cString)
        #expect(root.appending("link/..") == root.child("real"))
        withExtendedLifetime(temporary) {}
    }

    @Test func rivalsForANameKeepAllTheirFilesWhereRenamingWouldReplace() async throws {
        let temporary = try TemporaryFolder()
        let folder = FilePath(temporary.url.path)
        let sources = try (0..<200).map { FilePath(try temporary.write("new/\($0)", [UInt8($0)]).path) }
        try await withThrowingTaskGroup { group in
            for source in sources {
                group.addTask { _ = try (0...).first { try source.move(afterClaiming: folder.child("\($0).png")) } }
            }
            try await group.waitForAll()
        }
        #expect(try Set((0..<200).map { try folder.child("\($0).png").read() }).count == 200)
        #expect(try !folder.child("new").move(afterClaiming: folder.child("0.png")))
        #expect(try folder.child("new").move(afterClaiming: folder.child("old")) && folder.child("old").kind == .folder)
    }

    @Test(arguments: [("/dev/zero", "not a regular file"), ("/proc/self/pagemap", "more than its stated size")])
    func aLinkToSomethingEndlessIsNotCopied(target: String, cause: String) throws {
        let temporary = try TemporaryFolder()
        let folder = FilePath(temporary.url.path)
        symlink(target, folder.child("link").cString)
        let error = #expect(throws: UnfitFile.self) { try folder.addCopy(of: folder.child("link"), named: "copy") }
        #expect(try error?.cause.contains(cause) == true && folder.children().map(\.name) == ["link"])
        withExtendedLifetime(temporary) {}
    }

    @Test func aFileWhoseNameIsTakenGetsTheNextNumber() throws {
        let temporary = try TemporaryFolder()
        let folder = FilePath(temporary.url.path)
        let names = try ["a.txt", "a.txt", "../a.txt", ".."].map { try folder.addFile(named: $0, holding: Data()).name }
        #expect(names == ["a.txt", "a 2.txt", "a 3.txt", "Item"])
        let later = try (4...40).map { _ in try folder.addFile(named: "a.txt", holding: Data()).name }
        #expect(later == (4...40).map { "a \($0).txt" })
        withExtendedLifetime(temporary) {}
    }
}
