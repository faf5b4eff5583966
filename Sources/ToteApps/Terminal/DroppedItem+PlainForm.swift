import Tote
import ToteAppPlatform

// An item as a program sees it that knows only URI lists and text: a file, an address or a text, and nothing beside it.
extension DroppedItem {
    static func hasPlainForm(_ provider: ItemProvider) -> Bool {
        [.url, .imageAddress, .plainText].contains(where: provider.hasItem) || provider.fileContentType != nil
    }

    init(address: String) {
        self.init()
        if let local = FilePath(uri: address) {
            file = local
        } else {
            url = address
        }
    }

    @MainActor init(plainFormOf provider: ItemProvider) async {
        // A text that has a name is a file that is yet to be made.
        let isText = provider.hasItem(conformingTo: .plainText) && provider.suggestedName == nil
        do {
            if let type = [ContentType.fileURL, .url, .imageAddress].first(where: provider.hasItem) {
                let address = try await provider.loadDataRepresentation(for: type)
                self.init(address: String(decoding: address, as: UTF8.self))
            } else if !isText, let type = provider.fileContentType {
                let loaded = try await provider.loadInPlaceFileRepresentation(for: type)
                self.init(address: loaded.url.absoluteString)
            } else {
                self.init(text: try await provider.loadObject(ofClass: String.self))
            }
        } catch {
            self.init(name: provider.suggestedName, error: error.localizedDescription)
        }
    }
}
