import Tote
internal import ToteBase
internal import ToteGTKSupport
import ToteWire

/// Has KDE's archiver extract the entries that are being dragged.
@MainActor enum ArkExtraction {
    static func run(service: String, object: String, into folder: FilePath) async throws {
        guard g_dbus_is_name(service) != 0, g_variant_is_object_path(object) != 0 else {
            throw ItemProviderError(.unexpectedValueClass, tr(error: "The archiver gave no valid D-Bus address."))
        }
        guard let process = try await SessionBus.processID(of: service) else {
            throw ItemProviderError(.itemUnavailable, tr(error: "The archiver is not on the session bus."))
        }
        do {
            var ark = SessionBus(name: service, object: object, timeout: TransferLimits.directSave)
            ark.flags = TOTE_NO_AUTO_START
            let arguments = [g_variant_new_string(folder.text)]
            _ = try await ark.call("extractSelectedFilesTo", arguments, on: "org.kde.ark.DndExtract", replyType: "()") {
                _ in
            }
        } catch let error as GLibError {
            throw ItemProviderError(.itemUnavailable, tr(error: "The archiver did not extract: {1}", error))
        }
        try await Extraction.waitUntilDone(in: folder, by: process) {
            try await SessionBus.processID(of: service) != nil
        }
    }
}
