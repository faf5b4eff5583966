import Tote
import ToteAppPlatform

/// Decides which items `tote drop` takes, and loads as much of them as its flags call for.
@MainActor struct DropLoader {
    /// Any type will do if there are none.
    let wantedTypes: [String]
    let saveFolder: FilePath?
    let printsLines: Bool
    let keepsDrops: Bool

    func accepts(_ provider: ItemProvider) -> Bool {
        // An archive's entries are judged once they are known.
        if wantedTypes.isEmpty || provider.hasItem(conformingTo: .archiveEntries) { return true }
        let offered = OfferedTypes(of: provider)
        return wantedTypes.contains(where: offered.match)
    }

    func loadAll(in provider: ItemProvider) async -> [DroppedItem] {
        do {
            guard let entries = try await ArchiveEntries(in: provider) else { return [await load(provider)] }
            defer { entries.discard() }
            let wanted = entries.providers.filter(accepts)
            guard !wanted.isEmpty else { throw Failure(tr(error: "no entry is of a type that --type names")) }
            var items: [DroppedItem] = []
            for entry in wanted { items.append(await load(entry, isFile: true)) }
            return items
        } catch {
            return [DroppedItem(types: provider.registeredTypeIdentifiers, error: error.localizedDescription)]
        }
    }

    private func load(_ provider: ItemProvider, isFile: Bool = false) async -> DroppedItem {
        // A line can stand for content only by an address, so content without one gets a file.
        let lacksAddress = printsLines && !provider.hasItem(conformingTo: .url)
        let needsFile = isFile || lacksAddress || keepsDrops
        var item = await DroppedItem(loading: provider, saveIn: saveFolder, needsFile: needsFile)
        guard item.error == nil, item.line(asPath: false) == nil else { return item }
        let types = item.types.joined(separator: ", ")
        if printsLines {
            item.error = tr(error: "nothing to print for {1}; try --json", types)
        } else if saveFolder != nil {
            item.error = tr(error: "nothing to save for {1}", types)
        }
        return item
    }
}
