import Foundation
internal import ToteBase
import ToteTransfer

/// One offer's transfer in the FileTransfer portal, which is how a sandboxed receiver gets to read its files.
final class PortalExport: Sendable {
    /// Each file costs the portal an open descriptor and a check.
    static let itemLimit = 1000

    private let portal: FilePortal
    private let transfer = SharedTask<String>()

    /// Nil where the key would do more harm than good. Receivers prefer it to the URI list, even outside a sandbox,
    /// and don't go back to the list if it fails.
    init?(of items: [OutgoingItem]) {
        guard let portal = TransferServices.current.portal else { return nil }
        guard portal.isOnlyWayOut || Self.canExport(items, through: portal) else { return nil }
        self.portal = portal
    }

    /// Starts the transfer once, however many receivers ask.
    func key(for files: @escaping @Sendable () async throws -> [FilePath]) async throws -> String {
        let started = transfer.start { [portal] in try await portal.start(files()) }
        return try await started.value
    }

    func stop() async {
        let started = transfer.reset()
        guard let key = try? await started?.value else { return }
        await portal.stop(key)
    }

    private static func canExport(_ items: [OutgoingItem], through portal: FilePortal) -> Bool {
        items.count <= itemLimit && items.allSatisfy { canExport($0, through: portal) }
    }

    private static func canExport(_ item: OutgoingItem, through portal: FilePortal) -> Bool {
        guard let path = item.knownPath else {
            // An address that a handler has yet to give may be a folder's.
            let mayBeFolder = item.hasOwnFile || item.provider.hasItem(conformingTo: .directory)
            return portal.takesFolders || !mayBeFolder
        }
        // The portal answers with D-Bus strings.
        let hasTextName = String(validating: path.bytes, as: UTF8.self) != nil
        let kind = path.kind
        let isPortalsKind = kind == .file || (kind == .folder && portal.takesFolders)
        return path.isReadable && hasTextName && isPortalsKind
    }
}
