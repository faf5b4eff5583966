import Foundation
import Testing
import ToteAppPlatform
import ToteBase
import ToteTestSupport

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

    @Test func aFileWhoseNameIsTakenGetsTheNextNumber() throws {
        let temporary = try TemporaryFolder()
        let folder = FilePath(temporary.url.path)
        let names = try ["a.txt", "a.txt", "../a.txt", ".."].map { try folder.addFile(named: $0, holding: Data()).name }
        #expect(names == ["a.txt", "a 2.txt", "a 3.txt", "Item"])
        withExtendedLifetime(temporary) {}
    }
}
