import Tote
import ToteAppPlatform

extension ItemProvider {
    /// The file that the item refers to, or nil if it is no reference to a local file.
    @MainActor func loadLocalFile() async throws -> FilePath? {
        guard hasItem(conformingTo: .fileURL) else { return nil }
        let url = try await loadObject(ofClass: URL.self)
        return FilePath(url: url)
    }
}
