import Foundation
internal import ToteBase
import ToteTransfer

/// Makes items of the entries of a URI list. A file may be here, on a share, behind the portal, or about to vanish.
struct FileItems {
    /// Schemes that name files which GIO can open. Web addresses are links, and are never fetched.
    private static let gioSchemes: Set<String> = [
        "file", "smb", "sftp", "ssh", "ftp", "ftps", "ftpis", "dav", "davs", "dav+sd", "davs+sd", "afp", "nfs", "mtp",
        "gphoto2", "afc", "google-drive", "onedrive", "trash", "recent", "archive", "admin", "burn", "cdda",
    ]
    /// KDE's names for some of them.
    private static let gioSchemesByKDEs = ["fish": "sftp", "webdav": "dav", "webdavs": "davs"]
    /// Files that only KDE's programs can open. They fail by name, rather than pass for links.
    private static let kdeSchemes: Set<String> = [
        "zip", "tar", "ar", "sevenz", "krarc", "iso", "camera", "kdeconnect", "gdrive", "desktop", "obexftp", "audiocd",
    ]

    private let remoteFolders: Set<String>
    /// Whether the source says that it has written the files for this drag alone.
    private let arePromised: Bool

    init(for uris: [String], formats: [String]) async {
        arePromised = formats.contains(WireFormat.mozillaFilePromise)
        let remote = WireFormat.isFromBrowser(formats) ? [] : uris.compactMap(Self.gioAddress)
        let find = remote.isEmpty ? nil : TransferServices.current.findRemoteFolders
        remoteFolders = await find?(remote) ?? []
    }

    func provider(for uri: String) -> ItemProvider {
        if let path = FilePath(uri: uri) { return isFleeting(path) ? Self.rescued(path) : ItemProvider(file: path) }
        let scheme = Self.scheme(of: uri)
        let isFile = Self.gioAddress(of: uri) != nil || Self.kdeSchemes.contains(scheme)
        let provider = isFile ? remoteFile(at: uri) : ItemProvider()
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
                let resolved = try? await retrieval.value { match(listed, with: try await retrieve()) }
                return resolved?[index] ?? path
            }
            let provider = ItemProvider(representations: [
                Representation(path.contentType, form: .inPlaceFile) { _, _ in .fileInPlace(await resolve()) },
                Representation(.fileURL) { _, _ in .data(Data(await resolve().uri.utf8)) },
            ])
            provider.suggestedName = path.name
            return provider
        }
    }

    /// Their order tells which granted file is which. If one is missing, only a name that is unique does.
    private static func match(_ listed: [FilePath], with granted: [FilePath]) -> [FilePath] {
        if granted.count == listed.count { return granted }
        let listedByName = Dictionary(grouping: listed, by: \.name)
        let grantedByName = Dictionary(grouping: granted, by: \.name)
        return listed.map { path in
            let namesakes = grantedByName[path.name] ?? []
            let isUnique = namesakes.count == 1 && listedByName[path.name]?.count == 1
            return isUnique ? namesakes[0] : path
        }
    }

    // MARK: Files that vanish

    /// Mail programs write a dragged attachment into a folder of their own, and soon delete it.
    private func isFleeting(_ path: FilePath) -> Bool {
        if arePromised { return true }
        let folders = path.text.split(separator: "/").dropLast()
        guard let folder = folders.last else { return false }
        let outer = folders.dropLast().suffix(2)
        let isThunderbirds = folder == "dnd_file" || folder.hasPrefix("dnd_file-")
        let isEvolutions = folder.hasPrefix("drag-n-drop-") && outer.elementsEqual(["evolution", "tmp"])
        let isClawsMails = folder == "mimetmp" && outer.last == ".claws-mail"
        let isKMails = folder.hasPrefix("messageviewer_") && folder.contains(".index.")
        return isThunderbirds || isEvolutions || isClawsMails || isKMails
    }

    /// Its address is that of a copy, which is made before the source hears that the drop is over, and lasts a day.
    private static func rescued(_ path: FilePath) -> ItemProvider {
        let type = path.contentType
        let original = ItemProvider(representations: [Representation(type, payload: .lentFile(path))])
        let copying = SharedTask<URL>()
        let address = Representation(.fileURL) { _, _ in
            let copy = try await copying.value { try await original.loadFileRepresentation(for: type) }
            return .data(Data(copy.absoluteString.utf8))
        }
        let provider = ItemProvider(representations: original.representations + [address])
        provider.suggestedName = path.name
        return provider
    }

    // MARK: Remote files

    private static func scheme(of uri: String) -> String { uri.prefix { $0 != ":" }.lowercased() }

    /// Nil for a local file, and for what GIO does not open.
    private static func gioAddress(of uri: String) -> String? {
        let scheme = scheme(of: uri)
        if let translated = gioSchemesByKDEs[scheme] { return translated + uri.dropFirst(scheme.count) }
        return gioSchemes.contains(scheme) && FilePath(uri: uri) == nil ? uri : nil
    }

    private func remoteFile(at uri: String) -> ItemProvider {
        let lastPart = uri.utf8.split(separator: UInt8(ascii: "/")).last.map(ArraySlice.init) ?? []
        let name = FileName.safe(String(decoding: PercentCoding.decode(lastPart), as: UTF8.self))
        let address = Self.gioAddress(of: uri)
        let isFolder = uri.hasSuffix("/") || remoteFolders.contains(address ?? uri)
        let fetch = TransferServices.current.fetchRemote
        let content = Representation(isFolder ? .folder : FileName.typeOfFile(named: name), form: .file) {
            _, progress in
            guard let address else {
                throw ItemProviderError(.itemUnavailable, tr(error: "Only KDE's programs can read {1}.", uri))
            }
            guard let fetch else {
                throw ItemProviderError(.unavailableCoercion, "Reading \(uri) needs a host such as ToteGTK.")
            }
            return try await fetch(address, progress)
        }
        let provider = ItemProvider(representations: [content])
        provider.suggestedName = name
        return provider
    }
}
