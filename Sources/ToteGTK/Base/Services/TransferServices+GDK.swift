import Tote
internal import ToteBase
internal import ToteGTKSupport

extension TransferServices {
    /// The services that GLib and gdk-pixbuf provide.
    package static var gdk: TransferServices {
        var services = TransferServices()
        services.sniff = { ContentType(mimeType: sniffMIMEType(of: $0)) }
        services.imageSize = Bitmap.size(of:)
        services.convertImage = { data, type in
            guard type == .png || type == .jpeg else {
                throw ItemProviderError(
                    .unavailableCoercion, tr(error: "Pictures convert to PNG and JPEG, but not to {1}.", type))
            }
            return try Bitmap(data: data).encoded(as: type == .png ? "png" : "jpeg")
        }
        services.zip = ZipArchive.make(of:)
        services.fetchRemote = { try await RemoteFiles.fetch($0, progress: $1) }
        services.findRemoteFolders = { await RemoteFiles.folders(among: $0) }
        services.extractFromArk = { try await ArkExtraction.run(service: $0, object: $1, into: $2) }
        services.retrieveFromPortal = { try await FileTransferPortal.retrieve($0) }
        if FileTransferPortal.isSandboxed { services.portal = FileTransferPortal.forSources }
        return services
    }
}
