import Foundation
internal import ToteBase
import ToteTransfer

/// Items for files that their source writes only when it is asked, into a folder of ours.
enum SavedItems {
    /// What archivers propose when they mean to save under other names.
    private static let dummyName = "xds.txt"
    private static let folderName = "Files"

    /// X11's way. Several entries arrive as one folder.
    static func savedDirectly(proposedName: String?, channel: any DragChannel) -> ItemProvider {
        let name = realName(from: proposedName)
        let type = name.flatMap(FileName.type(of:)) ?? .data
        let folder = sharedFolder { try await channel.saveDirectly(to: $0.child(name ?? dummyName)) }
        let provider = ItemProvider(representations: [content(type, in: folder)])
        provider.suggestedName = name
        return provider
    }

    /// KDE's archiver drags only the address at which it takes orders on the session bus.
    static func extractedByArk(reader: FormatReader) -> ItemProvider {
        let extract = TransferServices.current.extractFromArk
        let folder = sharedFolder { folder in
            guard let extract else {
                throw ItemProviderError(.unavailableCoercion, "Extracting from Ark needs a host such as ToteGTK.")
            }
            let service = try TextDecoding.decode(await reader.description(WireFormat.arkService))
            let object = try TextDecoding.decode(await reader.description(WireFormat.arkObject))
            try await extract(service, object, folder)
        }
        let entries = Representation(.archiveEntries, form: .file) { _, _ in .lentFile(try await folder().path) }
        return ItemProvider(representations: [content(.data, in: folder), entries])
    }

    private typealias Folder = @Sendable () async throws -> ScratchFile

    /// The folder is filled once, however many loads ask for it.
    private static func sharedFolder(filledBy fill: @escaping @Sendable (FilePath) async throws -> Void) -> Folder {
        let filling = SharedTask<ScratchFile>()
        return {
            try await filling.value {
                let folder = try ScratchFile.emptyFolder(named: folderName)
                try await fill(folder.path)
                return folder
            }
        }
    }

    private static func content(_ type: ContentType, in folder: @escaping Folder) -> Representation {
        Representation(type, form: .file) { _, _ in .lentFile(try savedItem(in: await folder().path)) }
    }

    private static func realName(from proposed: String?) -> String? {
        guard let proposed, proposed != dummyName else { return nil }
        return FileName.safe(proposed)
    }

    private static func savedItem(in folder: FilePath) throws -> FilePath {
        let names = try folder.sortedChildNames()
        guard let name = names.first else {
            throw ItemProviderError(.itemUnavailable, tr(error: "The source saved no file."))
        }
        let first = folder.child(name)
        // A link out of an archive may point at any of the user's files. Inside a folder it is copied as a link.
        guard names.count == 1, !first.isLink else { return folder }
        return first
    }
}
