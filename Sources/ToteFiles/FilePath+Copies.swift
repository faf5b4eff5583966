import Foundation
import ToteBase
import ToteGTKSupport

/// A file that might never end.
public struct UnfitFile: LocalizedError {
    enum Flaw {
        case notRegular
        case outgrowsItsSize
    }

    /// How many bytes a file may give beyond the size that it has when its copying begins.
    static let allowedGrowth = 64 << 20

    let path: FilePath
    let flaw: Flaw

    public var cause: String {
        switch flaw {
        case .notRegular: tr(error: "It is a device, a pipe or a socket, and not a regular file")
        case .outgrowsItsSize: tr(error: "It gives over {1} MB more than its stated size", Self.allowedGrowth >> 20)
        }
    }

    public var errorDescription: String? { "\(path.text): \(cause)" }
}

extension FilePath {
    /// `G_FILE_COPY_NOFOLLOW_SYMLINKS`.
    private static var keepingLinks: GFileCopyFlags { GFileCopyFlags(rawValue: 4) }

    /// Copies a file or folder into this folder, under a name that is free. A link to either is followed.
    public func addCopy(of source: FilePath, named name: String) throws -> FilePath {
        try source.requireFileOrFolder()
        let staging = newStagingPath()
        defer { staging.remove() }
        try source.copy(to: staging, isRoot: true)
        return try adopt(staging, as: name)
    }

    /// Links are followed.
    public func requireFileOrFolder() throws {
        try requireExistence()
        if kind == .other { throw UnfitFile(path: self, flaw: .notRegular) }
    }

    /// Links below the root stay links. Pipes, sockets and devices are left out.
    private func copy(to target: FilePath, isRoot: Bool = false) throws {
        let staysLink = isLink && !isRoot
        if staysLink {
            try copyOne(to: target, flags: Self.keepingLinks)
        } else if kind == .folder {
            try target.makeFolder()
            for name in try childNames() { try child(name).copy(to: target.child(name)) }
        } else if kind == .file {
            try copyOne(to: target, flags: GFileCopyFlags(rawValue: 0))
            target.synchronize()
        }
    }

    /// Some files in `/proc` are regular, claim to be empty, and go on for hundreds of gigabytes.
    private func copyOne(to target: FilePath, flags: GFileCopyFlags) throws {
        let original = makeGFile()
        let copy = target.makeGFile()
        let stop = Ref(taking: g_cancellable_new())
        let stopIfOutgrown: GFileProgressCallback = { copied, size, stop in
            guard let stop, Int(copied - size) > UnfitFile.allowedGrowth else { return }
            g_cancellable_cancel(cast(stop))
        }
        do {
            try checked {
                g_file_copy(
                    cast(original.pointer), cast(copy.pointer), flags, cast(stop.pointer), stopIfOutgrown, stop.pointer,
                    $0)
            }
        } catch CocoaError.userCancelled {
            throw UnfitFile(path: self, flaw: .outgrowsItsSize)
        }
    }
}
