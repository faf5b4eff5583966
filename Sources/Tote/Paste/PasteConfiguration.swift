import Foundation

/// The types that a view takes by paste and by drop.
@preconcurrency @MainActor public final class PasteConfiguration {
    /// An item is acceptable if it conforms to any of these.
    public var acceptableTypeIdentifiers: [String]

    /// Accepts the given types.
    public init(acceptableTypeIdentifiers: [String] = []) { self.acceptableTypeIdentifiers = acceptableTypeIdentifiers }

    /// Accepts what can be read as `reader`.
    public convenience init(forAccepting reader: any ItemProviderReading.Type) {
        self.init(acceptableTypeIdentifiers: reader.readableTypeIdentifiersForItemProvider)
    }

    /// Accepts more types.
    public func addAcceptableTypeIdentifiers(_ identifiers: [String]) {
        acceptableTypeIdentifiers += identifiers.filter { !acceptableTypeIdentifiers.contains($0) }
    }

    /// Also accepts what can be read as `reader`.
    public func addTypeIdentifiers(forAccepting reader: any ItemProviderReading.Type) {
        addAcceptableTypeIdentifiers(reader.readableTypeIdentifiersForItemProvider)
    }
}

/// Brings drops to a view that has a paste configuration and no other way to take them.
final class PasteDestination: DropInteractionDelegate {
    private(set) lazy var interaction = DropInteraction(delegate: self)

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        guard let view = interaction.view,
            !view.interactions.contains(where: { $0 is DropInteraction && $0 !== interaction })
        else { return false }
        return !view.pastable(session.items.map(\.itemProvider)).isEmpty
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: .copy)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        guard let view = interaction.view else { return }
        view.paste(itemProviders: view.pastable(session.items.map(\.itemProvider)))
    }
}

extension View {
    /// Pastes what the clipboard holds, as Ctrl+V does. Returns whether any of it was acceptable.
    @discardableResult public func pasteFromPasteboard() async -> Bool {
        let providers = pastable((try? await (window?.engine.pasteboard ?? .general).itemProviders) ?? [])
        if !providers.isEmpty { paste(itemProviders: providers) }
        return !providers.isEmpty
    }

    /// Puts what a drag of the view would hold on the clipboard, as Ctrl+C does. Returns whether there was anything.
    @discardableResult public func copyItems() -> Bool {
        guard let window else { return false }
        return KeyboardDrag.sources(in: [self]).contains { source, point in
            let items =
                source.delegate?.dragInteraction(
                    source, itemsForBeginning: Drag(contact: .keyboard, at: point, in: window)) ?? []
            if !items.isEmpty { window.engine.pasteboard.setItemProviders(items.map(\.sourceProvider)) }
            return !items.isEmpty
        }
    }

    fileprivate func pastable(_ providers: [ItemProvider]) -> [ItemProvider] {
        let types = pasteConfiguration?.acceptableTypeIdentifiers ?? []
        let matching = providers.filter { types.contains(where: $0.hasItemConformingToTypeIdentifier) }
        return !matching.isEmpty && canPaste(matching) ? matching : []
    }
}
