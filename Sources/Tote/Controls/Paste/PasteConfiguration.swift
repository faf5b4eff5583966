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
        guard let view = interaction.view else { return false }
        let others = view.interactions.compactMap { $0 as? DropInteraction }.filter { $0 !== interaction }
        // Every list has an interaction, which does nothing without a delegate.
        let idle = (view as? ListView)?.client.hasDropDelegate == false ? 1 : 0
        return others.count == idle && !view.pastable(session.items.map(\.itemProvider)).isEmpty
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
        await Self.paste(from: window?.engine.pasteboard ?? .general, intoFirstOf: [self])
    }

    /// Puts what a drag of the view would hold on the clipboard, as Ctrl+C does. Returns whether there was anything.
    ///
    /// What may not be dragged to other apps can't be pasted in them either.
    @discardableResult public func copyItems() -> Bool {
        guard let window else { return false }
        return KeyboardDrag.sources(in: [self]).contains { source, point in
            guard let (items, isRestricted) = Drag(contact: .keyboard, at: point, in: window).copy(from: source) else {
                return false
            }
            window.engine.pasteboard.set(items.map(\.sourceProvider), isRestricted: isRestricted)
            return true
        }
    }

    @discardableResult static func paste(from pasteboard: Pasteboard, intoFirstOf views: [View]) async -> Bool {
        let offered = (try? await pasteboard.itemProviders) ?? []
        return views.contains { view in
            let providers = view.pastable(offered)
            if !providers.isEmpty { view.paste(itemProviders: providers) }
            return !providers.isEmpty
        }
    }

    fileprivate func pastable(_ providers: [ItemProvider]) -> [ItemProvider] {
        let types = pasteConfiguration?.acceptableTypeIdentifiers ?? []
        let matching = providers.filter { types.contains(where: $0.hasItemConformingToTypeIdentifier) }
        return !matching.isEmpty && canPaste(matching) ? matching : []
    }
}
