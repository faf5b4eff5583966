import Tote
import ToteAppPlatform

/// The items of one drag out of the shelf. A pile gives one file for each, under names that differ. A single row
/// stays what it is, so that a browser follows its link, and a text field takes its text.
@MainActor final class ShelfPile {
    private enum NameHolder {
        case usersFile
        case madeFile(ItemProvider)
    }

    /// Whether it is everything that the shelf shows.
    let isWhole: Bool
    /// Whether it was dropped on the shelf itself.
    var stayedHome = false
    /// Without those that are gone.
    private(set) var carried: [UUID] = []
    private(set) var goneCount = 0
    private let shelf: FilePath
    /// The first row, until a second makes a pile of it.
    private var single: (item: ShelfItem, provider: ItemProvider)?
    private var holders: [String: NameHolder] = [:]
    private var lastNumbers: [String: Int] = [:]

    init(from shelf: FilePath, isWhole: Bool) {
        self.shelf = shelf
        self.isWhole = isWhole
    }

    func add(_ item: ShelfItem) -> DragItem {
        let provider = item.provider(in: shelf)
        if provider.registeredContentTypes.isEmpty {
            goneCount += 1
        } else {
            carry(item, as: provider)
        }
        let dragged = DragItem(itemProvider: provider)
        dragged.localObject = item
        return dragged
    }

    /// The item's file in its place, which even an editor then gets as a file.
    func addAsFile(_ item: ShelfItem) -> DragItem {
        let dragged = add(item)
        guard let file = dragged.itemProvider.standInFile else { return dragged }
        let asFile = DragItem(itemProvider: file)
        asFile.localObject = item
        return asFile
    }

    private func carry(_ item: ShelfItem, as provider: ItemProvider) {
        defer { carried.append(item.id) }
        // A text's file is never offered to those who would take the text.
        if carried.isEmpty, !isWhole, !item.isText {
            single = (item, provider)
            return
        }
        if let first = exchange(&single, with: nil) { makeFile(of: first.item, in: first.provider) }
        makeFile(of: item, in: provider)
    }

    private func makeFile(of item: ShelfItem, in provider: ItemProvider) {
        if provider.hasItem(conformingTo: .fileURL) { return reserve(provider.suggestedName) }
        provider.standInFile = item.standInFile(in: shelf)
        giveFreeName(to: provider.standInFile ?? provider)
        // An editor gets a line for every item that has words.
        if let shade = item.shade, !provider.hasItem(conformingTo: .plainText) {
            provider.registerData(Data(hexNotation(withoutFullOpacity: shade.channelBytes).utf8), for: .utf8PlainText)
        }
    }

    /// A user's own file can't be named anew, so a made one gives way.
    private func reserve(_ name: String?) {
        guard let name else { return }
        let earlier = holders.updateValue(.usersFile, forKey: name)
        if case .madeFile(let maker) = earlier { giveFreeName(to: maker) }
    }

    private func giveFreeName(to maker: ItemProvider) {
        guard let wanted = maker.suggestedName else { return }
        var name = wanted
        while holders[name] != nil {
            let number = lastNumbers[wanted, default: 1] + 1
            lastNumbers[wanted] = number
            name = FilePath.numbered(wanted, number)
        }
        holders[name] = .madeFile(maker)
        maker.suggestedName = name
    }
}

extension DragSession {
    /// Nil unless the drag comes from the shelf.
    var pile: ShelfPile? { localContext as? ShelfPile }
}
