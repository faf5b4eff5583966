import Foundation
import ToteBase
import ToteGTKSupport

// Giving files names that are free, without ever replacing another file.
extension FilePath {
    /// Moves a file or folder into this folder, under a name that is free.
    public func move(in source: FilePath, named name: String) throws -> FilePath {
        do {
            return try adopt(source, as: name)
        } catch let error as FileError where error.code == EXDEV {
            // It is on another file system.
            let copy = try addCopy(of: source, named: name)
            source.remove()
            return copy
        }
    }

    /// Never replaces anything.
    public func rename(to destination: FilePath) throws {
        let didMove = try move(ifFree: destination)
        if !didMove { throw destination.failure(EEXIST) }
    }

    /// Renames `source` into this folder, as "name", or else as "name 2" or with a later number.
    func adopt(_ source: FilePath, as suggestion: String) throws -> FilePath {
        let name = Self.singleName(from: suggestion)
        var target = appending(name)
        var number = 1
        while true {
            let didMove = try source.move(ifFree: target)
            if didMove { return target }
            number = freeNumber(for: name, after: number)
            target = appending(Self.numbered(name, number))
        }
    }

    /// Returns false if the name is taken.
    private func move(ifFree target: FilePath) throws -> Bool {
        if tote_rename_without_replacing(cString, target.cString) == 0 { return true }
        let code = errno
        if code == EEXIST || target.exists { return false }
        let cannotRefuseToReplace = code == EINVAL || code == ENOSYS
        guard cannotRefuseToReplace else { throw target.parent.failure(code) }
        return try move(afterClaiming: target)
    }

    /// For file systems whose renaming always replaces, such as NFS and many of FUSE's. An empty file or folder takes
    /// the name first, which only one of several rivals can make. Returns false if the name is taken.
    func move(afterClaiming target: FilePath) throws -> Bool {
        let isFolder = kind == .folder && !isLink
        let claim = isFolder ? mkdir(target.cString, 0o700) : target.makeEmptyFile()
        if claim != 0, errno == EEXIST { return false }
        guard claim == 0 else { throw target.parent.failure() }
        if Glibc.rename(cString, target.cString) == 0 { return true }
        let error = target.parent.failure()
        Glibc.remove(target.cString)
        throw error
    }

    /// Returns what a system call would.
    private func makeEmptyFile() -> Int32 {
        let descriptor = open(cString, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        return descriptor < 0 ? descriptor : close(descriptor)
    }

    /// A name that can't lead out of its folder.
    private static func singleName(from suggestion: String) -> String {
        guard let last = suggestion.split(separator: "/").last, last != ".", last != ".." else { return "Item" }
        return String(last)
    }
}
