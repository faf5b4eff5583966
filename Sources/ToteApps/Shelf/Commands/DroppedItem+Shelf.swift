import Tote
import ToteAppPlatform

extension DroppedItem {
    /// What `tote drop` would say of the item. Content that the shelf keeps as a file has that file's path.
    init(describing item: ShelfItem, in shelf: FilePath, measuresPictures: Bool) {
        let provider = item.provider(in: shelf)
        self.init(types: provider.registeredTypeIdentifiers, name: provider.suggestedName ?? item.label ?? item.name)
        file = item.mainFile(in: shelf) ?? item.originalFile
        // An initializer calls no observers.
        path = file?.text
        if item.isGone(in: shelf) {
            error = "The file is gone."
            return
        }
        if item.original == nil { describeParts(of: item, in: shelf) }
        guard let file else { return }
        if url == nil { url = Self.uriIfPathIsNotText(of: file) }
        guard measuresPictures, provider.hasItem(conformingTo: .image) else { return }
        image = ImageFacts(of: file)
        image?.url = item.text(of: .imageAddress, in: shelf)
    }

    private mutating func describeParts(of item: ShelfItem, in shelf: FilePath) {
        /// What is in the item's file is not repeated.
        func words(of type: ContentType) -> String? {
            let isInFile = item.name != nil && item.part(conformingTo: type) == item.parts.first
            return isInFile ? nil : item.text(of: type, in: shelf)
        }

        text = words(of: .plainText)
        html = words(of: .html)
        url = words(of: .url) ?? text?.loneWebAddress
        if item.part(conformingTo: .url) != nil { title = item.label ?? words(of: .urlName) }
        color = item.shade?.channelBytes
    }
}
