import Foundation
import Synchronization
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
        let provider = ItemProvider()
        let scheme = uri.prefix { $0 != ":" }.lowercased()
        if remoteSchemes.contains(scheme) {
            let last = uri.utf8.split(separator: UInt8(ascii: "/")).last.map(ArraySlice.init) ?? []
            let name = FileName.safe(String(decoding: PercentCoding.decode(last), as: UTF8.self))
            provider.suggestedName = name
            provider.register(
                Representation(FileName.type(of: name) ?? .data, form: .file) {
                    [fetch = TransferServices.current.fetchRemote] _, _ in
                    guard let fetch else {
                        throw ItemProviderError(.unavailableCoercion, "Reading \(uri) needs a host such as ToteGTK.")
                    }
                    return try await fetch(uri)
                })
        }
        if scheme == "geo" { provider.register(Representation(.place, payload: .data(Data(uri.utf8)))) }
        provider.register(Representation(.url, payload: .data(Data(uri.utf8))))
        return provider
    }

    /// Files that the URI list names but that only the portal lets us read. It is asked at the first load.
    static func throughPortal(_ listed: [FilePath], retrieve: @escaping @Sendable () async throws -> [FilePath])
        -> [ItemProvider]
    {
        let retrieval = Once(retrieve)
        return listed.enumerated().map { index, path in
            let resolve: @Sendable () async -> FilePath = {
                guard let granted = try? await retrieval.value, granted.count == listed.count else { return path }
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
        let name = proposedName.flatMap { $0 == dummyName ? nil : FileName.safe($0) }
        let saving = Once { () -> ScratchFile in
            let folder = try ScratchFile(named: "Files")
            try FileManager.default.createDirectory(at: folder.path.url, withIntermediateDirectories: false)
            try await channel.saveDirectly(to: folder.path.child(name ?? dummyName))
            return folder
        }
        let provider = ItemProvider(representations: [
            Representation(name.flatMap(FileName.type(of:)) ?? .data, form: .file) { _, _ in
                let folder = try await saving.value.path
                let entries = try folder.sortedChildNames().map { folder.child($0) }
                guard let first = entries.first else {
                    throw ItemProviderError(.itemUnavailable, "The source saved no file.")
                }
                return .lentFile(entries.count == 1 && !first.isLink ? first : folder)
            }
        ])
        provider.suggestedName = name
        return provider
    }
}

/// Work that starts when it is first needed, and is shared from then on.
private final class Once<Value: Sendable>: Sendable {
    private let work: @Sendable () async throws -> Value
    private let task = Mutex<Task<Value, any Error>?>(nil)

    init(_ work: @escaping @Sendable () async throws -> Value) { self.work = work }

    var value: Value {
        get async throws {
            let running = task.withLock { [work] task in
                let running = task ?? Task { try await work() }
                task = running
                return running
            }
            return try await withTaskCancellationHandler {
                try await running.value
            } onCancel: {
                running.cancel()
            }
        }
    }
}
