import Testing
import ToteBase
import ToteGTK
import ToteTestSupport

@Suite struct ServiceTests {
    @Test func aFolderZipsIntoAnArchiveThatOthersRead() throws {
        let folder = try TemporaryFolder()
        try folder.write("é/deep/a.txt", String(repeating: "a", count: 5000).utf8)
        try folder.write("é/empty", [])
        let archive = try folder.write(
            "a.zip", TransferServices.gdk.zip(#require(FilePath(url: folder.url)).child("é")))
        try Process.run(
            URL(fileURLWithPath: "/usr/bin/python3"),
            arguments: ["-m", "zipfile", "-e", archive.path, folder.url.path + "/out"]
        ).waitUntilExit()
        #expect(try Data(contentsOf: folder.url.appendingPathComponent("out/é/deep/a.txt")).count == 5000)
        withExtendedLifetime(folder) {}
    }

    @Test func aNameThatIsNotUTF8DoesNotSpoilAnArchive() throws {
        let folder = try TemporaryFolder()
        let file = try #require(FilePath(url: folder.write("in/é.txt", "a".utf8)))
        let inside = try #require(FilePath(url: folder.url)).child("in")
        try file.copy(to: inside.child([0xFF]))
        let archive = try folder.write("a.zip", TransferServices.gdk.zip(inside))
        unlink(inside.child([0xFF]).cString)
        let arguments = ["-m", "zipfile", "-e", archive.path, folder.url.path + "/out"]
        try Process.run(URL(fileURLWithPath: "/usr/bin/python3"), arguments: arguments).waitUntilExit()
        let names = try FileManager.default.contentsOfDirectory(atPath: folder.url.path + "/out/in")
        #expect(names.count == 2 && names.contains("é.txt"))
    }

    @Test(arguments: [ContentType.png, .jpeg]) func aPictureConvertsToPNGAndJPEGAtItsSize(type: ContentType) throws {
        let converted = try TransferServices.gdk.convertImage(sample("sample.svg"), type)
        #expect(
            TransferServices.gdk.sniff(converted) == type
                && TransferServices.gdk.imageSize(converted) == CGSize(width: 96, height: 64))
    }
}
