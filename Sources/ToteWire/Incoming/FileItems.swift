import Foundation
internal import ToteBase
import ToteTransfer

/// Items for files that are not simply there: on a share, behind the portal, or yet to be saved.
enum FileItems {
    /// Schemes that name files which GIO can open. Web addresses are links, and are never fetched.
    private static let remoteSchemes: Set<String> = [
        "file", "smb", "sftp", "ssh", "ftp", "ftps", "dav", "davs", "afp", "nfs", "mtp", "gphoto2", "afc",
        "google-drive", "onedrive", "trash", "recent", "archive", "admin",
    ]
    /// What archivers propose when they mean to save under other names.
    private static let dummyName = "xds.txt"

    static func provider(for uri: String) -> ItemProvider {
        if let path = FilePath(uri: uri) { return ItemProvider(file: path) }
        let scheme = uri.prefix { $0 != ":" }.lowercased()
        let provider = remoteSchemes.contains(scheme) ? remoteFile(at: uri) : ItemProvider()
        if scheme == "geo" { provider.register(Representation(.place, text: uri)) }
        provider.register(Representation(.url, text: uri))
        return provider
    }

    /// Files that the URI list names but that only the portal lets us read. It is asked at the first load.
    static func throughPortal(
        _ listed: [FilePath], retrieve: @escaping @Sendable () async throws -> [FilePath]
    ) -> [ItemProvider] {
        let retrieval = SharedTask<[FilePath]>()
        return listed.enumerated().map { index, path in
            let resolve: @Sendable () async -> FilePath = {
                // Only their order tells which granted file is which.
                let granted = try? await retrieval.value(of: retrieve)
                guard let granted, granted.count == listed.count else { return path }
                return granted[index]
            }
            let provider = ItemProvider(representations: [
                Representation(path.contentType, form: .inPlaceFile) { _, _ in .fileInPlace(await resolve()) },
                Representation(.fileURL) { _, _ in .data(Data(await resolve().uri.utf8)) },
            ])
            provider.suggestedName = path.name
            return provider
        }
    }

    /// A file that its source writes where we say. Several entries arrive as one folder.
    static func savedDirectly(proposedName: String?, channel: any DragChannel) -> ItemProvider {
        let name = realName(from: proposedName)
        let type = name.flatMap(FileName.type(of:)) ?? .data
        let saving = SharedTask<ScratchFile>()
        let content = Representation(type, form: .file) { _, _ in
            let folder = try await saving.value { try await save(as: name ?? dummyName, from: channel) }
            return .lentFile(try savedItem(in: folder.path))
        }
        let provider = ItemProvider(representations: [content])
        provider.suggestedName = name
        return provider
    }

    private static func remoteFile(at uri: String) -> ItemProvider {
        let lastPart = uri.utf8.split(separator: UInt8(ascii: "/")).last.map(ArraySlice.init) ?? []
        let name = FileName.safe(String(decoding: PercentCoding.decode(lastPart), as: UTF8.self))
        let fetch = TransferServices.current.fetchRemote
        let content = Representation(FileName.type(of: name) ?? .data, form: .file) { _, _ in
            guard let fetch else {
                throw ItemProviderError(.unavailableCoercion, "Reading \(uri) needs a host such as ToteGTK.")
            }
            return try await fetch(uri)
        }
        let provider = ItemProvider(representations: [content])
        provider.suggestedName = name
        return provider
    }

    private static func realName(from proposed: String?) -> String? {
        guard let proposed, proposed != dummyName else { return nil }
        return FileName.safe(proposed)
    }

    /// Returns the new folder that the source has saved into.
    private static func save(as name: String, from channel: any DragChannel) async throws -> ScratchFile {
        let folder = try ScratchFile(named: "Files")
        try FileManager.default.createDirectory(at: folder.path.url, withIntermediateDirectories: false)
        try await channel.saveDirectly(to: folder.path.child(name))
        return folder
    }

    private static func savedItem(in folder: FilePath) throws -> FilePath {
        let names = try folder.sortedChildNames()
        guard let name = names.first else { throw ItemProviderError(.itemUnavailable, "The source saved no file.") }
        let first = folder.child(name)
        // A link out of an archive may point at any of the user's files. Inside a folder it is copied as a link.
        guard names.count == 1, !first.isLink else { return folder }
        return first
    }
}
